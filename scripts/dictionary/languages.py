"""Choosing a language's words, from its Hunspell dictionary and how often each word is used."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import translate
from math import log10
from pathlib import Path

from wordfreq import get_frequency_dict

from puzzles.words.alphabets import Alphabet
from puzzles.words.dictionary import blocked_words
from puzzles.words.languages import ENGLISH
from scripts.dictionary.hunspell import Hunspell

CURATED = Path(__file__).parent / "curated"

# On the Zipf scale: 3 is once in a million words, and 2 is once in ten million.
ACCEPTED = 1.7
WELL_KNOWN = 2.5  # Such a word's short forms are all accepted, however seldom they are written.
SUGGESTED = 3.0
BORROWED = 0.5  # A word that English uses this much more owes its count to English.
SHORT = 7
LONGEST = 20
LONGEST_SUGGESTED = 12
SHORTEST_PART = 3
STAGES = {"first.txt": slice(2000), "familiar.txt": slice(2000, 6000)}

Families = Mapping[str, set[str]]


@dataclass(frozen=True)
class Curation:
    """A language's curated files. See docs/dictionary.md for their form."""

    language: str
    families: Families
    known: Collection[str]  # What a pattern is matched against, in lower case.

    def listed(self, name: str) -> list[str]:
        file = CURATED / self.language / f"{name}.txt"
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        return re.sub("#.*", "", text).split()

    def words(self, name: str) -> set[str]:
        """All that a file stands for, in lower case."""
        words = set()
        for item in self.listed(name):
            stem = item.removesuffix("+")
            if "*" not in item:
                words |= {stem, *(self.families.get(stem, ()) if stem != item else ())}
        if patterns := [translate(item) for item in self.listed(name) if "*" in item]:
            words.update(filter(re.compile("|".join(patterns)).match, self.known))
        return {word.lower() for word in words if word.isalpha()}


def build_language(alphabet: Alphabet, source: Hunspell) -> dict[str, list[str]]:
    """Each file's words. Of words with the same tiles, the usual one comes first."""
    use = _use(alphabet.language)
    families = source.families()
    headwords: dict[str, float] = {}  # Each form, and the use of its commonest headword.
    for stem in sorted(families, key=lambda stem: use.get(stem.casefold(), 0)):
        headwords |= dict.fromkeys(families[stem], use.get(stem.casefold(), 0))
    forms = {form.lower() for form in headwords}
    curation = Curation(alphabet.language, families, forms | use.keys())

    def used(word: str) -> float:
        return use.get(word.casefold(), 0)

    candidates = {
        form
        for form, known in headwords.items()
        if used(form) >= ACCEPTED or (len(form) <= SHORT and known >= WELL_KNOWN)
    }
    compounds = _compounds(source, use, tuple(curation.listed("name-endings")))
    candidates |= {word for word in compounds if word.lower() not in forms}
    added, short = curation.listed("added"), curation.words("short")
    # Children know English's rude words too. One that is a real word here is judged as that.
    blocked = (curation.words("blocked") | (blocked_words() - forms)) - curation.words("spared")
    left_out = blocked | curation.words("junk")
    tiles = {
        word: alphabet.tiles(word)
        for word in _one_case(candidates, families, added)
        if word.lower() not in left_out and (len(word) > 3 or word.lower() in short)
    }
    accepted = sorted(
        (word for word, spelt in tiles.items() if _fits(spelt, alphabet) and spelt not in blocked),
        key=lambda word: (tiles[word], -used(word), word),
    )
    # "cabron" is as rude as "cabrón", but only where no innocent word has the same tiles.
    blocked |= set(map(alphabet.tiles, blocked)) - {tiles[word] for word in accepted}
    blocked -= {word.lower() for word in accepted}

    english = _use(ENGLISH)
    unsuggested = curation.words("unsuggested") | _mostly_names(source.names(), families, use)
    common = {
        word
        for word in accepted
        if used(word) >= max(SUGGESTED, english.get(word.lower(), 0) - BORROWED)
        and headwords.get(word, used(word)) >= WELL_KNOWN
        and len(word) <= LONGEST_SUGGESTED
        and word.lower() not in unsuggested
    }.union(added)
    by_use = sorted(common, key=lambda word: (-used(word), word))
    return {
        "common.txt": [word for word in accepted if word in common],
        "rare.txt": [word for word in accepted if word not in common],
        "blocked.txt": sorted(blocked),
        **{name: sorted(map(str.lower, by_use[part])) for name, part in STAGES.items()},
    }


def _use(language: str) -> dict[str, float]:
    """By `str.casefold`, which writes ß as ss."""
    shares = get_frequency_dict(language)
    return {word: log10(share) + 9 for word, share in shares.items() if word.isalpha()}


def _mostly_names(names: set[str], families: Families, use: Mapping[str, float]) -> set[str]:
    """Obscure words that owe their count to a name: no other form of them is common."""
    real = {
        form.lower()
        for forms in families.values()
        for form in forms
        if form.lower() in names
        and (len(forms) == 1 or any(use.get(o.casefold(), 0) >= SUGGESTED for o in forms - {form}))
    }
    return names - real


def _fits(tiles: str, alphabet: Alphabet) -> bool:
    has_vowel = not set(tiles).isdisjoint(alphabet.vowels + "y")
    return has_vowel and len(tiles) <= LONGEST and not tiles.strip(alphabet.letters)


def _one_case(words: set[str], families: Families, added: list[str]) -> list[str]:
    """Of "Ball" and "ball" the noun is kept, unless the other is a headword, as "gut" is."""

    def preference(word: str) -> tuple[bool, bool]:
        # "zimmer" is listed too, but only as a part of compounds, so it is not in its own family.
        return word.islower() and word in families.get(word, ()), word.istitle()

    ordered = sorted(words, key=preference)
    return list({word.lower(): word for word in (*ordered, *added)}.values())


def _compounds(source: Hunspell, use: Mapping[str, float], names: tuple[str, ...]) -> Iterator[str]:
    """Well-known nouns of two parts, which a German dictionary leaves to be put together."""
    # Of two parts that wordfreq can't tell apart, the one with ss comes last, and is kept.
    parts = (sorted(each, reverse=True) for each in source.compound_parts())
    starts, ends = ({part.casefold(): part for part in each} for each in parts)
    for word in use if starts else ():
        if use[word] >= WELL_KNOWN and not word.endswith(names):
            for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
                if word[:cut] in starts and word[cut:] in ends:
                    yield starts[word[:cut]] + ends[word[cut:]]
                    break
