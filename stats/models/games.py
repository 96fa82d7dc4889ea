from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any, ClassVar, Self, TypeVar

from django.db import connections, models
from django.db.models import F, Sum
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.pipeline.models import Versioned
from puzzles.pipeline.prepared import Prepared, Slot
from puzzles.refusal import Refused
from puzzles.words.languages import ENGLISH
from stats.models.pairs import Pairing
from stats.models.players import Player

AnyGame = TypeVar("AnyGame", bound="Game")

# Ending a round asks it for every pupil.
_PAIRINGS = Prepared(
    lambda: Pairing.objects.filter(game_id=Slot("game", models.UUIDField())).exclude(
        player=F("partner")
    )
)

# bulk_create can replace a value that is there, but can't add to it.
_COUNT_WORD = """
    INSERT INTO stats_wordfrequency (player_id, word, language, times) VALUES (%s, %s, %s, 1)
    ON CONFLICT (player_id, word, language) DO UPDATE SET times = stats_wordfrequency.times + 1
"""


class GameQuerySet(models.QuerySet[AnyGame]):
    def running(self) -> Self:
        return self.filter(finished_at=None)

    def by_choice(self) -> Self:
        """Without the games that someone else set."""
        return self.filter(return_url="")

    def unfinished(self) -> Self:
        """The games to offer to carry on with, the latest first."""
        return self.running().by_choice().order_by("-changed_at")

    def finish_each(self, finish: Callable[[AnyGame], None]) -> None:
        """End games from outside: their time ran out, or their organiser stopped them."""

        def stop(game: AnyGame) -> None:
            game.left_at = game.changed_at
            finish(game)

        moves.change_each(self.running(), stop)


class Game(Versioned):
    """What the games of every kind have in common."""

    # The slug of its Kind, if that is not its app's label.
    kind: ClassVar[str] = ""
    # Left out of a partner's export.
    private_fields: ClassVar[tuple[str, ...]] = ()

    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # Where its players go afterwards, when someone else set the game for them.
    return_url = models.CharField(max_length=200, blank=True)
    # When its round closes. From then on it takes no move, whether or not anyone has looked.
    closes_at = models.DateTimeField(null=True, blank=True)

    # Not stored: its last move, while it is being ended from outside, which may be days later.
    left_at: datetime | None = None

    class Meta:
        abstract = True

    @property
    def is_set(self) -> bool:
        """Whether a teacher set it, rather than its player choosing it."""
        return bool(self.return_url)

    @property
    def is_closed(self) -> bool:
        return self.closes_at is not None and timezone.now() >= self.closes_at

    @property
    def exit_url(self) -> str:
        return super().exit_url or (self.return_url if self.is_closed else "")

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    @property
    def has_time_limit(self) -> bool:
        return False

    @property
    def played_until(self) -> datetime:
        """The finish, or now. With no time limit, when it was left."""
        left_at = None if self.has_time_limit else self.left_at
        return left_at or self.finished_at or timezone.now()

    @property
    def seconds_taken(self) -> int:
        end = min(filter(None, [self.played_until, self.closes_at]))
        return max(0, round((end - self.started_at).total_seconds()))

    def check_open(self) -> None:
        if self.is_closed:
            raise Refused(_("The round was over before that move arrived, so it didn’t count."))

    def check_running(self) -> None:
        if self.is_over:
            raise Refused(_("This game is over."))

    def check_in_time(self) -> None:
        """As `check_running`, for a move that would have counted, unlike a pause or a setting."""
        if self.is_over and self.is_set:  # A teacher may end it while the device is offline.
            raise Refused(_("This game is over. Your last moves arrived too late to count."))
        self.check_running()

    def record(
        self,
        player_id: int,
        words: Collection[str] = (),
        language: str = ENGLISH,
        *,
        for_partners: bool = True,
        **result: Any,
    ) -> "GameRecord":
        """Enter a player's result and words in the statistics, in the move that ends the game.

        Any partner gets the same, unless `for_partners` is off because theirs may differ.
        """
        result |= {
            "kind": self.kind or self._meta.app_label,
            "finished_at": self.played_until,
        }
        pairs = self._pairs()
        if pairs and words:
            result["details"] = result.get("details", {}) | _counted(words, language)
        if any(partner == player_id for _player, partner in pairs):
            # They also had a seat of their own, whose result takes the place of the pair's.
            GameRecord.objects.filter(game_id=self.pk, player=player_id).delete()
        record = GameRecord.objects.create(game_id=self.pk, player_id=player_id, **result)
        WordFrequency.objects.count_once(player_id, words, language)
        partners = {partner for player, partner in pairs if player == player_id}
        for partner in partners if for_partners else ():
            GameRecord.objects.get_or_create(result, game_id=self.pk, player_id=partner)
            WordFrequency.objects.count_once(partner, words, language)
        return record

    def amend_records(
        self, player_id: int, words: Collection[str], late_word: str, language: str, **result: Any
    ) -> None:
        """Put a new result in a player's and any partner's records. `words` has the late one."""
        credited = self.credited(player_id)
        if len(credited) > 1:
            result["details"] = result["details"] | _counted(words, language)
        for each in credited:
            if GameRecord.objects.filter(game_id=self.pk, player=each).update(**result):
                WordFrequency.objects.count_once(each, [late_word], language)

    def credited(self, player_id: int) -> set[int]:
        """The player, and any partner who shared their device."""
        return {player_id, *(partner for player, partner in self._pairs() if player == player_id)}

    def _pairs(self) -> list[tuple[int, int]]:
        return [(each.player_id, each.partner_id) for each in _PAIRINGS.fetch(game=self.pk)]


def _counted(words: Collection[str], language: str) -> dict[str, Any]:
    """A pair's records keep their words, as the game may be deleted with the other child."""
    return {"counted": {"words": sorted(words), "language": language}}


class GameRecord(models.Model):
    """One player's result in one finished game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="records", db_index=False)
    kind = models.CharField(max_length=20)
    game_id = models.UUIDField()
    # Records with one variant can be compared: a level, say, or a board size and minutes.
    variant = models.CharField(max_length=60, blank=True)
    ranked = models.BooleanField(default=True)
    score = models.IntegerField()
    seconds = models.PositiveIntegerField()
    finished_at = models.DateTimeField()
    # What only the game's own app understands, and in a pair's record the words `counted`.
    details = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game_id", "player"], name="recorded_once")]
        indexes = [models.Index(fields=["player", "kind", "finished_at"])]

    def __str__(self) -> str:
        return f"{self.kind}: {self.score}"

    def get_absolute_url(self) -> str:
        return reverse("stats:record", args=[self.pk])

    def forget(self, words: Collection[str] = (), language: str = ENGLISH) -> None:
        """Delete it and uncount its game's words: those that it kept, or else these."""
        counted = self.details.get("counted", {"words": words, "language": language})
        WordFrequency.objects.uncount(self.player_id, counted["words"], counted["language"])
        self.delete()


class WordFrequencyQuerySet(models.QuerySet["WordFrequency"]):
    def count_once(self, player_id: int, words: Collection[str], language: str = ENGLISH) -> None:
        # In one order, so that two games ending together can't deadlock.
        rows = [(player_id, word, language) for word in sorted(set(words))]
        if rows:
            with connections[self.db].cursor() as cursor:
                cursor.executemany(_COUNT_WORD, rows)

    def uncount(self, player_id: int, words: Collection[str], language: str) -> None:
        counted = self.filter(player=player_id, word__in=words, language=language)
        counted.filter(times__lte=1).delete()
        counted.update(times=F("times") - 1)

    def most_played(self) -> "models.QuerySet[WordFrequency, Any]":
        """Each `word` and `language` with its `total` over these rows, of one player or many."""
        totals = self.values("word", "language").annotate(total=Sum("times"))
        return totals.order_by("-total", Lower("word"), "language")


class WordFrequency(models.Model):
    """How often a player has played a word in the word game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="words", db_index=False)
    word = models.CharField(max_length=128)
    language = models.CharField(max_length=8, default=ENGLISH)
    times = models.PositiveIntegerField(default=0)

    objects = WordFrequencyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "word frequencies"
        constraints = [
            models.UniqueConstraint(fields=["player", "word", "language"], name="one_row_a_word")
        ]

    def __str__(self) -> str:
        return f"{self.word} × {self.times}"
