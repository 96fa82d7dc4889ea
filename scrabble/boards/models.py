import uuid
from typing import Any

from django.db import models
from django.urls import reverse

from puzzles.pipeline.models import Versioned
from puzzles.words.entries import Entries
from puzzles.words.names import MAX_NAME_LENGTH
from scrabble.rules.board import MAX_SIDE, Board
from scrabble.rules.listing import missing_from, shown, usable
from stats.models import Player, WordList


class SavedBoard(Versioned):
    """A player's own board. Games copy it, so editing or deleting it changes none of them."""

    owner = models.ForeignKey(Player, models.CASCADE, related_name="boards")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    layout = models.JSONField()
    # Steps for undo and for redo, the nearest last.
    history = models.JSONField(default=list)
    undone = models.JSONField(default=list)
    # The list that the board was built from, as it was written, if it was.
    source_words = models.JSONField(default=list)
    # What was meant for that list but could not be read as a word.
    unread = models.JSONField(default=list)
    # A change that waits for the author's yes or no (J12). Empty when there is none.
    question = models.JSONField(default=dict)
    # The edits that arrived while the question was open, the earliest first.
    waiting = models.JSONField(default=list)
    # The latest changes that one page made in a row: its sender, and the versions from and to.
    streak = models.JSONField(default=list)

    class Meta:
        ordering = ["-changed_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("scrabble:board", args=[self.pk])

    @property
    def board(self) -> Board:
        return Board.from_json(self.layout)

    @property
    def source(self) -> Entries:
        return Entries.of(self.source_words, self.board.language)

    @property
    def left_out(self) -> list[str]:
        """The entries of its list that are not on the board, shown as the board's own words are."""
        missing = missing_from(self.board, self.source.without_blocked(self.owner.vocabulary))
        return [*(shown(entry.written) for entry in missing), *self.unread]

    @property
    def lacks_room(self) -> bool:
        """Whether a word of its list is left out that a bigger board could take."""
        source, placed = self.source, {word.text for word in self.board.words}
        wanted = usable(source.without_blocked(self.owner.vocabulary), self.owner.vocabulary)
        return any(len(tiles) <= MAX_SIDE for tiles in wanted.keys() - placed)


class OwnList(WordList):
    """A word list that was added in the builder. It is a list like any other.

    This row only keeps what programs written for 1.0.0 use: `player.own_lists`, and the list's key
    as `pk`.
    """

    handle = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    word_list = models.OneToOneField(WordList, models.CASCADE, parent_link=True)
    author = models.ForeignKey(Player, models.CASCADE, related_name="own_lists")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key, self.owner = self.handle, self.author
        if isinstance(self.words, str):
            self.words = self.words.split()
        super().save(*args, **kwargs)
