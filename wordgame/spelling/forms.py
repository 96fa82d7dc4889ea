from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.words.dictionary import accepted_words
from puzzles.words.languages import ENGLISH
from stats.lists.choosing import ListChoiceForm
from stats.spelling.practice import MAX_SPELLING_WORDS
from wordgame.spelling.rules.game import Level

MAX_DOUBTS = 10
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

    def doubts(self) -> list[str]:
        """What to check in new words before they are taught: lines left out, and likely typos."""
        if self.word_list:
            return []
        vocabulary = self.vocabulary.in_language(self.entries.language)
        # The dictionary has no names or phrases, and the English one has no borrowed accents.
        plain = [each.written for each in self.entries.entries if each.written == each.letters]
        if vocabulary.language == ENGLISH:
            plain = list(filter(str.isascii, plain))
        text = _("“%(word)s” isn’t in the dictionary, so check its spelling.")
        return [
            *map(str, self.skipped),
            *(
                text % {"word": word}
                for word in plain
                if accepted_words(vocabulary.language)
                and len(word) > 1
                and not vocabulary.accepts(word)
            ),
        ][:MAX_DOUBTS]

    def keep_file_as_text(self) -> None:
        """For showing the form again: a browser can't be given its file back."""
        if self.cleaned_data["file"]:
            lines = (f"{each.written}\t{each.note}".strip() for each in self.entries.entries)
            shown = {"words": "\n".join(lines), "language": self.entries.language}
            self.data = {"level": self.cleaned_data["level"], **shown}
