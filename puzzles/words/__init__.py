"""The dictionary, and the words that people bring. Plain Python."""
