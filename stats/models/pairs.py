from django.db import models

from stats.models.players import Player


class Pairing(models.Model):
    """A partner shared a player's game at one device, so it is recorded for both."""

    game_id = models.UUIDField(db_index=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="pairings")
    partner = models.ForeignKey(Player, models.CASCADE, related_name="pairings_as_partner")

    def __str__(self) -> str:
        return f"Pairing {self.pk}"
