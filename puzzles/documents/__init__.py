"""People's files: reading those they bring, and writing those they download."""
