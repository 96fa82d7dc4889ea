"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from puzzles.words.alphabets import alphabet_of
from puzzles.words.languages import ENGLISH

MAX_UNFINISHED = 3
VOWELS = alphabet_of(ENGLISH).vowels
CONSONANTS = alphabet_of(ENGLISH).consonants
