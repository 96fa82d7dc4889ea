from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from sudoku.rules.grid import from_line
from sudoku.rules.reader import MAX_BYTES, read_puzzles
from tests.sudoku.grids import ANSWER, LINE, PUZZLE, SEVERAL


def rows(line):
    return [line[start : start + 9] for start in range(0, 81, 9)]


def drawn(line, border, bar=" | ", edge=""):
    lines = [edge + bar.join(" ".join(r[i : i + 3]) for i in (0, 3, 6)) + edge for r in rows(line)]
    return "\n".join([*lines[:3], border, *lines[3:6], border, *lines[6:]])


GRID = "\n".join(rows(LINE))
QQWING = "-------|-------|-------"
STATS = "Time: 7.765 milliseconds\nNumber of Givens: 25\n1 puzzle generated in 0.008309 seconds."
FORMS = {
    "zeros": LINE.replace(".", "0"),
    "spaced line": " ".join(LINE),
    "rows joined by bars": "|".join(rows(LINE)),
    "name and rating": f"0000183b305c {LINE}  1.2",
    "numbered": f"1. {LINE}",
    "link": f"https://example.org/?s={LINE.replace('.', '0')}",
    "titles": f"Friday 12 May 2024\n2024\nGrid 01\n=======\n{GRID}\nGood luck!",
    "comments": f"# one\n// two\n{LINE} # three",
    "sdk with progress": f"[Puzzle]\n{GRID}\n[State]\n2{GRID[1:]}",
    "ss with X": f"*-----------*\n{GRID.replace('.', 'X')}\n*-----------*",
    "blank between bands": drawn(LINE, "", bar="  "),
    "boxed": f".-------.-------.-------.\n{drawn(LINE, ':---+---+---:', edge='|')}\n'-------'",
    "box characters": drawn(LINE, "──────┼───────┼──────", bar=" │ "),
    "word processor": GRID.replace("...", "…"),
    "spreadsheet": "\n".join(",".join(row).replace(".", "") for row in rows(LINE)),
    "pasted cells": "\n".join("\t".join(row).replace(".", "") for row in rows(LINE)),
    "qqwing readable": f"{drawn(LINE, QQWING)}\n\n{drawn(ANSWER, QQWING)}\n\n{STATS}",
    "qqwing one-line": f"{LINE}\n{ANSWER}\n1. Round: 1 - Mark given (Row: 1 - Column: 2)",
    "qqwing csv": f"Puzzle,Solution,Givens,Difficulty\n{LINE},{ANSWER},25,Easy,",
}


@pytest.mark.parametrize("name", ["line.sdm", "grid.sdk", "bars.ss"])
def test_reads_the_samples(samples, name):
    assert read_puzzles(read_text(samples / "sudoku" / name, MAX_BYTES)) == [PUZZLE]


@pytest.mark.parametrize("form", FORMS)
def test_reads_each_form_once_or_many_times(form):
    assert read_puzzles(FORMS[form]) == [PUZZLE]
    assert read_puzzles(f"{FORMS[form]}\n{FORMS[form]}") == [PUZZLE, PUZZLE]


def test_an_empty_spreadsheet_row_is_a_row():
    text = "\n".join(";".join(row).replace(".", "") for row in rows(SEVERAL))
    assert read_puzzles(text) == [from_line(SEVERAL)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle here"),
        ("Dear class,", "no puzzle here"),
        (f"{LINE}\n{LINE[1:]}", "Line 2 has 80 squares"),
        (LINE + "1", "Line 1 has 82 squares"),
        (GRID.replace(".85......", ".85....."), "Line 3 has 8 squares"),
        (GRID.replace(".85......", ".85..o..."), "Line 3 has something that is not a number"),
        (f"{LINE}\n{LINE[:35]}o{LINE[36:]}", "Line 2 has something that is not a number"),
        (f"Title\n{GRID[10:]}\nNext\n{GRID}", "starts on line 2 has 72 squares"),
    ],
)
def test_says_where_the_count_goes_wrong(text, message):
    with pytest.raises(Refused, match=message):
        read_puzzles(text)


@given(st.integers(0, 90), st.integers(0, 90), st.text() | st.text("0123456789.,|-#[]x²٣ \n"))
def test_any_text_gives_grids_or_a_refusal(start, end, noise):
    with suppress(Refused):
        for grid in read_puzzles(GRID[:start] + noise + GRID[end:]):
            assert len(grid) == 81
            assert set(grid) <= set(range(10))
