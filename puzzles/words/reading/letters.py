"""Spellings often come home inside a letter or a homework sheet."""

import re
from itertools import takewhile

from puzzles.words.grammar import is_one_word
from puzzles.words.reading.items import is_run, parts_of, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line
from puzzles.words.reading.phrases import (
    ADDRESS,
    FAREWELL,
    GREETING,
    MAIL_FIELD,
    PHONE_SIGNATURE,
    SIGN_OFF,
    SPELLING,
    SUBJECT,
)

LONGEST_LETTER = 30  # Lines.
_LONGEST_FAREWELL = 6  # Lines, with a name, a post and a school.
_SIGNATURE = re.compile(r"(?:Mrs?|Ms|Miss|Frau|Herr)\.? [A-ZÄÖÜ].{,30}")


def mark_greetings(lines: list[Line]) -> None:
    fields = list(takewhile(lambda line: MAIL_FIELD.fullmatch(line.text), lines))
    opening = fields if any(ADDRESS.search(line.text) for line in fields) else []
    rest = lines[len(opening) :]
    # A list of greetings may have a comma after each.
    is_listed = all(line.text.endswith(",") and " " not in line.text for line in rest[:2])
    if len(rest) > 2 and GREETING.fullmatch(rest[0].text) and not is_listed:
        opening.append(rest.pop(0))
    if rest and PHONE_SIGNATURE.fullmatch(rest[-1].text):
        rest.pop().is_greeting = True
    for line in (*opening, *_farewell(rest)) if opening else _sign_off(rest):
        line.is_greeting = True


def mark_other_homework(lines: list[Line]) -> None:
    """A homework sheet has a paragraph or a line for each subject."""
    if len(lines) > LONGEST_LETTER or not any(SPELLING.match(line.text) for line in lines):
        return
    is_other = False
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        below = following.text if following and following.number == line.number + 1 else ""
        if found := SUBJECT.fullmatch(line.text):
            # "Reading" may be a word to learn, with more of them below it.
            line.is_other_homework = bool(found[1]) or " " in below
            is_other = line.is_other_homework and not found[1]
        elif is_other and not SPELLING.match(line.text):
            line.is_other_homework = True
        is_other &= line.is_other_homework and bool(below)


def _is_sign_off(text: str) -> bool:
    is_farewell = " " in text and text != "Thank you" and FAREWELL.fullmatch(text)
    return bool(is_farewell or SIGN_OFF.fullmatch(text))


def _sign_off(lines: list[Line]) -> list[Line]:
    """Such as "Good luck!", below words that are unlike it. A list of phrases may have it."""
    start = max(len(lines) - 2, 1)
    if len(lines) > LINES_SAMPLED or any(line.note for line in lines[start:]):
        return []
    for at, line in enumerate(lines[start:], start):
        is_signed = at == len(lines) - 2 and _SIGNATURE.fullmatch(lines[-1].text)
        is_farewell = _is_sign_off(line.text) or (is_signed and FAREWELL.fullmatch(line.text))
        if is_farewell and not line.is_numbered and _are_plain_words(lines[:at]):
            return lines[at:] if is_signed or _is_sign_off(lines[-1].text) else []
    return []


def _are_plain_words(lines: list[Line]) -> bool:
    heads = (split_note(line.text[:1000]) for line in lines[1:] or lines)
    words = [part for head, rest in heads for part in parts_of(rest if is_run(rest) else head)]
    phrases = [word for word in words if not is_one_word(word) and word[0].isupper()]
    return len(words) > 2 and 4 * len(phrases) <= len(words)


def _farewell(lines: list[Line]) -> list[Line]:
    """A letter's last lines. Further up, "Thank you for your help" may stand above the words."""
    last = lines[-_LONGEST_FAREWELL:]
    for index, line in enumerate(last):
        is_near_end = len(last) - index <= 3 or (index > 0 and len(line.text.split()) <= 3)
        if is_near_end and FAREWELL.fullmatch(line.text):
            return last[index:]
    return []
