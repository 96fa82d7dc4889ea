import uuid

from django.db import models
from django.urls import reverse

from puzzles.pipeline.models import Versioned
from puzzles.words.names import MAX_NAME_LENGTH
from scrabble.rules.board import Board
from stats.models import Player


class SavedBoard(Versioned):
    """A player's own board. Games copy it, so editing or deleting it changes none of them."""

    owner = models.ForeignKey(Player, models.CASCADE, related_name="boards")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    layout = models.JSONField()
    # Earlier layouts for undo, the latest last.
    history = models.JSONField(default=list)
    # The list that the board was built from, in lower case, if it was.
    source_words = models.JSONField(default=list)
    # A change that waits for the author's yes or no (J12). Empty when there is none.
    question = models.JSONField(default=dict)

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
    def left_out(self) -> list[str]:
        """The words of its list that are not on the board."""
        placed = {word.text for word in self.board.words}
        return [text for text in map(str.upper, self.source_words) if text not in placed]


class OwnList(models.Model):
    """Words that an author may use beside the dictionary's. A list is never edited."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="own_lists")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    size = models.PositiveIntegerField()
    added_at = models.DateTimeField(auto_now_add=True)
    # One lower-case word a line: a row for each would make a long list slow to add.
    words = models.TextField()

    class Meta:
        ordering = ["-added_at"]

    def __str__(self) -> str:
        return self.name
