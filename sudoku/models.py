from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from stats.models import Game, GameQuerySet, Player
from sudoku.rules import game as rules
from sudoku.rules import saving
from sudoku.rules.grid import from_line
from sudoku.rules.levels import Level, Score

LEVEL_NAMES = {
    Level.EASY: _("Easy"),
    Level.MEDIUM: _("Medium"),
    Level.HARD: _("Hard"),
    Level.EXPERT: _("Expert"),
}
LEVEL_CHOICES = [(level.value, name) for level, name in LEVEL_NAMES.items()]
# A clock left alone stops after this long. The time bonus has gone by then, so waiting never pays.
MAX_IDLE = timedelta(minutes=15)


class SudokuGame(Game):
    player = models.ForeignKey(Player, models.CASCADE, related_name="sudoku_games")
    level = models.CharField(max_length=10, choices=LEVEL_CHOICES)
    givens = models.CharField(max_length=81)
    solution = models.CharField(max_length=81)
    # The rest of the rules' state, as sudoku.rules.saving writes it.
    position = models.JSONField()
    # Set when it is that day's puzzle.
    day = models.DateField(null=True, blank=True)
    # Typed in, imported or opened from a link, so the player may have seen it before.
    imported = models.BooleanField(default=False)

    clear_notes = models.BooleanField(default=False)
    mark_clashes = models.BooleanField(default=False)
    hide_clock = models.BooleanField(default=False)
    number_first = models.BooleanField(default=False)
    # With 1.5, ninety seconds score as sixty.
    time_factor = models.FloatField(default=1)

    # The time played before `running_since`: the last move, or empty when paused or over.
    time_banked = models.DurationField(default=timedelta)
    running_since = models.DateTimeField(null=True, blank=True, default=timezone.now)
    # When the board last had more right than ever before, for a teacher to see who is stuck.
    fewest_unsolved = models.PositiveSmallIntegerField(default=81)
    advanced_at = models.DateTimeField(default=timezone.now)

    objects = GameQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.level} Sudoku {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("sudoku:game", args=[self.pk])

    @cached_property
    def state(self) -> rules.Game:
        return saving.from_json(from_line(self.givens), from_line(self.solution), self.position)

    def store(self, state: rules.Game) -> None:
        self.state, self.position = state, saving.to_json(state)
        if (unsolved := len(state.unsolved)) < self.fewest_unsolved:
            self.fewest_unsolved, self.advanced_at = unsolved, timezone.now()

    @property
    def is_paused(self) -> bool:
        return self.running_since is None and not self.is_over

    @property
    def is_ranked(self) -> bool:
        return self.state.solved and not self.imported and self.time_factor == 1

    @property
    def clock_stops_at(self) -> timedelta:
        """What the clock will show, if no move comes first."""
        banked: timedelta = self.time_banked
        return banked + MAX_IDLE * self.time_factor

    def time_played(self, now: datetime) -> timedelta:
        since_last_move = max(now - (self.running_since or now), timedelta())
        return min(self.clock_stops_at, self.time_banked + since_last_move)

    @property
    def seconds(self) -> int:
        return int(self.time_played(timezone.now()).total_seconds())

    @property
    def score(self) -> Score | None:
        if not self.state.solved:
            return None
        seconds = int(self.seconds / self.time_factor)
        return Score(Level(self.level), seconds, self.state.hints, self.state.wrong)

    @property
    def summary(self) -> str:
        filled, blanks = self.filled
        return gettext("%(filled)d of %(all)d squares filled") % {"filled": filled, "all": blanks}

    @property
    def filled(self) -> tuple[int, int]:
        """How many cells the player has filled, rightly or not, out of how many."""
        blanks = self.givens.count(".")
        return blanks - self.position["digits"].count(0), blanks
