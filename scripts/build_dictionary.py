"""Rebuild seeds/dictionary from Debian's scowl and wordnet-base packages.

Run it from the project's root: python -m scripts.build_dictionary
"""

import argparse
import gzip
from collections.abc import Iterable
from pathlib import Path

from scripts.dictionary.definitions import Definer
from scripts.dictionary.word_lists import build_word_lists

SEEDS = Path(__file__).resolve().parent.parent / "seeds" / "dictionary"


def write_words(path: Path, words: Iterable[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))


def write_definitions(path: Path, definitions: dict[str, str]) -> None:
    lines = (f"{word}\t{text}\n" for word, text in sorted(definitions.items()) if text)
    path.write_bytes(gzip.compress("".join(lines).encode("utf-8"), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=SEEDS)
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {options.scowl}. On Debian: apt install scowl")
    if not (options.wordnet / "data.noun").is_file():
        parser.error(f"WordNet is not in {options.wordnet}. On Debian: apt install wordnet-base")

    lists = build_word_lists(options.scowl)
    options.output.mkdir(parents=True, exist_ok=True)
    write_words(options.output / "common.txt", lists.common)
    write_words(options.output / "rare.txt", lists.rare)
    write_words(options.output / "blocked.txt", lists.blocked)
    print(f"{len(lists.common)} common, {len(lists.rare)} rare, {len(lists.blocked)} blocked")

    definer = Definer(options.wordnet, lists)
    definitions = {word: definer.define(word) for word in lists.common | lists.rare}
    write_definitions(options.output / "definitions.tsv.gz", definitions)
    for name, words in (("common", lists.common), ("rare", lists.rare)):
        print(
            f"{sum(bool(definitions[word]) for word in words) / len(words):.1%} of {name} defined"
        )


if __name__ == "__main__":
    main()
