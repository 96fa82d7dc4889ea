"""A child or a teacher who is stopped is told something true, and can see what to do next."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from classroom import enrolment, rounds
from classroom.models import Knock
from tests.browser import test_classroom
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.test_classroom import expect_heading, follow, join, press
from tests.classroom.school import game_url, lobby, started, url

otters, teacher = test_classroom.otters, test_classroom.teacher


def test_a_tablet_that_is_withdrawn_in_mid_game_says_what_to_do(otters, new_page):
    ada = enrolment.add_pupil(otters, "Ada")
    game = game_url(started(otters, "wordgame", [ada]), ada)
    page = new_page(viewport=PHONE)
    cookie = {"name": "tablet", "value": otters.tablets.create(number=1).key}
    page.context.add_cookies([cookie | {"domain": "puzzles.test", "path": "/"}])
    visit_as(page, ada.player, game)
    wait_until_saved(page)
    otters.tablets.all().delete()
    page.keyboard.type("cat\n")
    expect(page.get_by_text("or you were signed out")).to_be_visible()
    follow(page, "Main menu")
    follow(page, "Join a class")


@pytest.mark.parametrize("slug", ["wordgame", "sudoku", "scrabble"])
def test_the_last_childs_game_reads_like_one_that_never_was(otters, new_page, slug):
    ada, ben = enrolment.import_roster(otters, ["Ada", "Ben"])
    round_ = started(otters, slug, [ada])
    page = new_page(viewport=PHONE)
    visit_as(page, ada.player, game_url(round_, ada))
    wait_until_saved(page)
    visit_as(page.context.new_page(), ben.player, url("card"))
    expect(page).to_have_url("/")
    answers = []
    for address in (game_url(round_, ada), round_.activity.game_url(uuid4())):
        answer = page.goto(address)
        answers.append((answer.status, page.locator("body").inner_text()))
    assert answers[0] == answers[1]
    assert answers[0][0] == 404
    expect(page.get_by_text("or you were signed out")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, {"width": 768, "height": 1024}])
def test_children_who_ask_to_be_let_in_hide_no_tab(teacher, otters, size):
    for pupil in enrolment.import_roster(otters, ["Ada Alder", "Ben Birch", "Cy Cedar"]):
        Knock.objects.create(pupil=pupil, key=pupil.name)
    teacher.set_viewport_size(size)
    for name in ("class", "register"):
        teacher.goto(url(name, otters))
        expect(button(teacher, "Let in").first).to_be_in_viewport(ratio=1)
        tabs = teacher.locator(".tabs").bounding_box()
        assert teacher.locator("#knocks").bounding_box()["y"] >= tabs["y"] + tabs["height"]


def test_a_new_child_whom_an_initial_fits_is_sent_to_the_teacher(teacher, otters, new_page):
    enrolment.import_roster(otters, ["Sam K"])
    page = new_page(viewport=PHONE)
    join(page, otters.code, "Sam Kelly")
    expect(page.get_by_text("ask your teacher to add you")).to_be_visible()
    teacher.goto(url("register", otters))
    follow(teacher, "Add pupils")
    teacher.get_by_role("textbox").first.fill("Sam Kelly")
    press(teacher, "Preview")
    press(teacher, "Add to the class")
    teacher.wait_for_url(f"**{url('register', otters)}")
    press(page, "That’s me. Ask my teacher")
    press(teacher, "Let in · Sam Kelly")
    expect_heading(page, "Hello, Sam Kelly!")


@pytest.mark.parametrize(
    ("answer", "told"), [("Let in", "Are you Ada?"), ("No", "You haven’t been let in")]
)
def test_the_teachers_answer_leaves_the_next_child_at_the_join_form(
    teacher, otters, new_page, answer, told
):
    enrolment.import_roster(otters, ["Ada"])
    page = new_page(viewport=PHONE)
    join(page, otters.code, "Ada")
    press(page, "That’s me. Ask my teacher")
    expect_heading(page, "Put your hand up!")
    follow(page, "Go back")
    page.get_by_label("Your name").fill("Be")
    teacher.goto(url("register", otters))
    teacher.locator("#knocks").get_by_role("button", name=answer).click()
    expect(page.locator("#knock")).to_contain_text(told)
    page.keyboard.type("n")
    expect(page.get_by_label("Your name")).to_have_value("Ben")
    if answer == "Let in":
        page.reload()
        expect(page.locator("#knock")).to_contain_text(told)
        press(page, "Yes, that’s me")
        expect_heading(page, "Hello, Ada!")


def test_a_child_who_joined_by_a_nickname_is_merged_and_stays_in(teacher, otters, new_page):
    enrolment.import_roster(otters, ["Oliver"])
    page = new_page(viewport=PHONE)
    join(page, otters.code, "Ollie")
    expect_heading(page, "Hello, Ollie!")
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto(url("register", otters))
    teacher.locator("li", has_text="Ollie").get_by_role("link", name="Edit").click()
    merging = teacher.locator("form", has_text="Joined twice?")
    merging.locator("select").select_option(label="Oliver")
    press(teacher, "Merge")
    expect(teacher.get_by_role("link", name="Ollie")).to_have_count(0)
    page.reload()
    expect_heading(page, "Hello, Oliver!")


@pytest.mark.parametrize("is_tablet", [True, False])
def test_back_from_the_lobby_misses_no_game(otters, new_page, is_tablet):
    ada, round_ = enrolment.add_pupil(otters, "Ada"), lobby(otters)
    page = new_page(viewport=PHONE)
    if is_tablet:
        cookie = {"name": "tablet", "value": otters.tablets.create(number=1).key}
        page.context.add_cookies([cookie | {"domain": "puzzles.test", "path": "/"}])
        page.goto(url("names"))
        button(page, "Ada").click()
    else:
        page.goto(url("card"))
        page.locator("main input[name=secret]").fill(ada.secret)
        page.keyboard.press("Enter")
    expect_heading(page, "You’re in, Ada!")
    page.go_back()
    expect(button(page, "Back to the round")).to_be_visible()
    assert_accessible_in_both_themes(page)
    rounds.start(round_)
    expect(page).to_have_url(game_url(round_, ada))
