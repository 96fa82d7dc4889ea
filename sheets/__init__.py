"""Any word list on paper: look-cover-write-check, a word search and a crossword."""
