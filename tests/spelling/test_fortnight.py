"""Two weeks of a class of 28 in three groups, with every cell of each grid checked."""

import html
import re
from datetime import UTC, datetime, timedelta
from itertools import cycle

from django.utils import timezone

from classroom import enrolment, rounds
from classroom.plans import Plan, Share
from stats.contracts import kinds
from stats.lists.keeping import keep
from tests.classroom.school import client_of_teacher, csv_rows, url
from tests.spelling.games import Tab, entries
from tests.support import client_of

MONDAY = datetime(2026, 3, 2, 10, tzinfo=UTC)
LESSON_DAYS = (0, 3, 8, 11)
# Each group's level and list.
GROUPS = {
    "Red": ("write", ["friend", "don’t", "February"]),
    "Blue": ("write", ["because", "café", "polar bear"]),
    "Green": ("tiles", ["said", "was", "come"]),
}
NOT, PRACTISE, HELPED = "Not tried", "Needs practice", "Right with help"
ONCE, SECURE = "Needs practice (right once)", "Secure"
# What a child does with a word in each of the four lessons, and how it must end up: when written,
# and when built from tiles. r is right, h right after asking for help, m a miss that is right when
# it comes round again, w wrong both times, and - absent.
SCRIPTS = {
    "present": [
        ("rrrr", SECURE, HELPED), ("rrrw", PRACTISE, PRACTISE), ("wwrr", SECURE, HELPED),
        ("rrmr", ONCE, HELPED), ("hhhh", HELPED, HELPED), ("rrrm", HELPED, HELPED),
        ("rhrh", SECURE, HELPED), ("wwww", PRACTISE, PRACTISE), ("wrhh", ONCE, HELPED),
        ("rwwh", HELPED, HELPED),
    ],
    "away for the second week": [
        ("rr--", SECURE, HELPED), ("rw--", PRACTISE, PRACTISE), ("mr--", ONCE, HELPED),
    ],
    "there once": [("--r-", ONCE, HELPED), ("--w-", PRACTISE, PRACTISE)],
    "never there": [("----", NOT, NOT)],
}  # fmt: skip
ATTENDANCE = ["present"] * 4 + list(SCRIPTS)[1:]


def play(tab, acts):
    seen = set()
    while word := tab.word:
        act = acts[word]
        if act == "h":
            tab.move(action="help")
        if act == "w" or (act == "m" and word not in seen):
            tab.write(f"{word}e")
        seen.add(word)
        tab.write(word)


def cells(page):
    rows = re.findall(r'<tr><th scope="row"><a [^>]*>([^<]+)</a></th>(.*?)</tr>', page.text)
    return {html.unescape(name): re.findall(r'title="([^"]+)"', row) for name, row in rows}


def test_every_cell_of_a_fortnights_grids_is_what_the_children_did(teacher, otters, time_machine):
    time_machine.move_to(MONDAY - timedelta(days=1))
    pupils = enrolment.import_roster(otters, [f"Pupil {number}" for number in range(28)])
    groups = {name: otters.groups.create(name=name) for name in GROUPS}
    lists = {name: keep(teacher.player, name, entries(*GROUPS[name][1])) for name in GROUPS}
    scripts, script_of = {name: cycle(each) for name, each in SCRIPTS.items()}, {}
    for pupil, group, attendance in zip(pupils, cycle(GROUPS), cycle(ATTENDANCE)):
        pupil.group = groups[group]
        pupil.save()
        script_of[pupil] = {word: next(scripts[attendance]) for word in GROUPS[group][1]}
    shares = [
        Share(groups[name], word_list=lists[name], choices={"level": level})
        for name, (level, _words) in GROUPS.items()
    ]

    for lesson, days in enumerate(LESSON_DAYS):
        time_machine.move_to(MONDAY + timedelta(days))
        due_at = timezone.now() + timedelta(hours=5) if lesson % 2 else None
        plan = Plan(kinds.activities()["spell"], shares=shares, is_for_all=False, due_at=due_at)
        round_ = rounds.open_round(otters, plan)
        acts = {p: {w: s[0][lesson] for w, s in script_of[p].items()} for p in pupils}
        present = [pupil for pupil in pupils if "-" not in acts[pupil].values()]
        for pupil in present:
            rounds.enter(round_, pupil)
        rounds.start(round_)
        for pupil in present:
            game_id = round_.entries.get(pupil=pupil).game_id
            play(Tab(client_of(pupil.player), round_.activity.game_url(game_id)), acts[pupil])
        rounds.end(round_)

    client = client_of_teacher(teacher)
    for name, (level, words) in GROUPS.items():
        expected = {
            pupil.name: [script_of[pupil][word][1 if level == "write" else 2] for word in words]
            for pupil in pupils
            if pupil.group.name == name
        }
        assert cells(client.get(url("spelling-grid", otters, lists[name]))) == expected
        headings, *rows, misspellings = csv_rows(
            client.get(url("spelling-csv", otters, lists[name]))
        )
        assert headings[2:] == words
        assert {row[0]: row[2:] for row in rows} == expected
        assert [int(row[1]) for row in rows] == [expected[row[0]].count(SECURE) for row in rows]
        for word, commonest in zip(words, misspellings[2:], strict=True):
            missed = sum(
                bool({"m", "w"} & set(s[word][0])) for s in script_of.values() if word in s
            )
            assert commonest == f"{word}e ({missed})"
