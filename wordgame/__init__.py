"""A timed word game on a letter grid."""

import puzzles  # noqa: F401  It finds the names that have moved.
