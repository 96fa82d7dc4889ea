"""A guest's devices. Their relations are hidden ("+"), so that a merge never passes them on."""

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from puzzles.web.codes import CODE_LENGTH
from stats.models.players import Player, new_key

LINKED = "linked-"
PROOF_LENGTH = 16


def new_device_key() -> str:
    return f"{LINKED}{new_key()}"


class Device(models.Model):
    """A browser of a guest who has linked two or more."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # What its cookie holds. The guest's first browser has the player's own key, and no other does.
    key = models.CharField(max_length=64, unique=True, default=new_device_key, editable=False)
    system = models.CharField(max_length=20, blank=True)  # Such as "iPad".
    linked_at = models.DateTimeField(default=timezone.now)
    last_seen = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Device {self.pk}"


class LinkCode(models.Model):
    """Lets one more device play as a guest, if it is typed in time."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    expires_at = models.DateTimeField()
    # Of the device that showed it.
    system = models.CharField(max_length=20, blank=True)

    def __str__(self) -> str:
        return f"Code of player {self.pk}"

    @property
    def proof(self) -> str:
        """What its QR code carries too, to show that it is no guess."""
        offer = f"{self.code} {self.expires_at.timestamp()}"
        return salted_hmac("stats.link", offer, algorithm="sha256").hexdigest()[:PROOF_LENGTH]
