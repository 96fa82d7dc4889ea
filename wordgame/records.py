"""What the statistics keep of a finished game, and how it reads."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from wordgame.models import WordGame
from wordgame.rules.setup import Setup

MARKS = {
    "hunt": gettext_lazy("Spelling hunt"),
    "practice": gettext_lazy("Practice"),
    "rich": gettext_lazy("Rich boards"),
    "unchecked": gettext_lazy("No dictionary"),
}


@dataclass(frozen=True)
class Variant:
    """What games must share for their scores to be compared. A record holds it as "4 3 rich"."""

    size: int
    minutes: int  # 0 with no clock.
    marks: tuple[str, ...]

    @classmethod
    def of(cls, setup: Setup, hunt: bool = False) -> Self:
        applies = {
            "hunt": hunt,
            "practice": setup.practice and not hunt,
            "rich": setup.rich,
            "unchecked": not setup.check_dictionary,
        }
        minutes = 0 if setup.practice else setup.minutes
        return cls(setup.size, minutes, tuple(mark for mark in MARKS if applies[mark]))

    @classmethod
    def of_game(cls, game: WordGame) -> Self:
        return cls.of(game.setup, hunt=bool(game.hidden))

    @classmethod
    def parse(cls, code: str) -> Self:
        size, minutes, *marks = code.split()
        return cls(int(size), int(minutes), tuple(marks))

    @property
    def code(self) -> str:
        return " ".join([str(self.size), str(self.minutes), *self.marks])

    @property
    def ranked(self) -> bool:
        return bool(self.minutes) and "hunt" not in self.marks

    @property
    def board(self) -> str:
        return f"{self.size}×{self.size}"

    @property
    def mark_names(self) -> list[str]:
        return [str(MARKS[mark]) for mark in self.marks]

    def __str__(self) -> str:
        time = ngettext("%(count)d minute", "%(count)d minutes", self.minutes)
        clock = time % {"count": self.minutes} if self.minutes else _("No clock")
        return " · ".join([self.board, clock, *self.mark_names])


def result_of(game: WordGame) -> dict[str, Any]:
    """The fields of a finished game's GameRecord."""
    assert game.finished_at
    state, variant = game.state, Variant.of_game(game)
    return {
        "score": state.score,
        "seconds": max(0, round((game.finished_at - game.started_at).total_seconds())),
        "variant": variant.code,
        "ranked": variant.ranked,
        "details": {
            "rerolls": state.rerolls,
            "words": len(state.found),
            "best_word": state.best_word,
        },
    }


def describe_words(count: int) -> str:
    return ngettext("%(count)d word", "%(count)d words", count) % {"count": count}


def describe_progress(game: WordGame) -> str:
    """How far a game has come, with no word given away."""
    if not game.hidden:
        return describe_words(len(game.found))
    counts = {"found": game.state.hidden_found, "total": len(game.hidden)}
    return _("%(found)d of %(total)d") % counts
