"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from puzzles.words.reading import MAX_LIST_BYTES
from stats.lists.forms import MAX_ENTRIES

MAX_CLASS_LIST_WORDS = MAX_ENTRIES
MAX_CLASS_LIST_BYTES = MAX_LIST_BYTES
