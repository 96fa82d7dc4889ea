"""A long form whose post is lost after the site had been reached."""

from django.urls import reverse
from playwright.sync_api import expect

from stats.models import WordList
from tests.browser import test_classroom
from tests.browser.test_classroom import press
from tests.classroom.school import url

otters, teacher = test_classroom.otters, test_classroom.teacher


def test_back_brings_a_list_back_when_its_post_is_lost(teacher, otters):
    def lose_posts(route):
        route.abort() if route.request.method == "POST" else route.continue_()

    for address, name in [
        (reverse("scrabble:board-from-list"), "Build the board"),
        (url("new-list", otters), "Preview"),
    ]:
        teacher.goto(address)
        words = teacher.locator("textarea[name=words]")
        words.fill("friend, school")
        teacher.route(f"**{address}", lose_posts)
        with teacher.expect_event("framenavigated", lambda frame: "chrome-error" in frame.url):
            press(teacher, name)
        teacher.unroute(f"**{address}")
        teacher.go_back()
        expect(words).to_have_value("friend, school")
    press(teacher, "Preview")
    expect(teacher.get_by_label("Row 2, column 1")).to_have_value("school")


def test_reload_sends_a_lost_file_and_corrections_again(teacher, otters, tmp_path):
    def lose_and_reload(name):
        teacher.route(
            "**/*",
            lambda route: route.abort() if route.request.method == "POST" else route.continue_(),
        )
        with teacher.expect_event("framenavigated", lambda frame: "chrome-error" in frame.url):
            press(teacher, name)
        teacher.unroute("**/*")
        teacher.reload()

    teacher.goto(url("new-list", otters))
    (file := tmp_path / "Farm.txt").write_text("cow, hne", encoding="utf-8")
    teacher.get_by_label("Or choose a file").set_input_files(file)
    lose_and_reload("Preview")
    teacher.get_by_label("Row 2, column 1").fill("hen")
    lose_and_reload("Save list")
    expect(teacher.get_by_text("Saved, with 2 words.")).to_be_visible()
    assert WordList.objects.values_list("name", "words").get() == ("Farm", ["cow", "hen"])


def test_typed_names_stay_on_screen_while_the_site_is_away(teacher, otters):
    teacher.goto(url("preview-roster", otters))
    names = teacher.locator("textarea[name=text]")
    names.fill("Ada Lovelace\nMia Li")
    teacher.context.set_offline(True)
    with teacher.expect_event("requestfailed"):
        press(teacher, "Preview")
    expect(names).to_have_value("Ada Lovelace\nMia Li")
    teacher.context.set_offline(False)
    press(teacher, "Preview")
    expect(teacher.get_by_text("2 new pupils")).to_be_visible()
