"""What the menu and the calendar ask of a game that has puzzles of the day."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar
from uuid import UUID

from stats.models import Player

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Status(StrEnum):
    BEGUN = "begun"
    GIVEN_UP = "given-up"
    DONE = "done"


@dataclass(frozen=True)
class Daily:
    """One of a day's puzzles."""

    key: str  # Tells it from the game's others of that day.
    name: str
    url: str
    # What to post to `url` to begin at once. With nothing, `url` is a page to go to.
    posted: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Go:
    """A player's game on the `Daily` of that day and key."""

    day: date
    key: str
    url: str
    status: Status
    result: str = ""  # Once it is done, and short: "4:05".
    game_id: UUID | None = None


class Dailies(ABC):
    """The menu calls every method, so none may deal a puzzle or make more than one query."""

    title: ClassVar["StrOrPromise"]

    @abstractmethod
    def offered(self, day: date) -> Sequence[Daily]:
        """The day's puzzles, whether or not they have been dealt yet."""

    @abstractmethod
    def goes(self, player: Player, first: date, last: date) -> Sequence[Go]:
        """The player's games on these days' puzzles, in the order that they were begun."""

    @abstractmethod
    def streak_days(self, player: Player) -> Collection[date]:
        """The days on which the player began a puzzle of that day that is now done."""
