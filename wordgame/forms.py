from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.web.forms import PasteField
from puzzles.words.alphabets import alphabet_of
from puzzles.words.languages import ENGLISH
from stats.forms import SettingsForm, WordLanguageField
from stats.lists.choosing import ListChoiceForm
from stats.models import Settings
from wordgame.rules.hunt import MAX_WORDS
from wordgame.rules.setup import (
    ENGLISH_WEIGHTS,
    EQUAL_WEIGHTS,
    MINUTES,
    SHORTEST,
    SIZES,
    WEIGHTS,
    Setup,
)

MAX_HUNT_LIST_LENGTH = 5000
PRESETS = {"equal": EQUAL_WEIGHTS, "english": ENGLISH_WEIGHTS}
PRESET_NAMES = [("equal", _("All equal")), ("english", _("English frequency"))]
MINUTE_CHOICES = [(minutes, str(minutes)) for minutes in MINUTES]
SIZE_CHOICES = [(size, f"{size}×{size}") for size in SIZES]
SHOWING_CHOICES = [
    ("words", _("The words")),
    ("notes", _("Their notes")),
    ("blanks", _("Only blanks")),
]

CHECK_LABEL = _("Check words in the dictionary")
RICH_LABEL = _("Rich boards")
RICH_HELP = _("Deals 20 boards and keeps the one with the most words.")


def chosen_setup(saved: Settings) -> Setup:
    """The setup that a player's settings ask for."""
    letters = alphabet_of(saved.word_language).letters.upper()
    return Setup(
        minutes=saved.minutes,
        size=saved.board_size,
        weights=tuple(saved.letter_weights.get(letter, 1) for letter in letters),
        check_dictionary=saved.check_dictionary,
        rich=saved.rich_boards,
        practice=saved.practice,
        shortest=saved.shortest_word,
        classic=saved.classic_scoring,
        language=alphabet_of(saved.word_language).language,
    )


def _one_of(choices: Any, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=choices,
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Pick one of the choices shown.")},
        **options,
    )


def _showing() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Clues"),
        help_text=_("A note is a sentence or a meaning. A word with no note shows as blanks."),
        choices=SHOWING_CHOICES,
        initial="words",
        required=False,
        empty_value="words",
        widget=forms.RadioSelect,
    )


class WordGameSettingsForm(SettingsForm):
    template_name = "wordgame/settings.html"

    word_language = WordLanguageField(help_text=_("Scrabble Junior offers its boards too."))
    minutes = _one_of(MINUTE_CHOICES, label=_("Minutes"))
    board_size = _one_of(SIZE_CHOICES, label=_("Board size"))
    shortest_word = _one_of(
        [(letters, str(letters)) for letters in SHORTEST],
        label=_("Fewest letters in a word"),
        required=False,
        empty_value=Setup.shortest,
    )

    class Meta:
        model = Settings
        fields = [
            "word_language",
            "minutes",
            "board_size",
            "shortest_word",
            "check_dictionary",
            "rich_boards",
            "classic_scoring",
            "practice",
        ]
        labels = {
            "check_dictionary": CHECK_LABEL,
            "rich_boards": RICH_LABEL,
            "classic_scoring": _("Classic scoring"),
            "practice": _("Practice"),
        }
        help_texts = {
            "check_dictionary": _("Turn this off to count any letters that join up."),
            "rich_boards": RICH_HELP,
            "classic_scoring": _(
                "As in Boggle: 1 point for three or four letters, then 2, 3, 5, and 11 for eight."
            ),
            "practice": _("No clock. Practice games stay off the score list."),
        }

    class Media:
        css = {"all": ["wordgame/settings.css"]}
        js = [forms.Script("wordgame/settings.js", type="module")]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.alphabet = alphabet_of(self.instance.word_language)
        self.letters = self.alphabet.letters.upper()
        for letter in self.letters:
            face = "Qu" if letter == "Q" else letter
            wrong = _("The weight of %(letter)s must be from 1 to 5.") % {"letter": face}
            self.fields[f"weight_{letter}"] = forms.IntegerField(
                label=face,
                required=letter.isascii(),  # The page may have been drawn for another language.
                min_value=min(WEIGHTS),
                max_value=max(WEIGHTS),
                initial=self.instance.letter_weights.get(letter, 1),
                error_messages=dict.fromkeys(
                    ["required", "invalid", "min_value", "max_value"], wrong
                ),
            )

    def options(self) -> list[forms.BoundField]:
        return [self[name] for name in self.Meta.fields]

    def weights(self) -> list[forms.BoundField]:
        return [self[f"weight_{letter}"] for letter in self.letters]

    def presets(self) -> list[tuple[object, str]]:
        equal, usual = (str(name) for _key, name in PRESET_NAMES)
        if self.alphabet.language != ENGLISH:
            # Named, since the box above may show another language that is not saved yet.
            usual = _("Frequency: %(language)s") % {"language": self.alphabet.name}
        return [(equal, "1" * len(self.letters)), (usual, "".join(map(str, self.alphabet.weights)))]

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            self.instance.letter_weights |= {
                letter: self.cleaned_data[f"weight_{letter}"] or 1 for letter in self.letters
            }


class HuntForm(ListChoiceForm):
    words = PasteField(label=_("Your spelling list"), max_length=MAX_HUNT_LIST_LENGTH, rows=6)
    showing = _showing()
    # Sent back by a player who has seen which words are left out, to get those very boards.
    seed = forms.IntegerField(required=False, widget=forms.HiddenInput)
    # Stands for the list that they saw it of. One that they have changed is checked again.
    checked = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["words"].help_text = _(
            "Type or paste up to %(most)d words. Each can have a sentence or a meaning."
        ) % {"most": MAX_WORDS}

    def require_words(self) -> None:
        if not (self.entries or self.has_source):
            raise forms.ValidationError({"words": self.fields["words"].error_messages["required"]})
        if not self.entries:
            problems = [_("There are no words to hide."), *map(str, self.skipped)]
            raise forms.ValidationError({"words": problems})


class RoundForm(forms.Form):
    minutes = _one_of(MINUTE_CHOICES, label=_("Minutes"), initial=Setup.minutes)
    size = _one_of(SIZE_CHOICES, label=_("Board size"), initial=Setup.size)
    # Equal letters can make a board with hardly a word on it, which would spoil a whole lesson.
    letters = forms.ChoiceField(
        label=_("Letters"),
        choices=[("equal", _("All equal")), ("english", _("As in real words"))],
        initial="english",  # It follows the round's language.
        widget=forms.RadioSelect,
    )
    rich = forms.BooleanField(label=RICH_LABEL, help_text=RICH_HELP, initial=False, required=False)
    check_dictionary = forms.BooleanField(label=CHECK_LABEL, initial=True, required=False)
    language = WordLanguageField()


class StartForm(forms.Form):
    language = WordLanguageField(label_suffix="")


class HuntRoundForm(forms.Form):
    showing = _showing()
    minutes = _one_of([(0, _("No clock")), *MINUTE_CHOICES], label=_("Minutes"), initial=0)
