import re
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from classroom import demo, enrolment, rounds
from classroom.accounts import announce_teaching
from classroom.models import Invitation, Pupil, Teacher
from tests.browser.support import (
    LAPTOP,
    PHONE,
    ZOOMED,
    assert_accessible,
    assert_fits,
    button,
    visit_as,
    wait_until_saved,
)
from tests.classroom.school import PASSWORD, SPELLINGS, hunted, lobby, started, url

PROJECTORS = [LAPTOP, {"width": 1920, "height": 1080}, {"width": 1024, "height": 768}]


def press(page, name):
    button(page, name).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def expect_heading(page, name):
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def assert_for_everyone(page):
    """Accessible in light and dark, and no wider than a phone or a laptop zoomed to 200%."""
    size = page.viewport_size
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    for small in (ZOOMED, PHONE):
        page.set_viewport_size(small)
        assert page.evaluate("document.documentElement.scrollWidth") <= small["width"], page.url
    assert_accessible(page)
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(size)


def play_words(page, *words):
    wait_until_saved(page)
    for word in words:
        page.get_by_role("textbox", name="Word").fill(word)
        page.keyboard.press("Enter")


def join(page, code, name):
    page.goto("/")
    follow(page, "Join a class")
    page.get_by_label("Class code").fill(code)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")


@pytest.fixture
def otters(transactional_db):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    return enrolment.create_class(teacher, "Otters")


@pytest.fixture
def teacher(otters, new_page):
    page = new_page()
    page.goto("/teach/")
    page.get_by_label("Username").fill("Ms Rowan")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect_heading(page, "Your classes")
    return page


def test_a_new_teacher_goes_from_the_set_up_link_to_the_report(new_page, samples):
    teacher, zoe, sam, dev = (new_page() for _ in range(4))
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto(announce_teaching(url="").split()[-1])
    assert teacher.evaluate("isSecureContext") is False
    teacher.get_by_label("Username").fill("Ms Rowan")
    for field in teacher.get_by_label("Password").all():
        field.fill(PASSWORD)
    press(teacher, "Create account")
    teacher.get_by_label("Class name").fill("Otters")
    press(teacher, "Create class")

    follow(teacher, "Pupils")
    follow(teacher, "Add pupils")
    teacher.get_by_label("Or choose a file").set_input_files(samples / "rosters" / "excel.csv")
    press(teacher, "Preview")
    expect_heading(teacher, "3 new pupils")
    assert_accessible(teacher)
    teacher.get_by_label("Inés Cedar-Lee").uncheck()
    press(teacher, "Add to the class")
    follow(teacher, "Sign-in cards")
    secret = teacher.locator("li", has_text="Sam O'Birch").locator(".secret").inner_text()

    follow(teacher, "Play")
    teacher.get_by_label("Words").fill("1. friend\n2. school\n3. water")
    press(teacher, "Save list")
    zoe.goto(Pupil.objects.get(player__name="Zoë Alder").card_path)
    press(zoe, "Yes, that’s me")
    expect_heading(zoe, "Hello, Zoë Alder!")
    press(teacher, "Spelling hunt")

    expect_heading(zoe, "You’re in, Zoë Alder!")
    sam.goto("/join/")
    follow(sam, "I have a card")
    sam.get_by_label("Your secret").fill(secret)
    press(sam, "Sign in")
    expect(teacher.get_by_text("2 pupils are here")).to_be_visible()
    code = teacher.locator(".class-code").inner_text()
    press(teacher, "Start")
    join(dev, code.lower(), "Dev")

    play_words(zoe, *SPELLINGS)
    play_words(sam, "water", "friend")
    play_words(dev, "water")
    expect(teacher.get_by_text("1 of 3 finished")).to_be_visible()
    expect(teacher.locator("#together progress")).to_have_attribute("value", "67")
    expect(teacher.locator("li", has_text="Sam")).not_to_contain_text("2 of 3")
    press(teacher, "End round")
    expect(teacher.get_by_text("Together you got 6 words")).to_be_visible()
    press(teacher, "Show podium")
    expect(teacher.locator(".winners")).to_have_text(["Zoë Alder", "Sam O'Birch", "Dev"])
    expect(teacher.locator("section", has_text="Only one of you")).to_contain_text("school")

    follow(teacher, "Report")
    expect(teacher.get_by_role("row", name="Dev")).to_contain_text("friend, school")
    follow(teacher, "Reports")
    expect(teacher.get_by_role("row", name="school 2")).to_be_visible()

    # From the game's own result page, a pupil moves on to the next round.
    expect(dev.get_by_text("Final score")).to_be_visible()
    follow(teacher, "Play")
    follow(teacher, "Sudoku")
    press(teacher, "Open the lobby")
    expect_heading(dev, "You’re in, Dev!")
    expect(teacher.get_by_text("3 pupils are here")).to_be_visible()


def test_a_list_on_the_clipboard_is_four_clicks_from_a_lobby(teacher):
    follow(teacher, "Otters")
    teacher.get_by_label("Words").click()
    teacher.keyboard.insert_text("because, friend, school")
    press(teacher, "Save list")
    press(teacher, "Scrabble Junior")
    expect(teacher).to_have_url(re.compile("/projector/$"))


def test_the_projector_holds_thirty_pupils_at_every_stage(teacher, otters):
    pupils = enrolment.import_roster(otters, [f"{name} Featherstone" for name in demo.NAMES])
    words = otters.word_lists.create(name="Week 1", words=demo.LISTS["Tricky words"].split())
    round_ = lobby(otters, "hunt", pupils, word_list=words)
    teacher.goto(url("projector", round_))

    def check(text):
        expect(teacher.get_by_text(text)).to_be_visible()
        for size in PROJECTORS:
            teacher.set_viewport_size(size)
            assert_fits(teacher)
        assert_for_everyone(teacher)

    check("30 pupils are here")
    rounds.start(round_)
    check("0 of 30 finished")
    demo.play(round_, pupils, dict.fromkeys(pupils, 1), Random(1))
    expect(teacher.get_by_text("All done!")).to_be_visible()
    check("Hide podium")  # The results come by themselves.


def test_a_teacher_removes_a_pupil_by_keyboard_while_the_lobby_updates(teacher, otters, page):
    round_ = lobby(otters)
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto(url("projector", round_))
    join(page, otters.code, "Silly")
    teacher.get_by_role("button", name="Remove Silly").focus()
    rounds.enter(round_, enrolment.add_pupil(otters, "Ada"))
    expect(teacher.get_by_text("2 pupils are here")).to_be_visible()
    teacher.keyboard.press("Enter")
    expect(page.get_by_text("Your teacher took you out")).to_be_visible()


def test_a_pupil_is_called_out_of_their_own_game(otters, new_page):
    page = new_page(viewport=PHONE)
    visit_as(page, enrolment.add_pupil(otters, "Ada").player, "/sudoku/")
    press(page, "Easy")
    wait_until_saved(page)
    board = page.get_by_role("grid").bounding_box()
    lobby(otters)
    expect(page.get_by_role("button", name="Join your class")).to_be_in_viewport()
    assert page.get_by_role("grid").bounding_box() == board
    assert_for_everyone(page)
    press(page, "Join your class")
    expect_heading(page, "You’re in, Ada!")


def test_a_page_that_the_browser_kept_is_not_shown_after_signing_out(teacher, otters):
    teacher.goto(url("cards", otters))
    teacher.context.clear_cookies()
    # What Safari does on Back. Chromium would load the page afresh.
    teacher.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect_heading(teacher, "Teachers")


def test_every_page_of_a_teacher_is_accessible(teacher, otters):
    ada, *_others = pupils = enrolment.import_roster(otters, ["Ada", "Ben", "Cleo"])
    words = otters.word_lists.create(name="Week 1", words=SPELLINGS)
    over = hunted(otters, words, {ada: ["water"]})
    playing = started(otters, "sudoku", pupils)
    rounds.remove(playing.entries.first())
    homework = lobby(otters, "sudoku", due_at=timezone.now() + timedelta(days=1))
    Invitation.objects.create()
    of_the_class = "class edit-class register preview-roster cards words report words-report"
    for path in [
        *(url(route, otters) for route in of_the_class.split()),
        *(url("new-round", otters, slug) for slug in ("wordgame", "hunt", "scrabble", "sudoku")),
        *(url("teach"), url("account"), url("list", words)),
        *(url("pupil", ada), url("edit-pupil", ada)),
        *(url("round", round_) for round_ in (over, playing, homework)),
    ]:
        teacher.goto(path)
        assert_for_everyone(teacher)


def test_every_page_of_a_pupil_is_accessible(otters, page):
    ada = enrolment.add_pupil(otters, "Wolfeschlegelsteinhausen-Bergerdorff")
    over = hunted(
        otters, otters.word_lists.create(name="Week 1", words=SPELLINGS), {ada: ["water"]}
    )
    lobby(otters, "sudoku", due_at=timezone.now() + timedelta(days=1))
    join(page, "WRONG", "Ada")
    assert_for_everyone(page)
    invitation = Invitation.objects.create().get_absolute_url()
    for path in (invitation, url("sign-in"), url("card"), ada.card_path):
        page.goto(path)
        assert_for_everyone(page)
    press(page, "Yes, that’s me")
    expect_heading(page, "Hello")
    for path in (url("home"), over.pupils_url, "/stats/", "/"):
        page.goto(path)
        assert_for_everyone(page)

    lobby(otters)
    expect(page.get_by_text("Your class is playing")).to_be_visible()
    for name in ("Word game", "Scrabble Junior", "Sudoku", "Statistics", "Settings"):
        expect(page.get_by_role("link", name=name)).to_have_count(1)
    assert_for_everyone(page)
    press(page, "Join in")
    expect_heading(page, "You’re in")
    assert_for_everyone(page)
    press(page, "Not you?")
    expect_heading(page, "Join a class")
    expect(page.get_by_text("Wolfe")).to_have_count(0)
