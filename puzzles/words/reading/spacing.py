"""Words that only spaces or full stops keep apart."""

import re

from puzzles.documents.tables import most
from puzzles.words.entries import ListEntry
from puzzles.words.grammar import ENDING, LINKS, with_their_articles
from puzzles.words.reading.items import is_loose_run, parts_of, split_note, undecorated
from puzzles.words.reading.phrases import INSTRUCTION, SIGHT_WORD, SURE_LABEL
from puzzles.words.reading.titles import may_head_words, names_their_pattern

_LONGEST_RUN = 500
_WORD = r"[^\W\d]+(?:['’-][^\W\d]+)?"
# A phone turns two spaces into a full stop.
_STOPPED_EACH = re.compile(rf"(?:{_WORD}\. ){{3,}}{_WORD}\.?")
_LABEL = r"[^:]{,60}(?i:spellings|words)(?::| are) "
_STOPPED_ONCE = re.compile(rf"({_LABEL})?((?:{_WORD} ){{3,}}{_WORD})\.")
_SLASHED = re.compile(rf"{_WORD}(?:/{_WORD})+(?: {_WORD}(?:/{_WORD})+){{2,}}")  # "sea/see be/bee …"
_PLUS_MORE = re.compile(
    r"(, (?:d(?:er|ie|as) )?[^\s,]+),? (?:plus|sowie|und zusätzlich):? (?!sign)"
)
_PLUS_SIGN = re.compile(r"(, [^,+]+, [^,+]+) \+ ")
_PART_IN_BRACKETS = re.compile(r" \((?:tricky|challenge|bonus)(?: words?)?: ([^()]+)\)$", re.I)
_TWO_ALIKE = re.compile(r"([a-z]{2})[a-z]* \1[a-z]+")  # "cry cries", "there their".


def with_commas(text: str, is_alone: bool) -> str:
    """For a run that would be read as sentences or phrases."""
    if len(text) > _LONGEST_RUN or " " not in text:
        return text
    text = _PLUS_MORE.sub(r"\1, ", text) if is_loose_run(split_note(text)[1] or text) else text
    label, rest = split_note(text)
    if _heads_a_row(label, rest.split()):
        return f"{label}: {', '.join(rest.split())}"
    if ", " in text and text.count("+") == 1 and "=" not in text and not text.endswith("."):
        text = _PLUS_SIGN.sub(r"\1, ", text)
    text = _PART_IN_BRACKETS.sub(r", \1", text) if ", " in text else text
    if _SLASHED.fullmatch(text):
        return text.replace(" ", ", ")
    if _STOPPED_EACH.fullmatch(text):
        return text.removesuffix(".").replace(". ", ", ")
    found = _STOPPED_ONCE.fullmatch(text)
    if not (found and found[2].islower() and (is_alone or (found[1] or "").endswith(": "))):
        return text
    words = found[2].split()
    is_prose = INSTRUCTION.search(found[2]) or not LINKS.isdisjoint(words)
    return text if is_prose else (found[1] or "") + ", ".join(words)


def _heads_a_row(label: str, words: list[str]) -> bool:
    """As in "sh - ship shop fish" and "Tricky: he she we"."""
    if len(words) < 2 or not all(map(str.isalpha, words)):
        return False
    if _are_sight_words(words):
        return may_head_words(label) or bool(SURE_LABEL.fullmatch(label))
    is_sure = SURE_LABEL.fullmatch(label) and LINKS.isdisjoint(words) and len(words) > 2
    return bool(is_sure) or (len(words) > 2 and names_their_pattern(label, ", ".join(words)))


def is_spaced(texts: list[str]) -> bool:
    """Whether spaces part the words, as in "cat dog hen", and don't join them: "polar bear"."""
    if len(texts) > 2 and most(_TWO_ALIKE.fullmatch(text) for text in texts):
        return True
    parts = [re.sub(r"\(.*", "", part).split() for text in texts for part in parts_of(text)]
    runs = [words for words in parts if _may_be_a_run(words)]
    if len(parts) == 1:
        return bool(runs) or len(parts[0]) > 3
    rows = [text.split() for text in texts if len(parts_of(text)) == 1]
    if rows and all(len(words) > 3 and words in runs and words[0].islower() for words in rows):
        return True  # Whatever other lines have commas.
    shortest = 3 if any(len(words) > 4 for words in runs) else 4
    in_long_runs = sum(len(words) for words in runs if len(words) >= shortest)
    full = parts[:-1] if len(parts) > 2 else parts  # The last of several rows may be short.
    is_grid = len(runs) == len(parts) > 1 and all(len(words) > 2 for words in full)
    return is_grid or 2 * in_long_runs > sum(map(len, parts)) > 5


def _may_be_a_run(words: list[str]) -> bool:
    return len(words) > 5 or LINKS.isdisjoint(map(str.lower, words)) or _are_sight_words(words)


def _are_sight_words(words: list[str]) -> bool:
    """Such as "the to I no go", whose small words would make it pass for a phrase."""
    count = sum(bool(SIGHT_WORD.fullmatch(word)) for word in words)
    return count > 2 and 5 * count >= 4 * len(words) and all(map(str.isalpha, words))


def split_at_spaces(entry: ListEntry) -> list[ListEntry]:
    if entry.note:
        return [entry]
    bare = (word if ENDING.fullmatch(word) else word.lstrip("-–") for word in entry.written.split())
    words = with_their_articles(list(filter(None, map(undecorated, bare))))
    return [ListEntry(word) for word in words if any(map(str.isalpha, word))]
