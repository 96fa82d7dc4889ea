"""Playing a game."""

from datetime import timedelta
from random import Random

from django.utils import timezone
from playwright.sync_api import expect

from puzzles.pipeline import moves
from stats.models import Player
from sudoku import play
from sudoku.activities import SameSudoku
from sudoku.models import SudokuGame
from sudoku.rules.explanations import examples
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    delay_network,
    visit_as,
    wait_until_saved,
)
from tests.sudoku.games import fill_in, saved_game
from tests.sudoku.grids import BLANKS, LINE, PUZZLE, SOLUTION

# The top row is . 3 . . . . . 6 . and its solution 2 3 1 9 8 4 5 6 7.


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def begin(page, givens=PUZZLE, **fields):
    game = saved_game(Player.objects.create(), givens, **fields)
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    return page


def reload(page):
    page.reload()
    wait_until_saved(page)


def labels(page):
    return page.eval_on_selector_all("[data-cell]", "all => all.map(cell => cell.ariaLabel)")


def faces(page):
    """What can be seen in each square."""
    texts = page.locator("[data-cell]").all_inner_texts()
    return [sorted("".join(text.split())) for text in texts]


def stored():
    return SudokuGame.objects.get()


def test_s6_a_whole_game_by_keyboard_at_full_speed_on_a_slow_network(page):
    page.goto("/sudoku/")
    page.get_by_role("button", name="Easy").press("Enter")
    wait_until_saved(page)
    for name in ("Easy", "Medium", "Hard", "Hint", "Submit"):
        expect(page.get_by_role("button", name=name)).to_have_count(1)
    game, submit = stored(), button(page, "Submit")
    board = page.get_by_role("grid").bounding_box()
    assert submit.bounding_box()["y"] > board["y"] + board["height"]
    expect(submit).to_be_disabled()

    delay_network(page, 300)
    cell(page, 0).focus()
    for number, (given, digit) in enumerate(zip(game.givens, game.solution, strict=True)):
        keys = [digit] * (given == ".") + (
            ["Home", "ArrowDown"] if number % 9 == 8 else ["ArrowRight"]
        )
        for key in keys:
            page.keyboard.press(key)
    values = page.eval_on_selector_all("[data-cell]", "all => all.map(c => c.dataset.value)")
    assert "".join(values) == game.solution
    submit.press("Enter")
    expect(page.get_by_role("heading", name="You solved it!")).to_be_visible(timeout=60_000)
    assert stored().version == 48 + 1
    expect(page.locator("#score")).to_have_text("1000")
    assert_accessible_in_both_themes(page)


def test_s7_by_touch_a_wrong_submission_is_marked_and_play_goes_on(new_page):
    fill_in(game := saved_game(Player.objects.create()), leaving=[0])
    page = new_page(viewport=PHONE, has_touch=True)
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    cell(page, 0).tap()
    button(page, "7").tap()
    button(page, "Submit").tap()
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, empty, try again")
    assert cell(page, 0).evaluate("cell => getComputedStyle(cell, '::after').content") == '"×"'
    expect(page.locator("#wrong")).to_have_text("1")
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    button(page, "2").tap()
    button(page, "Submit").tap()
    expect(page.locator("#score")).to_have_text("667")


def test_s3_a_click_and_a_digit_fill_a_cell_but_never_a_given(page):
    cell(begin(page), 1).click()
    page.keyboard.press("5")
    expect(page.locator("#message")).to_contain_text("part of the puzzle")
    expect(cell(page, 1)).to_have_attribute("data-value", "3")
    cell(page, 2).click()
    page.keyboard.press("6")
    expect(page.locator("[data-cell].peer")).to_have_count(20)
    expect(page.locator("[data-cell].same")).to_have_count(LINE.count("6") + 1)
    expect(button(page, "6")).to_have_accessible_description(f"{8 - LINE.count('6')} left")
    page.keyboard.press("Delete")
    expect(cell(page, 2)).to_have_attribute("data-value", "")


def test_a_number_picked_first_goes_in_every_square_that_is_tapped(new_page):
    page = begin(new_page(viewport=PHONE, has_touch=True))
    button(page, "More").tap()
    page.get_by_label("Pick the number first").tap()
    button(page, "Close").tap()
    button(page, "7").tap()
    expect(page.locator("[data-cell].same")).to_have_count(LINE.count("7"))
    for number in (2, 3, 2):
        cell(page, number).tap()
    cell(page, 1).tap()  # A given 3.
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name("3")
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    button(page, "Notes").tap()
    cell(page, 4).press("Enter")
    button(page, "3").tap()
    cell(page, 5).tap()
    reload(page)
    contents = [label.split(", ", 2)[2] for label in labels(page)[:6]]
    assert contents == ["empty", "3, given", "empty", "7", "notes 3", "empty"]
    assert stored().number_first


def test_notes_from_the_number_pad_and_their_undo_survive_a_reload(page):
    begin(page)
    for key in ("NumpadAdd", "4", "7", "NumpadAdd", "Shift+Digit9"):
        page.keyboard.press(key)
    reload(page)
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, notes 4 7 9")
    page.keyboard.press("Control+z")
    button(page, "Undo").click()
    reload(page)
    button(page, "Redo").click()
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, notes 4 7")
    expect(cell(page, 0)).to_be_focused()


def test_each_key_presses_the_button_that_names_it(page):
    cell(begin(page), 0).press("2")
    for undo, redo in [("u", "Control+y"), ("-", "Control+Shift+Z"), ("Meta+z", "*")]:
        for key, value in [(undo, ""), (redo, "2")]:
            page.keyboard.press(key)
            expect(cell(page, 0)).to_have_attribute("data-value", value)
    page.keyboard.press("Space")
    expect(button(page, "Notes")).to_have_attribute("aria-pressed", "true")
    for focused in (button(page, "Carry on"), cell(page, 0)):
        page.keyboard.press("p")
        expect(focused).to_be_focused()


def test_digits_and_notes_made_offline_show_at_once_just_as_the_server_later_makes_them(page):
    begin(page).context.set_offline(True)
    rng = Random(1)
    for _ in range(40):
        keys = [*"1234567890nn", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft"]
        page.keyboard.press(rng.choice(keys))
    expect(page.locator("#offline")).to_be_visible()
    painted = faces(page)
    assert stored().version == 0
    page.context.set_offline(False)
    wait_until_saved(page)
    reload(page)
    assert faces(page) == painted
    assert stored().state.board.undos


def test_clashes_are_marked_afresh_and_never_from_the_solution(page):
    button(begin(page), "More").click()
    page.get_by_label("Mark clashes").check()
    page.keyboard.press("Escape")
    cell(page, 0).click()
    clashes = page.locator(".clash")
    for key, count in [("3", 2), ("4", 0), ("Control+z", 2)]:
        page.keyboard.press(key)
        expect(clashes).to_have_count(count)
    assert_accessible_in_both_themes(page)
    button(page, "Hint").click()
    expect(clashes).to_have_count(0)
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, 2, revealed")


def test_a_clash_put_right_offline_is_no_longer_marked(page):
    button(begin(page), "More").click()
    page.get_by_label("Mark clashes").check()
    page.keyboard.press("Escape")
    cell(page, 0).click()
    page.keyboard.press("3")
    clashes = page.locator(".clash b")
    expect(clashes).to_have_count(2)
    page.context.set_offline(True)
    for key, line in [("4", "none"), ("3", "underline")]:
        page.keyboard.press(key)
        for digit in clashes.all():
            expect(digit).to_have_css("text-decoration-line", line)


def test_pause_hides_the_board_and_stops_the_clock_through_a_reload(page):
    button(begin(page), "Pause").click()
    expect(page.get_by_role("grid")).to_be_hidden()
    reload(page)
    expect(page.get_by_role("timer")).to_have_attribute("data-runs", "no")
    expect(button(page, "Carry on")).to_be_focused()
    assert_accessible_in_both_themes(page)
    page.keyboard.press("Enter")
    expect(cell(page, 1)).to_have_attribute("data-value", "3")
    expect(cell(page, 0)).to_be_focused()


def test_a_clock_left_alone_waits_for_the_next_move(page):
    page.clock.install()
    timer = begin(page).get_by_role("timer")
    page.clock.fast_forward("20:00:00")
    expect(timer).to_have_text("15:00")
    expect(page.locator("#message")).to_contain_text("waiting for your next move")

    SudokuGame.objects.update(running_since=timezone.now() - timedelta(hours=20))
    reload(page)
    expect(timer).to_have_text("15:00")
    cell(page, 0).press("2")
    wait_until_saved(page)
    page.clock.fast_forward("01:00")
    expect(timer).to_contain_text("16:")


def test_a_step_is_explained_in_three_stages_for_one_hint(new_page):
    page = begin(new_page(viewport=PHONE))
    explain = button(page, "Explain a step")
    expect(explain).to_have_accessible_description("Each counts as one hint.")
    explain.click()
    for words, more in [
        ("Look at", "Tell me more"),
        ("Hidden single", "Show me why"),
        ("goes in row", "Do it for me"),
    ]:
        expect(page.locator("#lesson p:visible")).to_contain_text(words)
        expect(page.locator(".reasoning .answer")).to_be_visible(visible=words == "goes in row")
        expect(button(page, more)).to_be_focused()
        assert_fits(page)
        if words == "goes in row":
            assert_accessible_in_both_themes(page)
        place = stored().state.lesson.places
        page.keyboard.press("Enter")
    expect(cell(page, place.cell)).to_have_attribute("data-value", str(place.digit))
    expect(page.locator("#hints")).to_have_text("1")
    expect(page.locator("[data-cell]:focus")).to_have_count(1)


def test_the_longest_explanation_fits_every_screen(page):
    xy_wing = next(grid for grid, lesson in examples() if lesson.name == "XY-wing")
    begin(page, xy_wing)
    for names in ([], ["Explain a step", "Tell me more", "Show me why"]):
        for name in names:
            button(page, name).click()
        for width, height in [(360, 640), (640, 360), (768, 1024), (1024, 768), (1366, 768)]:
            page.set_viewport_size({"width": width, "height": height})
            assert_fits(page)
    expect(page.locator("#lesson p:visible")).to_contain_text("XY-wing")


def test_a_stale_second_tab_catches_up(page):
    second = begin(page).context.new_page()
    second.goto(page.url)
    wait_until_saved(second)
    button(page, "Hint").click()
    wait_until_saved(page)
    cell(second, BLANKS[1]).press("5")
    expect(cell(second, 0)).to_have_attribute("data-value", str(SOLUTION[0]))
    expect(second.locator("#hints")).to_have_text("1")


def test_a_move_that_lands_while_the_page_reloads_is_shown(page):
    def land_a_move_after_rendering(route):
        with moves.changing(SudokuGame.objects.all()) as game:
            play.enter(game, 0, 7)
        route.continue_()

    begin(page).route("**/sudoku/play.js", land_a_move_after_rendering)
    page.reload()
    expect(cell(page, 0)).to_have_attribute("data-value", "7")


def test_giving_up_asks_first(page):
    button(begin(page), "More").click()
    assert_accessible_in_both_themes(page)
    page.once("dialog", lambda question: question.accept())
    button(page, "Give up").click()
    expect(page.get_by_role("heading", name="The solution")).to_be_visible()
    assert_accessible_in_both_themes(page)


def test_a_pupils_page_notices_that_the_teacher_ended_the_round(page):
    begin(page, return_url="/")
    SameSudoku().end([stored().pk])
    expect(page.get_by_role("link", name="Back to the class")).to_be_visible()
