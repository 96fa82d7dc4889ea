"""Picking names out of rows with no headings, by what each column holds from top to bottom."""

import re
from collections.abc import Iterator
from itertools import pairwise

from classroom.rosters.candidates import (
    SUFFIX,
    Candidate,
    could_be_name,
    given_first,
    is_title,
    is_worth_offering,
)
from classroom.rosters.groups import are_groups
from classroom.rosters.headed import MAX_OTHER_COLUMNS
from classroom.rosters.runs import names_in
from puzzles.documents.tables import Row, most
from puzzles.translation import gettext as _

_SURNAMES = {"Page", "List", "Jungen", "Kinder"}  # Titles when alone, but not in "Page, Ben".


def names_among(row: Row) -> list[str]:
    """The cells that could be names. A row that begins with a title has none."""
    cells = [cell for cell in row.cells if could_be_name(cell)]
    is_surname = len(cells) == 2 and cells[0].title() in _SURNAMES and not is_title(cells[1])
    return [] if cells and is_title(cells[0]) and not is_surname else cells


def is_label(cell: str) -> bool:
    """Whether it is "Group A" or "Year 3". One word, such as "Page", may be a surname."""
    return " " in cell and is_title(cell)


def is_unlike_the_rest(body: list[Row]) -> bool:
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
    are_full = all(_is_full(name) for row in rest for name in names_among(row))
    return len(rest) > 2 and are_full and not any(map(_is_full, names_among(first)))


def typed_names(body: list[Row]) -> Iterator[Candidate]:
    """Commas part either pupils, in lines that wrap, or the two halves of "Last, First"."""
    lines = [[name for name in names_among(row) if not SUFFIX.fullmatch(name)] for row in body]
    are_whole = all(len(names_among(row)) == len(row.filled) for row in body)
    are_full = all(_is_full(name) for names in lines for name in names)
    are_long = most(len(names) > 2 for names in lines[:-1] or lines)
    # A group of two among longer ones is no "Last, First".
    sizes = list(map(len, lines))
    in_runs, in_pairs = sum(size for size in sizes if size > 2), 2 * sizes.count(2)
    is_run = are_whole and (are_full or are_long or in_runs >= in_pairs > 0)
    if not are_whole:
        yield from names_in_columns(body, has_titles=False)
    elif not is_run:
        for row, names in zip(body, lines, strict=True):
            parts = names if len(names) > 2 else [given_first(", ".join(names_among(row)))]
            yield from (Candidate(row, part) for part in parts)
    else:
        yield from _run(body)


def names_in_columns(body: list[Row], has_titles: bool) -> Iterator[Candidate]:
    width = max((len(row.cells) for row in body), default=0)
    cells = {
        column: [cell for row in body if (cell := row.cell(column))] for column in range(width)
    }
    group = next((column for column in cells if are_groups(cells[column])), None)
    cells = {column: own for column, own in cells.items() if column != group}
    named = [column for column in cells if most(map(could_be_name, cells[column]))]
    if not named:
        yield from (Candidate(row, given_first(names_among(row)[0])) for row in body)
        return
    first = named[0]
    is_one_line = len(body) == 1 and len(named) > 2
    family = None
    if has_titles or is_one_line:
        pupils = named
    elif most(map(_is_full, cells[first])):
        pupils = [first, *(column for column in named[1:] if _are_pupils(body, column, first))]
    else:
        families = (column for column in named[1:] if not most(map(is_label, cells[column])))
        pupils, family = [first], next(families, None)
    spare = [column for column in cells if column not in {*pupils, family}]
    others = [column for column in spare if is_worth_offering(cells[column])][:MAX_OTHER_COLUMNS]
    for row in body:
        names = {column: row.cell(column) for column in pupils if row.cell(column)}
        last = row.cell(family)
        for column, name in (names or {first: "" if last else names_among(row)[0]}).items():
            found = Candidate(row, given_first(name), last, row.cell(group))
            found.column = column if names else None
            found.others = [row.cell(each) for each in others]
            if family is not None and row is body[0]:
                found.doubt = _(
                    "There are no headings. Is this a pupil, with the first name first?"
                )
            yield found


def _run(body: list[Row]) -> list[Candidate]:
    found = [
        Candidate(row, name) for row in body for cell in names_among(row) for name in names_in(cell)
    ]
    are_full = most(_is_full(each.given) for each in found)
    for before, after in pairwise(found):
        is_cut = are_full and before.row is not after.row and before.row.cells[-1] == before.given
        is_halved = is_cut and not (_is_full(before.given) or _is_full(after.given))
        if is_halved or SUFFIX.fullmatch(after.given):
            before.given, after.given = f"{before.given} {after.given}", ""
    return [each for each in found if each.given]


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


def _is_full(name: str) -> bool:
    return " " in name
