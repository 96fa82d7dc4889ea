"""Titles of two halves, such as "Week 4: silent letters", which look like a word and its note."""

import re
from itertools import dropwhile

from puzzles.words.dictionary import accepted_words, common_words
from puzzles.words.reading.items import is_run, parts_of, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.naming import names_a_part
from puzzles.words.reading.phrases import (
    ABOUT_A_LIST,
    ABOUT_A_SPELLING,
    AS_IN,
    DATED_TITLE,
    KIND_OF_WORDS,
    LETTER_PATTERN,
    NUMBERED_TITLE,
    OF_WORDS,
    SPLIT_DIGRAPH,
    TOPIC,
    TOPIC_LABEL,
    TOPIC_WORDS,
)
from puzzles.words.reading.titles import (
    LONGEST_TITLE,
    may_be_words,
    may_head_words,
    names_their_pattern,
)

_SOUNDS = {"ow", "oi", "er", "sh"}  # A dictionary has them too.


def mark_topics(lines: list[Line]) -> None:
    for index, line in reversed(list(enumerate(lines[:LINES_SAMPLED]))):
        line.is_title |= _is_dated(line) or _names_topic(line, lines[index + 1 : index + 5])
    _mark_sounds(lines[:LINES_SAMPLED])
    if lines and sum(len(parts_of(line.text[:1000])) for line in lines[1:4]) > 2:
        lines[0].is_title |= _is_about_the_list(lines[0], lines[1:3])


def _mark_sounds(lines: list[Line]) -> None:
    """Such as "a-e" above "came" and "made". Alone, "ow" above "cow" may be a word to learn."""
    found = []
    for at, line in enumerate(lines):
        is_sure = SPLIT_DIGRAPH.fullmatch(line.text) or ABOUT_A_SPELLING.fullmatch(line.text)
        if is_sure and not line.note:
            line.is_title = True
        elif sound := AS_IN.fullmatch(line.text):
            line.is_title |= _is_in_words_below(sound[1], lines, at)
        elif _may_be_letters(line.text) and _is_in_words_below(line.text, lines, at):
            found.append(line)
    for line in found:
        if len(found) > 1 or line.text.endswith("-"):
            line.is_title = True
        elif line is lines[0] and len(lines) > 3 and line.text != "a":
            is_in_all = all(line.text in each.text for each in lines[1:])
            line.is_title = line.is_doubtful = is_in_all


def _is_in_words_below(letters: str, lines: list[Line], at: int) -> bool:
    below = [each.text[:LONGEST_TITLE] for each in lines[at + 1 : at + 3]]
    words = below[0] if below and is_run(below[0]) else ", ".join(below)
    return not lines[at].note and names_their_pattern(letters, words)


def _may_be_letters(text: str) -> bool:
    is_no_word = text in _SOUNDS or text not in common_words()
    return (len(text) < 4 and is_no_word) or (len(text) < 6 and text.endswith("-"))


def _names_topic(line: Line, following: list[Line]) -> bool:
    """Whether it is like "Week 4: silent letters", whose words are on the lines below it."""
    if line.note or line.is_numbered or len(line.text) > LONGEST_TITLE:
        return False
    head, rest = split_note(line.text)
    below = list(dropwhile(_heads_some_words, following))[:2] if rest else []
    if not (below and may_be_words(below[0])):
        return False
    heads, notes = zip(*(split_note(each.text[:LONGEST_TITLE]) for each in below), strict=True)
    if TOPIC_LABEL.fullmatch(head):
        # Or else it is a word with its meaning, like them.
        return not any(notes) or may_head_words(heads[0])
    if not may_head_words(head):
        return False
    is_run_below = len(parts_of(heads[0])) > 1
    is_part_below = bool(notes[0]) or names_a_part(following[0].text.removesuffix(":"))
    is_listed_below = is_run_below or (len(below) > 1 and len(heads[0].split()) < 3)
    words, parts = rest.split(), parts_of(rest)
    if KIND_OF_WORDS.fullmatch(head):  # "Bonus words: ice cream".
        is_phrase = len(parts) == 1 and not TOPIC_WORDS.isdisjoint(words)
    elif len(parts) == 1:
        may_be_spaced = len(words) > 2 and TOPIC_WORDS.isdisjoint(words)
        is_phrase = not (may_be_spaced and (is_part_below or _are_alike(words)))
    else:
        is_joined = words[-2:-1] in (["and"], ["und"]) and rest[0].isupper()
        is_chapter = is_joined and not (is_run_below or is_part_below)
        is_phrase = len(parts) <= 3 and (is_chapter or not _are_words(rest))
    return bool(TOPIC.search(rest) or OF_WORDS.match(rest) or (is_phrase and is_listed_below))


def _is_about_the_list(first: Line, below: list[Line]) -> bool:
    """Whether it is like "Oak Class - Spellings" or "Diktat: Im Wald", and has no words itself."""
    text, (head, rest) = first.text, split_note(first.text[:LONGEST_TITLE])
    if first.note or first.is_numbered or len(text) > LONGEST_TITLE:
        return False
    if " " not in text or text[0].islower() or is_sentence(text) or "__" in text:
        return False
    if rest and (may_head_words(head) or is_run(rest) or any(map(_has_note, below))):
        return False
    has_words = text.count(",") > 1 or re.search(r", [a-z]+$", text) or is_run(text, longest=1)
    return bool(ABOUT_A_LIST.search(text)) and not has_words


def _is_dated(line: Line) -> bool:
    """Whether it is like "Spellings: w/c 3 March", whose second half is no run of words."""
    head, rest = split_note(line.text[:LONGEST_TITLE])
    is_date = DATED_TITLE.match(rest) or (NUMBERED_TITLE.search(rest) and rest[-1].isdigit())
    has_words = re.search(r"\D,|:", rest)  # Unlike "Autumn 2, Week 1".
    return bool(is_date) and may_head_words(head) and not has_words


def _heads_some_words(line: Line) -> bool:
    """Such as a group's name, which may stand between a week's title and its first word."""
    return (line.is_title or line.text.endswith(":")) and not NUMBERED_TITLE.search(line.text)


def _are_alike(words: list[str]) -> bool:
    """As "cat dog hen" and "Hund Katze Maus" are."""
    return all(map(str.istitle, words)) or all(len(w) > 1 and w in accepted_words() for w in words)


def _are_words(text: str) -> bool:
    """Unlike "ai, ay and a-e"."""
    parts = parts_of(text)
    are_letters = all(LETTER_PATTERN.fullmatch(p) and p not in common_words() for p in parts[1:])
    are_phrases = "," in text and text.islower() and TOPIC_WORDS.isdisjoint(text.split())
    return (is_run(text) or are_phrases) and not are_letters


def _has_note(line: Line) -> bool:
    return bool(line.note or split_note(line.text[:LONGEST_TITLE])[1])
