from collections.abc import Collection
from typing import Any

from django.db import models
from django.db.models import F, Sum
from django.urls import reverse
from django.utils import timezone

from puzzles.models import Versioned
from stats.models.players import Player


class Game(Versioned):
    """What the games of every kind have in common."""

    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # Where its players go afterwards, when someone else set the game for them.
    return_url = models.CharField(max_length=200, blank=True)

    class Meta:
        abstract = True

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    def record(self, player_id: int, words: Collection[str] = (), **result: Any) -> "GameRecord":
        """Enter a player's result and words in the statistics, in the move that ends the game."""
        record = GameRecord.objects.create(
            player_id=player_id,
            kind=self._meta.app_label,
            game_id=self.pk,
            finished_at=self.finished_at or timezone.now(),
            **result,
        )
        WordFrequency.objects.count_once(player_id, words)
        return record


class GameRecord(models.Model):
    """One player's result in one finished game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="records", db_index=False)
    kind = models.CharField(max_length=20)
    game_id = models.UUIDField()
    # Records with one variant can be compared: a level, say, or a board size and minutes.
    variant = models.CharField(max_length=40, blank=True)
    ranked = models.BooleanField(default=True)
    score = models.IntegerField()
    seconds = models.PositiveIntegerField()
    finished_at = models.DateTimeField()
    # What only the game's own app understands.
    details = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game_id", "player"], name="recorded_once")]
        indexes = [models.Index(fields=["player", "kind", "finished_at"])]

    def __str__(self) -> str:
        return f"{self.kind}: {self.score}"

    def get_absolute_url(self) -> str:
        return reverse("stats:record", args=[self.pk])


class WordFrequencyQuerySet(models.QuerySet["WordFrequency"]):
    def count_once(self, player_id: int, words: Collection[str]) -> None:
        if words:
            # In one order, so that two games ending together can't deadlock.
            rows = [self.model(player_id=player_id, word=word) for word in sorted(words)]
            self.bulk_create(rows, ignore_conflicts=True)
            self.filter(player_id=player_id, word__in=words).update(times=F("times") + 1)

    def most_played(self) -> "models.QuerySet[WordFrequency, Any]":
        """Each `word` with its `total` over these rows, which may be many players'."""
        return self.values("word").annotate(total=Sum("times")).order_by("-total", "word")


class WordFrequency(models.Model):
    """How often a player has played a word in the word game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="words", db_index=False)
    word = models.CharField(max_length=128)
    times = models.PositiveIntegerField(default=0)

    objects = WordFrequencyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "word frequencies"
        constraints = [models.UniqueConstraint(fields=["player", "word"], name="one_row_a_word")]

    def __str__(self) -> str:
        return f"{self.word} × {self.times}"
