"""Pointing out lines that were read as words, but stand out as a title or a sign-off does."""

from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.grammar import is_one_word, without_article
from puzzles.words.reading.capitals import may_be_a_name
from puzzles.words.reading.phrases import CHAT_WORD, FAREWELL, GROUP_NAME, SUBHEADING, TITLE_ENDING

_LINES_SIGNING_OFF = 2
_WORDS_NAMED = 10


def point_out(used: list[DraftRow], group_names: Collection[str] = ()) -> None:
    """They are kept, since only the list's owner can tell why they stand out."""
    lines = [list(rows) for _line, rows in groupby(used, lambda row: row.line)]
    if len(used) < 3:
        return
    odd = [*_odd_entries(lines)] if len(lines) > 1 else []
    odd += [row for rows in lines for row in _chat_in(rows)]
    odd += _unparted(used) + _questions(used)
    odd += [row for row in used[:-2] if row.cells[0] in group_names]
    odd += [row for row in used[2:] if _is_thanks(row.cells[0])]
    odd += [row for row in used[-1:] if _is_thanks(row.cells[0].capitalize())]
    for row in (*(each for each in odd if not any(each.cells[1:])), *_labels(used)):
        text = _("“%(word)s” was read as a word to learn. Take it out if it isn’t one.")
        row.remark = text % {"word": row.cells[0]}
    for rows in _odd_runs(lines):
        text = _("These were read as words to learn: %(words)s. Take out any that aren’t.")
        rows[0].remark = text % {"words": first_few([row.cells[0] for row in rows])}


def first_few(words: list[str], count: int = _WORDS_NAMED) -> str:
    """For a sentence's end, whose full stop also serves "Mrs."."""
    named = ", ".join(words[:count])
    return f"{named}…" if len(words) > count else named.removesuffix(".")


def _odd_entries(lines: list[list[DraftRow]]) -> Iterator[DraftRow]:
    """Such as "Unsere Wörter" above the words, "The Vikings" among them or "Good luck!" below."""
    rows = [row for line in lines for row in line]
    if is_headed := len(lines[0]) == 1 and _stands_above(rows[0], rows[1:]):
        yield rows[0]
    are_phrases_rare = 3 * sum(_is_phrase(row.cells[0]) for row in rows[1:]) <= len(rows) + 1
    gaps = [0, *(b[0].line - a[0].line for a, b in pairwise(lines))]
    usual_gap = min(gaps[1:])
    for index, (first, *rest) in enumerate(lines):
        opens_block = gaps[index] > usual_gap
        follows_words = index >= (1 if len(lines[0]) > 1 else 2)
        is_placed = opens_block or (follows_words and index >= len(lines) - _LINES_SIGNING_OFF)
        is_odd = are_phrases_rare and is_placed and _is_phrase(first.cells[0])
        is_alike = is_headed and _is_phrase(first.cells[0]) and index < len(lines) - 1
        if not rest and (is_odd or is_alike or TITLE_ENDING.search(first.cells[0], 1)):
            yield first


def _labels(used: list[DraftRow]) -> list[DraftRow]:
    """Such as "Note: test is Friday" or "Diktat: 14.3.", among words with no capital or note."""
    noted = [row for row in used if row.cells[1]]
    if 3 * len(noted) > len(used):
        return []
    are_small = most(row.cells[0][:1].islower() for row in used if not row.cells[1])
    return [
        row
        for row in noted
        if row.cells[0][:1].isupper() and row.cells[0].lower() not in row.cells[1].lower()
        if are_small or any(map(str.isdigit, row.cells[1]))
    ]


def _chat_in(run: list[DraftRow]) -> list[DraftRow]:
    """Such as "Hi all" before a line's single words, or "village thanks" as the last of them."""
    if sum(is_one_word(row.cells[0]) for row in run) < 2:
        return []
    phrases = (row for row in run if not is_one_word(row.cells[0]))
    return [row for row in phrases if CHAT_WORD.search(row.cells[0]) or _is_long(row.cells[0])]


def _unparted(used: list[DraftRow]) -> list[DraftRow]:
    """Such as "door floor poor", where hardly another entry is more than one word."""
    phrases = [row for row in used if not is_one_word(row.cells[0])]
    are_rare = len(phrases) <= max(1, len(used) // 5)
    return [row for row in phrases if are_rare and _is_long(row.cells[0])]


def _questions(used: list[DraftRow]) -> list[DraftRow]:
    """Such as "Groß oder klein?", where most entries are single words."""
    are_words = most(is_one_word(row.cells[0]) for row in used)
    return [row for row in used if are_words and row.cells[0].endswith("?")]


def _is_long(phrase: str) -> bool:
    return phrase.removesuffix(" sich").count(" ") > 1


def _is_thanks(text: str) -> bool:
    """Or a chat's kiss, as in "come x"."""
    return text.endswith((" x", " xx", " xxx")) or (
        is_one_word(text) and bool(FAREWELL.fullmatch(text))
    )


def _is_phrase(text: str) -> bool:
    return text[:1].isupper() and not is_one_word(text)


def _stands_above(first: DraftRow, below: list[DraftRow]) -> bool:
    text, words = first.cells[0], [row.cells[0] for row in below]
    if TITLE_ENDING.search(text) or SUBHEADING.fullmatch(text):
        return True
    if not text[:1].isupper():
        return False
    gaps = [b.line - a.line for a, b in pairwise([first, *below])]
    is_apart = gaps[0] > max(1, *gaps[1:])
    has_fellows = any(" " in word and word[0].isupper() for word in words)
    has_articles = any(without_article(word) != word for word in words)
    lacks_article = has_articles and not any(word[:1].isupper() for word in words)
    are_phrases_rare = 4 * sum(not is_one_word(word) for word in words) < len(words)
    is_phrase = " " in text and (not has_fellows or are_phrases_rare)
    is_topic = GROUP_NAME.fullmatch(text) and text.endswith("s") and all(map(str.islower, words))
    return is_apart or is_phrase or lacks_article or bool(is_topic and may_be_a_name(text))


def _odd_runs(lines: list[list[DraftRow]]) -> Iterator[list[DraftRow]]:
    """Such as "Look, say, cover, write, check", where every other line has one word."""
    runs = [rows for rows in lines if len(rows) > 1]
    if len(runs) == 1 and len(lines) > 2 and (runs[0] is lines[0] or runs[0] is lines[-1]):
        # Two are more often "there/their", but names may stand first: "Oak, Mrs Patel".
        are_names = runs[0] is lines[0] and all(row.cells[0].istitle() for row in runs[0])
        if len(runs[0]) > 2 or are_names:
            yield runs[0]
    elif len(runs) > 1:
        small = [rows for rows in lines if all(row.cells[0].islower() for row in rows)]
        if runs[-1] is lines[-1] and small == lines[:-1] and runs[-1][0].cells[0].istitle():
            yield runs[-1]  # "Well done", below lines of words that spaces part.
        if {row.cells[0].lower() for row in runs[0]} >= {"look", "cover", "write"}:
            yield runs[0]
