"""Telling a title by its wording."""

import re

from puzzles.words.dictionary import common_words
from puzzles.words.grammar import is_one_word
from puzzles.words.reading.items import is_run, parts_of
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.phrases import (
    AFFIX_TITLE,
    COMMENT,
    DATED_TITLE,
    FIELD,
    HEADING,
    KIND_OF_WORDS,
    LETTER_PATTERN,
    NUMBERED_TITLE,
    SPLIT_DIGRAPH,
    TITLE_WORD,
)

LONGEST_TITLE = 200
_PREFIXES = {"in", "re", "sub", "co", "ex", "anti", "auto", "over", "sh", "non"}  # Words too.
_NUMBERED = re.compile(r"[A-ZÄÖÜ][^\W\d]{2,20} \d\d?[a-z]?")  # No word to learn has a digit.
_DIGIT = re.compile(r"\d")


def is_title(text: str) -> bool:
    """Whether the text is a title wherever it stands. "shopping list" is not."""
    if len(text) > LONGEST_TITLE:
        return False
    if text.rstrip(',;"').endswith(":") or COMMENT.match(text):
        return True
    if _DIGIT.search(text) and NUMBERED_TITLE.search(text):
        return True
    if KIND_OF_WORDS.fullmatch(text) or DATED_TITLE.match(text) or AFFIX_TITLE.fullmatch(text):
        return True
    is_worded = " " in text and not text[0].islower() and bool(TITLE_WORD.search(text))
    return is_worded and len(parts_of(text)) == 1 and not is_sentence(text)


def may_head_words(text: str) -> bool:
    """Whether it is a title where words follow it on its line: "Spellings: cat, dog"."""
    return is_title(text) or bool(HEADING.fullmatch(text) or _NUMBERED.fullmatch(text))


def names_their_pattern(head: str, rest: str) -> bool:
    """Whether it is like "ai: rain, train" or "a-e: cake, made", and unlike "hop: hops, hopped"."""
    if SPLIT_DIGRAPH.fullmatch(head) and rest.isalpha():
        return True
    if not (found := LETTER_PATTERN.fullmatch(head)) or not is_run(rest):
        return False
    words = parts_of(rest)
    if not all(map(is_one_word, words)):
        return False
    is_word = head in common_words() and head not in _PREFIXES
    is_their_stem = is_word and all(word.startswith(head) for word in words)
    letters = re.compile(re.sub("[-_]", ".{1,2}", found[1]))
    return not is_their_stem and all(letters.search(word.lower()) for word in words)


def may_hold_words(title: str) -> bool:
    """Whether it has more than labels and one capitalised word, as "Autumn spellings" has.

    Only sense tells "Week 4 long vowels" from two words.
    """
    if title.count(",") > 1:
        return True
    is_lead_in = title.endswith(":") and not NUMBERED_TITLE.search(title)
    if " " not in title or is_lead_in or HEADING.fullmatch(title):
        return False
    unlabelled = TITLE_WORD.sub("\n", NUMBERED_TITLE.sub("\n", title))
    opening, _label, rest = unlabelled.rpartition("\n")
    words = [word for word in opening.split() if word[0].isalpha()]
    words = [word for word in words if not word.endswith(("'s", "’s"))]  # "This week's spellings"
    return len(words) > 1 or any(map(str.islower, words)) or any(map(str.isalpha, rest))


def may_be_words(line: Line) -> bool:
    if line.is_title or line.why_aside():
        return False
    if line.text.isalpha():
        return True
    is_other = FIELD.match(line.text) or (is_title(line.text) and not is_sentence(line.text))
    return not is_other and any(map(str.isalpha, line.text))
