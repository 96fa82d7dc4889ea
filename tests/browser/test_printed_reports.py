"""A teacher's reports on paper."""

from playwright.sync_api import expect

from classroom import enrolment, rounds
from classroom.models import Teacher
from puzzles.web.paging import PAGE_SIZE
from tests.browser.support import button
from tests.classroom.school import PASSWORD, started, url


def test_a_table_that_is_printed_in_part_says_so(page):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    otters = enrolment.create_class(teacher, "Otters")
    ada = enrolment.add_pupil(otters, "Ada")
    for _ in range(PAGE_SIZE + 1):
        rounds.end(started(otters, "wordgame", [ada]))
    page.goto("/teach/")
    page.get_by_label("Username").fill("Ms Rowan")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    expect(page.get_by_role("heading", name="Your classes")).to_be_visible()

    page.emulate_media(media="print")
    for path, part in [(url("pupil", ada), "Page 1 of 2"), (url("report", otters), "Page 1 of 3")]:
        page.goto(path)
        expect(page.get_by_text(part)).to_be_visible()
        expect(page.locator("[rel=next]")).to_be_hidden()
