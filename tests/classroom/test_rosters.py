import io
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from classroom.rosters.tables import MAX_ROWS, MAX_UNPACKED_BYTES
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from classroom.rosters import MAX_PUPILS, MAX_ROSTER_BYTES, read_pasted_roster, read_roster
from puzzles.refusal import Refused
from puzzles.words.skipped import MASK

PAIR = ("Zoë Alder", "Sam O'Birch")
LAYOUTS = {
    "moodle grades": '"First name",Surname,ID\nZoë,Alder,1\nSam,O\'Birch,2\nOverall average,,',
    "google classroom": "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\n"
    "Class average,,,8\nAlder,Zoë,z@example.org,9\nO'Birch,Sam,s@example.org,7",
    "clever": "School_id,Student_id,Last_name,Middle_name,First_name,Contact_name\n"
    "1,7,Alder,May,Zoë,Jo Alder\n1,7,Alder,May,Zoë,Al Alder\n1,8,O'Birch,,Sam,Pat O'Birch",
    "clever api": "id,name.first,name.last\n1,Zoë,Alder\n2,Sam,O'Birch",
    "kolibri": "Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE)\n"
    "za,Zoë Alder,LEARNER\nmt,Mo Teak,CLASS_COACH\nsb,Sam O'Birch,LEARNER",
    "quoted last, first": 'Student,ID\n  Points Possible,\n"Alder, Zoë",1\n"O\'Birch, Sam",2',
    "unquoted last, first": "Name\nAlder, Zoë\nO'Birch, Sam",
    "last, first among semicolons": "Name;Age\nAlder, Zoë;7\nO'Birch, Sam;8",
    "name and surname": "Name|Surname\nZoë|Alder\nSam|O'Birch",
    "german": "sep=;\nName;Vorname\nAlder;Zoë\nO'Birch;Sam",
    "qualified": "Parent First Name\tPupil Surname\tStudent's First Name\n"
    "Jo\tAlder\tZoë\nAl\tO'Birch\tSam",
    "title and total": "Students\n\nNo.,Student Name\n1,Zoë Alder\n2,Sam O'Birch\n,Total: 2",
    "repeated headings": "First,Last\nZoë,Alder\nPage 1 of 2\nFirst,Last\nSam,O'Birch",
    "note over two lines": 'Name,Note\nZoë Alder,"sits at\nthe front"\nSam O\'Birch,',
    "stray quote": "Name,Note\nZoë Alder,\"front\nSam O'Birch,",
    "pasted last, first": "Alder, Zoë\nO'Birch, Sam",
    "pasted columns": "Zoë\tAlder\t01/02/2017\nSam\tO'Birch\t03/04/2017",
    "pasted with other data": "1\tZoë Alder\tF\tRed\n2\tSam O'Birch\tM\tBlue",
    "pasted with a title": "Class 4B\n1. Zoë Alder\n• Sam O'Birch\n2 pupils",
    "csv without headings": "Zoë,Alder,Red\nSam,O'Birch,Blue",
    "pasted on one line": "Zoë Alder, Sam O'Birch",
    "pasted addresses": "Zoë Alder <z@example.org>; Sam O'Birch <s@example.org>",
}


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("name", ["excel.csv", "moodle.csv", "names.txt"])
def test_the_command_prints_each_sample(samples, name, capsys):
    call_command("roster", str(samples / "rosters" / name))
    assert capsys.readouterr().out == "Zoë Alder\nSam O'Birch\nInés Cedar-Lee\n"


def test_the_command_names_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match="Can't read"):
        call_command("roster", str(tmp_path / "missing.csv"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert read_pasted_roster(LAYOUTS[layout]).names == PAIR


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sam Oak\nSam Oak", ("Sam Oak", "Sam Oak")),
        ("Name,ID\nSam Oak,1\nSam Oak,2", ("Sam Oak", "Sam Oak")),
        ("Al, Bo, Cy\nDi, Ed, Flo", ("Al", "Bo", "Cy", "Di", "Ed", "Flo")),
        ("Zoë, Sam, Inés", ("Zoë", "Sam", "Inés")),
        ("Oak, Sam, Jr.\nde la Cruz, Ana María", ("Sam Oak Jr.", "Ana María de la Cruz")),
        ("Amy Page\nSam 2\nMark Hooker\n李明", ("Amy Page", "Sam 2", "Mark Hooker", "李明")),
    ],
)
def test_names_that_could_be_mistaken(text, names):
    assert read_pasted_roster(text).names == names


def test_skipped_rows_are_reported_without_their_other_columns():
    roster = read_pasted_roster("Class 4B\nName,Born\nSam Oak,2017\nShit Head,2016\n,2015")
    assert [(skipped.line, skipped.text) for skipped in roster.skipped] == [
        (1, "Class 4B"),
        (4, MASK),
        (5, ""),
    ]


def test_a_workbook_is_read_from_the_sheet_with_headings():
    pupils = [
        ["Class 4B"],
        [],
        [None, "Surname", "Forename"],
        [1, "Alder", "Zoë"],
        [2, "O'Birch", "Sam"],
    ]
    assert read_roster(workbook([["Read me"]], pupils)).names == PAIR


def test_every_other_sheet_is_named_even_beyond_the_limit():
    roster = read_roster(workbook(*[[["Alder, Zoë"], ["O'Birch, Sam"]]] * 12))
    assert roster.names == PAIR
    assert sum("sheet was not read" in each.reason for each in roster.skipped) == 11


def test_a_heading_that_ends_in_a_full_stop_gets_no_second():
    roster = read_roster(b"Forename,Surname,D.O.B.\nSam,Alder,1/2/2018")
    assert roster.draft.rows[0].remark.endswith("left out: D.O.B.")


def test_a_workbook_without_headings():
    assert read_roster(workbook([["Alder, Zoë"], ["O'Birch, Sam"]])).names == PAIR


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "No names"),
        (workbook, "No names"),
        (lambda: b"username,email\nza,z@example.org", "No column is headed"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: archive("word/document.xml", "<a/>"), "Excel workbook"),
        (lambda: workbook([["Sam"]])[:-30], "Excel workbook"),
        (lambda: archive("xl/big.xml", b" " * (MAX_UNPACKED_BYTES + 1)), "when unpacked"),
        (lambda: b" " * (MAX_ROSTER_BYTES + 1), "too long"),
        (lambda: b"1\n" * (MAX_ROWS + 1), "too many rows"),
        (lambda: b"Sam\n" * (MAX_PUPILS + 1), "too many pupils"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read_roster(make())


PIECES = [*'\n\n,;\t" 1', "Name", "First name", "Surname", "Role", "ID", "Zoë", "Jr.", "\0"]
PIECES += ["Red", "Class 3", ": ", " - ", " and ", "(EAL)", " (new)", "*"]


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()))
def test_any_file_gives_names_or_a_refusal(data):
    with suppress(Refused):
        assert all(read_roster(data).names)


@given(st.data())
def test_a_damaged_workbook_gives_names_or_a_refusal(data):
    damaged = bytearray(workbook([["Name"], ["Sam Oak"]]))
    damaged[data.draw(st.integers(0, 4000))] ^= 0xFF
    with suppress(Refused):
        assert read_roster(bytes(damaged)).names == ("Sam Oak",)


def test_the_command_prints_any_name_whatever_the_code_page(tmp_path):
    (tmp_path / "names.txt").write_text("Łukasz Żak", encoding="utf-8")
    printed = subprocess.check_output(
        [sys.executable, "manage.py", "roster", tmp_path / "names.txt"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "PUZZLES_DATA_DIR": str(tmp_path)},
    )
    assert printed.decode("utf-8").strip() == "Łukasz Żak"
