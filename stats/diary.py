"""A player's puzzles of the day, gathered from every game that has them."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from stats.contracts.dailies import Dailies, Daily, Go, Status
from stats.contracts.kinds import KINDS, Kind
from stats.days import Streak, has_puzzles, standing
from stats.models import Player


@dataclass(frozen=True)
class Offer:
    """One game's puzzles of a day, each with the player's go at it."""

    kind: Kind
    puzzles: list[tuple[Daily, Go | None]]


@dataclass(frozen=True)
class Square:
    """A day on the calendar."""

    day: date
    has_puzzles: bool
    done: bool


class Diary:
    """The player's goes from one day to another, read in one query for each game."""

    def __init__(self, player: Player | None, first: date, last: date) -> None:
        self._goes: dict[tuple[Kind, date], list[Go]] = {}
        for kind, dailies in _with_dailies():
            for go in dailies.goes(player, first, last) if player else ():
                self._goes.setdefault((kind, go.day), []).append(go)

    def offers(self, day: date) -> list[Offer]:
        return [
            Offer(kind, [(each, self._go_at(each, kind, day)) for each in games.offered(day)])
            for kind, games in _with_dailies()
        ]

    def weeks(self, month: date) -> list[list[Square | None]]:
        """From Monday to Sunday, with None for a day of another month."""
        return [
            [self._square(day) if day.month == month.month else None for day in week]
            for week in Calendar().monthdatescalendar(month.year, month.month)
        ]

    def _square(self, day: date) -> Square:
        goes = [go for kind in KINDS.values() for go in self._on(kind, day)]
        return Square(day, has_puzzles(day), any(map(_is_done, goes)))

    def _go_at(self, puzzle: Daily, kind: Kind, day: date) -> Go | None:
        return standing((go for go in self._on(kind, day) if go.key == puzzle.key), _is_done)

    def _on(self, kind: Kind, day: date) -> list[Go]:
        return self._goes.get((kind, day), [])


def streak_of(player: Player | None) -> Streak:
    days = [each.streak_days(player) for _kind, each in _with_dailies()] if player else []
    return Streak(frozenset().union(*days), timezone.localdate())


def _with_dailies() -> list[tuple[Kind, Dailies]]:
    return [(kind, kind.dailies) for kind in KINDS.values() if kind.dailies]


def _is_done(go: Go) -> bool:
    return go.status is Status.DONE
