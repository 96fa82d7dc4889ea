"""From one paste to each group's own homework."""

from playwright.sync_api import expect

from classroom import enrolment, grouping
from tests.browser import test_classroom
from tests.browser.support import PHONE, assert_accessible_in_both_themes

otters, teacher = test_classroom.otters, test_classroom.teacher

TABLE = "Robins\tWrens\ncat\tnight\ndog\tlight"


def test_a_table_of_groups_becomes_their_homework(teacher, otters):
    pupils = enrolment.import_roster(otters, ["Ada", "Ben"])
    for name, pupil in zip(("Robins", "Wrens"), pupils, strict=True):
        grouping.group_named(otters, name).pupils.add(pupil)
    teacher.set_viewport_size(PHONE)
    teacher.goto(otters.get_absolute_url())
    teacher.get_by_label("Words", exact=True).fill(f"Week 1\n{TABLE}\nEveryone: said, were")
    teacher.get_by_role("button", name="Save list").click()
    expect(teacher.get_by_label("Save as 2 lists")).to_be_checked()
    teacher.get_by_role("button", name="Save list").click()
    card = teacher.get_by_role("article").filter(has_text="A list for each group")
    expect(card).to_contain_text("night, light, said, were")
    assert_accessible_in_both_themes(teacher)
    card.get_by_role("link", name="Spell it").click()
    teacher.get_by_role("button", name="Set as assignment").click()
    expect(teacher.get_by_text("Who has what")).to_be_visible()
    assert {part.group.name: part.list_name for part in otters.rounds.get().parts.all()} == {
        "Robins": "Week 1: Robins",
        "Wrens": "Week 1: Wrens",
    }
