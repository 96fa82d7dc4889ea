"""Sudoku, with explained steps."""

import puzzles  # noqa: F401  It finds the names that have moved.
