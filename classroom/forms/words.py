from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from classroom.forms.fields import NameField
from puzzles.documents.files import read_text
from puzzles.web.forms import PasteField, as_error
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.lists import read_word_list
from puzzles.words.skipped import Skipped

MAX_CLASS_LIST_WORDS = 300
MAX_CLASS_LIST_BYTES = 100 * 1024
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
            found = read_word_list(text, self.vocabulary, max_words=most)
        self.skipped += found.skipped
        return list(found.words)


class WordListForm(WordsForm):
    words = PasteField(
        label=_("Words"),
        help_text=_("Paste up to 300 words. Numbers, bullets and commas are fine."),
        rows=4,
    )
    name = NameField(label=_("List name (optional)"), required=False)
    file = forms.FileField(
        label=_("Or choose a text file"), help_text=_("Up to 100 KB."), required=False
    )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        return name or date_format(timezone.localdate(), "MONTH_DAY_FORMAT")

    def clean(self) -> None:
        if self.errors:
            return
        text, file = self.cleaned_data["words"], self.cleaned_data["file"]
        if file:
            with as_error():
                text = f"{read_text(file, MAX_CLASS_LIST_BYTES)}\n{text}"
        self.cleaned_data["words"] = self.read(text, MAX_CLASS_LIST_WORDS)
        if not self.cleaned_data["words"]:
            problems = [_("The list needs at least one word."), *map(str, self.skipped[:3])]
            raise forms.ValidationError({"words": problems})


class PolicyForm(WordsForm):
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
        return self.read(self.cleaned_data["allowed"], MAX_POLICY_WORDS)

    def clean_blocked(self) -> list[str]:
        return self.read(self.cleaned_data["blocked"], MAX_POLICY_WORDS)

    def clean(self) -> None:
        both = set(self.cleaned_data.get("allowed", ())) & set(self.cleaned_data.get("blocked", ()))
        if both:
            raise forms.ValidationError(
                _("“%(word)s” can’t be both allowed and blocked."), params={"word": min(both)}
            )
