"""Parting one line or cell into entries: "1. cat, dog", "natural(ly)", "friend - Freund"."""

import re
from collections.abc import Iterator

from puzzles.words.entries import ListEntry

_BULLETS = "•◦▪■□●○‣☐☑✓✔➢►→\uf000-\uf0ff"  # Word's paste as private-use characters.
_NUMBER = r"\(?(?:\d{1,6}[.):]|(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s))"
MARKER = re.compile(rf"(?:{_NUMBER}|#?\d{{1,6}}(?: [-–])?(?=\s)|[-–—*+>·{_BULLETS}])\s*")
_SEPARATOR = re.compile(rf"[,;|/&\t、，{_BULLETS}]|\s[-–—·]\s|\s\s|(?<!\S){_NUMBER}")  # noqa: RUF001
_BRACKETS = re.compile(r"\([^()]{0,300}\)")
_NOTE_MARK = re.compile(r"(?<=\S)(?: {1,9}(?:[-–—=→]|->)\s|\s?[:=]\s?|—|[-–]\s)")
_WORD_THEN_SENTENCE = re.compile(r"([^\s,]{2,50})(?:, ?| )([^\W\d].{3,300}[.!?])")
_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)\.?")
_PREFIXED = re.compile(r"\(([^\W\d]+)-?\)([^\W\d]+)")
_GERMAN_NOUN = re.compile(r"(?:der|die|das|(?:Der|Die|Das)(?= [A-ZÄÖÜ])) [^\W\d]+(?:-[^\W\d]+)*")
_ENDING = r"(?:¨|-?[äöüÄÖÜ]u?)?[-–]¨?[a-z]{0,5}"
GERMAN_PLURAL = re.compile(
    rf"({_GERMAN_NOUN.pattern})(?:, ?| (?=[-–¨]\S))((?:[äöü]u?, ?|{_ENDING}, ?)?{_ENDING})"
)
BARE_ENDING = re.compile(r"(?:¨|[äöü]u?)?[-–]¨?(?:e[nrs]?|n|s|se|(?:in)?nen)")
_LOOSE_ENDING = re.compile(rf"(?:^|[,;/] ?)({BARE_ENDING.pattern})(?![\w-])")
_WORD_SUM = re.compile(r"(\w+(?: ?\+ ?\w+)+) ?(?:=|→|->) ?([^\W\d]+)")
_GRAMMAR = re.compile(r"n|v|m|f|pl|adj|adv|noun|verb|adjective|adverb|plural")
_AND = re.compile(r"(?:^| )(?:and|und|et|y) ")
_DECORATION = ' "“”„«»*_+>[]=~`#:\u200b\ufeff'
_ABBREVIATION = re.compile(r"(?:Mrs?|Ms|Dr|St|Sra?|Mme|etc|.*\..*)\.")


def unmarked(text: str) -> str:
    """The text without its number or bullet."""
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def split_note(text: str) -> tuple[str, str]:
    """Part "cat - a furry pet" into its word and its note, but leave "cat - dog - hen" whole."""
    mark = _NOTE_MARK.search(_hide_brackets(text))
    if not mark:
        found = _WORD_THEN_SENTENCE.fullmatch(text)
        is_own = (
            found
            and not found[2][0].islower()
            and re.search(rf"\b{re.escape(found[1])}", found[2], re.I)
        )
        return (found[1], found[2]) if found and is_own else (text, "")
    head, note = text[: mark.start()], text[mark.end() :].strip()
    rest = note.split(mark[0])
    is_run = len(rest) > 1 and not any(" " in part.strip() for part in rest)
    is_numbering = head[-1].isdigit() and head.islower()  # As in "cat 2: dog".
    return (text, "") if is_run or is_numbering else (head.strip(), note)


def parts_of(text: str) -> list[str]:
    """What stands between the separators, where it has a letter."""
    parts, start = [], 0
    for separator in _SEPARATOR.finditer(_hide_brackets(text)):
        parts.append(text[start : separator.start()].strip())
        start = separator.end()
    parts = [part for part in (*parts, text[start:].strip()) if any(map(str.isalpha, part))]
    if len(parts) > 1 and "," in text and not any(map(_AND.search, parts[:-1])):
        parts[-1:] = filter(None, _AND.split(parts[-1], maxsplit=1))
    return parts


def entries_in(text: str) -> Iterator[ListEntry]:
    """The entries of a line that has lost its number. They have not been checked yet."""
    if text.isalpha():
        yield ListEntry(text)
        return
    if noun := GERMAN_PLURAL.match(text):
        word, meaning = split_note(noun[1] + text[noun.end() :])
        if word == noun[1]:  # Nothing follows the ending, or only a note does.
            yield ListEntry(word, f"{noun[2]} {meaning}".strip())
            return
    if "+" in text and (word_sum := _WORD_SUM.fullmatch(text[:200])):
        yield ListEntry(word_sum[2], word_sum[1])
        return
    pairs = [split_note(part.strip()) for part in re.split("[;,]", text)]
    if not all(note for _head, note in pairs):
        pairs = [split_note(text)]
    for head, note in pairs:
        for part in parts_of(head):
            if part.isalpha() and not note:
                yield ListEntry(part)
                continue
            for written, own_note in _forms(undecorated(unmarked(part))):
                yield ListEntry(written, " ".join(f"{own_note} {note}".split()))


def loose_endings(text: str) -> dict[str, str]:
    """Endings among a line's words, as in "Hund, der, -e", by the entry that each would make."""
    return {unmarked(ending): ending for ending in _LOOSE_ENDING.findall(text)}


def undecorated(text: str) -> str:
    """The text without what surrounds it. The apostrophe of "girls'" is part of the word."""
    text = text.strip(_DECORATION)
    if len(text) > 2 and text[0] + text[-1] in {"''", "‘’", "()"} and "(" not in text[1:]:
        text = text[1:-1]
    if " " in text or text.startswith(("¿", "¡")) or _ABBREVIATION.fullmatch(text[:20]):
        return text
    return text.rstrip(".!?").strip(_DECORATION)


def _forms(text: str) -> list[tuple[str, str]]:
    """Brackets hold endings, as in "equip (–ped, –ment)", or else a note."""
    if prefixed := _PREFIXED.fullmatch(text):
        return [(prefixed[2], ""), (prefixed[1] + prefixed[2], "")]
    if not (bracketed := _BRACKETED.fullmatch(text)):
        return [(text, "")]
    word, inside = bracketed[1].strip(_DECORATION), bracketed[2].strip()
    endings = [ending.strip() for ending in re.split("[,/;]", inside)]
    is_joined = not bracketed[1].endswith(" ") and not _GRAMMAR.fullmatch(inside)
    letters = [ending.lstrip("-–—+ ") for ending in endings]
    if all(map(str.isalpha, letters)) and (is_joined or letters[0] != endings[0]):
        if _GERMAN_NOUN.fullmatch(word):  # The article changes too: there is no "das Kinder".
            return [(word, ", ".join(f"-{ending}" for ending in letters))]
        return [(word + ending, "") for ending in ("", *letters)]
    return [(word, inside)]


def _hide_brackets(text: str) -> str:
    """The same length of text, with no separator left inside brackets."""
    return _BRACKETS.sub(_covered, text) if "(" in text else text


def _covered(brackets: re.Match[str]) -> str:
    return brackets[0] if brackets[0][1:-1].isalnum() else f"({'x' * (len(brackets[0]) - 2)})"
