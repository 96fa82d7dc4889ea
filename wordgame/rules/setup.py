"""What a player chooses before a game."""

from dataclasses import dataclass, replace
from typing import Self

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.alphabets import Alphabet, alphabet_of, dictionary_languages
from puzzles.words.languages import ENGLISH
from wordgame.rules.board import MAX_SIDE

MINUTES = range(1, 6)
SIZES = range(4, MAX_SIDE + 1)
WEIGHTS = range(1, 6)
SHORTEST = range(2, 6)

ENGLISH_WEIGHTS = alphabet_of(ENGLISH).weights
EQUAL_WEIGHTS = (1,) * len(ENGLISH_WEIGHTS)


@dataclass(frozen=True)
class Setup:
    minutes: int = 3
    size: int = 4
    weights: tuple[int, ...] = EQUAL_WEIGHTS  # In the order of the language's letters.
    check_dictionary: bool = True
    rich: bool = False
    practice: bool = False
    shortest: int = 2  # In letters.
    classic: bool = False  # Scored as Boggle is.
    friendly: bool = False
    language: str = ENGLISH

    def __post_init__(self) -> None:
        if self.minutes not in MINUTES:
            raise Refused(_("A game lasts from 1 to 5 minutes."))
        if self.size not in SIZES:
            raise Refused(_("The board’s size must be from 4 to 8."))
        if self.language not in dictionary_languages():
            raise Refused(_("There is no dictionary for that language."))
        if len(self.weights) != len(self.alphabet.letters) or not set(self.weights) <= set(WEIGHTS):
            raise Refused(_("Each letter’s weight must be from 1 to 5."))
        if self.shortest not in SHORTEST:
            raise Refused(_("The shortest word must have from 2 to 5 letters."))

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_of(self.language)

    def weight(self, letter: str) -> int:
        return self.weights[self.alphabet.letters.index(letter)]

    def in_language(self, language: str) -> Self:
        """Equal weights stay equal, and any others become the language's own frequencies."""
        if language == self.language:
            return self
        weights = alphabet_of(language).weights
        is_equal = len(set(self.weights)) == 1
        return replace(
            self, language=language, weights=(1,) * len(weights) if is_equal else weights
        )


FRIENDLY = Setup(weights=ENGLISH_WEIGHTS, rich=True, friendly=True)
