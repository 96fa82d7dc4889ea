"""Finding the titles that only their place gives away."""

import re
from itertools import pairwise

from puzzles.documents.tables import most
from puzzles.words.dictionary import common_words
from puzzles.words.grammar import without_article
from puzzles.words.reading.items import is_run, parts_of, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.phrases import (
    FORMS_TITLE,
    HEADING,
    INSTRUCTION,
    PAIRED_TITLE,
    SPELLING,
    SUBHEADING,
    WHEN,
)
from puzzles.words.reading.titles import LONGEST_TITLE, is_title
from puzzles.words.reading.topics import mark_topics

_WORDS_TOO = {"Word", "WORD", "Spelling", "Vocabulary"}  # "Word" is learnt with "work" and "worm".


def mark_titles(lines: list[Line]) -> None:
    _mark_underlined(lines)
    mark_topics(lines)
    for line, following in pairwise(lines[:LINES_SAMPLED]):
        if HEADING.fullmatch(line.text) and not (line.text.islower() or line.note):
            line.is_title |= len(parts_of(following.text[:LONGEST_TITLE])) > 2
        line.is_title |= _says_which_week(line, following) or _heads_spellings(line, following)
        line.is_title |= _heads_pairs(line, following)
    for line in _subheadings(lines[:LINES_SAMPLED]):
        line.is_title = True
    if len(lines) < 2:
        return
    blocks = _blocks(lines)
    if len(blocks) > 1 and all(map(_has_own_title, blocks)):
        for block in blocks:
            block[0].is_title = True
    for block in blocks:
        block[0].is_title |= bool(HEADING.fullmatch(block[0].text)) and _has_own_title(block)
    first, words = lines[0], lines[0].text.split()
    is_phrase = len(words) > 1 and words[0].lower() in common_words() and words[-1].islower()
    is_apart = not first.is_numbered and all(line.is_numbered for line in lines[1:20])
    is_apart |= len(words) > 1 and not first.note and all(line.note for line in lines[1:20])
    is_own = (is_phrase or (is_apart and len(lines) > 2)) and _has_own_title(lines[:20])
    is_heading = HEADING.fullmatch(first.text) and not (first.note or first.is_numbered)
    first.is_title |= bool(is_heading) or is_own
    if first.is_title and first.text in _WORDS_TOO:
        is_alike = any(line.text[:3].lower() == first.text[:3].lower() for line in lines[1:6])
        first.is_title, first.is_doubtful = not is_alike, True
    if not first.is_title and _is_above_articles(lines[:20]):
        first.is_title = first.is_doubtful = True


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """The first lines of each paragraph of words. A letter's own paragraphs are not among them."""
    starts = [0, *(i for i in range(1, len(lines)) if lines[i].number > lines[i - 1].number + 1)]
    blocks = (lines[a : min(b, a + 20)] for a, b in pairwise([*starts, len(lines)][:100]))
    worded = ([line for line in block if not _is_around_words(line)] for block in blocks)
    return list(filter(None, worded))


def _is_around_words(line: Line) -> bool:
    return line.is_greeting or line.is_other_homework or is_sentence(line.text[:1000])


def _heads_spellings(line: Line, following: Line) -> bool:
    """Whether it is "Spellings" above words that it is unlike, or "Homework" above that."""
    if line.note or line.is_numbered:
        return False
    if line.text in {"Homework", "Hausaufgaben"}:
        return bool(SPELLING.match(following.text))
    is_unlike = following.is_numbered or following.text[:1].islower()
    return is_unlike and bool(SPELLING.fullmatch(line.text))


def _heads_pairs(line: Line, following: Line) -> bool:
    """Whether it is like "Opposites", above "hot - cold"."""
    is_worded = PAIRED_TITLE.fullmatch(line.text) or FORMS_TITLE.fullmatch(line.text)
    if not is_worded or line.note or line.is_numbered:
        return False
    below = following.text[:LONGEST_TITLE]
    return bool(split_note(below)[1]) or is_run(below)


def _says_which_week(line: Line, following: Line) -> bool:
    """Whether it is like "Next week", above words that it is unlike."""
    found = WHEN.fullmatch(line.text[:LONGEST_TITLE])
    if not found or line.text[0].islower() or line.note or line.is_numbered:
        return False
    is_remark = not found[1] or any(map(str.isdigit, found[1])) or INSTRUCTION.search(found[1])
    below = following.text[:LONGEST_TITLE]
    is_unlike = below[:1].islower() or following.is_numbered or is_run(below)
    return bool(is_remark) and (is_unlike or is_title(split_note(below)[0]) or ":" in below)


def _mark_underlined(lines: list[Line]) -> None:
    # With a rule under the next word too, they are lines to write on.
    is_underlined = not any(_is_rule(line.text) for line in lines[2:4])
    for index, (line, following) in enumerate(pairwise(lines)):
        if _is_rule(following.text):
            line.is_title |= (index == 0 and is_underlined) or following.text[0] == "="


def _is_rule(text: str) -> bool:
    return len(text) > 1 and not text.strip("=-_")


def _subheadings(lines: list[Line]) -> list[Line]:
    """Such as "Verben". They may be words to learn, unless one has a capital in mid-list."""
    found = [
        (line, below)
        for line, below in pairwise(lines)
        if SUBHEADING.fullmatch(line.text)
        and not (line.note or line.is_numbered or SUBHEADING.fullmatch(below.text))
    ]
    is_sure = any(line is not lines[0] and below.text[:1].islower() for line, below in found)
    return [line for line, _below in found] if is_sure else []


def _is_above_articles(lines: list[Line]) -> bool:
    """Whether it is like "Tiere", the only line with no article. So is the word "Mama"."""
    first, *rest = lines
    is_alone = first.text.isalpha() and first.text.istitle()
    if not is_alone or first.note or first.is_numbered or len(rest) < 3:
        return False
    words = (re.split(r"[,;(:=]| [-–] ", line.text[:200])[0].strip() for line in rest)
    return all(without_article(word) != word for word in words)


def _has_own_title(block: list[Line]) -> bool:
    """Whether one short line with a capital stands above single words that have none."""
    first, *rest = block
    is_short = len(first.text) < 60 and len(parts_of(first.text)) == 1
    if not (is_short and first.text[:1].isupper()) or first.note or split_note(first.text)[1]:
        return False
    words = [part for line in rest for part in parts_of(split_note(line.text[:200])[0])]
    is_plain = all(word[0].islower() for word in words) and most(" " not in w for w in words)
    return len(words) > 1 and is_plain and not first.is_numbered
