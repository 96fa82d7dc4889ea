"""Names of 1.0.0 that the builder no longer uses. puzzles/moved.py finds them here."""

from typing import TypeVar

from scrabble.boards.forms import ListForm

Form = TypeVar("Form", bound=ListForm)
