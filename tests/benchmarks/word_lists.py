"""How long the list reader takes over a WORDS.TXT, over awkward megabytes, and to refuse them."""

import time
from contextlib import suppress
from itertools import islice

from puzzles.documents.files import MEGABYTE, decode
from puzzles.refusal import Refused
from puzzles.words.dictionary import accepted_words
from puzzles.words.lists import read_word_list
from puzzles.words.reading import MAX_LIST_WORDS, read_list

LINES = 110_000
AWKWARD = [b"a|", b"a", b"ab(", b"ab - ", b"ab, ", b"Ab c.\n", b"1."]
FORM_LIMIT = 200


def seconds(data, max_words):
    start = time.process_time()
    with suppress(Refused):
        assert read_list(data, max_words=max_words).skipped is not None
    return time.process_time() - start


def main():
    known = sorted(accepted_words())
    words = islice([*known, *(f"un{word}" for word in known)], LINES)
    data = "\r\n".join(words).upper().encode("cp1252")
    start = time.process_time()
    found = read_word_list(decode(data))
    print(f"{LINES} lines, {len(found.words)} words: {time.process_time() - start:.2f} s of CPU")

    print(f"ms of CPU: 4 MB and 100 KB on a form of {FORM_LIMIT} words; 250 KB and 1 MB on any")
    cases = [(4 * MEGABYTE, FORM_LIMIT), (100_000, FORM_LIMIT)]
    cases += [(MEGABYTE // 4, MAX_LIST_WORDS), (MEGABYTE, MAX_LIST_WORDS)]
    for piece in AWKWARD:
        times = (seconds(piece * (size // len(piece)), limit) for size, limit in cases)
        print(f"{piece.decode()!r:10}", *(f"{1000 * each:8.0f}" for each in times), flush=True)


if __name__ == "__main__":
    main()
