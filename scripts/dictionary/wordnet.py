"""Reading WordNet's database files."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_USAGE_LABELS = {
    "obscenity", "ethnic_slur", "disparagement", "slang", "colloquialism", "archaism", "trade_name"
}  # fmt: skip


@dataclass(frozen=True)
class Synset:
    words: tuple[str, ...]
    category: int  # The lexicographer file: 5 is noun.animal.
    gloss: str
    usage: frozenset[str]
    is_jargon: bool
    is_instance: bool


@dataclass(frozen=True)
class Sense:
    word: str
    part: str
    rank: int  # From 1, in WordNet's order for this word and part of speech.
    count: int  # How often it was seen in WordNet's tagged texts.
    is_ranked: bool  # When none of its senses was seen, their order means little.
    synset: Synset


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    counts = _read_counts(folder)
    labels = _read_usage_labels(folder)
    senses = defaultdict(list)
    for part, name in PARTS.items():
        synsets = {line[:8]: _synset(line, labels) for line in _lines(folder / f"data.{name}")}
        for line in _lines(folder / f"index.{name}"):
            word, _, total, *rest = line.split()
            is_ranked = (word, part, 1) in counts
            for rank, offset in enumerate(rest[-int(total) :], 1):
                count = counts.get((word, part, rank), 0)
                senses[word].append(Sense(word, part, rank, count, is_ranked, synsets[offset]))
    return dict(senses)


def read_irregular_forms(folder: Path) -> dict[tuple[str, str], list[str]]:
    """The base words of each irregular form and part of speech: ("mice", "n") has "mouse"."""
    return {
        (form, part): bases
        for part, name in PARTS.items()
        for form, *bases in map(str.split, _lines(folder / f"{name}.exc"))
    }


def _lines(path: Path) -> list[str]:
    # The licence at the top of each file is indented.
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _read_counts(folder: Path) -> dict[tuple[str, str, int], int]:
    counts = {}
    for key, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, rest = key.partition("%")
        counts[word, _PART_OF_KEY[rest[0]], int(rank)] = int(count)
    return counts


def _read_usage_labels(folder: Path) -> dict[str, str]:
    return {
        offset: fields[0]
        for fields in map(str.split, _lines(folder / "index.noun"))
        if fields[0] in _USAGE_LABELS
        for offset in fields[-int(fields[2]) :]
    }


def _synset(line: str, labels: dict[str, str]) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return Synset(
        words=tuple(word.partition("(")[0] for word in words),
        category=int(fields[1]),
        gloss=gloss.strip(),
        usage=frozenset(labels[at] for at in re.findall(r";u (\d{8})", head) if at in labels),
        is_jargon=";c" in fields,
        is_instance="@i" in fields,
    )
