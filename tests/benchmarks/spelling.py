"""Spelling's pages for 30 pupils with a year of tries. The grid's target is 100 ms.

python -m tests.benchmarks.spelling
"""

import sys
import time
from datetime import timedelta
from random import Random
from statistics import median

from tests.benchmarks.inside import Stopwatch, site_in_this_process

PUPILS, WEEKS, WORDS_A_WEEK, TRIES_A_WORD = 30, 40, 10, 5
STATUTORY_WORDS = 100
TARGET_MS = 100
REPEATS = 15


def add_week(school_class, pupils, words, monday, rng):
    from classroom.models import Allotment
    from puzzles.words.entries import Entries
    from stats.lists.keeping import keep
    from stats.models import SpellingTry
    from wordgame.spelling.rules.slips import slip

    word_list = keep(school_class.teacher.player, str(monday.date()), Entries.of(words))
    times = {"started_at": monday, "closes_at": monday, "ended_at": monday}
    for group in school_class.groups.all():
        deal = {"word_list": word_list, "puzzle": {}, "choices": {"level": "write"}}
        round_ = school_class.rounds.create(activity_slug="spell", is_live=True, **deal, **times)
        part = round_.parts.create(group=group, **deal)
        Allotment.objects.bulk_create(
            Allotment(round=round_, pupil=pupil, part=None if place % 3 else part)
            for place, pupil in enumerate(pupils)
        )
    SpellingTry.objects.bulk_create(
        SpellingTry(
            player_id=pupil.player_id,
            language="en",
            word=word,
            typed=(typed := word if rng.random() < 0.7 else slip(slip(word, rng), rng)),
            is_right=typed == word,
            help=rng.choice(["none", "none", "tiles", "correction"]),
            day=monday.date() + timedelta(day),
        )
        for day in range(TRIES_A_WORD)
        for pupil in pupils
        for word in words
    )
    return word_list


def add_year(rng):
    """The pages to time, each with the cookies of whoever opens it."""
    from django.utils import timezone

    from classroom.models import SchoolClass
    from puzzles.words.dictionary import common_words
    from puzzles.words.entries import Entries
    from stats.lists.keeping import keep
    from tests.benchmarks.classroom.school import enrol_class

    enrolled = enrol_class(0, PUPILS)
    school_class = SchoolClass.objects.get(pk=enrolled["id"])
    for name in ("Red", "Blue", "Green"):
        school_class.groups.create(name=name)
    pupils, words = (
        school_class.register(),
        rng.sample(sorted(common_words()), WEEKS * WORDS_A_WEEK),
    )
    words[WEEKS - 1] = "don’t"  # In both grids. A word with a mark takes longer to find.
    for week in range(WEEKS):
        monday = timezone.now() - timedelta(weeks=WEEKS - week)
        weekly = add_week(school_class, pupils, words[week::WEEKS], monday, rng)
    statutory = keep(school_class.teacher.player, "Year", Entries.of(words[:STATUTORY_WORDS]))
    spelling, teacher = (
        f"{school_class.get_absolute_url()}spelling",
        {"sessionid": enrolled["session"]},
    )
    return {
        f"grid of {WORDS_A_WEEK} words": (f"{spelling}/{weekly.pk}/", teacher),
        f"grid of {STATUTORY_WORDS} words": (f"{spelling}/{statutory.pk}/", teacher),
        "every child's report": (f"{spelling}/reports/", teacher),
        "a pupil's page": (pupils[0].get_absolute_url(), teacher),
        "a pupil's menu": ("/", {"player": pupils[0].player.key}),
    }


def measure(path, cookies):
    """The median time and processor time in milliseconds, and the number of queries."""
    from django.db import connection

    stopwatch, queries, runs = Stopwatch(**cookies), [], []

    def note(execute, *query):
        queries.append(query)
        return execute(*query)

    stopwatch.get(path)
    with connection.execute_wrapper(note):
        stopwatch.get(path)
    for _ in range(REPEATS):
        start = time.process_time()
        runs.append((stopwatch.get(path)[1], (time.process_time() - start) * 1000))
    return *map(median, zip(*runs, strict=True)), len(queries)


def main():
    with site_in_this_process():
        from django.db import transaction

        from stats.models import SpellingTry

        with transaction.atomic():
            pages = add_year(Random(1))
        print(f"{PUPILS} pupils, {SpellingTry.objects.count()} tries")
        figures = {name: measure(*page) for name, page in pages.items()}
    for name, (ms, cpu_ms, queries) in figures.items():
        print(f"{name}: {ms:.1f} ms ({cpu_ms:.1f} ms of CPU), {queries} queries")
    return any(ms > TARGET_MS for name, (ms, *_rest) in figures.items() if name.startswith("grid"))


if __name__ == "__main__":
    sys.exit(main())
