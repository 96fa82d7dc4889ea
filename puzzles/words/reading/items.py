"""Parting one line or cell into entries: "1. cat, dog", "natural(ly)", "friend - Freund"."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise

from puzzles.documents.tables import most
from puzzles.words import grammar
from puzzles.words.dictionary import accepted_words
from puzzles.words.entries import ListEntry
from puzzles.words.languages import ENGLISH

# Word's paste as private-use characters, and a phone's are emoji.
_BULLETS = "•‣→↩↪⤴⤵■-➿⭐\uf000-\uf0ff\U0001f300-\U0001faff"
_LETTERED = r"(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s)(?! [a-zA-Z]\.)"  # Unlike "z. B.".
_NUMBER = rf"\(?(?:\d{{1,6}}(?:\.?[º°ª]\.?|[.):])|{_LETTERED})"
MARKER = re.compile(rf"(?:{_NUMBER}|#?\d{{1,6}}(?: [-–])?(?=\s)|[-–—*+>·{_BULLETS}])\s*")
_SEPARATOR = re.compile(rf"[,;|/&\t、，{_BULLETS}]|\s[-–—·]\s|\s\s|(?<!\S){_NUMBER}(?! \()")  # noqa: RUF001
# Every separator has one of these, which are much quicker to look for.
_SEPARATING = re.compile(rf"[,;|/&\t、，{_BULLETS}\-–—·\d]|[\s.)]\s")  # noqa: RUF001
_BRACKETS = re.compile(r"\([^()]{0,300}\)")
_SOUND = re.compile(r"/([^\s/]{1,4})/(?= (?:sound|spel))")  # "Words with the /k/ sound".
_NOTE_MARK = re.compile(
    r"(?<=\S)(?: {1,9}(?:[-–—=→]|->)\s|\s?[:=]\s?|—|[-–]\s| (?=\[[^]]{2,40}\] \w))"
)
_WORD_THEN_SENTENCE = re.compile(r"([^\s,]{2,50})(?:, ?| )([^\W\d].{3,300}[.!?])")
_BRACKETED = re.compile(r"([^()]+)((?:\([^()]+\) ?){1,4})\.?")
_PREFIXED = re.compile(r"\(([^\W\d]+)-?\)([^\W\d]+)")
_WORD_SUM = re.compile(
    r"((?:der |die |das )?\w+(?: ?\+ ?(?:der |die |das )?\w+)+)"
    r"(?: ?(?:=|→|->) ?((?:der |die |das )?[^\W\d]+))?"
)
# The second is the one to learn: "copy → copied", "do not - don't".
DERIVED = re.compile(
    r"(([a-z]{2})[a-z]{,20}) ?(?:→|->) ?(\2[a-z]{1,25})"
    r"|(([A-Za-z])[a-z]{,9}(?: [a-z]{2,6}|not)) ?(?:[-–=:→]|->) ?(\5[a-z]{,9}['’][a-z]{1,2})"
)
_NUMBER_WORD = re.compile(r"([a-zà-ÿß-]{3,20}) (\d{1,4})")  # "eight 8"
_AND = re.compile(r"(?:^| )(?:and|und|et|y|e(?= h?i)) ")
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
            and not is_run(text)
            and re.search(rf"\b{re.escape(found[1])}", found[2], re.I)
        )
        return (found[1], found[2]) if found and is_own else (text, "")
    head, note = text[: mark.start()], text[mark.end() :].strip()
    if "__" in note and not note.strip("_ "):  # A line to write on.
        return head.strip(), ""
    rest = note.split(mark[0]) if mark[0].strip() else []
    phrases = [part for part in rest if " " in _without_pronoun(part)]
    is_alike = (
        len(phrases) in {0, len(rest)} or len(rest) > 2
    )  # Unlike "der Hund - die Hunde - dog".
    is_row = len(rest) > 1 and is_alike and all(map(grammar.is_one_word, phrases))
    is_numbering = head[-1].isdigit() and head.islower()  # As in "cat 2: dog".
    return (text, "") if is_row or is_numbering else (head.strip(), note)


def _without_pronoun(form: str) -> str:
    """So that "er fährt" and "am größten" are each one form of a word."""
    *before, last = form.strip().split(" ")
    kept = dropwhile(lambda word: not word or word in grammar.BEFORE_A_FORM, before)
    return " ".join([*kept, last])


def parts_of(text: str) -> list[str]:
    """What stands between the separators, where it has a letter."""
    if not _SEPARATING.search(text):
        return [text.strip()] if any(map(str.isalpha, text)) else []
    parts, start = [], 0
    for separator in _SEPARATOR.finditer(_hide_brackets(text)):
        parts.append(text[start : separator.start()].strip())
        start = separator.end()
    parts = [part for part in (*parts, text[start:].strip()) if any(map(str.isalpha, part))]
    if len(parts) > 1 and "," in text and not any(map(_AND.search, parts[:-1])):
        parts[-1:] = filter(None, _AND.split(parts[-1], maxsplit=1))
    return parts


def is_run(text: str, longest: int = 2) -> bool:
    parts = parts_of(_BRACKETS.sub("", text) if "(" in text else text)
    is_short = all(len(part.split()) <= longest for part in parts)
    return len(parts) > 1 and is_short and most(map(grammar.is_one_word, parts))


def is_loose_run(text: str) -> bool:
    """Where many may be phrases, as in "sich freuen, er freut sich, froh"."""
    parts = parts_of(_BRACKETS.sub("", text))
    are_short = all(len(part.split()) <= 3 for part in parts)
    return len(parts) > 2 and are_short and not text.endswith(("!", "?"))


def entries_in(text: str, language: str) -> Iterator[ListEntry]:
    """The entries of a line that has lost its number. They have not been checked yet."""
    if text.isalpha():
        yield ListEntry(text)
        return
    if worked_out := _worked_out(text, language):
        yield worked_out
        return
    for head, note in own_notes(text) or [split_note(text)]:
        for part in parts_of(_without_full_stop(head)):
            if part.isalpha() and not note:
                yield ListEntry(part)
                continue
            if grammar.ENDING.fullmatch(part):  # It keeps its dash, to be left out.
                yield ListEntry(part, note)
                continue
            for written, own_note in _forms(undecorated(unmarked(part)), language):
                yield ListEntry(written, grammar.joined(own_note, note))


def _worked_out(text: str, language: str) -> ListEntry | None:
    """The word that a line comes to, as "foot + ball", "eight 8" and "copy → copied" do."""
    if "+" in text and (word_sum := _WORD_SUM.fullmatch(text[:200])):
        whole = re.sub("[ +]", "", word_sum[1])
        if word_sum[2] or whole in accepted_words(language):
            return ListEntry(word_sum[2] or whole, word_sum[1])
    if number := _NUMBER_WORD.fullmatch(text):
        return ListEntry(number[1], number[2])
    if language == ENGLISH and (derived := DERIVED.fullmatch(text)):
        return ListEntry(derived[3] or derived[6], derived[1] or derived[4])
    return None


def own_notes(text: str) -> list[tuple[str, str]]:
    """Each word of a run with its note. Empty if the line is one word or run, with one note."""
    if len(clauses := _clauses(text)) < 2:
        return []
    pairs = [split_note(part.strip()) for part in clauses]
    are_own = all(note for _head, note in pairs) or _has_note_in_mid_run(pairs)
    return pairs if are_own else []


def _is_its_plural(head: str, note: str) -> bool:
    """As "die Füße" is of "der Fuß"."""
    noun, other = map(grammar.without_article, (head, note))
    return noun != head and note.startswith("die ") and noun[:1] == other[:1]


def _has_note_in_mid_run(pairs: list[tuple[str, str]]) -> bool:
    """As "Winter, frieren - er friert, kalt" has, unlike "go, went - gehen, ging"."""
    first = next((index for index, (_head, note) in enumerate(pairs) if note), 0)
    is_phrase = 0 < first < len(pairs) - 1 and not grammar.is_one_word(pairs[first][1])
    is_own = is_phrase or _is_its_plural(*pairs[first])
    return is_own and all(grammar.is_one_word(head) for head, _note in pairs)


def _without_full_stop(text: str) -> str:
    """That which ends a run such as "bunt, fallen, der Wind."."""
    is_ended = text.endswith(".") and text.count(",") > 1 and is_run(text)
    return text[:-1] if is_ended and not _ABBREVIATION.fullmatch(text.split()[-1][:20]) else text


def with_grammar_in_brackets(text: str, language: str) -> str:
    """A note stays as it was written: "careful - ends in -ful"."""
    if text.isalpha():
        return text
    if (whole := grammar.in_brackets(text, language)) == text:
        return text
    note = split_note(text)[1]
    if " " in note and not whole.endswith(note) and split_note(whole)[1]:
        return grammar.in_brackets(text.removesuffix(note), language) + note
    return whole


def _clauses(text: str) -> list[str]:
    cuts = [-1, *(mark.start() for mark in re.finditer("[;,]", _hide_brackets(text))), len(text)]
    return [text[start + 1 : end] for start, end in pairwise(cuts)]


def undecorated(text: str) -> str:
    """The text without what surrounds it. The apostrophe of "girls'" is part of the word."""
    text = text.strip(_DECORATION)
    if len(text) > 2 and text[0] + text[-1] in {"''", "‘’", "()"} and "(" not in text[1:]:
        text = text[1:-1]
    if " " in text or text.startswith(("¿", "¡")) or _ABBREVIATION.fullmatch(text[:20]):
        return text
    return text.rstrip(".!?").strip(_DECORATION)


def _forms(text: str, language: str) -> list[tuple[str, str]]:
    """Brackets hold endings, as in "equip (–ped, –ment)", or else a note."""
    if prefixed := _PREFIXED.fullmatch(text):
        return [(prefixed[2], ""), (prefixed[1] + prefixed[2], "")]
    if not (bracketed := _BRACKETED.fullmatch(text)):
        return [(text, "")]
    word, notes = bracketed[1].strip(_DECORATION), []
    words = [word]
    for space, bracket in re.findall(r"( ?)\(([^()]*)\)", text):
        inside = bracket.strip()
        endings = [ending.strip() for ending in re.split("[,/;]", inside)]
        letters = [ending.lstrip("-–—+ ") for ending in endings]
        is_marked = letters[0] != endings[0] or not (space or grammar.is_label(inside))
        if not (word and is_marked and all(map(str.isalpha, letters))):
            notes.append(inside)
        elif made := grammar.forms(word, letters, language):
            words += made
        else:
            notes.append(", ".join(f"-{ending}" for ending in letters))
    told = ", ".join(filter(grammar.is_grammar, notes))
    note = grammar.joined(told, ", ".join(each for each in notes if not grammar.is_grammar(each)))
    return [(each, note) for each in words]


def _hide_brackets(text: str) -> str:
    """The same length of text, with no separator left inside brackets or around a sound."""
    text = _SOUND.sub(r"_\1_", text) if "/ " in text else text
    return _BRACKETS.sub(_covered, text) if "(" in text else text


def _covered(brackets: re.Match[str]) -> str:
    return brackets[0] if brackets[0][1:-1].isalnum() else f"({'_' * (len(brackets[0]) - 2)})"
