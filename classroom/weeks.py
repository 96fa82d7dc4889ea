"""What the names of lists that were saved together say of their weeks."""

from collections.abc import Iterable
from itertools import groupby

from puzzles.words.reading.dates import says_when
from puzzles.words.reading.naming import tells_time, week_number
from stats.models import WordList


def are_weeks(lists: Iterable[WordList]) -> bool:
    """A term's last may be "Revision"."""
    named = [tells_time(each.name) or bool(whose(each)) for each in lists]
    return 2 * sum(named) > len(named)


def by_week(lists: Iterable[WordList]) -> list[list[WordList]]:
    """Lists such as "Week 3: Red" and "Week 3: Blue" stand side by side, and not in turn."""
    return [list(week) for _key, week in groupby(lists, week_of)]


def week_of(word_list: WordList) -> str:
    """The part of its name that it shares with the week's other lists, or else all of it."""
    start, _colon, end = word_list.name.rpartition(":")
    is_shared = tells_time(start) and week_number(end) is None and not says_when(end.strip())
    return start if is_shared else word_list.name


def whose(word_list: WordList) -> str:
    """The rest of its name, such as ": Red"."""
    return word_list.name.removeprefix(week_of(word_list))
