from django.db import models
from django.utils.translation import gettext_lazy as _

from stats.models.players import Player


class Help(models.TextChoices):
    NONE = "none", _("Heard it")
    # How a word is given when it can't be heard, so it is no help with the writing.
    LOOK = "look", _("Looked, covered, wrote")
    TILES = "tiles", _("Built it from tiles")
    COPY = "copy", _("Copied it")
    AGAIN = "again", _("Had just practised it")
    CORRECTION = "correction", _("Was correcting a miss")


class SpellingTry(models.Model):
    """One try at spelling a word. Looking for a word in a grid is not one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tries", db_index=False)
    language = models.CharField(max_length=12)
    # As its list writes it.
    word = models.CharField(max_length=128)
    typed = models.CharField(max_length=128)
    is_right = models.BooleanField()
    help = models.CharField(max_length=12, choices=Help)
    in_pair = models.BooleanField(default=False)
    day = models.DateField()

    class Meta:
        verbose_name_plural = "spelling tries"
        indexes = [models.Index(fields=["player", "word"])]

    def __str__(self) -> str:
        return f"Try at {self.word}"
