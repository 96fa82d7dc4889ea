"""What the site asks of each kind of game. A game's app answers in its `kind.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import QueryDict
from django.urls import reverse

from stats.contracts.activities import Activity
from stats.contracts.dailies import Dailies
from stats.models import GameRecord, Player, Settings

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Unfinished:
    """A game that the main menu offers to carry on with."""

    url: str
    summary: str
    changed_at: datetime
    # A POST to it throws the game away, and leads back to the menu.
    discard_url: str = ""
    # It can't be begun again, so discarding it ends and records it. The menu says so first.
    is_only_try: bool = False


class Kind(ABC):
    """A kind of game. Its app also has the routes `start` and `game`, and these templates:

    picture.html      a decorative picture for the main menu
    statistics.html   extends stats/base.html, with the context of `statistics`
    record.html       extends stats/record.html, with one `record`
    """

    slug: ClassVar[str]
    name: ClassVar["StrOrPromise"]
    tagline: ClassVar["StrOrPromise"]
    settings_form: ClassVar["type[ModelForm[Settings]]"]
    activities: ClassVar[Sequence[Activity]]
    export_headings: ClassVar[Sequence["StrOrPromise"]]
    dailies: ClassVar[Dailies | None] = None

    @property
    def url(self) -> str:
        return reverse(f"{self.slug}:start")

    @abstractmethod
    def unfinished(self, player: Player) -> Sequence[Unfinished]:
        """All the player's own games in progress."""

    def settle(self, player_ids: Collection[int]) -> None:  # noqa: B027
        """Finish and record these players' games whose time ran out while nobody looked."""

    @abstractmethod
    def statistics(self, records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
        """The context of the statistics page, for records of this kind."""

    @abstractmethod
    def describe(self, record: GameRecord) -> str:
        """A record in a few words, for lists that mix the games: "Easy, 4:05, 1 hint"."""

    def scores_stars(self, record: GameRecord) -> bool:
        """Whether its score is a number of stars, which a report must not pass off as a mark."""
        return False

    @abstractmethod
    def export_row(self, record: GameRecord) -> Sequence[object]:
        """A record as a row under `export_headings`."""

    def export(self, records: Sequence[GameRecord]) -> Sequence[Sequence[object]]:
        """The headings, and then a row a record."""
        return [self.export_headings, *map(self.export_row, records)]


KINDS: dict[str, Kind] = {}
# Each ends the games that were set for a player and have closed. Higher apps add theirs.
SET_GAMES: list[Callable[[Player], None]] = []

K = TypeVar("K", bound=type[Kind])


def register(kind: K) -> K:
    KINDS[kind.slug] = kind()
    return kind


def activities() -> dict[str, Activity]:
    return {each.slug: each for kind in KINDS.values() for each in kind.activities}


def settle(player_ids: Collection[int]) -> None:
    """Bring these players' records up to date. Call it before reading them."""
    for kind in KINDS.values():
        kind.settle(player_ids)


def settle_own(player: Player, only: Kind | None = None) -> None:
    """For a player's own statistics, which have the games of a closed round too."""
    for end_closed in SET_GAMES:
        end_closed(player)
    (only.settle if only else settle)([player.pk])
