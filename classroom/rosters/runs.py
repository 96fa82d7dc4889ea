"""Parting names that were typed on one line, as in "Red group: Mia, Ben and Tom"."""

import re

from classroom.rosters.candidates import AND, SUFFIX, could_be_name, is_title
from classroom.rosters.groups import as_title, group_in, is_group_label
from classroom.rosters.notes import bare
from puzzles.documents.tables import Row, most

_FULL_STOP = re.compile(r"(?<=\w{3})\.$")  # An initial keeps its own, and so does "Jr.".
_LABELLED = re.compile(r"([^:]{1,40}?)(?: ?[–—]|:| -|-(?= )) ?([^\W\d].*)")


# By line: a label, and the rows of names that are to stand below it.
_Labels = dict[int, tuple[str, list[list[str]]]]


def runs_apart(rows: list[Row], *, is_typed: bool) -> list[Row]:
    """Each name of a run in a cell of its own, and its label in a row of its own."""
    rows = _under_titles(rows, _group_rows(rows))
    rows = _under_titles(
        rows, _labelled_groups([row for row in rows if is_typed or len(row.filled) == 1])
    )
    if is_typed and _are_runs(rows):
        rows = list(map(_parted_at_and, rows))
    if is_typed and any(len(row.filled) > 2 for row in rows):
        return [part for row in rows for part in _under_titles([row], _other_label(row))]
    return rows


def names_in(cell: str) -> list[str]:
    """Both of "Ben and Tom.", which ends a run."""
    return list(filter(None, AND.split(_FULL_STOP.sub("", cell) if AND.search(cell) else cell)))


def cells_apart(rows: list[Row], *, group: int, names: int) -> list[Row]:
    """A row for each pupil, if the table has a row for each group with its pupils in one cell."""
    if not _lists_groups([(row.cell(group), row.cell(names)) for row in rows]):
        return rows
    return [
        row._replace(cells=[name if at == names else cell for at, cell in enumerate(row.cells)])
        for row in rows
        for name in _run_in(row.cell(names)) or [""]
    ]


def _under_titles(rows: list[Row], labels: _Labels) -> list[Row]:
    parted = {line: [[as_title(label)], *names] for line, (label, names) in labels.items()}
    return [row._replace(cells=own) for row in rows for own in parted.get(row.line, [row.cells])]


def _group_rows(rows: list[Row]) -> _Labels:
    """In a table with no headings, the rows that begin with a title such as "Red group"."""
    own = {
        row.line: (row.filled[0], ",".join(row.filled[1:]))
        for row in rows
        if len(row.filled) > 1 and is_group_label(row.filled[0]) and _are_pupils(row.filled[1:])
    }
    others = (row for row in rows if len(row.filled) > 1 and row.line not in own)
    if not all(is_title(row.filled[0]) for row in others):
        # Then "Green" is a surname, unless a whole run stands in the cell beside it.
        beside = {row.line for row in rows if len(row.filled) == 2}
        own = {line: pair for line, pair in own.items() if line in beside or group_in(pair[0])}
    if not _lists_groups(list(own.values())):
        return {}
    return {line: (group, [[name] for name in _run_in(run)]) for line, (group, run) in own.items()}


def _labelled_groups(rows: list[Row]) -> _Labels:
    """Lines such as "Red group - Mia, Ben".

    Among several runs, any label is a group's. "Green - Smith, Ben" by itself is one pupil, and
    "Mia Oak - nuts, eggs, milk" is no group where most lines hold a name alone.
    """
    runs = [
        (row, found[1], names)
        for row in rows
        if (found := _LABELLED.fullmatch(row.cells[0]))
        and _are_names(names := _run_in(",".join([found[2], *row.filled[1:]])))
    ]
    pairs = {label for row, label, names in runs if len(names) == 2 and ":" in row.cells[0]}
    sizes = [len(names) for *_rest, names in runs if len(names) > 1]  # One child may be left over.
    are_runs = 1 < len(pairs) == len(sizes) or max(sizes, default=0) > 2
    are_sorted = are_runs and len(runs) > 1 and sum(map(_is_one_pupil, rows)) <= len(runs)
    groups = {}
    for row, label, names in runs:
        is_plain = len(runs) > 1 or len(names) > 2 or ":" in row.cells[0]
        is_known = is_plain and is_group_label(label)
        if is_known or (are_sorted and len(names) > 1 and not is_title(label)):
            # Two names on a row would read as "Last, First". More may go on in the next line.
            groups[row.line] = label, [names] if len(names) > 2 else [[name] for name in names]
    return groups


def _are_pupils(cells: list[str]) -> bool:
    """One cell may hold a run. Several might be more titles, or the rest of Ben Green's row."""
    return len(cells) == 1 or (_are_names(cells) and not any(map(is_title, cells)))


def _is_one_pupil(row: Row) -> bool:
    text = row.filled[0]
    is_alone = len(row.filled) == 1 and not _LABELLED.fullmatch(text)
    return is_alone and _are_names([text]) and not is_title(text)


def _lists_groups(pairs: list[tuple[str, str]]) -> bool:
    """Whether no group comes twice, and one has more names than "Last, First" does."""
    runs = [_run_in(cell) for group, cell in pairs if group and cell]
    groups = {group for group, cell in pairs if group and cell}
    are_long = (sum(not SUFFIX.fullmatch(name) for name in run) > 2 for run in runs)
    return len(groups) == len(runs) and any(are_long)


def _run_in(cell: str) -> list[str]:
    return [name for part in cell.split(",") for name in names_in(part.strip())]


def _are_runs(rows: list[Row]) -> bool:
    """Whether most lines with commas are like "Mia, Ben and Tom": three names, if one comma."""
    lines = (_parted_at_and(row).filled for row in rows if len(row.filled) > 1)
    return most(len(cells) > 2 and _are_names(cells[1:]) for cells in lines)


def _parted_at_and(row: Row) -> Row:
    """A line with no comma stays whole, since it may be a title."""
    if len(row.filled) < 2:
        return row
    return Row(row.line, [*row.cells[:-1], *names_in(row.cells[-1])])


def _other_label(row: Row) -> _Labels:
    """That of "Class 3: Mia, Ben, Tom", which names no group."""
    label, _colon, first = row.cells[0].partition(": ")
    if (found := _LABELLED.fullmatch(row.cells[0])) and is_title(found[1]):
        label, first = found.groups()  # Before a dash, anything but a title may be a pupil.
    names = [first, *row.filled[1:]]
    if len(names) < 2 or not _are_names(names):
        return {}
    return {row.line: (label, [[first, *row.cells[1:]]])}


def _are_names(cells: list[str]) -> bool:
    return all(could_be_name(bare(cell)) for cell in cells)
