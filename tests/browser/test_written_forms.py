"""A list is spelt as the teacher wrote it, from her paste to every game, sheet and report."""

import re
from random import Random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom import enrolment
from classroom.models import Round, Teacher
from puzzles.words.entries import capitals, letters_of
from scrabble.models import ScrabbleGame
from stats.contracts import kinds
from tests.browser.support import button, visit_as, wait_until_saved
from tests.browser.test_scrabble import hurry, play_until  # noqa: F401
from tests.classroom.school import PASSWORD, url
from wordgame.models import WordGame

TOO_SHORT = {"I"}  # No board can hold it, so each game must say that it is left out.
SAME_TILES = {"its"}  # A Scrabble Junior board has these once, for "it's".


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def expect_spelt(place, words):
    """A word of small letters alone may be shown as its tiles are, in capitals."""
    for word in words:
        forms = {word, capitals(word)} if word == letters_of(word) else {word}
        expect(place).to_contain_text(re.compile("|".join(map(re.escape, forms))))


def expect_sharp_s_kept(page, language):
    """A browser's capitals would show Fuß as FUSS."""
    case = "none" if language == "de" else "uppercase"
    page.locator("#word").fill("a")
    expect(page.locator("#word")).to_have_css("text-transform", case)


@pytest.fixture
def otters(transactional_db):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    return enrolment.create_class(teacher, "Otters")


@pytest.fixture
def teacher(otters, new_page):
    page = new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/teach/")
    page.get_by_label("Username").fill("Ms Rowan")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    follow(page, "Otters")
    return page


def start_round(teacher, otters, game, pupils):
    for page in pupils.values():
        page.goto("about:blank")  # A result page would move to the lobby by itself, in mid-visit.
    teacher.goto(otters.get_absolute_url())
    button(teacher, game).click()
    expect(button(teacher, "Start")).to_be_visible()
    for pupil, page in pupils.items():
        visit_as(page, pupil.player, "/")
        page.get_by_role("button", name=re.compile("Join in|Back to the round")).click()
    expect(teacher.get_by_text("2 pupils are here")).to_be_visible()
    button(teacher, "Start").click()
    for page in pupils.values():
        wait_until_saved(page)
    return Round.objects.latest("pk")


def hunt(page, pupil, words):
    """Type each hidden word as it is written, board by board."""
    while not (game := WordGame.objects.get(player=pupil.player)).is_over:
        count = page.locator("#count")
        expect(count).to_have_text(f"{game.state.score} of {len(words)}")
        clue = page.locator("#clues .chip:not(.solved)").first.inner_text().strip()
        assert clue in words
        with page.expect_response("**/move/"):
            page.get_by_role("textbox", name="Word").fill(clue)
            page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("sample", "language"), [("spanish", "es"), ("german", "de"), ("marks", "en")]
)
def test_from_paste_to_games_paper_and_report(teacher, otters, new_page, samples, sample, language):
    text = (samples / "lists" / "written" / f"{sample}.txt").read_text("utf-8")
    words = [word for word in text.splitlines() if word not in TOO_SHORT]
    left_out = TOO_SHORT & set(text.splitlines())
    ada, ben = enrolment.import_roster(otters, ["Ada", "Ben"])
    pupils = {ada: new_page(), ben: new_page()}

    teacher.get_by_label("Words").fill(text)
    button(teacher, "Save list").click()
    if language != "en":
        expect(teacher.get_by_label("Language")).to_have_value(language)
        button(teacher, "Save list").click()
    expect(teacher.locator(".word-list")).to_contain_text(", ".join(text.splitlines()))

    round_ = start_round(teacher, otters, "Spelling hunt", pupils)
    assert set(round_.left_out) == left_out
    expect_sharp_s_kept(pupils[ada], language)
    hunt(pupils[ada], ada, words)
    expect(pupils[ada].get_by_text("You found them all!")).to_be_visible()
    expect_spelt(pupils[ada].locator("main"), words)
    button(teacher, "End round").click()
    follow(teacher, "Report")
    expect_spelt(teacher.get_by_role("row", name="Ben"), words)
    for download in (url("round-csv", round_), url("spellings-csv", otters)):
        saved = teacher.evaluate("url => fetch(url).then(answer => answer.text())", download)
        assert [word for word in words if word not in saved] == []
    follow(teacher, "Reports")
    expect_spelt(teacher.locator("main"), words)

    round_ = start_round(teacher, otters, "Scrabble Junior", pupils)
    left_out |= SAME_TILES & set(words)
    words = [word for word in words if word not in left_out]
    assert set(round_.left_out) == left_out
    game = ScrabbleGame.objects.get()
    assert {word.text for word in game.state.board.words} == {
        capitals(letters_of(w)) for w in words
    }
    seats = [
        pupils[ada if each.player == ada.player else ben]
        for each in game.occupants.order_by("seat")
    ]
    kinds.activities()["scrabble"].rehearse(game.pk, 0.8, Random(1))  # Only the end is clicked.
    play_until(seats, lambda game: game.is_over)
    expect(pupils[ben].get_by_role("heading", level=1)).to_contain_text("win")
    expect_spelt(pupils[ben].locator("#words"), words)

    teacher.goto(otters.get_absolute_url())
    follow(teacher, "Print, build or try it")
    follow(teacher, "Make a Scrabble Junior board")
    button(teacher, "Build the board").click()
    wait_until_saved(teacher)
    expect_sharp_s_kept(teacher, language)
    teacher.goto(reverse("scrabble:print", args=[otters.teacher.player.boards.get().pk]))
    teacher.emulate_media(media="print")
    expect_spelt(teacher.locator(".paper-words"), words)
    printed = set("".join(teacher.locator(".paper-board .squares text").all_text_contents()))
    assert printed == set(capitals(letters_of("".join(words))))
