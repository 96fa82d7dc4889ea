"""Reading a word list, from ten pasted spellings to a whole WORDS.TXT.

`columns` decides what each column is, `titles` finds the titles, `page` tells words from sentences,
`items` parts a line into entries, and `checking` says which of those a list can hold.
"""

from puzzles.words.reading.reader import MAX_LIST_BYTES, MAX_LIST_WORDS, Reading, read_list

__all__ = ["MAX_LIST_BYTES", "MAX_LIST_WORDS", "Reading", "read_list"]
