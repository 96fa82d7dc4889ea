"""Sorting SCOWL's words into common, rare and blocked."""

import fnmatch
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from scripts.dictionary.sources import curated_entries, scowl_words

COMMON_LEVEL = 35
ACCEPTED_LEVEL = 60
EVERY_LEVEL = 95


@dataclass(frozen=True)
class WordLists:
    common: set[str]
    rare: set[str]
    blocked: set[str]


def build_word_lists(scowl: Path) -> WordLists:
    known = scowl_words(scowl, EVERY_LEVEL)

    def curated(name: str) -> set[str]:
        return {word for entry in curated_entries(name) for word in expand(entry, known)}

    blocked = curated("blocked.txt") - curated("spared.txt")
    added = curated("added.txt")
    accepted = (scowl_words(scowl, ACCEPTED_LEVEL) | added) - curated("junk.txt") - blocked
    everyday = scowl_words(scowl, COMMON_LEVEL, ("english", "american", "british")) | added
    common = (everyday & accepted) - curated("unsuggested.txt")
    return WordLists(common, accepted - common, blocked)


def expand(entry: str, known: Collection[str]) -> set[str]:
    """The words that `word`, `word+s`, `word+ed` or a pattern with `*` stands for."""
    if "*" in entry:
        stem = max(entry.split("*"), key=len)
        return set(fnmatch.filter([word for word in known if stem in word], entry))
    word, _, ending = entry.partition("+")
    if ending == "ed":
        return {word, _plural(word), *_verb_forms(word)}
    return {word, _plural(word)} if ending == "s" else {word}


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _verb_forms(word: str) -> tuple[str, str]:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ied", word + "ing"
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    return stem + "ed", stem + "ing"
