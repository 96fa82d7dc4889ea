"""However a roster is misread, its preview shows or names all that could be a pupil."""

from itertools import zip_longest

from hypothesis import assume, given
from hypothesis import strategies as st

from classroom.rosters import read_pasted_roster
from puzzles.refusal import Refused
from tests.classroom.school import url
from tests.stats.tables import Preview

NAMES = ["Mia", "Ben Oak", "Tim", "Lea Roth", "Ida", "Jan", "Zoe Elm", "Kai", "Ava"]
HEADINGS = ["Name", "Pupils", "Schülerinnen", "Vorname", "Surname", "Boys", "Group", "Child", ""]


def remarks(text):
    return [row.remark for row in read_pasted_roster(text).draft.rows]


@given(
    names=st.permutations(NAMES),
    width=st.integers(1, 3),
    headings=st.lists(st.sampled_from(HEADINGS), max_size=3, unique=True),
    label=st.sampled_from([[], ["Year 3"], ["1"]]),
    separator=st.sampled_from(["\t", ", ", ";"]),
)
def test_no_name_vanishes(names, width, headings, label, separator):
    rows = [label + names[start : start + width] for start in (0, 3, 6)]
    try:
        draft = read_pasted_roster("\n".join(map(separator.join, [headings, *rows]))).draft
    except Refused:
        assume(False)
    preview = " ".join(text for row in draft.rows for text in (*row.cells, row.remark))
    told = " ".join(row.remark.partition("Also left out")[2] for row in draft.rows)
    for row in rows:
        for cell, heading in zip_longest(row, headings):
            if cell in NAMES:
                is_shown = all(word in preview for word in cell.split())
                assert is_shown or (heading and heading in told)


def test_a_name_with_no_heading_is_named_beside_its_row():
    assert remarks("Vorname\nMia;Ben\nLea")[1:] == ["Also left out: Ben.", ""]


def test_a_column_of_names_that_lost_to_another_is_named():
    assert remarks("Pupils;Names\nMia;Ben\nLea;Tim")[0].endswith("Also left out: Pupils.")


def test_a_birthday_or_an_address_is_not_repeated():
    assert not any(remarks("Mia Adler\t1 May 2018\tmia@example.org\nBen Oak\t2 May 2018"))


def test_a_pupil_is_named_though_others_share_her_names():
    text = "Nr.;Name\n1;Emma Becker;3;Leon Schulz\n2;Leon Schmidt;4;Emma Schmidt (DaZ)"
    assert remarks(text)[1:] == ["Also left out: Leon Schulz.", "Also left out: Emma Schmidt."]


def test_a_name_that_is_shown_is_not_called_left_out():
    assert not any(remarks("Mia Elm, Tom Ash, Ben\nOak, Zoe Reed (EAL), Al Fir and Jo Yew"))


def test_a_line_below_the_table_is_shown_unticked():
    text = "Nr.;Name;Vorname\n1;Becker;Emma\n2;;\nMia Adler\nNeu: Ben Groß"
    rows = read_pasted_roster(text).draft.rows[2:]
    assert [(row.cells[0], row.is_used, row.remark) for row in rows] == [
        ("", False, "There is no name in it."),
        ("Mia Adler", False, "It is outside the columns of names."),
        ("Neu: Ben Groß", False, "It is outside the columns of names."),
    ]


def test_a_name_that_is_refused_still_names_its_neighbour():
    assert "Also left out: Ben." in remarks(f"Vorname\n{'A' * 50};Ben\nLea")[1]


def test_a_pupil_who_is_in_the_class_still_names_her_neighbour(teacher_client, otters):
    def preview(text):
        return teacher_client.post(url("preview-roster", otters), {"text": text})

    teacher_client.post(url("import-roster", otters), Preview(preview("Mia\nLea Eck")).fields)
    page = preview("Nr.;Name\n1;Mia;3;Ben Oak\n2;Lea Eck Roth;4;Tim Elm").text
    assert "Also left out: Ben Oak. Already in the class." in page
    assert "Also left out: Tim Elm." in page
