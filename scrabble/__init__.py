"""Scrabble Junior and its board builder."""

import puzzles  # noqa: F401  It finds the names that have moved.
