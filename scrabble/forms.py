from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.web.codes import read_code
from puzzles.web.forms import as_error
from puzzles.words.dictionary import STANDARD
from puzzles.words.names import clean_name
from scrabble import tables
from scrabble.boards import library
from scrabble.models import LEVEL_NAMES, MAX_NAME_LENGTH, Occupant
from scrabble.rules.computer import Level
from scrabble.rules.dealing import MAX_PLAYERS, check_players
from stats.forms import SettingsForm
from stats.models import Player, Settings

HERE, INVITED, NOBODY = "here", "invited", ""
SEAT_CHOICES = {
    NOBODY: _("Nobody"),
    HERE: _("On this device"),
    INVITED: _("On their own device"),
    **LEVEL_NAMES,
}


class NameField(forms.CharField):
    """A name that may be left out, checked against the words that a player's class blocks."""

    def __init__(self, player: Player | None, label: str) -> None:
        widget = forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "off"})
        super().__init__(label=label, required=False, widget=widget)
        self.vocabulary = player.vocabulary if player else STANDARD

    def clean(self, value: Any) -> str:
        name = super().clean(value)
        with as_error():
            return clean_name(name, self.vocabulary, max_length=MAX_NAME_LENGTH) if name else ""


class TableForm(forms.Form):
    """A board, and who takes each seat. The first seat is the visitor's own."""

    board = forms.CharField(max_length=64, error_messages={"required": _("Choose a board.")})

    def __init__(
        self,
        data: Any = None,
        *,
        player: Player | None,
        board: str = "",
        partner: Player | None = None,
    ) -> None:
        super().__init__(data, initial={"board": board, "who1": Level.EASY})
        self.player, self.is_pair = player, partner is not None
        for seat in range(MAX_PLAYERS):
            numbered = {"number": seat + 1}
            if not self.is_pair:  # A pair's seats go by their own names, which are not copied.
                name = NameField(player, _("Name of player %(number)d") % numbered)
                name.widget.attrs["placeholder"] = _("Name") if seat else _("Your name")
                self.fields[f"name{seat}"] = name
            if seat:
                self.fields[f"who{seat}"] = forms.ChoiceField(
                    label=_("Player %(number)d") % numbered, choices=SEAT_CHOICES, required=False
                )

    def seats(self) -> Iterator[tuple[forms.BoundField | None, forms.BoundField | None]]:
        for seat in range(MAX_PLAYERS):
            who = self[f"who{seat}"] if seat else None
            yield who, None if self.is_pair else self[f"name{seat}"]

    def clean(self) -> None:
        if self.errors:
            return
        with as_error():
            self.choice = library.find(self.cleaned_data["board"], self.player)
            check_players(self.choice.board, len(self._taken_seats()))

    def occupants(self, player: Player) -> list[Occupant]:
        helper = tables.wants_helper(player)
        return [
            Occupant(player=player, given_name=name, helper=helper)
            if who == HERE
            else Occupant(computer="" if who == INVITED else who)
            for who, name in self._taken_seats()
        ]

    def _taken_seats(self) -> list[tuple[str, str]]:
        data = self.cleaned_data
        seats = [
            (data.get(f"who{seat}", HERE), data.get(f"name{seat}", ""))
            for seat in range(MAX_PLAYERS)
        ]
        return [(who, name) for who, name in seats if who != NOBODY]


class JoinForm(forms.Form):
    def __init__(
        self, data: Any = None, *, player: Player | None, partner: Player | None = None
    ) -> None:
        super().__init__(data)
        if partner is None:
            self.fields["name"] = NameField(player, str(_("Your name")))


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Table code"),
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )

    def clean_code(self) -> str:
        return read_code(self.cleaned_data["code"])


class ScrabbleSettingsForm(SettingsForm):
    class Meta:
        model = Settings
        fields = ["outline_playable_cells"]
        labels = {"outline_playable_cells": _("Helper")}
        help_texts = {"outline_playable_cells": _("Outlines the letters that you can cover.")}
