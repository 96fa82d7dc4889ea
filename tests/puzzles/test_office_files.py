import io
import zipfile

import docx
import openpyxl
import pytest

from classroom.rosters import read_roster
from puzzles.refusal import Refused
from puzzles.words.entries import ListEntry
from puzzles.words.reading import read_list
from puzzles.words.reading.sectioning import sections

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


WORDS = [["because"], ["friend"]]
SENTENCES = [["Send the books home."], ["We start after the holiday."]]


def workbook(sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


@pytest.mark.parametrize("name", ["Notes", "Teacher's notes", "READ ME", "Hinweise"])
@pytest.mark.parametrize("order", [list, reversed])
def test_a_sheet_of_notes_is_left_out_and_shown(name, order):
    notes = [*SENTENCES, ["photocopy"], ["Author", "Mrs Smith", "January"]]
    reading = read_list(workbook(dict(order([("Week 1", WORDS), (name, notes)]))))
    assert list(reading.entries) == ["because", "friend"]
    assert [(each.text, each.reason) for each in reading.skipped] == [
        (row[0], "It is on a sheet of notes.") for row in notes
    ]
    assert not reading.is_certain


def test_an_unnamed_sheet_after_words_loses_only_its_sentences():
    more = [*SENTENCES, ["Ask for more pencils."], ["island"]]
    reading = read_list(workbook({"Sheet1": WORDS, "Sheet2": more}))
    assert list(reading.entries) == ["because", "friend", "island"]
    assert {row[0] for row in more[:3]} <= {each.text for each in reading.skipped}


@pytest.mark.parametrize(
    "sheets",
    [
        {"Notes": WORDS, "Sheet2": []},
        {"Week 1": WORDS, "Musical notes": [["minim"], ["quaver"]]},
        {"Words": WORDS, "Phrases": SENTENCES},
        {"Sheet1": SENTENCES, "Sheet2": [["How are you?"], ["I am well."]]},
    ],
)
def test_other_sheets_are_read_whole(sheets):
    entries = read_list(workbook(sheets)).entries.entries
    assert list(map(str, entries)) == [row[0] for rows in sheets.values() for row in rows]


def test_sheets_beyond_the_limit_are_named_first():
    reading = read_list(workbook({f"Week {week}": WORDS for week in range(1, 13)}))
    assert [each.text for each in reading.skipped[:2]] == ["Week 11", "Week 12"]
    assert "first 10 sheets" in reading.skipped[0].reason
    assert "a new list" in reading.skipped[0].reason  # Words added to this one would join Week 10.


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


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods", "docx"])
def test_a_list_that_libreoffice_saved(samples, suffix):
    entries = read_list((samples / "lists" / f"libreoffice.{suffix}").read_bytes()).entries.entries
    assert list(map(str, entries)) == ["February", "can’t", "polar bear", "true", "café"]
    assert entries[-1].note == "We ate in a café."


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_roster_that_libreoffice_saved(samples, suffix):
    roster = read_roster((samples / "rosters" / f"libreoffice.{suffix}").read_bytes())
    assert roster.names == ("Zoë Alder", "Sam O'Birch", "Inés Cedar-Lee")
    assert roster.groups == ("Red", "Blue", "Red")


@pytest.mark.parametrize("read", [read_list, read_roster])
def test_a_pages_header_and_footer_are_shown_as_left_out(read):
    document = docx.Document()
    document.add_paragraph("Rose")
    document.sections[0].header.paragraphs[0].text = "Oakfield"
    document.sections[0].footer.paragraphs[0].text = "Daisy"
    assert {each.text for each in read(saved(document)).skipped} == {"Oakfield", "Daisy"}


@pytest.mark.parametrize("read", [read_list, read_roster])
def test_a_cell_too_long_to_read_is_refused_and_not_cut(read):
    book = openpyxl.Workbook()
    book.active.append(["Rose Oak, " * 101])
    with pytest.raises(Refused, match="Row 1 has more than 1000 characters"):
        read(saved(book))


def test_a_long_remark_does_not_stop_a_roster():
    assert read_roster(b"Name,Remarks\nBen Oak," + b"Good. " * 200).names == ("Ben Oak",)


@pytest.mark.parametrize("line", ["Name: ______ Date: ______", "Please practise these at home."])
def test_a_worksheet_is_named_for_its_title_and_not_for_the_line_below_it(line):
    document = docx.Document()
    document.add_heading("Spellings: Week 3")
    document.add_paragraph(line)
    table = document.add_table(0, 3)
    for cells in [("Word", "Look", "Cover"), ("knight", "", ""), ("gnome", "", "")]:
        for cell, text in zip(table.add_row().cells, cells, strict=True):
            cell.text = text
    reading = read_list(saved(document))
    [(title, words)] = sections(reading.draft, "en")
    assert (title, list(words)) == ("Spellings: Week 3", ["knight", "gnome"])
    assert line in str(reading.skipped[1])


@pytest.mark.parametrize(
    "above",
    [
        [("Woche 7",), ("Name:", "", "Klasse:")],
        [("Woche 7",), ("Vorname: ______",)],
        [("Woche 7", "", "Name: ______")],
        [("Woche 7", "Name:", "Datum:")],
    ],
)
def test_a_place_for_the_name_is_neither_a_title_nor_the_headings(above):
    book = openpyxl.Workbook()
    table = [("Nr.", "Wort", "Satz"), (1, "Biene", "Sie summt."), (2, "Brief", "Er kommt an.")]
    for cells in above + table:
        book.active.append(cells)
    [(title, words)] = sections(read_list(saved(book)).draft, "de")
    assert (title, list(words)) == ("Woche 7", ["biene", "brief"])


def test_a_hidden_row_above_the_headings_is_still_hidden():
    book = openpyxl.Workbook()
    for cells in [("Week 2", "Name:"), ("Word", "Sentence"), ("knee", "I hurt my knee.")]:
        book.active.append(cells)
    book.active.row_dimensions[1].hidden = True
    assert {row.remark for row in read_list(saved(book)).draft.rows if row.line == 1} == {HIDDEN}
