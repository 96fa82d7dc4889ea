"""Telling "short a: cat, hat", whose label has no capital, from "big: large, huge"."""

from puzzles.documents.tables import most
from puzzles.words.grammar import without_article
from puzzles.words.reading.items import is_run, parts_of
from puzzles.words.reading.naming import names_a_part, names_a_pattern
from puzzles.words.reading.phrases import EVERYONE, FOR_WHOM, GROUP_NAME, LEVEL
from puzzles.words.reading.titles import names_their_pattern

_MOST_MEANINGS = 4
_MOST_LABELS = 4  # In one week.
_STEM = 2


def small_labels(texts: list[str], heads: list[tuple[str, str]], weeks: int) -> set[str]:
    """Lines of one shape are read alike, so one label beyond doubt decides for the others."""
    halves = dict(zip(texts, heads, strict=True))
    small = {text: both for text, both in halves.items() if both[1] and text[0].islower()}
    runs = [both for text, both in small.items() if _has_run(text, *both)]
    sure = {head for head, rest in runs if _is_sure(head, rest)}
    if len(runs) < len(small) or not runs:
        return sure
    is_too_few_for_a_list = len(texts) == len(runs) <= _MOST_LABELS * weeks
    are_labels = sure or is_too_few_for_a_list or most(_is_likely(*each) for each in runs)
    return {head for head, _rest in runs} if are_labels else set()


def _has_run(text: str, head: str, rest: str) -> bool:
    """After a colon, and of more than the head's own forms: "hop: hops, hopped"."""
    if not (text[len(head) :].lstrip().startswith(":") and is_run(rest)):
        return False
    stem = without_article(head)[:_STEM].lower()
    are_forms = most(stem in without_article(word).lower() for word in parts_of(rest))
    return not are_forms or names_a_pattern(head) or names_their_pattern(head, rest)


def _is_sure(head: str, rest: str) -> bool:
    is_named = FOR_WHOM.fullmatch(head) or (" " in head and names_a_part(head))
    is_for_all = head != "all" and EVERYONE.fullmatch(head.capitalize())
    return bool(is_named or is_for_all) or names_a_pattern(head) or names_their_pattern(head, rest)


def _is_likely(head: str, rest: str) -> bool:
    """A word's meanings are few, and are all nouns or all not."""
    name, words = head.capitalize(), parts_of(rest)
    is_kind = GROUP_NAME.fullmatch(name) and not all(word.endswith("s") for word in words)
    is_mixed = len({without_article(word) == word for word in words}) > 1
    is_named = is_kind or names_a_part(name) or LEVEL.fullmatch(name)
    return bool(is_named) or is_mixed or len(words) > _MOST_MEANINGS
