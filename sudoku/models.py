from datetime import datetime, timedelta
from functools import cached_property
from heapq import nlargest
from operator import itemgetter

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.web.codes import CODE_LENGTH, new_code
from stats.models import Game, GameQuerySet, Player
from sudoku.rules import game as rules
from sudoku.rules import saving
from sudoku.rules.grid import Grid, Shape, from_line, shape_of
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
# What stands for 1 to 6 on a board of pictures. static/fonts/pictures.woff2 draws them.
PICTURES = "🍎🐟⭐🌳🚗🐱"
NUMERALS = "123456789"


def puzzle_name(level: str, size: int) -> str:
    """Such as "Easy", or "4×4, Easy" for a small grid."""
    name = str(LEVEL_NAMES[Level(level)])
    if size == len(NUMERALS):
        return name
    return gettext("%(size)d×%(size)d, %(level)s") % {"size": size, "level": name}


class SudokuGame(Game):
    player = models.ForeignKey(Player, models.CASCADE, related_name="sudoku_games")
    level = models.CharField(max_length=10, choices=LEVEL_CHOICES)
    givens = models.CharField(max_length=81)
    solution = models.CharField(max_length=81)
    # The rest of the rules' state, as sudoku.rules.saving writes it.
    position = models.JSONField()
    # For the two pages that edited the board most lately: {sender: [when, the version it edited]}.
    last_edits = models.JSONField(default=dict, editable=False)
    # Set when it is that day's puzzle.
    day = models.DateField(null=True, blank=True)
    # Typed in, imported or opened from a link, so the player may have seen it before.
    imported = models.BooleanField(default=False)

    clear_notes = models.BooleanField(default=False)
    mark_clashes = models.BooleanField(default=False)
    hide_clock = models.BooleanField(default=False)
    number_first = models.BooleanField(default=False)
    keen_tools = models.BooleanField(default=False)
    pictures = models.BooleanField(default=False)
    # With 1.5, ninety seconds score as sixty.
    time_factor = models.FloatField(default=1)

    # The time played before `running_since`: the last move, or empty once paused or finished.
    time_banked = models.DurationField(default=timedelta)
    running_since = models.DateTimeField(null=True, blank=True, default=timezone.now)
    # When the clock was last stopped, which tells a late move made before a pause from one after.
    paused_at = models.DateTimeField(null=True, blank=True)
    # The clock is stopped because the page is closed or hidden. Unlike a pause, a move ends that.
    # `running_since` is then when it stopped, so that a late move counts no time twice.
    is_away = models.BooleanField(default=False)
    # When the board last had more right than ever before, for a teacher to see who is stuck.
    fewest_unsolved = models.PositiveSmallIntegerField(default=81)
    advanced_at = models.DateTimeField(default=timezone.now)

    objects = GameQuerySet.as_manager()
    fixed_fields = ("last_edits",)

    # When the player made the move that is being applied. It may have waited for a connection.
    moved_at: datetime | None = None

    def __str__(self) -> str:
        return f"{self.level} Sudoku {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("sudoku:game", args=[self.pk])

    @cached_property
    def move_url(self) -> str:
        return reverse("sudoku:move", args=[self.pk])

    @cached_property
    def state(self) -> rules.Game:
        return saving.from_json(from_line(self.givens), from_line(self.solution), self.position)

    @property
    def is_played_out(self) -> bool:
        return self.state.solved

    def store(self, state: rules.Game) -> None:
        self.state, self.position = state, saving.to_json(state)
        if (unsolved := len(state.unsolved)) < self.fewest_unsolved:
            self.fewest_unsolved, self.advanced_at = unsolved, timezone.now()

    def note_edit(self, sender: str, made_at: datetime) -> None:
        """Two pages are enough: whoever asks, one of them is the latest of the others."""
        # One that arrives late is still the one that Undo would take back, so it sorts last.
        when = max([made_at.timestamp(), *(made for made, _version in self.last_edits.values())])
        edits = self.last_edits | {sender: [when, self.version]}
        self.last_edits = dict(nlargest(2, edits.items(), key=itemgetter(1)))

    def was_edited_elsewhere(self, sender: str, since: datetime, seen: str = "") -> bool:
        """Whether another page made an edit after that moment, or one not in the version `seen`."""
        shown = int(seen) if seen.isdecimal() and len(seen) < 10 else self.version
        others = (edit for name, edit in self.last_edits.items() if name != sender)
        return any(made > since.timestamp() or edited >= shown for made, edited in others)

    @property
    def shape(self) -> Shape:
        return shape_of(self.givens)

    @property
    def symbols(self) -> str:
        """What the player sees for 1, 2, 3…"""
        return (PICTURES if self.pictures else NUMERALS)[: self.shape.size]

    @property
    def name(self) -> str:
        return puzzle_name(self.level, self.shape.size)

    @property
    def is_paused(self) -> bool:
        return self.running_since is None and not self.is_away and not self.is_over

    @property
    def is_ranked(self) -> bool:
        return self.score is not None and not self.imported and self.time_factor == 1

    @property
    def clock_stops_at(self) -> timedelta:
        """What the clock will show, if no move comes first."""
        banked: timedelta = self.time_banked
        return banked + MAX_IDLE * self.time_factor

    def time_played(self, now: datetime) -> timedelta:
        now = min(now, self.closes_at or now)
        since = None if self.is_away else self.running_since
        since_last_move = max(now - (since or now), timedelta())
        return min(self.clock_stops_at, self.time_banked + since_last_move)

    @property
    def seconds(self) -> int:
        return int(self.time_played(timezone.now()).total_seconds())

    @property
    def score(self) -> Score | None:
        if not self.state.solved or self.state.is_small:
            return None
        seconds = int(self.seconds / self.time_factor)
        return Score(Level(self.level), seconds, self.state.hints, self.state.wrong)

    @property
    def points(self) -> int:
        """What its record keeps: the score, or a small grid's stars."""
        return score.total if (score := self.score) else self.state.stars

    @property
    def summary(self) -> str:
        filled, blanks = self.filled
        return gettext("%(filled)d of %(all)d squares filled") % {"filled": filled, "all": blanks}

    @property
    def label(self) -> str:
        """What tells it from the player's other unfinished games."""
        facts = {"name": self.name, "summary": self.summary}
        if self.day:
            facts["day"] = date_format(self.day, str(_("j F")))
            return gettext("Puzzle of %(day)s, %(name)s, %(summary)s") % facts
        if self.imported:
            return gettext("Imported, %(name)s, %(summary)s") % facts
        return gettext("%(name)s, %(summary)s") % facts

    @property
    def filled(self) -> tuple[int, int]:
        """How many cells the player has filled, rightly or not, out of how many."""
        blanks = self.givens.count(".")
        return blanks - self.position["digits"].count(0), blanks


class DailyPuzzle(models.Model):
    """Stored when it is first played, so that a change to dealing never changes it."""

    day = models.DateField()
    level = models.CharField(max_length=10, choices=LEVEL_CHOICES)
    givens = models.CharField(max_length=81)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "level"], name="one_sudoku_a_day")]

    def __str__(self) -> str:
        return f"{self.level} Sudoku of {self.day}"


class WorksheetSet(models.Model):
    """Puzzles to print. Anyone who has the code may see them, and nobody owns them."""

    code = models.CharField(max_length=CODE_LENGTH, primary_key=True, default=new_code)
    level = models.CharField(max_length=10, choices=LEVEL_CHOICES)
    lines = models.JSONField()
    per_page = models.PositiveSmallIntegerField()
    answers = models.BooleanField()
    pictures = models.BooleanField()

    def __str__(self) -> str:
        return f"Worksheets {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("sudoku:worksheet-set", args=[self.code])

    @property
    def puzzles(self) -> list[Grid]:
        return [from_line(line) for line in self.lines]

    @property
    def name(self) -> str:
        return puzzle_name(self.level, shape_of(self.lines[0]).size)
