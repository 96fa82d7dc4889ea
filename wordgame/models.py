import uuid
from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.web.wording import describe_words
from puzzles.words.dictionary import Vocabulary
from stats.models import Game, GameQuerySet, Player
from wordgame.rules import game as rules
from wordgame.rules.board import Board
from wordgame.rules.setup import Setup

GRACE = timedelta(seconds=rules.GRACE_SECONDS)


class WordGameQuerySet(GameQuerySet["WordGame"]):
    def overdue(self) -> Self:
        return self.running().filter(deadline__lt=timezone.now() - GRACE)


class WordGame(Game):
    player = models.ForeignKey(Player, models.CASCADE, related_name="word_games")
    # Games of one series, a challenge or a class's round, meet the same boards in the same order.
    series = models.UUIDField(default=uuid.uuid4, db_index=True)
    deadline = models.DateTimeField(null=True, blank=True)

    # What the game started with.
    options = models.JSONField()
    allowed = models.JSONField(default=list)
    blocked = models.JSONField(default=list)
    hidden = models.JSONField(default=list)

    boards = models.JSONField()  # ["TQIS/BRNE/…", …]
    found = models.JSONField(default=list)  # [[word, its board's index], …]
    nudged = models.JSONField(default=list)

    objects = WordGameQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Word game on {self.boards[-1]}"

    def get_absolute_url(self) -> str:
        return reverse("wordgame:game", args=[self.pk])

    @property
    def setup(self) -> Setup:
        return Setup(**self.options | {"weights": tuple(self.options["weights"])})

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(frozenset(self.allowed), frozenset(self.blocked))

    @property
    def state(self) -> rules.Game:
        return rules.Game(
            boards=tuple(map(Board.parse, self.boards)),
            found=dict(self.found),
            check_dictionary=self.options["check_dictionary"],
            vocabulary=self.vocabulary,
            hidden=tuple(self.hidden),
            nudged=tuple(self.nudged),
        )

    def store(self, state: rules.Game) -> None:
        self.boards = list(map(str, state.boards))
        self.found = list(map(list, state.found.items()))
        self.nudged = list(state.nudged)

    @property
    def summary(self) -> str:
        """How far it has come, with no word given away."""
        if not self.hidden:
            return describe_words(len(self.found))
        counts = {"found": self.state.hidden_found, "total": len(self.hidden)}
        return _("%(found)d of %(total)d") % counts

    @property
    def time_is_up(self) -> bool:
        return self.deadline is not None and timezone.now() >= self.deadline

    @property
    def is_overdue(self) -> bool:
        """Whether it waits to be finished, with no word still on its way."""
        if self.is_over or self.deadline is None:
            return False
        return timezone.now() > self.deadline + GRACE
