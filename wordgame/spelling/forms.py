from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from stats.lists.choosing import ListChoiceForm
from stats.spelling.practice import MAX_SPELLING_WORDS
from wordgame.spelling.rules.game import Level

LEVELS = {
    Level.COPY.value: _("Copy it"),
    Level.TILES.value: _("Build it"),
    Level.WRITE.value: _("Write it"),
}


class LevelForm(forms.Form):
    level = forms.ChoiceField(
        label=_("How much help?"),
        help_text=_("Copy the word, build it from tiles, or write it by yourself."),
        choices=LEVELS,
        initial=Level.WRITE.value,
        required=False,
        widget=forms.RadioSelect,
    )

    def clean_level(self) -> Level:
        return Level(self.cleaned_data["level"] or Level.WRITE)


class StartForm(ListChoiceForm, LevelForm):
    max_words = MAX_SPELLING_WORDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["words"].label = _("Your words")
