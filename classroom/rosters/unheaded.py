"""Reading a roster with no headings: which rows are titles, and whom each title puts in a group."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from classroom.rosters.candidates import (
    Candidate,
    invented_groups,
    is_adult,
    is_class_title,
    is_title,
)
from classroom.rosters.groups import begins_like_a_group, group_in
from classroom.rosters.picking import (
    is_label,
    is_unlike_the_rest,
    names_among,
    names_in_columns,
    typed_names,
)
from classroom.rosters.reshaping import (
    reshaped,
    title_above,
    with_last_names_joined,
    with_titles_in_step,
)
from classroom.rosters.runs import names_in
from puzzles.documents.tables import Row, most
from puzzles.translation import gettext as _


def without_headings(
    rows: list[Row], *, is_typed: bool, title: Row | None = None
) -> Iterator[Candidate]:
    """Read names one to a line, as "Last, First", in a run, or in unlabelled columns.

    `is_typed` says that the cells were parted by a comma and a space, which no export writes.
    The names begin below `title`, if there is one.
    """
    above = _about_the_class(rows, is_typed=is_typed)
    yield from (Candidate(row, ", ".join(row.filled)).judged() for row in above)
    rows, is_typed = reshaped(rows[len(above) :], is_typed=is_typed)
    column_titles = _column_titles(rows)
    top = column_titles.line if column_titles else title.line + 1 if title else 0
    for row in rows:
        if row.line < top:
            yield Candidate(row, row.filled[0], fault=_("It looks like a title."))
    rows = [row for row in rows if row.line >= top]
    if column_titles:
        rows = with_last_names_joined(with_titles_in_step(rows, column_titles), column_titles)
    yield from _titles_and_pupils(rows, is_typed=is_typed, has_titles=bool(column_titles))


def _titles_and_pupils(rows: list[Row], *, is_typed: bool, has_titles: bool) -> Iterator[Candidate]:
    heading = _own_title(rows) if is_typed else None
    body = [row for row in rows if names_among(row) and row is not heading]
    doubted = _may_head_groups(rows) | _may_name_its_group(rows)
    doubted |= _may_head_columns(rows) if has_titles else set()
    asked = body.pop(0) if is_unlike_the_rest(body) and body[0].line not in doubted else None
    by_row = defaultdict(list)
    for candidate in typed_names(body) if is_typed else names_in_columns(body, has_titles):
        by_row[id(candidate.row)].append(candidate)
    titles, invented = Row(0, []), invented_groups(rows, fewest=1 if doubted else 2)
    for row in rows:
        if row is asked:
            question = _("Is this a pupil, or a row of headings? It is unlike the other rows.")
            given, family = row.filled[0], " ".join(row.filled[1:2])
            yield Candidate(row, given, family, fault=question, may_name_a_group=not family)
        elif row is heading or not names_among(row):
            titles = row
            yield _as_title(row, invented)
        for candidate in by_row[id(row)]:
            label = _title_over(candidate, titles)
            candidate.group = candidate.group or group_in(label) or invented.get(label, "")
            if row.line in doubted and candidate.given in row.filled:
                candidate.doubt = _("Is this a pupil? If it names a group, tick “Is a group”.")
                candidate.may_name_a_group = True
            yield from (each.judged() for each in _parted(candidate))


def _parted(candidate: Candidate) -> list[Candidate]:
    """Nobody is called "Mia and Ben", but a title may be "Cats and Dogs"."""
    names = names_in(candidate.given)
    if len(names) != 2 or candidate.family or candidate.may_name_a_group:
        return [candidate]
    doubt = _("Your list says “%(names)s”. Are they two pupils?") % {"names": candidate.given}
    return [replace(candidate, given=name, doubt=doubt) for name in names]


def _may_head_groups(rows: list[Row]) -> set[int]:
    """The lines of "Foxes" and "Die Eulen", if blank lines part the blocks of names below them."""
    blocks: list[list[Row]] = []
    for row in rows:
        above = blocks[-1] if blocks else []
        is_under_a_head = len(above) == 1 and names_among(above[0])
        if above and (row.line <= above[-1].line + 1 or is_under_a_head):
            above.append(row)
        else:
            blocks.append([row])
    heads = {
        head.line: (head.filled[0], names)
        for head, *below in blocks
        if len(head.filled) == len(names_among(head)) == 1
        if (names := [name for row in below for name in names_among(row)])
    }
    tops, invented = [head.filled[0] for head, *_below in blocks], invented_groups(rows, fewest=1)
    groups = sum(bool(group_in(top)) or top in invented for top in tops)
    groups += sum(len(names) > 1 for _head, names in heads.values())
    # One full name above others is only the first of them.
    are_pupils = all(
        " " in head and not begins_like_a_group(head) and most(" " in name for name in names)
        for head, names in heads.values()
    )
    return set() if groups < 2 or are_pupils else set(heads)


def _may_head_columns(rows: list[Row]) -> set[int]:
    """The line of "Badgers" and "Hares", where a second band of groups follows a blank line."""
    return {
        row.line
        for above, row in pairwise(rows[1:])
        if row.line > above.line + 1 and row is not rows[-1] and names_among(row)
        if not all(" " in name and not begins_like_a_group(name) for name in row.filled)
    }


def _may_name_its_group(rows: list[Row]) -> set[int]:
    """The line of "Group 1: Foxes", if the names go on below it."""
    return {
        row.line
        for title, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        if title.line == row.line < below.line and title.filled[0].endswith(":")
        if len(row.filled) == 1 and names_among(below)
    }


def _as_title(row: Row, invented: dict[str, str]) -> Candidate:
    text = ", ".join(cell.rstrip(":") for cell in row.filled if is_title(cell) or cell in invented)
    fault = _("It looks like a title or a total.") if text else ""
    return Candidate(row, text or row.filled[0], fault=fault).judged()


def _title_over(pupil: Candidate, titles: Row) -> str:
    """That of the pupil's own column, if each column has one."""
    if len(titles.filled) > 1 and pupil.column is not None:
        return title_above(titles, pupil.column)
    if len(titles.filled) > 1 and pupil.given in pupil.row.cells:
        return titles.cell(pupil.row.cells.index(pupil.given))
    return " ".join(titles.filled)


def _about_the_class(rows: list[Row], *, is_typed: bool) -> list[Row]:
    """First rows such as "Mrs Green" or "Klasse 3b, Weber", which say nothing of the layout."""
    own = _own_title(rows) if is_typed else None

    def is_about(row: Row) -> bool:
        first, *rest = row.filled
        if is_class_title(first):
            return all(map(is_adult, rest)) or (row is own and len(rest) == 1)
        return is_adult(first) and not rest

    return list(takewhile(is_about, rows))


def _own_title(rows: list[Row]) -> Row | None:
    """A first row such as "Group 4B, Smith", unless others give their class or group first too."""
    named = list(filter(names_among, rows))
    titled = [row for row in named if is_label(row.filled[0])]
    if not titled or titled != named[:1] or named[0] is rows[-1]:
        return None
    return named[0] if len(named) > 1 or len(named[0].filled) == 2 else None


def _column_titles(rows: list[Row]) -> Row | None:
    """A row such as "Boys, Girls", with no more than titles or single cells above it."""
    invented = invented_groups(rows)

    def heads(cell: str) -> bool:
        return is_title(cell) or cell in invented

    wide = (row for row in rows[:3] if len(row.filled) > 1)
    titled = takewhile(lambda row: heads(row.filled[0]), wide)
    return next((row for row in titled if all(map(heads, row.filled))), None)
