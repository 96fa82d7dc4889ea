from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.web.forms import ChangesForm, PasteField, as_error
from puzzles.words.dictionary import STANDARD, Vocabulary, with_tile_forms
from puzzles.words.entries import letters_of
from puzzles.words.lists import read_word_list
from puzzles.words.reading import read_list
from puzzles.words.rudeness import plain_letters
from puzzles.words.skipped import Skipped
from stats.lists.forms import ListForm
from stats.lists.sources import todays_name

MAX_POLICY_WORDS = 1000


class WordsForm(forms.Form):
    """A form that reads word lists, and remembers what it skipped in them."""

    def __init__(self, *args: Any, vocabulary: Vocabulary = STANDARD, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.vocabulary = vocabulary
        self.skipped: list[Skipped] = []

    def read(self, text: str, most: int) -> list[str]:
        if not text.strip():
            return []
        with as_error():
            found = read_word_list(text, self.vocabulary, max_words=most, keeps_accents=True)
        self.skipped += found.skipped
        return list(found.words)


class WordListForm(ListForm):
    """A teacher's list, which is named for the day unless she is about to see it first."""

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.needs_preview):
            self.cleaned_data["name"] = self.cleaned_data["name"] or todays_name()


class PolicyForm(WordsForm, ChangesForm):
    allowed = PasteField(
        label=_("Also allow"),
        help_text=_("Up to 1,000 words that the dictionary lacks, such as names or topic words."),
        rows=3,
    )
    blocked = PasteField(
        label=_("Also block"),
        help_text=_("Up to 1,000 words, each form on its own. Rude words are blocked already."),
        rows=3,
    )

    def clean_allowed(self) -> list[str]:
        typed = self.read(self.cleaned_data["allowed"], MAX_POLICY_WORDS)
        return self.with_lines_saved_since("allowed", typed)

    def clean_blocked(self) -> list[str]:
        """A blocked word holds in every language, so it is kept with its accents and without."""
        with as_error():
            found = read_list(self.cleaned_data["blocked"], max_words=MAX_POLICY_WORDS)
        self.skipped += found.skipped
        written = [entry.written.lower() for entry in found.entries.entries]
        forms_of = ((word, letters_of(word), plain_letters(letters_of(word))) for word in written)
        typed = list(dict.fromkeys(form for each in forms_of for form in each))
        return self.with_lines_saved_since("blocked", typed)

    def clean(self) -> None:
        allowed = with_tile_forms(self.cleaned_data.get("allowed", ()))
        both = allowed.intersection(self.cleaned_data.get("blocked", ()))
        if both:
            raise forms.ValidationError(
                _("“%(word)s” can’t be both allowed and blocked."), params={"word": min(both)}
            )
