import json
from functools import lru_cache
from typing import Any

from django.db import models
from django.db.models import F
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
from stats.models import Game, GameQuerySet, Player

MAX_NAME_LENGTH = 20
COMPUTER_NAMES = (_("Beep"), _("Robo"), _("Bolt"), _("Chip"))
LEVEL_NAMES = {Level.EASY.value: _("Easy computer"), Level.CLEVER.value: _("Clever computer")}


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

    objects = GameQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Scrabble Junior on {self.board_name}"

    def get_absolute_url(self) -> str:
        return reverse("scrabble:game", args=[self.pk])

    @cached_property
    def state(self) -> rules.Game:
        return saving.from_json(_board(json.dumps(self.board)), self.position)

    def store(self, state: rules.Game) -> None:
        self.state, self.position = state, saving.to_json(state)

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
            stored.get(seat) or Occupant(game=self, seat=seat, computer=Level.EASY)
            for seat in range(len(self.position["seats"]))
        ]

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
        if self.return_url:
            return None
        return next((occupant for occupant in self.seating if occupant.is_present), None)

    def occupant_for(self, key: str) -> "Occupant | None":
        """The seat of a browser. Of several, it is the first that is still playing."""
        own = [each for each in self.seating if each.player and each.player.key == key]
        return min(own, key=lambda each: (each.has_left, not each.is_present), default=None)


class OccupantManager(models.Manager["Occupant"]):
    def get_queryset(self) -> models.QuerySet["Occupant"]:
        return super().get_queryset().select_related("player")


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

    objects = OccupantManager()

    def __str__(self) -> str:
        return f"Seat {self.seat}"

    @cached_property
    def name(self) -> str:
        if self.player is None and self.computer:
            return str(COMPUTER_NAMES[self.seat])
        name = self.given_name or (self.player and self.player.name)
        return name or _("Player %(number)d") % {"number": self.seat + 1}

    @property
    def is_vacant(self) -> bool:
        return self.player_id is None and not self.computer

    @property
    def has_left(self) -> bool:
        return self.game.state.seats[self.seat].left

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

    def shares_device(self, other: "Occupant") -> bool:
        return self.player_id == other.player_id


_OCCUPANTS = Prepared(lambda: Occupant.objects.filter(game=Slot("game_id", models.UUIDField())))
WITH_OCCUPANTS: Any = models.Prefetch("occupants", to_attr="stored_occupants")


@receiver(post_delete, sender=Occupant)
def _tidy_table(instance: Occupant, **_details: Any) -> None:
    """A table goes with its last person. Until then, its open pages must notice the stand-in."""
    table = ScrabbleGame.objects.filter(pk=instance.game_id)
    if table.filter(occupants__player__isnull=False).exists():
        table.update(version=F("version") + 1, due_at=timezone.now())
    else:
        table.delete()
