"""From a table whose columns are known to its lines, in the order that a person reads them."""

from collections.abc import Iterator
from dataclasses import replace

from puzzles.documents.tables import (
    Row,
)
from puzzles.words.reading.columns import NUMBERING, Block, Layout, Part, StrayRow
from puzzles.words.reading.dates import says_when
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.phrases import FIELD
from puzzles.words.reading.titles import is_title


def lines_in(rows: list[Row], layout: Layout) -> Iterator[Line]:
    """A line for each cell of words, in reading order, and for each row that is something else."""
    heading = layout.heading
    if heading:
        for row in rows:
            if row.line < heading.line:
                yield from _above_headings(row)
        rows = [row for row in rows if row.line > heading.line]
    elif layout.parts:
        first = layout.parts[0].rows[0].line
        yield from (line for row in rows if row.line < first for line in _above_headings(row))
    parts = layout.parts or _parts_by_column(rows, layout)
    if heading and (layout.parts or not parts[0].titles):
        yield _whole(heading, is_heading=True)
    is_plain = not heading and layout.blocks == [Block(0)] and not layout.spare
    for part in parts:
        yield from map(replace, part.titles)  # Copies, since a page marks its lines.
        is_first_pass = part.blocks[0] == layout.blocks[0]
        for row in part.rows:
            if is_plain and len(row.cells) == 1:  # A long list has no other kind.
                yield Line(row.line, row.cells[0], is_hidden=row.is_hidden)
            elif isinstance(row, StrayRow):
                yield from [Line(row.line, row.cells[0], is_stray=True)] * is_first_pass
            else:
                yield from _lines_of_row(row, part.blocks, layout)


def _parts_by_column(rows: list[Row], layout: Layout) -> list[Part]:
    heading, blocks = layout.heading, layout.blocks
    if heading and len(blocks) > 1 and all(map(is_title, heading.filled)):
        titles = (Line(heading.line, heading.cell(each.word), is_title=True) for each in blocks)
        return [Part([title], rows, [each]) for title, each in zip(titles, blocks, strict=True)]
    runs = [[each] for each in blocks] if layout.runs_down else [blocks]
    return [Part([], rows, each) for each in runs]


def _lines_of_row(row: Row, blocks: list[Block], layout: Layout) -> Iterator[Line]:
    is_repeated = layout.heading and row.cells == layout.heading.cells
    is_first_pass = blocks[0] == layout.blocks[0]
    if is_repeated or not any(row.cell(block.word) for block in layout.blocks):
        if is_first_pass:
            yield _whole(row, is_heading=bool(is_repeated))
        return
    is_numbered = len(row.cells) > 1 and row.cells[0][:1].isdigit()
    spare = [row.cell(column) for column in layout.spare]
    for block in blocks:
        if text := row.cell(block.word):
            yield Line(row.line, text, row.cell(block.note), spare, is_numbered, row.is_hidden)
        elif note := row.cell(block.note):
            yield Line(row.line, note, is_hidden=row.is_hidden, is_stray=True)
    if is_first_pass and len(row.cells) > 1:
        known = {*layout.spare, *(column for block in layout.blocks for column in block)}
        for column, cell in enumerate(row.cells):
            if column not in known and not NUMBERING.fullmatch(cell) and len(cell) > 1:
                yield Line(row.line, cell, is_hidden=row.is_hidden, is_stray=True)


def _above_headings(row: Row) -> Iterator[Line]:
    """A title, but not "Name: ____" or an instruction, for which the list would be named."""
    cells = row.filled
    field = next((index for index, cell in enumerate(cells) if FIELD.match(cell)), 0)
    for part in filter(None, (cells[:field], cells[field:])):  # A title may have one beside it.
        line = _whole(row._replace(cells=part))
        line.is_stray = bool(FIELD.match(line.text)) or (
            is_sentence(line.text) and not says_when(line.text)
        )
        line.is_title = not line.is_stray
        if line.text or not field:
            yield line


def _whole(row: Row, *, is_heading: bool = False) -> Line:
    text = ", ".join(c for c in row.filled if says_when(c) or not NUMBERING.fullmatch(c))
    return Line(row.line, text, is_hidden=row.is_hidden, is_heading=is_heading)
