"""The days that have puzzles, and streaks of them. A day is a date in the site's time zone."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, TypeVar

from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Gone
from stats.models import AnyGame, Player

FIRST_DAY = date(2025, 1, 1)
ONE_DAY = timedelta(days=1)

T = TypeVar("T")


def has_puzzles(day: date) -> bool:
    return FIRST_DAY <= day <= timezone.localdate()


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Gone(_("There is no such day.")) from None
    if not has_puzzles(day):
        raise Gone(_("There is no puzzle for that day. Try today’s."))
    return day


def seconds_left_in(day: date) -> float:
    """By timestamps, since a day on which the clocks change has 23 hours, or 25."""
    midnight = timezone.make_aware(datetime.combine(day + ONE_DAY, time()))
    return max(0, midnight.timestamp() - timezone.now().timestamp())


def goes_among(games: QuerySet[AnyGame], player: Player | None) -> QuerySet[AnyGame]:
    """The player's own, and those that they finished as the second of a pair, earliest first."""
    if player is None:
        return games.none()
    shared = _shared(games, player).exclude(finished_at=None)
    return games.filter(player=player).union(shared, all=True).order_by("started_at")


def standing(goes: Iterable[T], is_done: Callable[[T], bool]) -> T | None:
    """Merged players may have two goes at a puzzle. The first that is done stands, or the first."""
    return max(goes, key=is_done, default=None)


def begun_on_time(games: QuerySet[Any], player: Player) -> Collection[date]:
    """The `day` of each game that the player began on that very day, alone or in a pair."""
    own, shared = games.filter(player=player), _shared(games, player)
    # Compared here, since SQLite would call back into Python for every game's local date.
    earliest = _earliest(own).union(_earliest(shared), all=True)
    zone = timezone.get_current_timezone()
    return {day for day, begun in earliest if begun.astimezone(zone).date() <= day}


def _shared(games: QuerySet[Any], partner: Player) -> QuerySet[Any]:
    pairs = partner.pairings_as_partner
    return games.filter(pk__in=pairs.values("game_id"), player__in=pairs.values("player"))


def _earliest(games: QuerySet[Any]) -> QuerySet[Any, Any]:
    days = games.exclude(day=None).order_by().values_list("day")
    earliest: QuerySet[Any, Any] = days.annotate(Min("started_at"))
    return earliest


@dataclass(frozen=True)
class Streak:
    days: frozenset[date]  # Those that count.
    today: date

    @property
    def has_today(self) -> bool:
        return self.today in self.days

    @property
    def length(self) -> int:
        """Today breaks no streak until it is over."""
        return self._run_up_to(self.today if self.has_today else self.today - ONE_DAY)

    @property
    def longest(self) -> int:
        last_days = [day for day in self.days if day + ONE_DAY not in self.days]
        return max(map(self._run_up_to, last_days), default=0)

    def _run_up_to(self, day: date) -> int:
        length = 0
        while day - length * ONE_DAY in self.days:
            length += 1
        return length
