"""Saying in a roster's preview which rows and columns are groups."""

import pytest
from playwright.sync_api import expect

from tests.browser import test_classroom
from tests.browser.support import PHONE, assert_accessible_in_both_themes
from tests.browser.test_classroom import press
from tests.classroom.school import url
from tests.classroom.test_roster_preview import groups

otters, teacher = test_classroom.otters, test_classroom.teacher

SORTED = {"Mia": "Foxes", "Ben": "Foxes", "Zoe": "Owls", "Al": "Owls"}


def preview(teacher, otters, text):
    teacher.goto(url("preview-roster", otters))
    teacher.get_by_label("Paste names").fill(text)
    press(teacher, "Preview")
    teacher.wait_for_selector(".draft")
    teacher.wait_for_load_state()


def is_a_group(teacher, name):
    row = teacher.locator("tbody", has=teacher.get_by_label(f"Keep {name}", exact=True))
    return row.get_by_label("Is a group")


def shown_groups(teacher):
    cells = teacher.get_by_label("column 2").and_(teacher.locator("input"))
    return " ".join(cell.input_value() or "-" for cell in cells.all()[:-2])


def saved_groups(teacher, otters):
    press(teacher, "Add to the class")
    expect(teacher.get_by_text("The groups are saved.")).to_be_visible()
    return groups(otters)


@pytest.mark.parametrize("order", [["Foxes", "Owls"], ["Owls", "Foxes"]])
def test_a_ticked_row_is_the_group_of_those_below_it(teacher, otters, order):
    teacher.set_viewport_size(PHONE)
    preview(teacher, otters, "Foxes\nMia\nBen\nOwls\nZoe\nAl")
    expect(is_a_group(teacher, "Foxes")).to_be_hidden()
    teacher.get_by_text("Is a row the name of a group?").click()
    for name in order:
        is_a_group(teacher, name).check()
    assert shown_groups(teacher) == "- Foxes Foxes - Owls Owls"
    assert_accessible_in_both_themes(teacher)
    assert saved_groups(teacher, otters) == SORTED


def test_a_group_can_be_renamed_and_made_a_pupil_again(teacher, otters):
    preview(teacher, otters, "Foxes:\nMia\nBen\n\nRobin\nZoe\nAl")
    expect(is_a_group(teacher, "Foxes")).to_be_checked()
    is_a_group(teacher, "Robin").check()
    teacher.get_by_label("Row 1, column 1").fill("Hares")
    teacher.keyboard.press("Enter")
    assert shown_groups(teacher) == "- Hares Hares - Robin Robin"
    teacher.get_by_label("Keep Robin").check()
    expect(is_a_group(teacher, "Robin")).not_to_be_checked()
    assert saved_groups(teacher, otters) == dict.fromkeys([*SORTED, "Robin"], "Hares")


def test_a_label_before_a_run_of_names_can_be_their_group(teacher, otters):
    preview(teacher, otters, "Robins: Mia, Ben, Tom")
    is_a_group(teacher, "Robins:").check()
    assert saved_groups(teacher, otters) == dict.fromkeys(["Mia", "Ben", "Tom"], "Robins")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Foxes\tOwls\nMia\tZoe\nBen\tAl", "Yes, in its top row"),
        ("Foxes\tMia\tBen\nOwls\tZoe\tAl", "Yes, in its first column"),
        ("Foxes\tMia\n\tBen\nOwls\tZoe\n\tAl", "Yes, in its first column"),
    ],
)
def test_a_table_can_be_read_as_groups(teacher, otters, text, answer):
    preview(teacher, otters, text)
    assert_accessible_in_both_themes(teacher)
    press(teacher, answer)
    expect(teacher.get_by_text("4 new pupils")).to_be_visible()
    assert saved_groups(teacher, otters) == SORTED


def test_unticking_a_row_brings_back_the_groups_that_it_typed_over(teacher, otters):
    preview(teacher, otters, "Name,Group\nAnna,Red\nBo,Blue\nCy,Blue\nDi,\nEd,Green\nFi,Blue")
    teacher.get_by_text("Is a row the name of a group?").click()
    before = shown_groups(teacher)
    for name in ("Bo", "Anna"):
        is_a_group(teacher, name).check()
        assert shown_groups(teacher) != before
        is_a_group(teacher, name).uncheck()
        assert shown_groups(teacher) == before


def test_a_second_row_of_groups_takes_each_its_own_column(teacher, otters):
    teacher.on("dialog", lambda dialog: dialog.accept() if "corrections" in dialog.message else 0)
    preview(teacher, otters, "Foxes\tOwls\nMia\tZoe\nHares\tBats\nBen\tAl")
    teacher.get_by_label("Keep Mia Zoe").uncheck()
    with teacher.expect_event("dialog"):
        press(teacher, "Yes, in its top row")
    expect(teacher.get_by_text("6 new pupils")).to_be_visible()
    teacher.get_by_text("Is a row the name of a group?").click()
    for name in ("Bats", "Hares"):
        is_a_group(teacher, name).check()
    assert saved_groups(teacher, otters) == SORTED | {"Ben": "Hares", "Al": "Bats"}


def test_the_browser_asks_before_it_drops_corrections(teacher, otters):
    asked = []
    teacher.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    preview(teacher, otters, "Adda\nBen")
    teacher.get_by_label("Row 1, column 1").click()
    teacher.get_by_label("Row 1, column 1").fill("Ada")
    teacher.get_by_role("link", name="Reports").click()
    expect(teacher.get_by_label("Row 1, column 1")).to_have_value("Ada")
    press(teacher, "Add to the class")
    expect(teacher.get_by_text("2 pupils were added.")).to_be_visible()
    assert asked == ["beforeunload"]


def test_a_pupil_who_is_ticked_again_joins_the_group_above(teacher, otters):
    preview(teacher, otters, "Foxes\nMia\nBen")
    teacher.get_by_label("Keep Ben").uncheck()
    teacher.get_by_text("Is a row the name of a group?").click()
    is_a_group(teacher, "Foxes").check()
    teacher.get_by_label("Keep Ben").check()
    assert saved_groups(teacher, otters) == {"Mia": "Foxes", "Ben": "Foxes"}
