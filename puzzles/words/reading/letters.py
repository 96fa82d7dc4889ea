"""Spellings often come home inside a letter or a homework sheet."""

from itertools import takewhile

from puzzles.words.reading.lines import Line
from puzzles.words.reading.phrases import (
    ADDRESS,
    FAREWELL,
    GREETING,
    MAIL_FIELD,
    PHONE_SIGNATURE,
    SPELLING,
    SUBJECT,
)

LONGEST_LETTER = 30  # Lines.
_LONGEST_FAREWELL = 6  # Lines, with a name, a post and a school.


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
    if opening:
        for line in (*opening, *_farewell(rest)):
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


def _farewell(lines: list[Line]) -> list[Line]:
    """A letter's last lines. Further up, "Thank you for your help" may stand above the words."""
    last = lines[-_LONGEST_FAREWELL:]
    for index, line in enumerate(last):
        is_near_end = len(last) - index <= 3 or (index > 0 and len(line.text.split()) <= 3)
        if is_near_end and FAREWELL.fullmatch(line.text):
            return last[index:]
    return []
