import secrets
from collections.abc import Callable, Collection

from django.db import models
from django.utils import timezone

from puzzles.words.dictionary import STANDARD, Vocabulary, with_tile_forms

# Each gives names that tell namesakes apart, by the players' ids. Higher apps add theirs.
LABELS: list[Callable[[Collection[int]], dict[int, str]]] = []


def new_key() -> str:
    return secrets.token_urlsafe(24)


class WordPolicy(models.Model):
    """Words that a group of players may or may not use, beyond the dictionary's own choice."""

    allowed = models.JSONField(default=list)
    blocked = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "word policies"

    def __str__(self) -> str:
        return f"{len(self.allowed)} allowed, {len(self.blocked)} blocked"

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(with_tile_forms(self.allowed), frozenset(self.blocked))


class Player(models.Model):
    """Whoever holds the key, which their browser keeps in a cookie. A guest has no name."""

    key = models.CharField(max_length=64, unique=True, default=new_key, editable=False)
    name = models.CharField(max_length=80, blank=True)
    word_policy = models.ForeignKey(
        WordPolicy, models.SET_NULL, null=True, blank=True, related_name="players"
    )
    last_seen = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def is_teacher(self) -> bool:
        """Pupils have a name too, and their class's word policy."""
        return bool(self.name) and self.word_policy_id is None

    @property
    def vocabulary(self) -> Vocabulary:
        return self.word_policy.vocabulary if self.word_policy else STANDARD
