"""The kinds of game whose scores can be compared."""

from dataclasses import dataclass
from typing import Self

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
