"""Players, game records, word frequencies and settings."""
