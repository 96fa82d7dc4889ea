"""A timed word game on a letter grid."""
