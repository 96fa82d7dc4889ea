"""Words whose note says which groups they are for, as in "giraffe (Swifts only)"."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from puzzles.documents.drafts import DraftRow
from puzzles.words.grammar import without_article, without_grammar
from puzzles.words.reading.groups import names_groups
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.naming import in_weeks
from puzzles.words.reading.phrases import EVERYONE, EXCEPT, IN_ADDITION

_MOST_WORDS = 6  # In a mark.


class _Marked(NamedTuple):
    row: DraftRow
    whose: str
    note: str  # What is left of it.


def under_their_groups(rows: list[DraftRow], known: Collection[str]) -> list[DraftRow]:
    """With a week's marked words after its others, each below a title that names its groups."""
    weeks = in_weeks(rows, lambda row: row.cells[0] if row.is_title else "")
    return [row for week in weeks for row in _sorted_out(week, known)]


def _sorted_out(week: list[DraftRow], known: Collection[str]) -> list[DraftRow]:
    marked = {at: found for at, row in enumerate(week) if (found := _mark_of(row, known))}
    others = [row for at, row in enumerate(week) if at not in marked]
    if not _are_marks(list(marked.values()), others):
        return week
    extras = defaultdict(list)
    for at, (row, whose, note) in list(marked.items()):
        row.cells[1] = note
        if _is_for_all(whose):
            del marked[at]
        else:
            extras[whose if _is_plainly_a_mark(whose) else f"{whose} +"].append(row)
    end = max(at for at, row in enumerate(week) if row.is_used) + 1
    return [
        *(row for at, row in enumerate(week[:end]) if at not in marked),
        *(row for title, own in extras.items() for row in (_title(title, own[0]), *own)),
        *week[end:],
    ]


def _title(text: str, first: DraftRow) -> DraftRow:
    return Line(first.line, text).title(text[0].upper() + text[1:])


def _mark_of(row: DraftRow, known: Collection[str]) -> _Marked | None:
    """It is all of the note but its grammar, or else stands before the word's sentence."""
    if not (row.is_used and (note := without_grammar(row.cells[1]))):
        return None
    grammar, words = row.cells[1].removesuffix(note).strip("() "), note.split(" ")
    for count in range(1, min(len(words), _MOST_WORDS) + 1):
        whose, rest = " ".join(words[:count]), " ".join(words[count:])
        is_whole = whose.endswith(" +") or not rest or (rest[0].isupper() and is_sentence(rest))
        may_be_mark = is_whole and not whose.endswith(".") and (not rest or count > 1)
        if may_be_mark and (names_groups(whose, known) or _is_for_all(whose)):
            return _Marked(row, whose, rest or grammar)
    return None


def _are_marks(marked: list[_Marked], others: list[DraftRow]) -> bool:
    """Unlike the meaning in "rojo (red)" and the plural in "der Fuchs (die Füchse)"."""
    if any(_is_plainly_a_mark(each.whose) for each in marked):
        return True
    of_groups = [each for each in marked if not _is_for_all(each.whose)]
    are_plurals = all(
        without_article(each.whose)[0] == without_article(each.row.cells[0])[0]
        for each in of_groups
    )
    has_notes = any(row.is_used and row.cells[1] for row in others)
    return not (are_plurals or has_notes or any(each.whose.islower() for each in of_groups))


def _is_for_all(note: str) -> bool:
    return bool(EVERYONE.fullmatch(note.capitalize()))


def _is_plainly_a_mark(note: str) -> bool:
    return bool(IN_ADDITION.search(note) or EXCEPT.search(note))
