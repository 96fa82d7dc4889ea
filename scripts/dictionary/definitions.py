"""Choosing one definition for each word."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from scripts.dictionary.senses import is_fit, likelihood, meaning
from scripts.dictionary.sources import curated_lines
from scripts.dictionary.word_lists import WordLists
from scripts.dictionary.wordnet import PARTS, read_irregular_forms, read_senses

_PLURALS = (
    ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
    ("oes", "o"), ("ies", "y"),
)  # fmt: skip
_ENDINGS = {
    "n": (*_PLURALS, ("men", "man")),
    "v": (*_PLURALS, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")),
    "a": (("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")),
    "r": (),
}
# For words that WordNet lacks: an ending, what replaces it, and the base word's part of speech.
_DERIVATIONS = (
    ("ly", "", "a"), ("ily", "y", "a"), ("ly", "le", "a"), ("ally", "", "a"),
    ("ness", "", "a"), ("iness", "y", "a"), ("ings", "e", "v"), ("ings", "", "v"),
    ("ed", "e", "n"), ("ed", "", "n"), ("ing", "e", "n"), ("ing", "", "n"),
)  # fmt: skip
_CURATED_SCORE = 1e6


@dataclass(frozen=True, order=True)
class Choice:
    score: float
    base: str
    part: str
    text: str


def curated_choices() -> Iterator[Choice]:
    """The meanings of meanings.txt. A word's first line outranks its second."""
    seen = set()
    for line in curated_lines("meanings.txt"):
        spellings, parts, text = line.split(maxsplit=2)
        for word in spellings.split(","):
            score = _CURATED_SCORE - 1 if word in seen else _CURATED_SCORE
            yield from (Choice(score, word, part, text) for part in parts)
            seen.add(word)


class Definer:
    def __init__(self, wordnet: Path, lists: WordLists) -> None:
        self._irregular = read_irregular_forms(wordnet)
        self._best: dict[tuple[str, str], Choice] = {}
        for word, senses in read_senses(wordnet).items():
            if word in lists.common or word in lists.rare:
                choices = (
                    Choice(likelihood(sense, lists.common), word, sense.part, meaning(sense))
                    for sense in senses
                    if is_fit(sense, lists.blocked)
                )
                self._best |= {(word, choice.part): choice for choice in sorted(choices)}
        self._best |= {(choice.base, choice.part): choice for choice in curated_choices()}

    def define(self, word: str) -> str:
        own = max(self._choices(word, [*PARTS, "x"]), default=None)
        inflected = max(self._inflections(word), default=None)
        if own and (inflected is None or _stands_alone(own, inflected)):
            return own.text
        base = inflected or max(self._derivations(word), default=None)
        return f"from {base.base}: {base.text}" if base else ""

    def _choices(self, word: str, parts: Collection[str]) -> list[Choice]:
        return [self._best[word, part] for part in parts if (word, part) in self._best]

    def _inflections(self, word: str) -> Iterator[Choice]:
        for part, endings in _ENDINGS.items():
            if (word, part) in self._irregular:
                for base in self._irregular[word, part]:
                    yield from self._choices(base, part) if base != word else ()
            else:
                for ending, replacement in endings:
                    yield from self._without(word, ending, replacement, part)

    def _derivations(self, word: str) -> Iterator[Choice]:
        for ending, replacement, part in _DERIVATIONS:
            yield from self._without(word, ending, replacement, part)

    def _without(self, word: str, ending: str, replacement: str, part: str) -> list[Choice]:
        stem = word.removesuffix(ending)
        if stem == word or (ending == "s" and stem.endswith("s")):
            return []
        bases = [stem + replacement]
        if ending[0] in "ei" and not replacement:
            if _doubles_its_last_letter(stem):  # Hoped is from hope, never from hop.
                return []
            if stem[-1:] == stem[-2:-1]:
                bases.append(stem[:-1])
        return next(filter(None, (self._choices(base, part) for base in bases)), [])


def _doubles_its_last_letter(stem: str) -> bool:
    vowels = [index for index, letter in enumerate(stem) if letter in "aeiou"]
    return vowels == [len(stem) - 2] and stem[-1] not in "wxy"


def _stands_alone(own: Choice, inflected: Choice) -> bool:
    """Whether a word that looks inflected, such as "building", means something of its own."""
    if own.score == _CURATED_SCORE:
        return True
    if own.base.endswith("s"):
        return own.score > inflected.score
    if inflected.part == "a":  # Number is not more numb, but bigger is more big.
        return own.part in "nv" and own.score > 1
    return own.score > max(6.5, min(inflected.score, 100) / 5) or own.score >= inflected.score
