"""Shared devices, groups and tablets, as a class meets them."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from classroom import demo, enrolment, rounds, tablets
from classroom.models import Round
from tests.browser import test_classroom
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.test_classroom import expect_heading, follow, join, play_words, press
from tests.classroom.school import SPELLINGS, game_url, hunted, lobby, started, url

otters, teacher = test_classroom.otters, test_classroom.teacher


def check(page):
    assert_accessible_in_both_themes(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def test_nothing_of_the_last_pupil_is_left_in_back_or_an_old_tab(otters, page):
    ada = enrolment.add_pupil(otters, "Ada")
    page.goto(ada.card_path)
    press(page, "Yes, that’s me")
    expect_heading(page, "Hello, Ada!")
    old_tab = page.context.new_page()
    old_tab.goto(url("home"))
    press(page, "Not you?")
    expect_heading(page, "Join a class")
    expect(old_tab.get_by_role("link", name="Join a class")).to_be_visible()
    for _ in range(2):
        page.go_back()
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        assert "secret=" not in page.url
        assert ada.secret not in page.content()
        expect(page.get_by_text("Ada")).to_have_count(0)


def test_a_guest_joins_leaves_in_mid_game_and_is_let_back_in(teacher, otters, new_page):
    round_ = started(otters, "scrabble", [enrolment.add_pupil(otters, "Ada")])
    teacher.goto(url("projector", round_))
    page = new_page(viewport=PHONE)
    page.goto("/wordgame/")
    press(page, "Start")
    wait_until_saved(page)
    join(page, otters.code, "Dev")
    expect_heading(page, "Are these your games?")
    check(page)
    follow(page, "No, that was someone else")
    wait_until_saved(page)
    game = page.url
    assert page.locator(".who").get_by_text("Dev").bounding_box()["width"] > 20
    assert_fits(page)

    page.goto(otters.join_path)
    expect_heading(page, "Are you Dev?")
    check(page)
    press(page, "No, that’s someone else")
    page.get_by_label("Your name").fill("Dev")
    press(page, "Join")
    press(page, "That’s me. Ask my teacher")
    expect(teacher.locator("#knocks")).to_contain_text(page.locator(".result-score").inner_text())
    check(page)
    check(teacher)
    press(teacher, "Let in")
    follow(page, "No, that was someone else")
    expect(page).to_have_url(game)


def test_a_pupil_whose_card_is_replaced_in_mid_game_is_told(otters, page):
    ada = enrolment.add_pupil(otters, "Ada")
    visit_as(page, ada.player, game_url(started(otters, "wordgame", [ada]), ada))
    wait_until_saved(page)
    enrolment.replace_card(ada)
    page.keyboard.type("cat\n")
    expect(page.get_by_text("Your teacher changed your card")).to_be_visible()


def test_enter_in_the_date_box_sets_an_assignment_and_a_lobby_asks_first(teacher, otters):
    in_play = started(otters, "sudoku", [enrolment.add_pupil(otters, "Ada")])
    teacher.goto(url("new-round", otters, "sudoku"))
    asked = []
    teacher.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    with teacher.expect_event("dialog"):
        press(teacher, "Open the lobby")
    teacher.get_by_label("Open until").fill(str(timezone.localdate() + timedelta(days=2)))
    teacher.get_by_label("Open until").press("Enter")
    expect(teacher.get_by_text("Assignment, open until")).to_be_visible()
    assert asked == ["This ends the round that your class is playing."]
    assert Round.objects.open().get(is_live=True) == in_play


def test_a_later_start_moves_the_last_day_unless_she_chose_it(teacher, otters):
    def day(ahead):
        return (timezone.localdate() + timedelta(days=ahead)).isoformat()

    teacher.goto(url("new-round", otters, "sudoku"))
    teacher.get_by_text("Start later, or only for some").click()
    first, last = teacher.get_by_label("First day"), teacher.get_by_label("Open until the end of")
    for starts, due in [(7, 14), (2, 7)]:
        first.fill(day(starts))
        expect(last).to_have_value(day(due))
    last.fill(day(9))
    first.fill(day(9))
    expect(last).to_have_value(day(9))


def test_long_forms_sent_offline_stay_as_they_were_filled_in(teacher, otters):
    def press_offline_and_again(name):
        button(teacher, name).wait_for()
        teacher.context.set_offline(True)
        press(teacher, name)
        expect(teacher.locator("#offline")).to_be_visible()
        teacher.context.set_offline(False)
        press(teacher, name)

    teacher.goto(url("preview-roster", otters))
    teacher.get_by_label("Paste names").fill("Adda\nBen")
    press(teacher, "Preview")
    teacher.get_by_label("Row 1, column 1").fill("Ada")
    press_offline_and_again("Add to the class")
    expect(teacher.get_by_text("2 pupils were added.")).to_be_visible()
    assert [pupil.name for pupil in otters.register()] == ["Ada", "Ben"]

    teacher.goto(url("new-list", otters))
    teacher.get_by_label("Words").fill("friend, school")
    teacher.get_by_label("List name").fill("Week 9")
    press_offline_and_again("Preview")
    press_offline_and_again("Save list")
    expect(teacher.get_by_text("Saved, with 2 words.")).to_be_visible()

    teacher.goto(url("new-round", otters, "spell"))
    teacher.get_by_label("Show scores and a podium").check()
    press_offline_and_again("Set as assignment")
    expect(teacher.get_by_text("Assignment, open until")).to_be_visible()
    assert Round.objects.values_list("list_name", "show_podium").get() == ("Week 9", True)

    teacher.goto(url("groups", otters))
    teacher.get_by_label("New group").fill("Robins")
    press_offline_and_again("Add")
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    assert otters.groups.get().name == "Robins"

    teacher.goto(url("words", otters))
    teacher.get_by_label("Also block").fill("water")
    press_offline_and_again("Save")
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    expect(teacher.get_by_label("Also block")).to_have_value("water")


def test_groups_get_their_own_lists_and_a_pair_plays_at_a_tablet(teacher, otters, new_page):
    enrolment.import_roster(otters, ["Ada", "Ben", "Cleo"])
    otters.word_lists.create(name="Short words", words=["cat", "dog"])
    otters.word_lists.create(name="Week 1", words=SPELLINGS)
    teacher.goto(url("register", otters))
    follow(teacher, "Groups")
    teacher.get_by_label("New group").fill("Reds")
    teacher.keyboard.press("Enter")
    teacher.get_by_role("group", name="Ada").get_by_label("Reds").check()
    check(teacher)
    with teacher.expect_navigation():
        press(teacher, "Save")
    teacher.goto(url("several", otters))
    check(teacher)

    follow(teacher, "Manage")
    follow(teacher, "Set up tablets")
    check(teacher)
    tablet = new_page(viewport=PHONE, has_touch=True)
    link = teacher.get_by_label("Link to share").input_value()
    tablet.goto(link[link.index("/join/") :])
    check(tablet)
    press(tablet, "Make it a class tablet")

    teacher.goto(url("new-round", otters, "hunt"))
    for fold in teacher.locator("main summary").all():
        fold.click()
    teacher.get_by_role("group", name="Reds").get_by_label("Word list").select_option("Short words")
    check(teacher)
    press(teacher, "Open the lobby")

    follow(tablet, "Play as a pair")
    follow(tablet, "Ben")
    expect(tablet.get_by_role("heading", name="Ben and who else?")).to_be_focused()
    check(tablet)
    press(tablet, "Ada")
    expect_heading(tablet, "You’re in, Ada and Ben!")
    tablet.go_back()
    expect_heading(tablet, "Who is playing?")
    press(tablet, "Back to the round")
    expect(teacher.get_by_text("2 pupils are here")).to_be_visible()
    press(teacher, "Start")
    play_words(tablet, "cat", "dog")
    expect(teacher.get_by_text("1 pupil has not had a turn yet.")).to_be_visible()
    check(teacher)
    teacher.once("dialog", lambda dialog: dialog.accept())
    press(teacher, "End round")
    expect(teacher.get_by_text("Together you got")).to_contain_text("2 words")
    check(teacher)
    follow(teacher, "Report")
    expect(teacher.get_by_role("row", name="Ben")).to_contain_text("In a pair")
    check(teacher)
    press(tablet, "Next player")
    expect_heading(tablet, "Who is playing?")


def test_many_ties_break_no_name_on_the_podium(teacher, otters):
    pupils = enrolment.import_roster(otters, [f"{name} Featherstone" for name in demo.NAMES])
    found = dict.fromkeys(pupils, SPELLINGS[:1])
    found |= {pupils[0]: SPELLINGS, pupils[1]: SPELLINGS[:2]}
    words = otters.word_lists.create(name="Week 1", words=SPELLINGS)
    teacher.goto(url("projector", hunted(otters, words, found)))
    # A word that is broken lies in two boxes.
    broken = """() => [...document.querySelectorAll(".winners span")].filter((name) => {
        const text = name.firstChild;
        const surname = new Range();
        surname.setStart(text, text.data.indexOf(" ") + 1);
        surname.setEnd(text, text.length);
        return surname.getClientRects().length > 1;
    }).length"""
    for size in ({"width": 1024, "height": 768}, {"width": 1366, "height": 768}):
        teacher.set_viewport_size(size)
        assert teacher.evaluate(broken) == 0
        assert_fits(teacher)
    teacher.set_viewport_size(PHONE)
    assert teacher.evaluate(broken) == 0


def test_a_spelling_round_for_thirty_fits_the_projector(teacher, otters):
    pupils = enrolment.import_roster(otters, demo.NAMES)
    words = otters.word_lists.create(name="Week 1", words=SPELLINGS)
    round_ = started(otters, "spell", pupils, word_list=words, show_podium=False)
    teacher.goto(url("projector", round_))
    expect(teacher.get_by_role("progressbar", name="All of us together")).to_be_visible()
    for size in test_classroom.PROJECTORS:
        teacher.set_viewport_size(size)
        assert_fits(teacher)


def test_a_long_name_leaves_room_for_the_games_title_on_a_tablet(page, otters):
    (pupil,) = enrolment.import_roster(otters, ["Maximiliana-Josephine"])
    page.set_viewport_size({"width": 768, "height": 1024})
    visit_as(page, pupil.player, "/scrabble/")
    press(page, "Start")
    wait_until_saved(page)
    assert page.locator(".masthead h1").evaluate(
        "(title) => title.scrollWidth <= title.clientWidth"
    )


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_pairs_names_push_no_button_to_the_edge_of_a_phone(new_page, otters, language):
    page = new_page(viewport=PHONE, locale=language)
    first, _second = enrolment.import_roster(otters, ["Maximilian", "Wilhelmina"])
    key = otters.tablets.create(number=1).key
    page.context.add_cookies(
        [{"name": tablets.COOKIE, "value": key, "domain": "puzzles.test", "path": "/"}]
    )
    page.goto(f"{url('names')}?pair={first.pk}")
    button(page, "Wilhelmina").click()
    page.wait_for_url(url("home"))
    for path in ("/", "/stats/", "/scrabble/boards/"):
        page.goto(path)
        box = page.locator(".who button").bounding_box()
        assert box["x"] + box["width"] <= PHONE["width"] - 8
        assert box["height"] >= 44


def test_a_long_name_on_a_puzzle_of_the_day_stays_in_its_card(new_page, otters):
    page = new_page(viewport=PHONE)
    first, _second = enrolment.import_roster(otters, ["Muhammad Abdurrahman", "Sam"])
    key = otters.tablets.create(number=1).key
    page.context.add_cookies(
        [{"name": tablets.COOKIE, "value": key, "domain": "puzzles.test", "path": "/"}]
    )
    sudokus = f"/sudoku/day/{timezone.localdate()}/"
    page.goto(url("names"))
    press(page, first.name)
    expect_heading(page, f"Hello, {first.name}!")
    for address, start in (("/wordgame/today/", "Start"), (sudokus, "Play")):
        page.goto(address)
        button(page, start).first.click()
        wait_until_saved(page)
    page.goto(f"{url('names')}?pair={first.pk}")
    press(page, "Sam")
    expect_heading(page, f"Hello, {first.name} and Sam!")
    for address, cards, named in (("/", ".daily", 2), (sudokus, ".days .card", 1)):
        page.goto(address)
        expect(page.locator(f"{cards} .whose")).to_have_count(named)
        for card in page.locator(cards).all():
            assert card.evaluate("(card) => card.scrollWidth <= card.clientWidth")
    page.goto("/")
    assert page.locator(".daily-title").first.bounding_box()["width"] > 50


def test_the_second_of_a_pair_starts_their_homework_again_at_home(new_page, otters):
    ada, ben = enrolment.import_roster(otters, ["Ada", "Ben"])
    round_ = lobby(otters, "sudoku", due_at=timezone.now() + timedelta(1))
    rounds.enter(round_, ada, ben)
    page = new_page(viewport=PHONE)
    page.goto(ben.card_path)
    press(page, "Yes, that’s me")
    press(page, "Carry on")
    expect(page.get_by_text("You’re playing this one with Ada")).to_be_visible()
    check(page)
    press(page, "Start again on my own")
    wait_until_saved(page)
    assert page.url.endswith(game_url(round_, ben))
    assert game_url(round_, ben) != game_url(round_, ada)
