"""Teachers, classes, word lists, rounds and reports."""

import puzzles  # noqa: F401  It finds the names that have moved.
