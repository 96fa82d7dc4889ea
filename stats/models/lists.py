import uuid
from typing import Any
from zlib import crc32

from django.db import models

from puzzles.words.entries import Entries, ListEntry
from puzzles.words.languages import ENGLISH, LANGUAGES
from puzzles.words.names import MAX_NAME_LENGTH
from stats.models.players import Player

WORDS_IN_OPENING = 30


class WordList(models.Model):
    """A player's own list. Games copy its entries, so a change to it changes none of them."""

    key = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="word_lists")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    language = models.CharField(max_length=8, default=ENGLISH)
    # The written forms in order, and the notes of those that have one. `entries` joins them.
    words = models.JSONField(default=list)
    notes = models.JSONField(default=dict)
    # Stored, so that a page of lists need not load one of 300,000 words.
    size = models.PositiveIntegerField(default=0, editable=False)
    # Or chosen for a game. The latest is its owner's list of the week.
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.size = len(self.words)
        super().save(*args, **kwargs)

    @property
    def language_name(self) -> str:
        """Empty for English, which goes without saying."""
        return "" if self.language == ENGLISH else LANGUAGES.get(self.language, "")

    @property
    def digest(self) -> str:
        """The same for the same words, in any order."""
        return f"{crc32(repr(sorted(self.words)).encode()):08x}"

    @property
    def opening(self) -> str:
        more = "…" if self.size > WORDS_IN_OPENING else ""
        return ", ".join(self.words[:WORDS_IN_OPENING]) + more

    @property
    def entries(self) -> Entries:
        entries = (ListEntry(word, self.notes.get(word, "")) for word in self.words)
        return Entries(tuple(entries), self.language)

    @entries.setter
    def entries(self, entries: Entries) -> None:
        self.language = entries.language
        self.words = [entry.written for entry in entries.entries]
        self.notes = {entry.written: entry.note for entry in entries.entries if entry.note}
