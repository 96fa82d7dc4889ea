import uuid
from typing import ClassVar

from django.db import models

REMEMBERED_SENDERS = 64


class Versioned(models.Model):
    """A row that pages change through the move pipeline: a game, or a board being built."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    version = models.PositiveIntegerField(default=0, editable=False)
    # [sender, number] of the last move applied from each page, the latest sender last.
    receipts = models.JSONField(default=list, editable=False)
    changed_at = models.DateTimeField(auto_now=True)

    # JSON fields that nothing changes in place, so a move writes them only if it assigns to them.
    fixed_fields: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        """Whether pages should stop sending moves and load the result."""
        return False

    @property
    def is_played_out(self) -> bool:
        """Whether it ended because nothing was left to do, so that a further move loses nothing."""
        return False

    @property
    def exit_url(self) -> str:
        """Where an open page must go, once it can't play on."""
        return self.get_absolute_url() if self.is_over else ""

    def check_open(self) -> None:
        """Raise Refused if no move of any kind may be made now."""

    def has_applied(self, sender: str, number: int) -> bool:
        return any(name == sender and number <= last for name, last in self.receipts)

    def add_receipt(self, sender: str, number: int) -> None:
        others = [receipt for receipt in self.receipts if receipt[0] != sender]
        self.receipts = [*others, [sender, number]][-REMEMBERED_SENDERS:]
