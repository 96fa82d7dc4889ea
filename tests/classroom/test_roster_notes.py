"""Marks and remarks beside the names on a roster."""

import pytest

from classroom.rosters import read_pasted_roster


@pytest.mark.parametrize(
    "marks", [" (PP, EAL)", " - PP, FSM, EAL", " – DaZ, LRS", ": PP, SEN", " - PP/EAL"]
)
@pytest.mark.parametrize(
    "text",
    [
        "Mia Oak{0}\nTom Elm\nBen Ash{0}",
        "Oak, Mia{0}\nElm, Tom\nAsh, Ben{0}",
        "Mia Oak{0}, Tom Elm, Ben Ash{0}",
        "Name\nMia Oak{0}\nTom Elm\nBen Ash{0}",
    ],
)
def test_several_marks_after_a_name_are_dropped(text, marks):
    roster = read_pasted_roster(text.format(marks))
    assert roster.names == ("Mia Oak", "Tom Elm", "Ben Ash")
    assert not any(roster.groups)


def test_pupils_with_notes_are_not_groups():
    roster = read_pasted_roster(
        "Mia Oak - nuts, eggs, milk\nTom Elm\nBen Ash - asthma, inhaler\nZoe Fir\nAl Yew"
    )
    assert roster.names == ("Mia Oak", "Tom Elm", "Ben Ash", "Zoe Fir", "Al Yew")
    assert not any(roster.groups)
    assert not roster.skipped


@pytest.mark.parametrize("note", [" (new)", " - starts 5 Jan", " (nuts, eggs)", " (neu ab 1.2.)"])
@pytest.mark.parametrize(
    "text", ["Mia Oak{}\nTom Elm", "Oak, Mia{}\nElm, Tom", "Name\nMia Oak{}\nTom Elm"]
)
def test_a_remark_is_taken_off_a_name_and_shown(text, note):
    roster = read_pasted_roster(text.format(note))
    assert roster.names == ("Mia Oak", "Tom Elm")
    (doubt,) = roster.draft.doubts
    assert f"Also left out: {note.strip(' (-')[:3]}" in doubt


def test_a_group_in_small_letters_is_not_said_to_be_left_out():
    roster = read_pasted_roster("Mia - red\nTom - blue\nAl - red\nJo - blue\nEd - red")
    assert roster.groups == ("red", "blue", "red", "blue", "red")
    assert not roster.draft.doubts


@pytest.mark.parametrize("note", [" (nuts, eggs)", " (nuts, eggs) ", " (EAL) - new", " * (new)"])
@pytest.mark.parametrize("between", ["\r\n", ", "])
def test_a_remark_goes_whole_wherever_it_stands(note, between):
    roster = read_pasted_roster(between.join([f"Mia Oak{note}", "Tom Elm", "Al Yew"]))
    assert roster.names == ("Mia Oak", "Tom Elm", "Al Yew")


@pytest.mark.parametrize("labels", [("Red group", "Blue group"), ("Foxes", "Owls")])
def test_a_groups_names_in_small_letters_are_no_remark(labels):
    roster = read_pasted_roster("{} - mia, tom, al\r\n{} - zoe, ben, jo".format(*labels))
    assert roster.names == ("mia", "tom", "al", "zoe", "ben", "jo")
    assert roster.groups == (labels[0],) * 3 + (labels[1],) * 3
    assert not roster.draft.doubts


def test_most_pupils_of_a_short_list_may_have_remarks():
    roster = read_pasted_roster("Mia Oak - nuts, eggs\nTom Elm - asthma, inhaler\nAl Yew")
    assert roster.names == ("Mia Oak", "Tom Elm", "Al Yew")


def test_a_remark_in_a_run_ends_at_the_next_name():
    assert read_pasted_roster("Mia - new, Tom, Al").names == ("Mia", "Tom", "Al")


@pytest.mark.parametrize("note", [" (Mimi)", " – Nussallergie", " EAL", ", EAL", ", new"])
def test_a_name_that_may_hold_a_note_is_asked_about(note):
    (doubt,) = read_pasted_roster(f"Mia Oak{note}\nTom Elm\nAl van der Yew").draft.doubts
    assert "Is all of this the name?" in doubt


@pytest.mark.parametrize("name", ["☐ Mia ✓", "Mia (w)", "Mia [EAL]", "Mia geb. 03.04.2019"])
def test_ticks_and_private_marks_are_dropped(name):
    assert read_pasted_roster(f"{name}\nTom").names == ("Mia", "Tom")


@pytest.mark.parametrize("note", ["(PP, EAL)", "*", "✓"])
@pytest.mark.parametrize("top", ["", "Name\n"])
def test_a_mark_may_have_a_line_to_itself(top, note):
    assert read_pasted_roster(f"{top}Mia Oak\n{note}\nTom Elm").names == ("Mia Oak", "Tom Elm")


def test_two_names_on_a_line_are_two_pupils_and_asked_about():
    roster = read_pasted_roster("Mia and Ben\nTom & Zara\nIda von und zu Berg")
    assert roster.names == ("Mia", "Ben", "Tom", "Zara", "Ida von und zu Berg")
    assert ["two pupils?" in row.remark for row in roster.draft.rows] == [*[True] * 4, False]
