"""An invented class some weeks into a term, for a teacher to look around in."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from classroom import enrolment, rounds
from classroom.models import Pupil, Round, SchoolClass, Teacher
from classroom.plans import Plan, Share
from classroom.spelling.lessons import practice_activity
from puzzles import datadir
from puzzles.backups.upgrading import upgrade
from puzzles.signals import serving
from puzzles.words.shipped import shipped_lists
from stats.contracts import kinds
from stats.lists.keeping import keep
from stats.models import GameRecord, SpellingTry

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
    (8, "hunt", "Tricky words"),
    (4, "wordgame", None),
    (1, "scrabble", "At the seaside"),
)
# Each spelling group's shipped lists, week by week, and how many days ago a week's lessons were.
GROUPS = {
    "Robins": ("short-a", "sh-ch-th", "ng-and-nk", "blends"),
    "Wrens": ("ai-and-ay", "ee-and-ea", "silent-letters", "contractions"),
    "Swifts": ("plurals", "soft-c-and-g", "homophones", "le-el-al"),
}
SPELLING_DAYS = ((24, 21), (17, 14), (10, 7), (3, 0))
TERM_SO_FAR = timedelta(weeks=4)


def serve(port: int) -> None:
    """Fill this process's data folder, which the `demo` command has just made, and serve it."""
    datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY)
    upgrade()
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
    school_class.pupils.update(joined_at=timezone.now() - TERM_SO_FAR)
    skills = {pupil: rng.uniform(0.45, 0.85) for pupil in pupils}
    lists = {
        name: school_class.word_lists.create(name=name, words=words.split())
        for name, words in LISTS.items()
    }
    activities = kinds.activities()

    for days_ago, slug, list_name in HISTORY:
        activity, word_list = activities[slug], lists.get(list_name or "")
        plan = Plan(activity, CHOICES.get(slug, {}), word_list, not activity.is_spelling)
        round_ = rounds.open_round(school_class, plan)
        play(round_, rng.sample(pupils, len(pupils) - rng.randint(0, 2)), skills, rng)
        rounds.end(round_)
        _backdate(round_, timedelta(days=days_ago))

    _teach_spelling(school_class, skills, rng)
    return school_class


def _teach_spelling(school_class: SchoolClass, skills: dict[Pupil, float], rng: Random) -> None:
    """Each group has a list a week, and two lessons on it. This week's second is still open."""
    pupils = sorted(skills, key=skills.__getitem__)
    groups = [school_class.groups.create(name=name) for name in GROUPS]
    for place, pupil in enumerate(pupils):
        pupil.group = groups[place * len(groups) // len(pupils)]
    Pupil.objects.bulk_update(pupils, ["group"])
    # Each group's words suit it, and a second lesson goes better than the first.
    chances = [{pupil: 1 - (1 - skills[pupil]) * part for pupil in pupils} for part in (1, 0.6)]

    spell_it = practice_activity()
    for week, lessons in enumerate(SPELLING_DAYS):
        shipped = [shipped_lists()[GROUPS[group.name][week]] for group in groups]
        lists = [keep(school_class.teacher.player, each.name, each.entries) for each in shipped]
        for days_ago, skill in zip(lessons, chances, strict=True):
            shares = [Share(group, word_list=own) for group, own in zip(groups, lists, strict=True)]
            if days_ago == lessons[0]:
                shares[0] = replace(shares[0], choices={"level": "tiles"})
            due_at = None if days_ago else timezone.now() + timedelta(days=5)
            plan = Plan(spell_it, {}, lists[1], show_podium=False, due_at=due_at, shares=shares)
            round_ = rounds.open_round(school_class, plan)
            absent = rng.randint(0, 2) if days_ago else len(pupils) // 3
            play(round_, rng.sample(pupils, len(pupils) - absent), skill, rng)
            if days_ago:
                rounds.end(round_)
                _backdate(round_, timedelta(days=days_ago))


def play(
    round_: Round,
    pupils: Sequence[Pupil],
    skills: dict[Pupil, float],
    rng: Random,
    until_zero: bool = True,
) -> None:
    for pupil in pupils:
        rounds.enter(round_, pupil)
    rounds.start(round_)
    skill_at = {
        entry.game_id: skills[entry.pupil] for entry in round_.entries.all() if entry.game_id
    }
    for game_id, skill in skill_at.items():
        round_.activity.rehearse(game_id, skill, rng)
    if until_zero and round_.activity.time_limit(round_.puzzle):
        round_.activity.end(skill_at)


def _backdate(round_: Round, age: timedelta) -> None:
    then = timezone.now() - age
    Round.objects.filter(pk=round_.pk).update(started_at=then, ended_at=then, closes_at=then)
    GameRecord.objects.filter(game_id__in=round_.entries.values("game_id")).update(finished_at=then)
    SpellingTry.objects.filter(day=timezone.localdate()).update(day=timezone.localdate(then))
