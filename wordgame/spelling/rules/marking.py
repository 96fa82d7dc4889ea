"""Which letters of a wrong try were right. It never tells a letter that the child didn't write."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from puzzles.words.entries import plain_marks


class Mark(NamedTuple):
    verdict: Literal["right", "wrong", "missing"]
    letter: str = ""


def mark(typed: str, written: str) -> tuple[Mark, ...]:
    """Line the try up with the word, with as few faults as can be."""
    mine, wanted = plain_marks(typed), plain_marks(written)

    @cache
    def rest(i: int, j: int) -> tuple[int, tuple[Mark, ...]]:
        """The faults and marks from the try's letter i and the word's letter j onwards."""
        ways = []
        if i < len(mine) and j < len(wanted):
            is_same = mine[i].lower() == wanted[j].lower()
            ways.append((Mark("right" if is_same else "wrong", typed[i]), rest(i + 1, j + 1)))
        if i < len(mine):
            ways.append((Mark("wrong", typed[i]), rest(i + 1, j)))
        if j < len(wanted):
            ways.append((Mark("missing"), rest(i, j + 1)))
        if not ways:
            return 0, ()
        first, (faults, marks) = min(ways, key=lambda way: _cost(way[0]) + way[1][0])
        return faults + _cost(first), (first, *marks)

    return rest(0, 0)[1]


def fills_the_gap(typed: str, miss: str, written: str) -> bool:
    """Whether it is just the letters that an earlier try lacked or had wrong: "c" after "kat"."""
    verdicts = [each.verdict for each in mark(miss, written) if each.letter]
    spans = combinations_with_replacement(range(len(miss) + 1), 2)
    tries = (miss[:at] + typed + miss[to:] for at, to in spans if "right" not in verdicts[at:to])
    return typed != miss and plain_marks(written).lower() in (plain_marks(t).lower() for t in tries)


def _cost(mark: Mark) -> int:
    return int(mark.verdict != "right")
