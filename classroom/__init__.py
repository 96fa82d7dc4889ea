"""Teachers, classes, word lists, rounds and reports."""
