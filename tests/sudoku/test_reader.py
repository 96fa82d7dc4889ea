from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from sudoku.rules.grid import SHAPES, from_line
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
        (GRID.replace(".85......", "8"), r"Line 3 has 1 square\. A row"),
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


def dashed(text):
    return text.replace(".", "-")


def table(line, bar="|"):
    return "\n".join(bar + bar.join(row.replace(".", " ")) + bar for row in rows(line))


def labelled(labels, gap, head):
    body = (gap.join([label, *row]) for label, row in zip(labels, rows(LINE), strict=True))
    return "\n".join([gap.join(["", *head]), *body])


def sheet(row_form="{}", cell_form="{}", line=LINE):
    cells = [[cell_form.format(cell) if cell != "." else "" for cell in row] for row in rows(line)]
    return "\n".join(row_form.format(",".join(row)) for row in cells)


MORE_FORMS = {
    "empty column before": sheet(",{}"),
    "empty columns all round": f"Monday,,,,,,,,,,\n,,,,,,,,,,\n{sheet(',{},')}",
    "decimal points": sheet(cell_form="{}.0"),
    "dashes in a line": dashed(LINE),
    "dashes and borders": drawn(dashed(LINE), "------+-------+------"),
    "markdown": table(LINE).replace("\n", "\n" + "|---" * 9 + "|\n", 1),
    "ruled table": table(LINE, "│").replace("\n", "\n" + "+-" * 9 + "+\n"),
    "numbered both ways": labelled("123456789", " ", "123456789"),
    "lettered rows": labelled("ABCDEFGHI", " ", "123456789"),
    "labelled spreadsheet": labelled("123456789", ",", "ABCDEFGHI").replace(".", ""),
    "empty spreadsheet rows": f",,,,,,,,\n{FORMS['spreadsheet']}\n,,,,,,,,",
    "dates": f"5.12.2026\n2026-12-25\n1.2.2026\n{GRID}",
    "numbered title": f"No. 123456\n2024\n{GRID}",
    "full-width": "".join(chr(ord(c) + 0xFEE0) if c != "\n" else c for c in GRID),
}


@pytest.mark.parametrize("name", ["blank-cells", "dashes", "hodoku", "labelled"])
def test_reads_the_sample_forms(samples, name):
    text = read_text(samples / "sudoku" / "forms" / f"{name}.txt", MAX_BYTES)
    assert read_puzzles(text) == [PUZZLE]


@pytest.mark.parametrize("text", [*FORMS.values(), *MORE_FORMS.values()], ids=[*FORMS, *MORE_FORMS])
def test_no_form_is_taken_for_a_small_grid(text):
    assert read_puzzles(f"{text}\n{text}", SHAPES.values()) == [PUZZLE, PUZZLE]


@pytest.mark.parametrize("text", [dashed("\n".join(rows(SEVERAL))), table(SEVERAL)])
def test_an_empty_row_is_no_border_where_blanks_are_written_like_one(text):
    assert read_puzzles(text) == [from_line(SEVERAL)]


@pytest.mark.parametrize("value", ["12", "1.5", "NaN", "#N/A", "#DIV/0!"])
@pytest.mark.parametrize("row", [0, 4, 8])
def test_a_spreadsheet_cell_that_is_no_square_is_named(row, value):
    lines = sheet().splitlines()
    lines[row] = value + lines[row]
    with pytest.raises(Refused, match=f"Line {row + 2} has something .* “{value}”"):
        read_puzzles("\n".join(["Monday,,,,,,,,", *lines]), SHAPES.values())


def test_row_labels_are_not_taken_for_squares_when_a_column_is_empty():
    line = "".join(f"{row[:-1]}." for row in rows(LINE))
    text = "\n".join(f"{n},{row}" for n, row in enumerate(sheet(line=line).splitlines(), 1))
    assert read_puzzles(text) == [from_line(line)]


@pytest.mark.parametrize("row", range(9))
def test_a_stray_letter_names_its_own_line(row):
    lines = rows(LINE)
    lines[row] = lines[row].replace(".", "O", 1)
    with pytest.raises(Refused, match=f"Line {row + 2} has something .* “O”"):
        read_puzzles("\n".join(["Monday", *lines]), SHAPES.values())


@pytest.mark.parametrize(
    "text",
    [
        "1..4 .4.. 2... ...1",
        "2024\nFor Sam\n1..4\n.4..\n2...\n...1",
        "1 - | - 4\n- 4 | - -\n----+----\n2 - | - -\n- - | - 1",
        "1,,,4\n,4,,\n2,,,\n,,,1",
        "|1| | |4|\n| |4| | |\n|2| | | |\n| | | |1|",
    ],
)
def test_reads_a_small_grid_only_when_asked_to(text):
    assert read_puzzles(text, SHAPES.values()) == [from_line("1..4.4..2......1")]
    with pytest.raises(Refused):
        read_puzzles(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1..4\n.4..\n2...", "starts on line 1 has 12 squares, but needs 16"),
        ("1..4\n.4..\n2...\n..1", "Line 4 has 3 squares. A row needs 4"),
        ("1..4\n.4..\n2..\n...1", "Line 3 has 3 squares. A row needs 4"),
        ("1..4\n.4..\n2.l.\n...1", "Line 3 has something"),
        ("1..4\n.4..\n2.5.\n...1", "Line 3 has a number above 4"),
        ("1..4.4..2......", "Line 1 has 15 squares. A row needs 4, and a whole puzzle 16"),
        ("1..4.4..2......5", "Line 1 has a number above 4"),
        (GRID.replace(".85......", ".85..."), "Line 3 has 6 squares. A row needs 9"),
    ],
)
def test_says_what_is_wrong_with_a_small_grid(text, message):
    with pytest.raises(Refused, match=message):
        read_puzzles(text, SHAPES.values())
