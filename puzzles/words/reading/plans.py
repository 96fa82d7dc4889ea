"""A term's plan: a table with a column that says which week or group each row is for."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from puzzles.documents.tables import Row, most
from puzzles.words.reading import columns
from puzzles.words.reading.columns import Block, Layout, Part, StrayRow
from puzzles.words.reading.dates import says_when
from puzzles.words.reading.group_layouts import for_everyone
from puzzles.words.reading.groups import is_for_many, names_groups, stands_out
from puzzles.words.reading.headings import NOTE_HEADING, WORD_HEADING, key_of
from puzzles.words.reading.items import is_run
from puzzles.words.reading.lines import Line
from puzzles.words.reading.naming import names_a_week, tells_time, week_number
from puzzles.words.reading.phrases import EVERYONE

_MOST_ROWS = 600
_WEEK_HEADING = re.compile(
    r"week(?: no| number| beginning| commencing)?|wk|w [bc]|woche|kw|semaine|semana|list|unit"
)
_DATE_HEADING = re.compile(r"(?:test )?date|datum|fecha")
_GROUP_HEADING = re.compile(r"group|gruppe|groupe|grupo")
_TOPIC_HEADING = re.compile(
    r"(?:spelling )?(?:focus|rule|pattern|sound|topic|objective)|thema|theme|tema|schwerpunkt"
)


def layout_of(rows: list[Row], known: Collection[str]) -> Layout | None:
    """None for any other table. `known` are the names of the class's groups."""
    wide = [row for row in rows if len(row.filled) > 1] if len(rows) <= _MOST_ROWS else []
    if not wide:
        return None
    plan = _Plan(rows, wide, known)
    return plan.layout() if plan.has_lists else None


class _Plan:
    def __init__(self, rows: list[Row], wide: list[Row], known: Collection[str]) -> None:
        self.known = known
        # The rows of one cell say nothing of what a column is.
        top, self.body = wide[0], wide[1:] or wide
        self.keys = [key_of(top.cell(at)) for at in range(max(len(row.cells) for row in wide))]
        self.week = self._column_of_weeks(top)
        self.group = self._column_of_groups(top)
        is_labelled = tells_time(top.cell(self.week)) or self._is_group(top.cell(self.group))
        if is_labelled and not (len(wide) > 1 and self._heads_columns(top)):
            top, self.keys = Row(top.line - 1, []), [""] * len(self.keys)
        self.heading, self.body = top, [row for row in rows if row.line > top.line]
        self.below: list[Row] = []
        self.topic = next(iter(self._headed(_TOPIC_HEADING)), None)
        self.labels = {self.week, self.group, self.topic} - {None}
        while self.body and self._is_outside(self.body[-1]):
            self.below.insert(0, self.body.pop())
        self.others = [
            at for at in range(len(self.keys)) if at not in self.labels and self._cells(at)
        ]

    @property
    def has_lists(self) -> bool:
        """Not where each week has one word. One week may have been copied out of a plan."""
        labels = {label for label, _row in self._labelled()}
        has_runs = any(map(self._has_runs, self.others))
        is_wide = len(self.others) > (2 if self.group is None else 1)
        has_several = has_runs or is_wide or self._heads_groups or 2 * len(labels) <= len(self.body)
        is_laid_out = bool(self.heading.filled) and (is_wide or self._heads_groups)
        is_extract = any(map(any, labels)) and (has_runs or is_laid_out)
        return (len(labels) > 1 or is_extract) and bool(self.others) and has_several

    @property
    def _heads_groups(self) -> bool:
        return sum(self._holds_words(at) for at in self.others) > 1

    def layout(self) -> Layout:
        layout, titles = self._layout_of_words()
        weeks: defaultdict[str, dict[tuple[str, Block | None], list[Row]]] = defaultdict(dict)
        for (week, group), row in self._labelled():
            for block in layout.blocks if titles else [None]:
                title = titles.get(block.word, "") if block else ""
                if names_a_week(title):
                    weeks[title].setdefault((group, block), []).append(row)
                else:
                    weeks[week].setdefault((group or title, block), []).append(row)
        for week, parts in weeks.items():
            above = [""]
            for (title, block), rows in parts.items():
                new = [text for text in (week, title) if text not in above]
                lines, above = (
                    [Line(rows[0].line, t, is_title=True) for t in new],
                    ["", week, title],
                )
                layout.parts.append(Part(lines, rows, [block] if block else layout.blocks))
        if self.below:
            has_groups = self.group is not None or any(map(self._is_group, titles.values()))
            layout.parts.append(self._part_below(has_groups, layout.blocks))
        return layout

    def _part_below(self, has_groups: bool, blocks: list[Block]) -> Part:
        """Words that stand below the groups' are for all of them."""
        first, *rest = rows = for_everyone(self.below) if has_groups else self.below
        if EVERYONE.fullmatch(title := first.filled[0]):
            return Part([Line(first.line, title, is_title=True)], rest, blocks)
        return Part([], rows, blocks)

    def _layout_of_words(self) -> tuple[Layout, dict[int, str]]:
        """With the title of each column of words, if they have such titles."""
        heading = self.heading if self.heading.filled else None
        worded = [at for at in self.others if self._holds_words(at)]
        titles = {
            at: title
            for at in worded
            if (title := self.heading.cell(at)) and not WORD_HEADING.fullmatch(self.keys[at])
        }
        if worded:
            spare = [at for at in self.others if at not in worded]
            return Layout([Block(at) for at in worded], spare, heading), titles
        rows = [self._bare(row) for row in (self.heading, *self.body)]
        layout = columns.layout_of([row for row in rows if row.filled])
        return replace(layout, heading=heading, runs_down=False), {}

    def _holds_words(self, column: int) -> bool:
        """Beyond doubt, and with no note to each."""
        title = self.heading.cell(column)
        if NOTE_HEADING.fullmatch(self.keys[column]):
            return False
        is_group = self._is_group(title) or stands_out(title, self._cells(column))
        called = [at for at in self.others if _GROUP_HEADING.search(self.keys[at])]
        is_group |= column in called and len(called) > 1  # Alone, it may be "Year group".
        return is_group or names_a_week(title) or self._has_runs(column)

    def _has_runs(self, column: int) -> bool:
        may_be_spaced = WORD_HEADING.fullmatch(self.keys[column])
        return most(
            is_run(cell, longest=3) or (may_be_spaced and cell.islower() and cell.count(" ") > 2)
            for cell in self._cells(column)
        )

    def _is_outside(self, row: Row) -> bool:
        """Whether it has only one cell, and that in a column of labels."""
        return len(row.filled) == 1 and not self._bare(row).filled and not row.filled[0].isdigit()

    def _labelled(self) -> Iterator[tuple[tuple[str, str], Row]]:
        """Each row with its week and group. A merged cell is blank after its first row."""
        week = group = ""
        for row in self.body:
            if not self._is_outside(row):
                week, group = self._label(row, self.week, week), self._label(row, self.group, group)
                row = self._bare(row)
            elif names_a_week(row.filled[0]):
                week = row.filled[0]
                continue
            else:
                row = StrayRow(row.line, row.filled)  # Such as "Half term".
            if row.filled:
                yield (week, group), row

    def _label(self, row: Row, column: int | None, before: str) -> str:
        """Such as "Week 4 (sh)". A row's topic is its group's, if it has one."""
        label, topic = row.cell(column), row.cell(self.topic)
        if label.isdigit():
            label = " ".join([*self.heading.cell(column).split()[:1], label])
        if not label or label == before.partition(" (")[0]:
            return before
        return f"{label} ({topic})" if topic and self.group in (None, column) else label

    def _column_of_weeks(self, top: Row) -> int | None:
        named = (at for at in range(len(self.keys)) if most(map(names_a_week, self._cells(at))))
        headed = (at for at in self._headed(_WEEK_HEADING) if not top.cell(at)[-1].isdigit())
        dated = (at for at in self._headed(_DATE_HEADING) if at == 0)
        first = int(top.cell(0).isdigit())
        has_words = any(is_run(cell, longest=3) for cell in top.cells[first + 1 :])
        bare = [first] if has_words and says_when(top.cell(first)) else []  # With no headings.
        return next((at for found in (named, headed, dated, bare) for at in found), None)

    def _column_of_groups(self, top: Row) -> int | None:
        named = (at for at in range(len(self.keys)) if most(map(self._is_group, self._cells(at))))
        headed = (at for at in self._headed(_GROUP_HEADING) if top.cell(at).isalpha())
        return next((at for found in (named, headed) for at in found if at != self.week), None)

    def _heads_columns(self, top: Row) -> bool:
        """Whatever its corner says, which may be "Spring 1" or "Klasse 3b"."""
        cells = {at: cell for at, cell in enumerate(top.cells) if cell and at != self.week}
        if self.group is not None or any(is_run(cell, longest=3) for cell in cells.values()):
            return False
        may_be_break = len(cells) == 1 and week_number(top.cell(self.week)) is not None
        return not may_be_break and any(
            self._is_group(cell) or (cell[0].isupper() and self._has_runs(at))
            for at, cell in cells.items()
        )

    def _is_group(self, text: str) -> bool:
        return names_groups(text, self.known) or is_for_many(text)

    def _headed(self, pattern: re.Pattern[str]) -> list[int]:
        return [at for at, key in enumerate(self.keys) if pattern.fullmatch(key)]

    def _cells(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def _bare(self, row: Row) -> Row:
        cells = ["" if at in self.labels else cell for at, cell in enumerate(row.cells)]
        return row._replace(cells=cells)
