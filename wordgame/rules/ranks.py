"""How far a player has come on one board: their rank, and the everyday words left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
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
    words: int  # The dictionary's words that were played on the board.
    steps: tuple[int, ...]  # The words that each rank takes.
    left: tuple[tuple[int, int], ...]  # (length, everyday words left), for each length it had.

    @property
    def level(self) -> int:
        return sum(self.words >= step for step in self.steps)

    @property
    def name(self) -> str:
        return _names()[self.level]

    @property
    def next_name(self) -> str:
        return _names()[self.level + 1] if self.to_go else ""

    @property
    def to_go(self) -> int:
        return next((step - self.words for step in self.steps if step > self.words), 0)

    @property
    def stars(self) -> list[bool]:
        return [self.words >= step for step in self.steps]


def tally(game: Game) -> Tally:
    """Of the board in play, before a word is played on it."""
    board = review(game, game.index)
    lengths = Counter(min(len(word), LONG) for word in board.missed)
    return Tally(len(board.possible), [lengths[length] for length in range(LONG + 1)])


def rank(game: Game, index: int, dealt: Tally) -> Rank:
    played = [word for word, played_on in game.found.items() if played_on == index]
    taken = Counter(min(len(word), LONG) for word in played if game.vocabulary.suggests(word))
    everyday = sum(dealt.everyday)
    steps: list[int] = []
    for share in SHARES:
        steps.append(max(ceil(share * min(everyday, MAX_COUNTED)), max(steps, default=0) + 1))
    return Rank(
        words=sum(map(game.vocabulary.accepts, played)),
        steps=tuple(step for step in steps if step <= everyday),
        left=tuple(
            (length, max(0, count - taken[length]))
            for length, count in enumerate(dealt.everyday)
            if count
        ),
    )


def _names() -> tuple[str, ...]:
    return _("Warming up"), _("Good"), _("Great"), _("Super"), _("Amazing"), _("Word wizard")
