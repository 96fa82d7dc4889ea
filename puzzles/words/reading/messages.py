"""A message has its greeting, lead-in, words and last remarks on one line. This parts them."""

import re
from dataclasses import replace

from puzzles.words.reading.items import is_run, split_note
from puzzles.words.reading.letters import LONGEST_LETTER
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.naming import names_a_part
from puzzles.words.reading.phrases import (
    BONUS,
    GREETING,
    ITEM,
    LEAD_IN,
    NUMBERED_TITLE,
    TITLE_WORD,
)
from puzzles.words.reading.titles import may_head_words

_LONGEST_MESSAGE = 500
_SENTENCE_END = re.compile(r"(?<=[.!]) (?=[A-Z])")
_EMOJI = "[☀-➿\U0001f300-\U0001faff]+"
# "Here are this week's spellings 😊 could, would, should".
_LACKS_COLON = re.compile(
    rf"((?i:spellings|words|wörter)[^,:.]{{,30}}?(?= ?{_EMOJI})"
    r"|(?i:week['’]?s (?:spellings|words)|(?:spellings|words) (?:for )?(?:this|next) week)(?= ))"
    rf" ?(?:{_EMOJI} ?)?(?=(?:d(?:er|ie|as) )?\w+, {ITEM}, )"
)
# "… and the tricky words are people and oh."
_MORE_WORDS = re.compile(
    r"(?:[.,]| and| plus){1,2} (?:the )?(?:(?:two|three|\d) )?(tricky|challenge|bonus) words?"
    r"(?::| are| is|(?= \w+(?:,| and) )) ([^.:]+)",
    re.I,
)
# Before a message that speaks of its words: "Hi all, spellings this week: …".
_GREETING_FIRST = re.compile(
    r"((?i:dear|hi|hello|hey|good|morning|evening|liebe|hallo)(?: [^\s,!:]+){,4}[,!]) "
    r"((?=\S+[^,] )[^,:]{,60}(?i:spellings|words|wörter|week).*)"
)
# "Sorry, forgot to send these. Spellings for Friday: …".
_CHAT_FIRST = re.compile(
    r"([^:]{,150}[,.!]) ([^:,.!]{,40}(?i:spellings|words|wörter)[^:,.!]{,30}: .+)"
)
# "Hi all, spellings this week: knee, knock, know. Test on Friday!"
_LABEL = re.compile(rf"([A-Z][^:]{{,110}}): ((?:\S+|{ITEM}), .*)")
# A letter may go on in lower case below its greeting, as German ones do.
_AFTER_GREETING = re.compile(r"(?:[^\s:]+ ){2}[^:]{,100}: [^,]{1,30}, ")
# No sentence begins with four single words between commas.
_LONG_RUN = re.compile(r"(?:[^\s,]+, ){3}")
_RUN_THEN_SENTENCE = re.compile(
    rf"(.*?\w, (?:\S+|{ITEM})(?:,| &| and| und| et| y) {ITEM})"
    r"(?: (?:for|by|before) [^,.]{3,30})?\.(?: ([A-Z].*))?"
)
# After a lead-in, less is needed to tell where the words stop.
_END_OF_RUN = re.compile(
    r"(?: (?:for|by|before) [^,.]{3,30})?(?:(?<!Mr)(?<!Mrs)(?<!Dr)(?<!St)[.!]+(?: |$)"
    rf"| ?{_EMOJI}(?: (?=[A-Z][a-z]* \w)|$)"
    r"| (?:[-–] )?(?=\(?(?i:test|due|diktat) (?:is|on|am|ist|\w+day)\b))"
)


def unfolded(lines: list[Line]) -> list[Line]:
    if len(lines) > LONGEST_LETTER:
        return lines
    for line in lines:
        if len(line.text) <= _LONGEST_MESSAGE:
            line.text = _LACKS_COLON.sub(r"\1: ", line.text)
    greeting: list[Line] = []
    if lines and not lines[0].note and (found := _opening_chat(lines[0].text)):
        greeting = [replace(lines[0], text=found[1], is_greeting=True)]
        lines = [_as_a_sentence(replace(lines[0], text=found[2])), *lines[1:]]
    elif (
        len(lines) > 1
        and GREETING.fullmatch(lines[0].text)
        and _AFTER_GREETING.match(lines[1].text)
    ):
        lines = [lines[0], _as_a_sentence(lines[1]), *lines[2:]]
    messages = [message for line in lines for message in _messages_in(line)]
    is_alone = len(messages) == 1
    return greeting + [part for line in messages for part in _parts_of_message(line, is_alone)]


def _as_a_sentence(line: Line) -> Line:
    return replace(line, text=line.text[0].upper() + line.text[1:])


def _opening_chat(text: str) -> re.Match[str] | None:
    """What is said before a message comes to its words, and the rest."""
    if len(text) > _LONGEST_MESSAGE:
        return None
    if (found := _CHAT_FIRST.fullmatch(text)) and " " in (said := found[1]):
        has_words = is_run(said) or _LONG_RUN.search(said) or LEAD_IN.fullmatch(said)
        if not (has_words or _heads_a_part(found[2]) or NUMBERED_TITLE.search(said)):
            return found
    return _GREETING_FIRST.fullmatch(text)


def _messages_in(line: Line) -> list[Line]:
    """One line may tell of several weeks: "This week's words are…. Next week's words are…."."""
    if line.note or len(line.text) > _LONGEST_MESSAGE:
        return [line]
    messages = [""]
    for sentence in _SENTENCE_END.split(_MORE_WORDS.sub(_as_a_part, line.text)):
        is_next = _gives_words(sentence) and _gives_words(messages[-1])
        if is_next or (messages[-1] and _heads_a_part(sentence)):
            messages.append("")
        messages[-1] = f"{messages[-1]} {sentence}".lstrip()
    return [replace(line, text=text) for text in messages] if len(messages) > 1 else [line]


def _as_a_part(found: re.Match[str]) -> str:
    return f". {found[1].capitalize()} words: {found[2].replace(' and ', ', ')}"


def _heads_a_part(text: str) -> bool:
    """Such as "Tricky words: …", so that the main words came before it."""
    head, rest = split_note(text)
    return bool(rest) and names_a_part(head)


def _gives_words(text: str) -> bool:
    return bool(LEAD_IN.fullmatch(text) or _LABEL.fullmatch(text))


def _parts_of_message(line: Line, is_alone: bool) -> list[Line]:
    """A message typed in one line, as its lead-in, its words and what follows them."""
    text, before, after = line.text, "", ""
    if line.note or len(text) > _LONGEST_MESSAGE:
        return [line]
    if found := LEAD_IN.fullmatch(text) or _label_in_a_message(text):
        before, text = f"{found[1]}:", found[2]
    elif not (is_alone or _LONG_RUN.match(text)):
        return [line]
    if (found := _RUN_THEN_SENTENCE.fullmatch(text)) and (before or found[2]):
        text, after = found[1], found[2] or ""
    if before and (end := _END_OF_RUN.search(text, text.find(", "))):
        text, after = text[: end.start()], f"{text[end.end() :]} {after}".strip()
    head, note = split_note(text)
    if not is_run(note or text) or (note and not may_head_words(head)):
        return [line]
    label, rest = split_note(after)
    has_words = is_run(after if after.islower() else rest) or BONUS.fullmatch(label)
    ending = replace(line, text=after, is_greeting=not (is_sentence(after) or has_words))
    parts = replace(line, text=before), replace(line, text=text), ending
    return [part for part in parts if part.text]


def _label_in_a_message(text: str) -> re.Match[str] | None:
    """Not a plain "Spellings: cat, dog", which is read as a title and its words."""
    found = _LABEL.fullmatch(text)
    if not (found and ("," in found[1] or _goes_on(found[2]))):
        return None
    is_worded = " " in found[1] and _LONG_RUN.match(found[2])
    return found if is_worded or TITLE_WORD.search(found[1]) else None


def _goes_on(run: str) -> bool:
    """Whether it ends as a sentence does, or has something after it."""
    return bool(_RUN_THEN_SENTENCE.fullmatch(run) or _END_OF_RUN.search(run, run.find(", ")))
