import io
import zipfile

import docx
import openpyxl
import pytest

from classroom.rosters import read_roster
from puzzles.refusal import Refused
from puzzles.words.entries import ListEntry
from puzzles.words.reading import read_list
from puzzles.words.reading.correcting import sections

SPANISH = (ListEntry("año", "year"), ListEntry("el niño", "the boy"))
HIDDEN = "It is hidden in the spreadsheet."


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def filtered(samples, folder, suffix):
    """Four rows, of which a filter hides the third."""
    if suffix != "xlsx":
        return (samples / folder / f"filtered.{suffix}").read_bytes()
    book = openpyxl.Workbook()
    for row in {
        "lists": [["Word", "Meaning"], ["año", "year"], ["ayer", ""], ["el niño", "the boy"]],
        "rosters": [["Name"], ["Zoë Alder"], ["Leo Marsh"], ["Sam O'Birch"]],
    }[folder]:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    return saved(book)


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_rows_that_a_filter_hides_are_left_out_and_said_to_be(samples, suffix):
    reading = read_list(filtered(samples, "lists", suffix))
    assert reading.entries.entries == SPANISH
    assert str(reading.skipped[-1]) == f"Line 3: skipped “ayer”. {HIDDEN}"
    roster = read_roster(filtered(samples, "rosters", suffix))
    assert roster.names == ("Zoë Alder", "Sam O'Birch")
    assert list(map(str, roster.skipped)) == [f"Line 3: skipped “Leo Marsh”. {HIDDEN}"]


def test_each_sheet_is_offered_as_a_list():
    book = openpyxl.Workbook()
    book.active.title = "Autumn"
    book.active.append([True])
    book.create_sheet("Spring").append(["dog"])
    found = sections(read_list(saved(book)).draft, "en")
    assert [(title, list(words)) for title, words in found] == [
        ("Autumn", ["true"]),
        ("Spring", ["dog"]),
    ]


def word_table(rows):
    document = docx.Document()
    document.add_heading("Class 3, week 6")
    table = document.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document)


def test_a_word_documents_table_is_read():
    rows = [["Word", "Meaning", "Write"], ["año", "year", ""], ["el niño", "the boy", ""]]
    assert read_list(word_table(rows)).entries.entries == SPANISH
    rows = [["Boys", "Girls"], ["Ben Oak\nTom Reed", "Mia Frost"]]
    assert read_roster(word_table(rows)).names == ("Ben Oak", "Mia Frost", "Tom Reed")


def test_a_word_documents_paragraphs_are_read():
    document = docx.Document()
    for word in ("can’t", "polar bear"):
        document.add_paragraph(word, style="List Number")
    assert list(read_list(saved(document)).entries) == ["cant", "polarbear"]


@pytest.mark.parametrize("repeated", ["row table:number-rows", "cell table:number-columns"])
def test_a_small_ods_that_would_fill_the_memory_is_refused(samples, repeated):
    plain = f"<table:table-{repeated.split()[0]}"
    with zipfile.ZipFile(samples / "lists" / "filtered.ods") as archive:
        content = archive.read("content.xml").decode()
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        huge = f'<table:table-{repeated}-repeated="999999"'
        archive.writestr("content.xml", content.replace(plain, huge, 1))
    with pytest.raises(Refused, match=r"too (many|big)"):
        read_list(file.getvalue())


def test_a_damaged_or_old_file_names_the_cause(samples):
    with pytest.raises(Refused, match=r"old \.doc"):
        read_list((samples / "lists" / "filtered.xls").read_bytes()[:600])
