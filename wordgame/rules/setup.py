"""What a player chooses before a game."""

from dataclasses import dataclass
from string import ascii_lowercase

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from wordgame.rules.board import MAX_SIDE

MINUTES = range(1, 6)
SIZES = range(4, MAX_SIDE + 1)
WEIGHTS = range(1, 6)
SHORTEST = range(2, 6)

EQUAL_WEIGHTS = (1,) * len(ascii_lowercase)
# How often each letter appears in English words, on the scale of the weights.
_BY_FREQUENCY = {5: "ersnt", 4: "ail", 3: "odc", 2: "ghmpb", 1: "ufjkqvwxyz"}
ENGLISH_WEIGHTS = tuple(
    next(weight for weight, letters in _BY_FREQUENCY.items() if letter in letters)
    for letter in ascii_lowercase
)


@dataclass(frozen=True)
class Setup:
    minutes: int = 3
    size: int = 4
    weights: tuple[int, ...] = EQUAL_WEIGHTS  # From A to Z.
    check_dictionary: bool = True
    rich: bool = False
    practice: bool = False
    shortest: int = 2  # In letters.
    classic: bool = False  # Scored as Boggle is.
    friendly: bool = False

    def __post_init__(self) -> None:
        if self.minutes not in MINUTES:
            raise Refused(_("A game lasts from 1 to 5 minutes."))
        if self.size not in SIZES:
            raise Refused(_("The board's size must be from 4 to 8."))
        if len(self.weights) != len(ascii_lowercase) or not set(self.weights) <= set(WEIGHTS):
            raise Refused(_("Each letter's weight must be from 1 to 5."))
        if self.shortest not in SHORTEST:
            raise Refused(_("The shortest word must have from 2 to 5 letters."))

    def weight(self, letter: str) -> int:
        return self.weights[ascii_lowercase.index(letter)]


FRIENDLY = Setup(weights=ENGLISH_WEIGHTS, rich=True, friendly=True)
