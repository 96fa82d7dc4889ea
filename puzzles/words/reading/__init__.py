"""Reading a word list, from ten pasted spellings to a whole WORDS.TXT.

`cutting` makes rows of text, and `sheets` sets a workbook's notes aside. `headings`, `columns` and
`plans` decide what each column is, and `reading_order` makes lines of the table. `titles` finds the
titles, `page` tells words from sentences, `items` parts a line into entries, and `checking` says
which of those a list can hold. `result` is what the list's owner is told.
"""

from puzzles.words.reading.reader import MAX_LIST_BYTES, MAX_LIST_WORDS, read_list
from puzzles.words.reading.result import Reading

__all__ = ["MAX_LIST_BYTES", "MAX_LIST_WORDS", "Reading", "read_list"]
