"""The kinds of game whose scores can be compared."""

from dataclasses import dataclass, replace
from typing import Self

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzles.words.languages import ENGLISH, LANGUAGES
from wordgame.models import WordGame
from wordgame.outdated import about_its_list
from wordgame.rules.setup import Setup

MARKS = {
    "hunt": gettext_lazy("Spelling hunt"),
    "daily": gettext_lazy("Board of the day"),
    "practice": gettext_lazy("Practice"),
    "friendly": gettext_lazy("Friendly board"),
    "rich": gettext_lazy("Rich boards"),
    "unchecked": gettext_lazy("No dictionary"),
    "min3": gettext_lazy("3 letters or more"),
    "min4": gettext_lazy("4 letters or more"),
    "min5": gettext_lazy("5 letters or more"),
    "classic": gettext_lazy("Classic scoring"),
}


@dataclass(frozen=True)
class Variant:
    """What games must share for their scores to be compared. Records hold it as "4 3 rich es"."""

    size: int
    minutes: int  # 0 with no clock.
    marks: tuple[str, ...]
    language: str = ENGLISH

    @classmethod
    def of(cls, setup: Setup, hunt: bool = False, daily: bool = False) -> Self:
        applies = {
            "hunt": hunt,
            "daily": daily,
            "practice": setup.practice and not hunt,
            "friendly": setup.friendly and not daily,
            "rich": setup.rich and not setup.friendly,
            "unchecked": not setup.check_dictionary,
            f"min{setup.shortest}": True,
            "classic": setup.classic,
        }
        minutes = 0 if setup.practice else setup.minutes
        marks = tuple(mark for mark in MARKS if applies.get(mark))
        return cls(setup.size, minutes, marks, setup.language)

    @classmethod
    def of_game(cls, game: WordGame) -> Self:
        variant = cls.of(game.setup, hunt=bool(game.hidden), daily=game.day is not None)
        return replace(variant, language=game.language)

    @classmethod
    def parse(cls, code: str) -> Self:
        size, minutes, *marks = code.split()
        language = marks.pop() if marks and marks[-1] not in MARKS else ENGLISH
        return cls(int(size), int(minutes), tuple(marks), language)

    @property
    def code(self) -> str:
        return " ".join([str(self.size), str(self.minutes), *self.marks, *self._foreign])

    @property
    def ranked(self) -> bool:
        return bool(self.minutes) and "hunt" not in self.marks

    @property
    def board(self) -> str:
        return f"{self.size}×{self.size}"

    @property
    def mark_names(self) -> list[str]:
        languages = [LANGUAGES[code] for code in self._foreign if code in LANGUAGES]
        return [str(MARKS[mark]) for mark in self.marks] + languages

    @property
    def _foreign(self) -> list[str]:
        return [] if self.language == ENGLISH else [self.language]

    @property
    def clock(self) -> str:
        time = ngettext("%(count)d minute", "%(count)d minutes", self.minutes)
        return time % {"count": self.minutes} if self.minutes else _("No clock")

    def __str__(self) -> str:
        return " · ".join([self.board, self.clock, *self.mark_names])


def label(game: WordGame) -> str:
    """An unfinished game in a few words, to tell it from the player's others."""
    if game.is_unopened:
        return _("Your challenge, not begun")
    paused = [_("Paused")] if game.paused_at else []
    day = [date_format(game.day, str(_("j F")))] if game.day else []
    return " · ".join(
        [str(Variant.of_game(game)), *day, *about_its_list(game), game.summary, *paused]
    )
