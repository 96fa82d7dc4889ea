"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from typing import TypeVar

from scrabble.boards.forms import ListForm

Form = TypeVar("Form", bound=ListForm)
