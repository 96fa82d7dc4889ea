"""The spelling lists that come with the site. Their words and sentences are model-written.

Each is `seeds/lists/AGES/NN-key.txt`: `# Name`, then a line for each word, a tab and its sentence.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from puzzles.paths import SEEDS
from puzzles.translation import gettext
from puzzles.words.entries import Entries, ListEntry


@dataclass(frozen=True)
class ShippedList:
    key: str
    name: str
    youngest: int
    oldest: int
    entries: Entries

    @property
    def shown_name(self) -> str:
        """In the reader's language. scripts/translate.py gathers the names from the files."""
        return gettext(self.name)


@cache
def shipped_lists() -> dict[str, ShippedList]:
    """By key, in the order in which they are usually taught."""
    lists = map(_read, sorted(SEEDS.glob("lists/*/*.txt")))
    return {each.key: each for each in sorted(lists, key=lambda each: each.youngest)}


def _read(path: Path) -> ShippedList:
    title, *lines = path.read_text(encoding="utf-8").splitlines()
    youngest, oldest = map(int, path.parent.name.split("-"))
    entries = Entries(tuple(ListEntry(*line.split("\t")) for line in lines))
    key = path.stem.partition("-")[2]
    return ShippedList(key, title.removeprefix("# "), youngest, oldest, entries)
