"""Spellings often come home inside a letter or a message."""

import re
from dataclasses import replace
from itertools import takewhile

from puzzles.words.reading.items import is_run, split_note
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.phrases import (
    ADDRESS,
    BONUS,
    CHAT_FIRST,
    END_OF_RUN,
    FAREWELL,
    GREETING,
    GREETING_FIRST,
    LABEL,
    LEAD_IN,
    LONG_RUN,
    MAIL_FIELD,
    NUMBERED_TITLE,
    RUN_THEN_SENTENCE,
    SPELLING,
    SUBJECT,
    TITLE_WORD,
)
from puzzles.words.reading.titles import may_head_words

_LONGEST_MESSAGE = 500
_LONGEST_LETTER = 30  # Lines.
_LONGEST_FAREWELL = 6  # Lines, with a name, a post and a school.
_SENTENCE_END = re.compile(r"(?<=[.!]) (?=[A-Z])")


def unfolded(lines: list[Line]) -> list[Line]:
    if len(lines) > _LONGEST_LETTER:
        return lines
    greeting: list[Line] = []
    if lines and not lines[0].note and (found := _opening_chat(lines[0].text)):
        greeting = [replace(lines[0], text=found[1], is_greeting=True)]
        lines = [replace(lines[0], text=found[2][0].upper() + found[2][1:]), *lines[1:]]
    messages = [message for line in lines for message in _messages_in(line)]
    is_alone = len(messages) == 1
    return greeting + [part for line in messages for part in _parts_of_message(line, is_alone)]


def mark_greetings(lines: list[Line]) -> None:
    fields = list(takewhile(lambda line: MAIL_FIELD.fullmatch(line.text), lines))
    opening = fields if any(ADDRESS.search(line.text) for line in fields) else []
    rest = lines[len(opening) :]
    # A list of greetings may have a comma after each.
    is_listed = all(line.text.endswith(",") and " " not in line.text for line in rest[:2])
    if len(rest) > 2 and GREETING.fullmatch(rest[0].text) and not is_listed:
        opening.append(rest.pop(0))
    if opening:
        for line in (*opening, *_farewell(rest)):
            line.is_greeting = True


def mark_other_homework(lines: list[Line]) -> None:
    """A homework sheet has a paragraph or a line for each subject."""
    if len(lines) > _LONGEST_LETTER or not any(SPELLING.match(line.text) for line in lines):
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


def _opening_chat(text: str) -> re.Match[str] | None:
    """What is said before a message comes to its words, and the rest."""
    if len(text) > _LONGEST_MESSAGE:
        return None
    if (found := CHAT_FIRST.fullmatch(text)) and " " in (said := found[1]):
        has_words = is_run(said) or LONG_RUN.search(said) or LEAD_IN.fullmatch(said)
        if not (has_words or NUMBERED_TITLE.search(said)):
            return found
    return GREETING_FIRST.fullmatch(text)


def _messages_in(line: Line) -> list[Line]:
    """One line may tell of several weeks: "This week's words are…. Next week's words are…."."""
    if line.note or len(line.text) > _LONGEST_MESSAGE:
        return [line]
    messages = [""]
    for sentence in _SENTENCE_END.split(line.text):
        if _gives_words(sentence) and _gives_words(messages[-1]):
            messages.append("")
        messages[-1] = f"{messages[-1]} {sentence}".lstrip()
    return [replace(line, text=text) for text in messages] if len(messages) > 1 else [line]


def _gives_words(text: str) -> bool:
    return bool(LEAD_IN.fullmatch(text) or LABEL.fullmatch(text))


def _parts_of_message(line: Line, is_alone: bool) -> list[Line]:
    """A message typed in one line, as its lead-in, its words and what follows them."""
    text, before, after = line.text, "", ""
    if line.note or len(text) > _LONGEST_MESSAGE:
        return [line]
    if found := LEAD_IN.fullmatch(text) or _label_in_a_message(text):
        before, text = f"{found[1]}:", found[2]
    elif not (is_alone or LONG_RUN.match(text)):
        return [line]
    if (found := RUN_THEN_SENTENCE.fullmatch(text)) and (before or found[2]):
        text, after = found[1], found[2] or ""
    if before and (end := END_OF_RUN.search(text, text.find(", "))):
        text, after = text[: end.start()], f"{text[end.end() :]} {after}".strip()
    head, note = split_note(text)
    if not is_run(note or text) or (note and not may_head_words(head)):
        return [line]
    label, rest = split_note(after)
    has_words = is_run(after if after.islower() else rest) or BONUS.fullmatch(label)
    ending = replace(line, text=after, is_greeting=not (is_sentence(after) or has_words))
    return [
        each for each in (replace(line, text=before), replace(line, text=text), ending) if each.text
    ]


def _label_in_a_message(text: str) -> re.Match[str] | None:
    """Not a plain "Spellings: cat, dog", which is read as a title and its words."""
    found = LABEL.fullmatch(text)
    if not (found and ("," in found[1] or _goes_on(found[2]))):
        return None
    is_worded = " " in found[1] and LONG_RUN.match(found[2])
    return found if is_worded or TITLE_WORD.search(found[1]) else None


def _goes_on(run: str) -> bool:
    """Whether it ends as a sentence does, or has something after it."""
    return bool(RUN_THEN_SENTENCE.fullmatch(run) or END_OF_RUN.search(run, run.find(", ")))
