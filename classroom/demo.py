"""An invented class with a few weeks of history, for a teacher to look around in."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from classroom import enrolment, results, rounds
from classroom.models import Pupil, Round, SchoolClass, Teacher
from classroom.plans import Plan
from puzzles import datadir
from puzzles.signals import serving
from stats.contracts import kinds
from stats.models import GameRecord

USERNAME, PASSWORD = "demo", "look around"

NAMES = """
    Aisha Alfie Amara Ben Chloé Daniel Elif Emma Finn Grace Hana Isaac Ivy Jamal Kai
    Leo Lucía Maya Mei Noah Olivia Omar Priya Rafael Ruby Sam Sofia Theo Yusuf Zoë
""".split()  # noqa: SIM905
LISTS = {
    "At the seaside": "sand shell wave crab island castle seaweed bucket",
    "Tricky words": "because friend school people water again could laugh beautiful",
}
CHOICES = {"wordgame": {"rich": True}}
# Days ago, the activity, and its list.
HISTORY = (
    (18, "wordgame", None),
    (15, "hunt", "At the seaside"),
    (11, "sudoku", None),
    (8, "scrabble", "At the seaside"),
    (4, "wordgame", None),
    (1, "hunt", "Tricky words"),
)


def serve(port: int) -> None:
    """Fill this process's data folder, which the `demo` command has just made, and serve it."""
    datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY)
    call_command("migrate", verbosity=0)
    pupil = invent_class(Random()).register()[-1]

    def announce(url: str, **signal: Any) -> str:
        return (
            f'This is a demo. The username is "{USERNAME}" and the password is "{PASSWORD}".\n'
            f"To see a pupil's side, open this in a private window:\n{url}{pupil.card_path}\n"
            "Everything here is deleted when the demo stops."
        )

    serving.connect(announce)
    call_command("serve", port=port)


@transaction.atomic
def invent_class(rng: Random) -> SchoolClass:
    teacher = Teacher.objects.create_user(USERNAME, PASSWORD, is_host=True)
    school_class = enrolment.create_class(teacher, "Otter Class")
    pupils = enrolment.import_roster(school_class, NAMES)
    skills = {pupil: rng.uniform(0.45, 0.85) for pupil in pupils}
    lists = {
        name: school_class.word_lists.create(name=name, words=words.split())
        for name, words in LISTS.items()
    }
    activities = kinds.activities()

    for days_ago, slug, list_name in HISTORY:
        plan = Plan(activities[slug], CHOICES.get(slug, {}), lists.get(list_name or ""))
        round_ = rounds.open_round(school_class, plan)
        play(round_, rng.sample(pupils, len(pupils) - rng.randint(0, 2)), skills, rng)
        rounds.end(round_)
        _backdate(round_, timedelta(days=days_ago))

    due_at = timezone.now() + timedelta(days=5)
    homework = Plan(activities["hunt"], word_list=lists["Tricky words"], due_at=due_at)
    round_ = rounds.open_round(school_class, homework)
    play(round_, pupils[: len(pupils) // 2], skills, rng)
    round_.activity.end(results.game_ids(round_.entries.all()))
    return school_class


def play(round_: Round, pupils: Sequence[Pupil], skills: dict[Pupil, float], rng: Random) -> None:
    for pupil in pupils:
        rounds.enter(round_, pupil)
    rounds.start(round_)
    skill_at = {
        entry.game_id: skills[entry.pupil] for entry in round_.entries.all() if entry.game_id
    }
    for game_id, skill in skill_at.items():
        round_.activity.rehearse(game_id, skill, rng)


def _backdate(round_: Round, age: timedelta) -> None:
    then = timezone.now() - age
    Round.objects.filter(pk=round_.pk).update(started_at=then, ended_at=then, closes_at=then)
    GameRecord.objects.filter(game_id__in=round_.entries.values("game_id")).update(finished_at=then)
