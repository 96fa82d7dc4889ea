from django.db import models
from django.utils.translation import gettext_lazy as _

from puzzles.words.languages import ENGLISH
from stats.models.players import Player


class Settings(models.Model):
    """A player's choices. Each game's settings form holds the labels and limits of its own."""

    class Theme(models.TextChoices):
        DEVICE = "device", _("Like my device")
        LIGHT = "light", _("Light")
        DARK = "dark", _("Dark")

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="settings")

    # Of the interface. With none, it is the class's or the browser's.
    language = models.CharField(max_length=8, blank=True, default="")
    theme = models.CharField(max_length=10, choices=Theme, default=Theme.DEVICE)
    larger_text = models.BooleanField(default=False)
    lower_case_tiles = models.BooleanField(default=False)
    sounds = models.BooleanField(default=False)

    word_language = models.CharField(max_length=8, default=ENGLISH)
    minutes = models.PositiveSmallIntegerField(default=3)
    board_size = models.PositiveSmallIntegerField(default=4)
    # {"E": 5, ...}; a letter that is missing weighs 1.
    letter_weights = models.JSONField(default=dict, blank=True)
    check_dictionary = models.BooleanField(default=True)
    rich_boards = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    shortest_word = models.PositiveSmallIntegerField(default=2)
    classic_scoring = models.BooleanField(default=False)

    outline_playable_cells = models.BooleanField(default=False)

    fill_notes = models.BooleanField(default=False)
    clear_notes = models.BooleanField(default=False)
    mark_clashes = models.BooleanField(default=False)
    hide_clock = models.BooleanField(default=False)
    number_first = models.BooleanField(default=False)
    keen_tools = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "settings"

    def __str__(self) -> str:
        return f"Settings of player {self.pk}"

    @classmethod
    def of(cls, player: Player | None) -> "Settings":
        """The player's settings, or unsaved defaults."""
        if player is None:
            return cls()
        return player.settings if hasattr(player, "settings") else cls(player=player)
