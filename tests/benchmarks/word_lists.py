"""How long the list reader takes over a WORDS.TXT of 110,000 lines."""

import time
from itertools import islice

from puzzles.documents.files import decode
from puzzles.words.dictionary import accepted_words
from puzzles.words.lists import read_word_list

LINES = 110_000


def main():
    known = sorted(accepted_words())
    words = islice([*known, *(f"un{word}" for word in known)], LINES)
    data = "\r\n".join(words).upper().encode("cp1252")
    start = time.process_time()
    found = read_word_list(decode(data))
    print(f"{LINES} lines, {len(found.words)} words: {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main()
