import json
from functools import lru_cache
from typing import Any

from django.db import models
from django.db.models import Exists, F, OuterRef
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from puzzles.pipeline.prepared import Prepared, Slot
from scrabble.boards.models import OwnList, SavedBoard  # noqa: F401 (Django finds models here.)
from scrabble.rules import game as rules
from scrabble.rules import saving
from scrabble.rules.board import Board
from scrabble.rules.computer import Level
from scrabble.rules.turns import MAX_EVENTS
from stats.models import Game, GameQuerySet, Pairing, Player
from stats.models.players import LABELS

MAX_NAME_LENGTH = 20
MAX_TRAIL = 8
COMPUTER_NAMES = (_("Beep"), _("Robo"), _("Bolt"), _("Chip"))
LEVEL_NAMES = {Level.EASY.value: _("Easy computer"), Level.CLEVER.value: _("Clever computer")}


def unnamed(seat: int) -> str:
    return _("Player %(number)d") % {"number": seat + 1}


@lru_cache(maxsize=64)
def _board(text: str) -> Board:
    """Every move at every table of a class would otherwise work out the same cells again."""
    return Board.from_json(json.loads(text))


class ScrabbleGame(Game):
    """A table: its own copy of a board, the tiles, and who sits where."""

    board_name = models.CharField(max_length=80)
    board = models.JSONField()
    position = models.JSONField()
    first_seat = models.PositiveSmallIntegerField(default=0)
    # What friends type to join. NULL, and so free for another table, when nobody needs it.
    code = models.CharField(max_length=12, unique=True, null=True, blank=True)
    moved_at = models.DateTimeField(default=timezone.now)
    # When the table stops waiting: the computer moves, or an absent player is skipped.
    due_at = models.DateTimeField(null=True, blank=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # [version, length of the log] before each of the latest moves of tiles, the latest last.
    trail = models.JSONField(default=list, editable=False)

    objects = GameQuerySet.as_manager()
    fixed_fields = ("board",)

    def __str__(self) -> str:
        return f"Scrabble Junior on {self.board_name}"

    def get_absolute_url(self) -> str:
        return reverse("scrabble:game", args=[self.pk])

    @cached_property
    def state(self) -> rules.Game:
        return saving.from_json(_board(json.dumps(self.board)), self.position)

    def store(self, state: rules.Game) -> None:
        self.state, self.position = state, saving.to_json(state)

    def extend_trail(self) -> None:
        """Note that the move being made changes nothing but what its events tell."""
        self.trail = [*self.trail, [self.version, len(self.state.log)]][-MAX_TRAIL:]

    def events_seen_at(self, version: int) -> int | None:
        """How much of the log a page of that version shows, if only tiles have moved since."""
        if version == self.version:
            return len(self.state.log)
        lengths = [length for before, length in self.trail if before >= version]
        is_unbroken = lengths and len(lengths) == self.version - version
        # A full log drops its oldest events, so its length tells nothing.
        return lengths[0] if is_unbroken and len(self.state.log) < MAX_EVENTS else None

    @cached_property
    def stored_occupants(self) -> list["Occupant"]:
        """For many tables at once, prefetch `WITH_OCCUPANTS`."""
        occupants = _OCCUPANTS.fetch(game_id=self.pk)
        for occupant in occupants:
            occupant.game = self
        return occupants

    @cached_property
    def seating(self) -> list["Occupant"]:
        """The occupant of every seat. The computer stands in for a player who was deleted."""
        stored = {occupant.seat: occupant for occupant in self.stored_occupants}
        return [
            stored.get(seat) or self._stand_in(seat) for seat in range(len(self.position["seats"]))
        ]

    @cached_property
    def pairings(self) -> list[Pairing]:
        return _PAIRINGS.fetch(game_id=self.pk)

    @cached_property
    def labels(self) -> dict[int, str]:
        """What to call each player at a pair's table. Only namesakes cost a query."""
        names = {each.player_id: each.player_name for each in self.seating}
        names |= {each.partner_id: each.partner.name for each in self.pairings}
        labels = {pk: name for pk, name in names.items() if pk and name}
        if len(set(labels.values())) < len(labels):
            for labels_of in LABELS:
                labels |= labels_of(labels.keys())
        return labels

    def _stand_in(self, seat: int) -> "Occupant":
        occupant = Occupant(game=self, seat=seat, computer=Level.EASY)
        occupant.stands_in = True
        return occupant

    @property
    def current(self) -> "Occupant":
        return self.seating[self.state.turn]

    @property
    def is_filling(self) -> bool:
        """Whether the game waits for someone to join."""
        return any(occupant.is_vacant for occupant in self.seating)

    @property
    def has_one_device(self) -> bool:
        return len({occupant.player_id for occupant in self.seating} - {None}) == 1

    @property
    def host(self) -> "Occupant | None":
        """The first person still playing. At a class's table, no pupil rules over the others."""
        if self.is_set:
            return None
        return next((occupant for occupant in self.seating if occupant.is_present), None)

    def occupant_for(self, key: str) -> "Occupant | None":
        """The seat of a browser. Of several, it is the first that is still playing."""
        own = [each for each in self.seating if each.player_id and each.player_key == key]
        if len(own) == 1:
            return own[0]
        return min(own, key=lambda each: (each.has_left, not each.is_present), default=None)


class OccupantManager(models.Manager["Occupant"]):
    def get_queryset(self) -> models.QuerySet["Occupant"]:
        is_paired = Exists(Pairing.objects.filter(game_id=OuterRef("game")))
        return super().get_queryset().select_related("player").annotate(has_pairings=is_paired)  # type: ignore[no-redef]


class Occupant(models.Model):
    """Who has a seat. People who share a device share its player."""

    game = models.ForeignKey(ScrabbleGame, models.CASCADE, related_name="occupants")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="scrabble_seats"
    )
    given_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # With a player as well, the computer only keeps the seat until they come back.
    computer = models.CharField(max_length=10, choices=LEVEL_NAMES, blank=True)
    away = models.BooleanField(default=False)
    helper = models.BooleanField(default=False)
    time_factor = models.FloatField(default=1)
    # Someone else's rematch keeps this seat for a player who has not come to it.
    awaited = models.BooleanField(default=False)
    # Not stored: the seat's own row went with its player.
    stands_in = False
    # Whether any pair has been at the table. Its query says so, to save asking who they are.
    has_pairings = True

    objects = OccupantManager()

    def __str__(self) -> str:
        return f"Seat {self.seat}"

    @property
    def name(self) -> str:
        return " + ".join(self.names)

    @property
    def names(self) -> list[str]:
        """Of everyone whom the seat counts for."""
        if self.is_computers_own:
            return [str(COMPUTER_NAMES[self.seat])]
        partners = [self.game.labels.get(each.pk, each.name) for each in self.partners]
        if partners and len(self.own_seats) > 1:
            return partners
        return [self.given_name or self._account_name or unnamed(self.seat), *partners]

    @property
    def partners(self) -> list[Player]:
        """The second of a pair has the device's second seat, or else shares its only one."""
        if not (self.player_id and self.has_pairings) or self.own_seats[:2][-1].seat != self.seat:
            return []
        seated = {each.player_id for each in self.game.seating}
        return [
            each.partner
            for each in self.game.pairings
            if each.player_id == self.player_id and each.partner_id not in seated
        ]

    @property
    def _account_name(self) -> str | None:
        """Of the people at one device, only the first goes by its player's name."""
        if not (self.player_id and self.player_name) or self.own_seats[0].seat != self.seat:
            return None
        labels = self.game.labels if self.has_pairings else {}
        return labels.get(self.player_id, self.player_name)

    # A table's own query brings these two, so that a move needn't load any player.
    @cached_property
    def player_key(self) -> str | None:
        return self.player.key if self.player else None

    @cached_property
    def player_name(self) -> str | None:
        return self.player.name if self.player else None

    @property
    def is_computers_own(self) -> bool:
        """Whether the seat goes by a computer's name. A person's result never does."""
        if self.stands_in:
            return not (self.game.is_over or self.has_left)
        return bool(self.computer) and (self.player_id is None or self.awaited)

    @property
    def tenancy(self) -> str:
        """Names who has the seat now. A move about a seat says whom it was meant for."""
        return f"{self.pk}.{self.player_id}.{self.game.is_filling:d}"

    @property
    def is_vacant(self) -> bool:
        return self.player_id is None and not self.computer

    @property
    def has_left(self) -> bool:
        # From the stored position, so that listing tables needn't work out each one's state.
        return bool(self.game.position["seats"][self.seat]["left"])

    @property
    def was_removed(self) -> bool:
        return self.game.state.was_removed(self.seat)

    @property
    def is_present(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.player_id is not None and not (self.computer or self.away or self.has_left)

    @property
    def is_host(self) -> bool:
        host = self.game.host
        return host is not None and self.shares_device(host)

    @property
    def may_move(self) -> bool:
        """Whether the turn belongs to someone at this occupant's device."""
        return self.game.current.is_present and self.shares_device(self.game.current)

    @property
    def own_seats(self) -> list["Occupant"]:
        """Everyone at this occupant's device."""
        return [each for each in self.game.seating if self.shares_device(each)]

    def shares_device(self, other: "Occupant") -> bool:
        return self.player_id == other.player_id


_OCCUPANTS = Prepared(
    lambda: (
        Occupant.objects.select_related(None)
        .annotate(player_key=F("player__key"), player_name=F("player__name"))  # type: ignore[no-redef]
        .filter(game=Slot("game_id", models.UUIDField()))
    )
)
_PAIRINGS = Prepared(
    lambda: (
        Pairing.objects.select_related("partner")
        .filter(game_id=Slot("game_id", models.UUIDField()))
        .order_by("pk")
    )
)
WITH_OCCUPANTS: Any = models.Prefetch("occupants", to_attr="stored_occupants")


@receiver(post_delete, sender=Occupant)
def _tidy_table(instance: Occupant, **_details: Any) -> None:
    """A table goes with its last person. Until then, its open pages must notice the stand-in."""
    table = ScrabbleGame.objects.filter(pk=instance.game_id)
    if table.filter(occupants__player__isnull=False).exists():
        table.update(version=F("version") + 1, due_at=timezone.now())
    else:
        table.delete()


@receiver(post_delete, sender=Pairing)
def _rename_seat(instance: Pairing, **_details: Any) -> None:
    """Open pages must notice that a partner's name has gone."""
    ScrabbleGame.objects.filter(pk=instance.game_id).update(version=F("version") + 1)
