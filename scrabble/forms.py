from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.web.codes import read_code
from puzzles.web.forms import as_error
from puzzles.words.dictionary import STANDARD
from puzzles.words.names import clean_name
from scrabble import pairs, tables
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
        self.pair = [player.name, partner.name] if player and partner else []
        for seat in range(MAX_PLAYERS):
            numbered = {"number": seat + 1}
            name = NameField(player, _("Name of player %(number)d") % numbered)
            name.widget.attrs["placeholder"] = _("Name") if seat else _("Your name")
            self.fields[f"name{seat}"] = name
            if seat:
                self.fields[f"who{seat}"] = forms.ChoiceField(
                    label=_("Player %(number)d") % numbered, choices=SEAT_CHOICES, required=False
                )
        for seat, own_name in enumerate(self.pair):  # So that two rivals have nothing to type.
            with suppress(forms.ValidationError):
                self.initial[f"name{seat}"] = self.fields[f"name{seat}"].clean(own_name)

    def seats(self) -> Iterator[tuple[forms.BoundField | None, forms.BoundField]]:
        for seat in range(MAX_PLAYERS):
            yield self[f"who{seat}"] if seat else None, self[f"name{seat}"]

    def clean(self) -> None:
        if self.errors:
            return
        with as_error():
            self.choice = library.find(self.cleaned_data["board"], self.player)
            check_players(self.choice.board, len(self._taken_seats()))
        if self.is_pair:
            self._require_names()
        if self.pair and not self.errors:
            self._require_both()

    def _require_names(self) -> None:
        """Nothing else tells the statistics which seat is whose."""
        for seat in range(1, MAX_PLAYERS):
            if self.cleaned_data[f"who{seat}"] == HERE and not self.cleaned_data[f"name{seat}"]:
                self.add_error(f"name{seat}", _("Type the name of whoever plays here."))

    def _require_both(self) -> None:
        """Or one would play for no record. A name that a box refuses is not asked for."""
        typed = [name for who, name in self._taken_seats() if who == HERE]
        if len(typed) == 1:
            return
        text = _("Where does %(name)s play? Type “%(name)s” in one box, so that the game counts.")
        for child, seat in enumerate(pairs.named_seats(self.pair, typed)):
            if seat is None and f"name{child}" in self.initial:
                self.add_error(None, text % {"name": self.pair[child]})

    def occupants(self, player: Player) -> list[Occupant]:
        helper, seats = tables.wants_helper(player), self._taken_seats()
        if [name for who, name in seats if who == HERE] == [self.initial.get("name0")]:
            seats[0] = (HERE, "")  # A pair's only seat goes by both their names.
        return [
            Occupant(player=player, given_name=name, helper=helper)
            if who == HERE
            else Occupant(computer="" if who == INVITED else who)
            for who, name in seats
        ]

    def _taken_seats(self) -> list[tuple[str, str]]:
        data = self.cleaned_data
        seats = [(data.get(f"who{seat}", HERE), data[f"name{seat}"]) for seat in range(MAX_PLAYERS)]
        return [(who, name) for who, name in seats if who != NOBODY]


class JoinForm(forms.Form):
    def __init__(self, data: Any = None, *, player: Player | None) -> None:
        super().__init__(data)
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
