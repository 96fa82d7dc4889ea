"""Players, game records, word frequencies and settings."""

import puzzles  # noqa: F401  It finds the names that have moved.
