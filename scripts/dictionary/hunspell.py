"""Spelling out every word of a Hunspell dictionary."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary


class Hunspell:
    def __init__(self, folder: Path, nouns: Collection[str] = ()) -> None:
        """A headword with a capital is taken for a name, unless the language has `nouns`."""
        dictionary = Dictionary.from_files(str(folder / "index"))
        self._aff, self._entries = dictionary.aff, dictionary.dic.words
        self._fitting: dict[tuple[str, str], list[Any]] = {}
        self._nouns = {*nouns, *self._plain_nouns()} if nouns else set()

    def families(self) -> dict[str, set[str]]:
        """Each headword's forms, without names and the symbols of units."""
        aff = self._aff
        families: defaultdict[str, set[str]] = defaultdict(set)
        left_out = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, aff.KEEPCASE}
        for entry in self._entries:
            is_word = entry.stem.islower() or (entry.stem.istitle() and entry.stem in self._nouns)
            if is_word and not entry.flags & left_out:
                families[entry.stem].update(self._forms(entry))
        forbidden = {entry.stem for entry in self._entries if aff.FORBIDDENWORD in entry.flags}
        return {stem: forms - forbidden for stem, forms in families.items()}

    def names(self) -> set[str]:
        """In lower case."""
        stems = (entry.stem for entry in self._entries if self._aff.NEEDAFFIX not in entry.flags)
        return {stem.lower() for stem in stems if stem.istitle() and stem not in self._nouns}

    def compound_parts(self) -> tuple[set[str], set[str]]:
        """What can begin a compound noun, and what can end one. Most languages have neither."""
        aff = self._aff
        starts: set[str] = set()
        ends: set[str] = set()
        for entry in self._entries if self._nouns else ():
            if aff.COMPOUNDEND in entry.flags and entry.stem.title() in self._nouns:
                ends.update(self._forms(entry))
            elif entry.stem in self._nouns or aff.NEEDAFFIX in entry.flags:
                suffixed = self._suffixed(entry.stem, entry.flags)
                starts.update(form for form, end in suffixed if aff.COMPOUNDBEGIN in end.flags)
        return set(filter(str.istitle, starts)), ends

    def _plain_nouns(self) -> Iterator[str]:
        """What can end a compound and has a plural is a noun. A name has only a form in -s."""
        for entry in self._entries:
            forms = self._forms(entry) if self._aff.COMPOUNDEND in entry.flags else ()
            if set(forms) - {entry.stem, f"{entry.stem}s"}:
                yield entry.stem.title()

    def _forms(self, entry: Any) -> Iterator[str]:
        aff = self._aff
        forms = [] if aff.NEEDAFFIX in entry.flags else [entry.stem]
        for form, suffix in self._suffixed(entry.stem, entry.flags):
            if aff.ONLYINCOMPOUND not in suffix.flags:
                forms += [] if aff.NEEDAFFIX in suffix.flags else [form]
                forms += [longer for longer, _ in self._suffixed(form, suffix.flags)]
        forms = [form for form in forms if form[1:].islower()]  # Not "LehrerIn".
        yield from forms
        for flag in entry.flags:
            for prefix in aff.PFX.get(flag, ()):
                if prefix.add.isalpha() and prefix.cond_regexp.search(entry.stem):
                    for form in forms if prefix.crossproduct else forms[:1]:
                        yield prefix.add + form.removeprefix(prefix.strip)

    def _suffixed(self, stem: str, flags: set[str]) -> Iterator[tuple[str, Any]]:
        for flag in self._aff.SFX.keys() & flags:
            for suffix in self._suffixes(flag, stem[-2:]):
                if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                    yield stem.removesuffix(suffix.strip) + suffix.add, suffix

    def _suffixes(self, flag: str, ending: str) -> list[Any]:
        """A flag can have hundreds of suffixes, of which few fit a word with this ending."""
        if (flag, ending) not in self._fitting:
            suffixes = self._aff.SFX[flag]
            self._fitting[flag, ending] = [s for s in suffixes if ending.endswith(s.strip[-2:])]
        return self._fitting[flag, ending]
