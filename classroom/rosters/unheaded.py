"""Picking names out of rows with no headings, by what each column holds from top to bottom."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from classroom.rosters.candidates import (
    SUFFIX,
    Candidate,
    could_be_name,
    given_first,
    invented_groups,
    is_adult,
    is_class_title,
    is_title,
    is_worth_offering,
)
from classroom.rosters.groups import (
    are_groups,
    as_names_and_groups,
    group_in,
    with_colours_as_titles,
)
from classroom.rosters.headed import MAX_OTHER_COLUMNS
from classroom.rosters.notes import bare
from classroom.rosters.runs import names_in, runs_apart
from puzzles.documents.tables import Row, most, unstacked
from puzzles.translation import gettext as _

_SURNAMES = {"Page", "List", "Jungen", "Kinder"}  # Titles when alone, but not in "Page, Ben".


def without_headings(
    rows: list[Row], *, is_typed: bool, title: Row | None = None
) -> Iterator[Candidate]:
    """Read names one to a line, as "Last, First", in a run, or in unlabelled columns.

    `is_typed` says that the cells were parted by a comma and a space, which no export writes.
    The names begin below `title`, if there is one.
    """
    above = list(takewhile(_is_about_the_class, rows))
    yield from (Candidate(row, ", ".join(row.filled)).judged() for row in above)
    rows = rows[len(above) :]
    if columns := as_names_and_groups([row for row in rows if not is_class_title(row.filled[0])]):
        by_line = {row.line: row for row in columns}
        rows, is_typed = [by_line.get(row.line, row) for row in rows], False
    rows = runs_apart(with_colours_as_titles(rows), is_typed=is_typed)
    if width := _numbered_block_width(rows):
        rows = unstacked(rows, width)
    rows = [type(row)(row.line, list(map(bare, row.cells))) for row in rows]
    column_titles = _column_titles(rows)
    top = column_titles.line if column_titles else title.line + 1 if title else 0
    for row in rows:
        if row.line < top:
            yield Candidate(row, row.filled[0], fault=_("It looks like a title."))
    rows = [row for row in rows if row.line >= top]
    heading = _own_title(rows) if is_typed else None
    body = [row for row in rows if _names(row) and row is not heading]
    asked = body.pop(0) if _is_unlike_the_rest(body) else None
    found = _typed(body) if is_typed else _in_columns(body, bool(column_titles))
    by_row: dict[int, list[Candidate]] = {}
    for candidate in found:
        by_row.setdefault(id(candidate.row), []).append(candidate)
    titles, invented = Row(0, []), invented_groups(rows)
    for row in rows:
        if row is asked:
            question = _("Is this a pupil, or a row of headings? It is unlike the other rows.")
            yield Candidate(row, row.filled[0], " ".join(row.filled[1:2]), fault=question)
        elif row is heading or not _names(row):
            titles = row
            own = (cell for cell in row.filled if is_title(cell) or cell in invented)
            title_text = ", ".join(cell.rstrip(":") for cell in own)
            fault = _("It looks like a title or a total.") if title_text else ""
            yield Candidate(row, title_text or row.filled[0], fault=fault).judged()
        for candidate in by_row.get(id(row), ()):
            has_own = len(titles.filled) > 1 and candidate.given in row.cells
            label = (
                titles.cell(row.cells.index(candidate.given))
                if has_own
                else " ".join(titles.filled)
            )
            candidate.group = candidate.group or group_in(label) or invented.get(label, "")
            yield candidate.judged()


def _names(row: Row) -> list[str]:
    """The cells that could be names. A row that begins with a title has none."""
    cells = [cell for cell in row.cells if could_be_name(cell)]
    is_surname = len(cells) == 2 and cells[0].title() in _SURNAMES and not is_title(cells[1])
    return [] if cells and is_title(cells[0]) and not is_surname else cells


def _is_about_the_class(row: Row) -> bool:
    """Such as "Mrs Green" or "Klasse 3b, Frau Weber", which say nothing of the layout below."""
    first, *rest = row.filled
    return (is_adult(first) and not rest) or (is_class_title(first) and all(map(is_adult, rest)))


def _own_title(rows: list[Row]) -> Row | None:
    """A first row such as "Klasse 3b, Frau Weber", unless others give their class first too."""
    named = list(filter(_names, rows))
    titled = [row for row in named if _is_label(row.filled[0])]
    return named[0] if len(named) > 1 and titled == named[:1] else None


def _is_full(name: str) -> bool:
    return " " in name


def _is_label(cell: str) -> bool:
    """Whether it is "Group A" or "Year 3". One word, such as "Page", may be a surname."""
    return " " in cell and is_title(cell)


def _column_titles(rows: list[Row]) -> Row | None:
    """A row such as "Boys, Girls", with no more than titles or single cells above it."""
    wide = (row for row in rows[:3] if len(row.filled) > 1)
    titled = takewhile(lambda row: is_title(row.filled[0]), wide)
    return next((row for row in titled if all(map(is_title, row.filled))), None)


def _numbered_block_width(rows: list[Row]) -> int | None:
    """The distance between two columns that count on from each other."""
    numbers = [
        [
            int(cell)
            for row in rows
            if re.fullmatch(r"[0-9]{1,3}", cell := row.cell(column).rstrip(".)"))
        ]
        for column in range(max((len(row.cells) for row in rows), default=0))
    ]
    counting = [column for column, found in enumerate(numbers) if found]
    every = sorted(number for found in numbers for number in found)
    is_one_count = len(counting) > 1 and every == list(range(1, len(every) + 1))
    return counting[1] - counting[0] if is_one_count else None


def _is_unlike_the_rest(body: list[Row]) -> bool:
    """Whether the first row has words over a column of dates or numbers, or over full names."""
    if len(body) < 3:
        return False
    first, *rest = body
    for column, cell in enumerate(first.cells):
        below = [each for row in rest if (each := row.cell(column))]
        if (
            could_be_name(cell)
            and len(below) > 1
            and all(re.search(r"\d|@", each) for each in below)
        ):
            return not any(could_be_name(each) for each in below)
    are_full = all(_is_full(name) for row in rest for name in _names(row))
    return len(rest) > 2 and are_full and not any(map(_is_full, _names(first)))


def _typed(body: list[Row]) -> Iterator[Candidate]:
    """Commas part either pupils, in lines that wrap, or the two halves of "Last, First"."""
    lines = [[name for name in _names(row) if not SUFFIX.fullmatch(name)] for row in body]
    are_whole = all(len(_names(row)) == len(row.filled) for row in body)
    are_full = all(_is_full(name) for names in lines for name in names)
    is_run = are_whole and (are_full or most(len(names) > 2 for names in lines[:-1] or lines))
    if not are_whole:
        yield from _in_columns(body, has_titles=False)
    elif not is_run:
        for row, names in zip(body, lines, strict=True):
            parts = names if len(names) > 2 else [given_first(", ".join(_names(row)))]
            yield from (Candidate(row, part) for part in parts)
    else:
        yield from _run(body)


def _run(body: list[Row]) -> list[Candidate]:
    found = [
        Candidate(row, name) for row in body for cell in _names(row) for name in names_in(cell)
    ]
    are_full = most(_is_full(each.given) for each in found)
    for before, after in pairwise(found):
        is_cut = are_full and before.row is not after.row and before.row.cells[-1] == before.given
        is_halved = is_cut and not (_is_full(before.given) or _is_full(after.given))
        if is_halved or SUFFIX.fullmatch(after.given):
            before.given, after.given = f"{before.given} {after.given}", ""
    return [each for each in found if each.given]


def _in_columns(body: list[Row], has_titles: bool) -> Iterator[Candidate]:
    width = max((len(row.cells) for row in body), default=0)
    cells = {
        column: [cell for row in body if (cell := row.cell(column))] for column in range(width)
    }
    group = next((column for column in cells if are_groups(cells[column])), None)
    cells = {column: own for column, own in cells.items() if column != group}
    named = [column for column in cells if most(map(could_be_name, cells[column]))]
    if not named:
        yield from (Candidate(row, given_first(_names(row)[0])) for row in body)
        return
    first = named[0]
    is_one_line = len(body) == 1 and len(named) > 2
    family = None
    if has_titles or is_one_line:
        pupils = named
    elif most(map(_is_full, cells[first])):
        pupils = [first, *(column for column in named[1:] if _are_pupils(body, column, first))]
    else:
        families = (column for column in named[1:] if not most(map(_is_label, cells[column])))
        pupils, family = [first], next(families, None)
    spare = [column for column in cells if column not in {*pupils, family}]
    others = [column for column in spare if is_worth_offering(cells[column])][:MAX_OTHER_COLUMNS]
    for row in body:
        names = [row.cell(column) for column in pupils if row.cell(column)]
        last = row.cell(family)
        for name in names or ([""] if last else _names(row)[:1]):
            found = Candidate(row, given_first(name), last, row.cell(group))
            found.others = [row.cell(each) for each in others]
            if family is not None and row is body[0]:
                found.doubt = _(
                    "There are no headings. Is this a pupil, with the first name first?"
                )
            yield found


def _are_pupils(body: list[Row], column: int, first: int) -> bool:
    """Whether a second column of full names is more pupils, and not parents or a teacher."""
    pairs = [(row.cell(first), row.cell(column)) for row in body if row.cell(column)]
    names = [name for _pupil, name in pairs]
    are_relatives = len(pairs) > 1 and most(a.split()[-1:] == b.split()[-1:] for a, b in pairs)
    are_different = 4 * len(set(names)) > 3 * len(names)
    return (
        most(map(_is_full, names))
        and are_different
        and not (are_relatives or any(map(is_title, names)))
    )
