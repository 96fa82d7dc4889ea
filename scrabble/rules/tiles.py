"""Moving tiles between piles. A pile is a string of letters in alphabetical order."""

from collections import Counter
from random import Random


def pile(letters: str) -> str:
    return "".join(sorted(letters))


def holds(tiles: str, wanted: str) -> bool:
    return Counter(wanted) <= Counter(tiles)


def without(tiles: str, taken: str) -> str:
    for letter in taken:
        tiles = tiles.replace(letter, "", 1)
    return tiles


def draw(pool: str, count: int, rng: Random) -> tuple[str, str]:
    """Take `count` tiles at random, as far as the pool goes. Return them and what is left."""
    drawn = pile("".join(rng.sample(pool, min(count, len(pool)))))
    return drawn, without(pool, drawn)
