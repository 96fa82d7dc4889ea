"""Finding a list's titles, by their wording or by their place."""

import re
from itertools import pairwise

from puzzles.documents.tables import most
from puzzles.words.dictionary import common_words
from puzzles.words.grammar import without_article
from puzzles.words.reading.items import is_run, parts_of, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.phrases import (
    COMMENT,
    DATED_TITLE,
    FIELD,
    HEADING,
    INSTRUCTION,
    KIND_OF_WORDS,
    LETTER_PATTERN,
    NUMBERED_TITLE,
    SPELLING,
    SUBHEADING,
    TITLE_WORD,
    TOPIC,
    TOPIC_LABEL,
    TOPIC_WORDS,
    WHEN,
)

_LONGEST_TITLE = 200
_PREFIXES = {"in", "re", "sub", "co", "ex", "anti", "auto", "over", "sh", "non"}  # Words too.
_DIGIT = re.compile(r"\d")


def is_title(text: str) -> bool:
    """Whether the text is a title wherever it stands. "shopping list" is not."""
    if len(text) > _LONGEST_TITLE:
        return False
    if text.rstrip(',;"').endswith(":") or COMMENT.match(text):
        return True
    if _DIGIT.search(text) and NUMBERED_TITLE.search(text):
        return True
    if KIND_OF_WORDS.fullmatch(text) or DATED_TITLE.match(text):
        return True
    is_worded = " " in text and not text[0].islower() and bool(TITLE_WORD.search(text))
    return is_worded and len(parts_of(text)) == 1 and not is_sentence(text)


def may_head_words(text: str) -> bool:
    """Whether it is a title where words follow it on its line: "Spellings: cat, dog"."""
    return is_title(text) or bool(HEADING.fullmatch(text))


def names_their_pattern(head: str, rest: str) -> bool:
    """Whether it is like "ai: rain, train" or "a-e: cake, made", and unlike "hop: hops, hopped"."""
    if not (found := LETTER_PATTERN.fullmatch(head)) or not is_run(rest, longest=1):
        return False
    words = parts_of(rest)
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


def mark_titles(lines: list[Line]) -> None:
    """Find the titles that only their place gives away."""
    _mark_underlined(lines)
    for index, line in enumerate(lines[:LINES_SAMPLED]):
        line.is_title |= _is_dated(line) or _names_topic(line, lines[index + 1 : index + 3])
    for line, following in pairwise(lines[:LINES_SAMPLED]):
        if HEADING.fullmatch(line.text) and not (line.text.islower() or line.note):
            line.is_title |= len(parts_of(following.text[:_LONGEST_TITLE])) > 2
        line.is_title |= _says_when(line, following) or _heads_spellings(line, following)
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
    if not first.is_title and _is_above_articles(lines[:20]):
        first.is_title = first.is_doubtful = True


def may_be_words(line: Line) -> bool:
    if line.is_title or line.is_heading or line.is_hidden or line.is_stray:
        return False
    if line.is_greeting or line.is_other_homework or line.is_footnote:
        return False
    if line.text.isalpha():
        return True
    is_other = FIELD.match(line.text) or (is_title(line.text) and not is_sentence(line.text))
    return not is_other and any(map(str.isalpha, line.text))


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


def _says_when(line: Line, following: Line) -> bool:
    """Whether it is like "Next week", above words that it is unlike."""
    found = WHEN.fullmatch(line.text[:_LONGEST_TITLE])
    if not found or line.text[0].islower() or line.note or line.is_numbered:
        return False
    is_remark = not found[1] or _DIGIT.search(found[1]) or INSTRUCTION.search(found[1])
    below = following.text[:_LONGEST_TITLE]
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


def _is_dated(line: Line) -> bool:
    """Whether it is like "Spellings: w/c 3 March", whose second half is no run of words."""
    head, rest = split_note(line.text[:_LONGEST_TITLE])
    is_date = DATED_TITLE.match(rest) or (NUMBERED_TITLE.search(rest) and rest[-1].isdigit())
    has_words = re.search(r"\D,|:", rest)  # Unlike "Autumn 2, Week 1".
    return bool(is_date) and may_head_words(head) and not has_words


def _names_topic(line: Line, below: list[Line]) -> bool:
    """Whether it is like "Week 4: silent letters", whose words are on the lines below it."""
    if line.note or line.is_numbered or len(line.text) > _LONGEST_TITLE:
        return False
    head, rest = split_note(line.text)
    if not (rest and below and may_be_words(below[0])):
        return False
    heads, notes = zip(*(split_note(each.text[:_LONGEST_TITLE]) for each in below), strict=True)
    if TOPIC_LABEL.fullmatch(head):
        return not any(notes)  # Or else it is a word with its meaning, like them.
    if not may_head_words(head):
        return False
    is_run = len(parts_of(heads[0])) > 1
    is_listed_below = is_run or (len(below) > 1 and len(heads[0].split()) < 3)
    words = rest.split()
    is_short = len(words) <= 2 and not KIND_OF_WORDS.fullmatch(head)  # "Bonus words: ice cream".
    is_worded = is_short or not TOPIC_WORDS.isdisjoint(words)  # Unlike "cat dog hen".
    is_phrase = len(parts_of(rest)) == 1 and is_worded
    return bool(TOPIC.search(rest)) or (is_phrase and is_listed_below)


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
