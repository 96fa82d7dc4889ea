"""Telling that a group's words begin with another's, as in "same as Wrens plus badge, edge"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from puzzles.words.reading.groups import groups_in, is_called

_LONGEST = 5000
_LONGEST_WORDING = 60
_ON_TOP = r"(?:\+|\b(?:plus|dazu|zusätzlich|außerdem|also learn)\b)"
_THEN = rf"(?: {_ON_TOP}| (?:also|noch|auch)(?=:| |$))*:? ?"
_JOINER = re.compile(rf",? ?(?:(?P<on_top>{_ON_TOP})|\b(?:and|und)\b){_THEN}|, |\.?$", re.I)
_EXTRAS = re.compile(rf"{_ON_TOP}{_THEN}(?<=[ +])(?P<more>\w.*)", re.I)
_ELSEWHERE = re.compile(
    r"(?:the )?same (?:words |list )?as (?:the |for )?\w+|.*(?:as last week|wie letzte woche)"
)
# A reference has a group's name or one of these, and otherwise only fillers.
_ALL = {"all", "alle", "alles", "both", "beide"}
_DITTO = {"ditto", "dito", "s.o"}
_POINTERS = _ALL | _DITTO | {"above", "these", "same", "oben", "gleichen", "selben", "dieselben"}
_FILLERS = {"as", "see", "words", "list", "lists", "spellings", "wie", "siehe", "wörter"}
_PARTICLES = {"the", "of", "for", "s", "and", "group", "die", "der", "den", "bei", "und", "gruppe"}


@dataclass(frozen=True)
class Reference:
    more: str
    groups: Collection[str] = ()  # With none, it is to the words above.
    is_extra: bool = False  # "plus badge" adds to everyone's words, if there are any.
    is_all_above: bool = False
    is_elsewhere: bool = False


def reference_in(text: str, known: Collection[str]) -> Reference | None:
    """None for "as well", "above, below" and "wie viel", which are words to learn."""
    if not known or len(text) > _LONGEST or (text.isalpha() and text.lower() not in _DITTO):
        return None
    if found := _EXTRAS.fullmatch(text):
        return Reference(found["more"], is_extra=True)
    if not (joiner := next(_joiners(text, known), None)):
        return None
    said, more = text[: joiner.start()].lower(), text[joiner.end() :]
    words = [word for word in re.findall(r"s\.o|\w+", said) if word not in _PARTICLES]
    groups = groups_in(said, known) or [name for word in words for name in _called(word, known)]
    named = {word for word in words if _called(word, known) or _is_in_a_name(word, groups)}
    if not set(words) <= named | _POINTERS | _FILLERS or ":" in said:
        return Reference(more, is_elsewhere=True) if _ELSEWHERE.fullmatch(said) else None
    # One word is a word to learn, and a name is a title, unless more is added to it.
    is_added_to = joiner["on_top"] and more and ":" not in joiner[0]
    is_clear = len(set(words) - named) + bool(named) > 1 or is_added_to or _DITTO & {*words}
    if not (is_clear and (groups or _POINTERS & {*words})):
        return None
    return Reference(more, groups, is_all_above=bool(_ALL & {*words}))


def _joiners(text: str, known: Collection[str]) -> Iterator[re.Match[str]]:
    """Those before more words, and not between two groups' names."""
    for joiner in _JOINER.finditer(text):
        if joiner.start() > _LONGEST_WORDING:
            return
        following = re.match(r"\w*", text[joiner.end() :])
        if not (following and is_called(following[0], known)):
            yield joiner


def _is_in_a_name(word: str, names: list[str]) -> bool:
    return any(word in name.lower().split() for name in names)


def _called(word: str, known: Collection[str]) -> list[str]:
    return groups_in(word, known) or groups_in(word.removesuffix("n"), known)  # "den Füchsen".
