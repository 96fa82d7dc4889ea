"""Rebuild seeds/dictionary from Debian's scowl and wordnet-base packages.

Run it from the project's root: python -m scripts.build_dictionary
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from scripts.dictionary.word_lists import build_word_lists

SEEDS = Path(__file__).resolve().parent.parent / "seeds" / "dictionary"


def write_words(path: Path, words: Iterable[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=SEEDS)
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {options.scowl}. On Debian: apt install scowl")

    lists = build_word_lists(options.scowl)
    options.output.mkdir(parents=True, exist_ok=True)
    write_words(options.output / "common.txt", lists.common)
    write_words(options.output / "rare.txt", lists.rare)
    write_words(options.output / "blocked.txt", lists.blocked)
    print(f"{len(lists.common)} common, {len(lists.rare)} rare, {len(lists.blocked)} blocked")


if __name__ == "__main__":
    main()
