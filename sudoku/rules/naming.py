"""What the parts of a board are called in a sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from puzzles.translation import gettext as _
from sudoku.rules.grid import NINE, Mark, Shape


def in_clauses(phrases: Iterable[str]) -> str:
    """For phrases that hold commas. French has a space before the semicolon."""
    return _("; ").join(phrases)


def listed(things: Iterable[object]) -> str:
    return _joined(things, _("%(others)s and %(last)s"))


def either(things: Iterable[object]) -> str:
    return _joined(things, _("%(others)s or %(last)s"))


def _joined(things: Iterable[object], sentence: str) -> str:
    *others, last = list(map(str, things)) or [""]
    return sentence % {"others": ", ".join(others), "last": last} if others else last


@dataclass(frozen=True)
class Names:
    shape: Shape = NINE
    symbols: Sequence[str] = ()  # for a board of pictures, what stands for 1, 2, 3…

    def digit(self, digit: int) -> str:
        return str(self.symbols[digit - 1] if self.symbols else digit)

    def digits(self, marks: Iterable[Mark]) -> str:
        return listed(map(self.digit, sorted({mark.digit for mark in marks})))

    def cell(self, cell: int) -> str:
        row, column = divmod(cell, self.shape.size)
        return _("row %(row)d, column %(column)d") % {"row": row + 1, "column": column + 1}

    def squares(self, marks: Iterable[Mark]) -> str:
        """Name some cells as briefly as their places allow."""
        cells, rows, columns = self._lines(marks)
        lines = {"rows": listed(rows), "columns": listed(columns)}
        if len(rows) == 1 < len(columns):
            return _("row %(rows)s, columns %(columns)s") % lines
        if len(columns) == 1 < len(rows):
            return _("column %(columns)s, rows %(rows)s") % lines
        return in_clauses(map(self.cell, cells))

    def corners(self, marks: Iterable[Mark]) -> str:
        _cells, rows, columns = self._lines(marks)
        lines = {"rows": listed(rows), "columns": listed(columns)}
        return _("rows %(rows)s, columns %(columns)s") % lines

    def one_of(self, marks: Iterable[Mark]) -> str:
        """Name some cells of which any one will do."""
        cells, rows, columns = self._lines(marks)
        lines = {"rows": either(rows), "columns": either(columns)}
        if len(rows) == 1:
            return _("row %(rows)s, column %(columns)s") % lines
        if len(columns) == 1:
            return _("column %(columns)s, row %(rows)s") % lines
        return either(map(self.cell, cells))

    def unit(self, unit: int) -> str:
        shape = self.shape
        if unit in shape.rows:
            return _("row %(number)d") % {"number": shape.rows.index(unit) + 1}
        if unit in shape.columns:
            return _("column %(number)d") % {"number": shape.columns.index(unit) + 1}
        down, across = divmod(shape.boxes.index(unit), shape.box_rows)
        # Where there are only two boxes in a line, there is no middle one.
        return (
            (_("the top left box"), _("the top middle box"), _("the top right box")),
            (_("the middle left box"), _("the centre box"), _("the middle right box")),
            (_("the bottom left box"), _("the bottom middle box"), _("the bottom right box")),
        )[down * 2 // (shape.box_columns - 1)][across * 2 // (shape.box_rows - 1)]

    def units(self, units: Iterable[int]) -> str:
        units, shape = list(units), self.shape
        phrases = [(shape.rows, _("rows %(numbers)s")), (shape.columns, _("columns %(numbers)s"))]
        for lines, phrase in phrases:
            if len(units) > 2 and all(unit in lines for unit in units):
                return phrase % {"numbers": listed(lines.index(unit) + 1 for unit in units)}
        return listed(map(self.unit, units))

    def _lines(self, marks: Iterable[Mark]) -> tuple[list[int], list[int], list[int]]:
        cells, size = sorted({mark.cell for mark in marks}), self.shape.size
        return cells, sorted({c // size + 1 for c in cells}), sorted({c % size + 1 for c in cells})
