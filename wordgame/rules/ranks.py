"""How far a player has come on one board: their rank, and the everyday words left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from puzzles.translation import gettext as _
from wordgame.rules.game import Game
from wordgame.rules.review import review

# The share of a board's everyday words that each rank takes.
SHARES = (0.02, 0.06, 0.12, 0.2, 0.33)
MAX_COUNTED = 120  # A bigger board has more words, but its player has no more time.
LONG = 7  # Words of this many letters or more are counted together.


@dataclass(frozen=True)
class Tally:
    """What a board held when it was dealt. It is stored, so that no move has to solve a board."""

    possible: int
    everyday: Sequence[int]  # How many words of each length, from 0 to LONG.


@dataclass(frozen=True)
class Rank:
    level: int
    top: int  # The highest level on this board. One with few words has few.
    to_go: int  # Words to the next level.

    @property
    def name(self) -> str:
        return _names()[self.level]

    @property
    def next_name(self) -> str:
        return _names()[self.level + 1] if self.to_go else ""

    @property
    def stars(self) -> list[bool]:
        return [star < self.level for star in range(self.top)]


@dataclass(frozen=True)
class Headway:
    words: int  # The dictionary's words that were played on the board.
    rank: Rank
    left: dict[int, int]  # Length → everyday words left, for each length that the board had.


def tally(game: Game) -> Tally:
    """Of the board in play, before a word is played on it."""
    board = review(game, game.index)
    lengths = Counter(min(len(word), LONG) for word in board.missed)
    return Tally(len(board.possible), [lengths[length] for length in range(LONG + 1)])


def headway(game: Game, index: int, dealt: Tally) -> Headway:
    played = [word for word, played_on in game.found.items() if played_on == index]
    words = sum(map(game.vocabulary.accepts, played))
    left = {length: count for length, count in enumerate(dealt.everyday) if count}
    for word in filter(game.vocabulary.suggests, played):
        if left.get(length := min(len(word), LONG)):
            left[length] -= 1
    steps = _steps(min(sum(dealt.everyday), MAX_COUNTED))
    ahead = [step - words for step in steps if step > words]
    return Headway(words, Rank(len(steps) - len(ahead), len(steps), min(ahead, default=0)), left)


@cache
def _steps(everyday: int) -> tuple[int, ...]:
    """The words that each level takes: always more than the last, and no more than there are."""
    steps = [0]
    for share in SHARES:
        steps.append(max(ceil(share * everyday), steps[-1] + 1))
    return tuple(step for step in steps[1:] if step <= everyday)


def _names() -> tuple[str, ...]:
    return _("Warming up"), _("Good"), _("Great"), _("Super"), _("Amazing"), _("Word wizard")
