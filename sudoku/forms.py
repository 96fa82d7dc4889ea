from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from puzzles.web.forms import PasteField, showing_refusal
from stats.forms import SettingsForm
from stats.models import Settings
from sudoku.models import LEVEL_CHOICES
from sudoku.rules.grid import SHAPES, Grid
from sudoku.rules.levels import Level
from sudoku.rules.reader import MAX_BYTES, read_puzzles

MAX_LINES = 30_000
MAX_PAGES = 6


class SudokuSettingsForm(SettingsForm):
    class Meta:
        model = Settings
        fields = [
            "fill_notes",
            "clear_notes",
            "mark_clashes",
            "hide_clock",
            "number_first",
            "keen_tools",
        ]
        labels = {
            "fill_notes": _("Start with notes filled in"),
            "clear_notes": _("Tidy my notes"),
            "mark_clashes": _("Mark clashes"),
            "hide_clock": _("Hide the clock"),
            "number_first": _("Pick the number first"),
            "keen_tools": _("Tools for keen solvers"),
        }
        help_texts = {
            "clear_notes": _("A number rubs itself out of the notes in its row, column and box."),
            "mark_clashes": _("Shows when a number is twice in one row, column or box."),
            "number_first": _("A number stays picked, and goes in every square that you tap."),
            "keen_tools": _("Several squares at once, centre notes, colours and a spotlight."),
        }


class LevelForm(forms.Form):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=LEVEL_CHOICES,
        coerce=Level,
        initial=Level.EASY.value,
        widget=forms.RadioSelect,
    )


class GridForm(LevelForm):
    """A level of a grid of any size. One that is left out is 9×9."""

    size = forms.TypedChoiceField(
        label=_("Grid"),
        choices=[(size, f"{size}×{size}") for size in SHAPES],
        coerce=int,
        initial=9,
        required=False,
        widget=forms.RadioSelect,
    )
    pictures = forms.BooleanField(label=_("Pictures on a 4×4 or 6×6 grid"), required=False)
    field_order = ["size", "level"]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["size"] = data.get("size") or 9
        if data["size"] == 9:
            data["pictures"] = False
        return data


class SmallGridForm(GridForm):
    size = forms.TypedChoiceField(
        label=_("Grid"),
        choices=[(4, "4×4"), (6, "6×6")],
        coerce=int,
        initial=4,
        widget=forms.RadioSelect,
    )
    pictures = forms.BooleanField(
        label=_("Pictures in place of numbers"), initial=True, required=False
    )


class WorksheetForm(GridForm):
    per_page = forms.TypedChoiceField(
        label=_("Puzzles on a page"),
        choices=[(count, count) for count in (1, 2, 4, 6)],
        coerce=int,
        initial=4,
        widget=forms.RadioSelect,
    )
    pages = forms.TypedChoiceField(
        label=_("Pages"),
        choices=[(count, count) for count in range(1, MAX_PAGES + 1)],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
    )
    answers = forms.BooleanField(label=_("Add answer pages"), initial=True, required=False)
    field_order = ["size", "level", "per_page", "pages"]


class ImportForm(forms.Form):
    """Gives `puzzles` from a file, or else from pasted text."""

    text = PasteField(
        label=_("Paste a puzzle"),
        help_text=_("One line, or a line for each row, with 0 or . for an empty square."),
        rows=6,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_(".txt, .sdk, .ss, .sdm or .csv, with one puzzle or many. Up to 1 MB."),
        required=False,
    )
    first = forms.IntegerField(
        label=_("In a long list, start at number"), initial=1, min_value=1, required=False
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            with showing_refusal(self, self.source):
                data["puzzles"] = self._read()
        return data

    @property
    def source(self) -> str:
        """The field that the puzzles come from."""
        return "file" if self.cleaned_data["file"] else "text"

    def _read(self) -> list[tuple[int, Grid]]:
        data = self.cleaned_data
        text = read_text(data["file"], MAX_BYTES) if data["file"] else data["text"]
        if len(text.splitlines()) > MAX_LINES:
            raise Refused(_("That is too long. The limit is %(most)d lines.") % {"most": MAX_LINES})
        puzzles = list(enumerate(read_puzzles(text, SHAPES.values()), 1))
        if wanted := puzzles[(data["first"] or 1) - 1 :]:
            return wanted
        raise Refused(_("The last puzzle here is number %(last)d.") % {"last": len(puzzles)})
