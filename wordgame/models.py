import uuid
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.web.wording import describe_words
from puzzles.words.dictionary import Vocabulary
from puzzles.words.languages import ENGLISH
from stats.models import Game, GameQuerySet, Player
from wordgame.rules import game as rules
from wordgame.rules import ranks
from wordgame.rules.board import Board
from wordgame.rules.setup import Setup

GRACE = timedelta(seconds=rules.GRACE_SECONDS)
MAX_DELAY = timedelta(minutes=10)  # How long after zero a word that was entered in time can arrive.


class WordGameQuerySet(GameQuerySet["WordGame"]):
    def challenges(self) -> Self:
        """The games whose series is passed round by a link."""
        return self.by_choice().filter(day=None)

    def overdue(self) -> Self:
        return self.running().filter(deadline__lt=timezone.now() - GRACE, paused_at=None)


class WordGame(Game):
    player = models.ForeignKey(Player, models.CASCADE, related_name="word_games")
    # Games of one series, a challenge or a class's round, meet the same boards in the same order.
    series = models.UUIDField(default=uuid.uuid4, db_index=True)
    day = models.DateField(null=True, blank=True)  # Set when it is that day's board.
    deadline = models.DateTimeField(null=True, blank=True)

    # What the game started with.
    options = models.JSONField()
    allowed = models.JSONField(default=list)
    blocked = models.JSONField(default=list)
    hidden = models.JSONField(default=list)

    boards = models.JSONField()  # ["TQIS/BRNE/…", …]
    found = models.JSONField(default=list)  # [[word, its board's index], …]
    nudged = models.JSONField(default=list)

    language = models.CharField(max_length=8, default=ENGLISH)
    hunt = models.JSONField(default=dict)  # See `series.hunt_opening`.
    tallies = models.JSONField(default=dict)  # {a board's index: [possible, [everyday, …]]}
    paused_at = models.DateTimeField(null=True, blank=True)
    paused_seconds = models.FloatField(default=0)
    # Its answers may have been seen, or its round is closed, so no delayed word counts any more.
    is_sealed = models.BooleanField(default=False)
    too_late = models.JSONField(default=list)  # Good words that came too late to count.

    objects = WordGameQuerySet.as_manager()
    fixed_fields = ("options", "allowed", "blocked", "hidden", "hunt", "tallies", "too_late")

    def __str__(self) -> str:
        return f"Word game on {self.boards[-1]}"

    def get_absolute_url(self) -> str:
        return reverse("wordgame:game", args=[self.pk])

    @property
    def setup(self) -> Setup:
        return Setup(**self.options | {"weights": tuple(self.options["weights"])})

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(frozenset(self.allowed), frozenset(self.blocked), language=self.language)

    @property
    def state(self) -> rules.Game:
        return rules.Game(
            boards=tuple(Board.read(board, self.hunt.get("qu", True)) for board in self.boards),
            found=dict(self.found),
            check_dictionary=self.options["check_dictionary"],
            vocabulary=self.vocabulary,
            hidden=tuple(self.hidden),
            nudged=tuple(self.nudged),
            places=self.hunt.get("places", {}),
            shortest=self.options.get("shortest", Setup.shortest),
            classic=self.options.get("classic", Setup.classic),
        )

    def store(self, state: rules.Game) -> None:
        self.boards = list(map(str, state.boards))
        self.found = list(map(list, state.found.items()))
        self.nudged = list(state.nudged)

    def tally(self, index: int) -> ranks.Tally | None:
        """What a board held. Hunts keep none, and nor did release 1.0."""
        stored = self.tallies.get(str(index))
        return ranks.Tally(*stored) if stored else None

    def take_tally(self) -> None:
        """Count the words of a board that has just been dealt."""
        if not self.hidden:
            counted = ranks.tally(self.state)
            board = str(len(self.boards) - 1)
            self.tallies = self.tallies | {board: [counted.possible, counted.everyday]}

    @property
    def summary(self) -> str:
        """How far it has come, with no word given away."""
        if not self.hidden:
            return describe_words(len(self.found))
        counts = {"found": self.state.hidden_found, "total": len(self.hidden)}
        return _("%(found)d of %(total)d") % counts

    @property
    def has_time_limit(self) -> bool:
        return self.deadline is not None

    @property
    def seconds_taken(self) -> int:
        return max(0, super().seconds_taken - round(self.paused_seconds))

    @property
    def ms_left(self) -> int | None:
        if self.deadline is None:
            return None
        left = self.deadline - (self.paused_at or timezone.now())
        return max(0, left // timedelta(milliseconds=1))

    @property
    def time_is_up(self) -> bool:
        return self.deadline is not None and (self.paused_at or timezone.now()) >= self.deadline

    @property
    def is_overdue(self) -> bool:
        """Whether its time has run out, and it waits to be finished."""
        return not self.is_over and self.was_over_at(timezone.now())

    def was_over_at(self, moment: datetime) -> bool:
        return self.deadline is not None and not self.paused_at and moment > self.deadline + GRACE

    @property
    def is_unopened(self) -> bool:
        """Whether it is a challenge that was made to be sent first, and has not been begun."""
        return self.paused_at == self.started_at and not self.paused_seconds

    @property
    def takes_words(self) -> bool:
        """Whether a word that was entered in time counts if it arrives now (rule W10)."""
        if self.is_sealed or self.is_closed or self.was_over_at(timezone.now() - MAX_DELAY + GRACE):
            return False
        return not self.is_over or self.finished_at == self.deadline

    def check_open(self) -> None:
        """Each action checks for itself, since a word that comes too late is kept to be named."""
        if not (self.is_over or self.has_time_limit):
            super().check_open()  # Keeping a word would hide when the game was left.


class DailyBoard(models.Model):
    """Stored when it is first played, so that a change to dealing never changes it."""

    day = models.DateField()
    language = models.CharField(max_length=8)
    # 0 is everyone's. Each later one is for classes that block a word in all those before it.
    number = models.PositiveSmallIntegerField(default=0)
    opening = models.JSONField()  # A `series.Opening`.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "language", "number"], name="dealt_once_a_day")
        ]

    def __str__(self) -> str:
        return f"Board of {self.day} in {self.language}"
