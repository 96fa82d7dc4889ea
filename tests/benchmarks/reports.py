"""Statistics and reports on 100,000 games and 1,000,000 played words, and on a tenth of that.

python -m tests.benchmarks.reports
"""

from datetime import timedelta
from random import Random
from statistics import median
from uuid import uuid4

from tests.benchmarks.inside import Stopwatch, site_in_this_process

CLASSES, PUPILS_IN_A_CLASS = 50, 30
GAMES_EACH, DIFFERENT_WORDS_EACH = 67, 667
# Each has an entry and a missed spelling for every pupil.
ROUNDS_EACH = 30
WORDS_KNOWN = 5000
REPEATS = 15

# The variant and details of a record of each kind.
RESULTS = {
    "wordgame": ("4 3", {"rerolls": 0, "words": 30, "best_word": "planet"}),
    "sudoku": ("easy", {"solved": True, "hints": 1, "wrong": 0, "imported": False, "daily": False}),
    "scrabble": ("", {"result": "won", "board": "Farm", "words": ["COW"], "table": []}),
}


def add_class(number, rng):
    """A class with its history, one of its pupils, and its teacher's session."""
    from django.db import transaction

    from classroom.models import SchoolClass
    from tests.benchmarks.classroom.school import enrol_class

    with transaction.atomic():
        enrolled = enrol_class(number, PUPILS_IN_A_CLASS)
        school_class = SchoolClass.objects.get(pk=enrolled["id"])
        pupils = school_class.register()
        for pupil in pupils:
            add_games(pupil.player, rng)
        add_rounds(school_class, pupils, rng)
    return school_class, pupils[0], enrolled["session"]


def add_games(player, rng):
    from django.db import connection
    from django.utils import timezone

    from puzzles.words.dictionary import common_words
    from stats.models import GameRecord

    GameRecord.objects.bulk_create(
        GameRecord(
            player=player,
            kind=kind,
            game_id=uuid4(),
            variant=RESULTS[kind][0],
            details=RESULTS[kind][1],
            score=rng.randrange(200),
            seconds=rng.randrange(60, 600),
            finished_at=timezone.now() - timedelta(days=age),
        )
        for age, kind in enumerate(rng.choices(list(RESULTS), k=GAMES_EACH))
    )
    words = rng.sample(list(common_words())[:WORDS_KNOWN], DIFFERENT_WORDS_EACH)
    with connection.cursor() as cursor:  # A million model instances would take minutes.
        cursor.executemany(
            "INSERT INTO stats_wordfrequency (player_id, language, word, times)"
            " VALUES (%s, 'en', %s, %s)",
            [(player.pk, word, rng.randint(1, 5)) for word in words],
        )


def add_rounds(school_class, pupils, rng):
    from django.utils import timezone

    from classroom.models import Allotment, Entry, MissedSpelling

    for age in range(ROUNDS_EACH):
        then = timezone.now() - timedelta(days=age + 1)
        times = {"started_at": then, "closes_at": then, "ended_at": then}
        round_ = school_class.rounds.create(activity_slug="hunt", puzzle={}, is_live=True, **times)
        entries = Entry.objects.bulk_create(
            Entry(round=round_, pupil=pupil, game_id=uuid4(), score=rng.randrange(10))
            for pupil in pupils
        )
        Allotment.objects.bulk_create(Allotment(round=round_, pupil=pupil) for pupil in pupils)
        MissedSpelling.objects.bulk_create(
            MissedSpelling(entry=entry, word=f"word{rng.randrange(100)}") for entry in entries
        )


def time_pages(school_class, pupil, session):
    from stats.models import GameRecord, WordFrequency

    print(f"{GameRecord.objects.count()} games, {WordFrequency.objects.count()} rows of words")
    teacher, player = Stopwatch(sessionid=session), Stopwatch(player=pupil.player.key)
    pages = {f"/stats/{slug}/": player for slug in (*RESULTS, "words")} | {
        f"{school_class.get_absolute_url()}report/": teacher,
        f"{school_class.get_absolute_url()}report/words/": teacher,
        school_class.rounds.first().get_absolute_url(): teacher,
        pupil.get_absolute_url(): teacher,
    }
    return {
        path: median(stopwatch.get(path)[1] for _ in range(REPEATS))
        for path, stopwatch in pages.items()
    }


def main():
    rng = Random(1)
    with site_in_this_process():
        first, *_others = [add_class(number, rng) for number in range(CLASSES // 10)]
        small = time_pages(*first)
        for number in range(CLASSES // 10, CLASSES):
            add_class(number, rng)
        large = time_pages(*first)
    for path, ms in large.items():
        print(f"{path}: {ms:.1f} ms, {ms / small[path]:.2f}× its time on a tenth")


if __name__ == "__main__":
    main()
