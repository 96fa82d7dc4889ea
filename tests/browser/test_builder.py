import re

from playwright.sync_api import expect

from scrabble.boards.models import SavedBoard
from tests.browser.support import (
    PHONE,
    ZOOMED,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    delay_network,
    wait_until_saved,
)
from tests.scrabble.boards.drawing import lines_of


def open_editor(page):
    page.goto("/scrabble/boards/")
    button(page, "New board").click()
    wait_until_saved(page)


def cell(page, position):
    return page.get_by_role("gridcell", name=re.compile(f"^{position},"))


def word_field(page):
    return page.get_by_role("textbox", name="Word")


def add(page, place, word):
    page.get_by_label("Place").fill(place)
    word_field(page).fill(word)
    word_field(page).press("Enter")


def saved_words(page):
    wait_until_saved(page)
    return lines_of(SavedBoard.objects.get().board.words)


def tab_to(page, target):
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def test_j11_a_board_is_built_by_keyboard_alone(page):
    keys = page.keyboard
    page.goto("/scrabble/boards/")
    assert_accessible_in_both_themes(page)
    tab_to(page, button(page, "New board"))
    keys.press("Enter")
    wait_until_saved(page)
    tab_to(page, cell(page, "Aa"))
    keys.press("ArrowDown")
    keys.type("planet\n")
    tab_to(page, cell(page, "Ba"))
    keys.press("Space")
    keys.type("pony\n")
    tab_to(page, page.get_by_label("Place"))
    keys.type("be v\neagle\n")
    assert saved_words(page) == ["Ba H PLANET", "Ba V PONY", "Be V EAGLE"]
    expect(word_field(page)).to_be_focused()
    assert_accessible_in_both_themes(page)
    assert_fits(page)

    tab_to(page, button(page, "Remove PONY"))
    keys.press("Enter")
    expect(page.get_by_role("heading", name="2 words")).to_be_focused()
    tab_to(page, button(page, "Undo"))
    keys.press("Enter")
    assert len(saved_words(page)) == 3
    expect(button(page, "Undo")).to_be_focused()
    tab_to(page, page.get_by_role("link", name="Play", exact=True))
    keys.press("Enter")
    expect(page).to_have_url(re.compile(f"board={SavedBoard.objects.get().pk}"))


def test_a_board_is_built_by_touch_alone_on_a_phone(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto("/scrabble/")
    page.get_by_role("link", name="Make a board").tap()
    for side in ("Rows", "Columns"):
        page.get_by_label(side).select_option("20")
    button(page, "New board").tap()
    wait_until_saved(page)
    for control in (button(page, "Add"), button(page, "Undo"), cell(page, "Aa")):
        expect(control).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert cell(page, "Aa").bounding_box()["width"] >= 24

    cell(page, "Pt").tap()
    with page.expect_request_finished(lambda request: "direction=V" in request.url):
        cell(page, "Pt").tap()
    expect(page.get_by_label("Place")).to_have_value("Pt V")
    page.get_by_role("group", name="Suggestions").get_by_role("button").first.tap()
    word = word_field(page).input_value()
    button(page, "Add").tap()
    assert saved_words(page) == [f"Pt V {word}"]
    assert_accessible_in_both_themes(page)
    button(page, f"Remove {word}").tap()
    assert saved_words(page) == []
    button(page, "Undo").tap()
    assert saved_words(page) == [f"Pt V {word}"]


def test_the_tools_stay_in_sight_with_larger_text_and_at_double_zoom(page):
    page.goto("/scrabble/boards/from-list/")
    page.get_by_role("textbox", name="Words").fill("because friend school people elephant giraffe")
    for side in ("Rows", "Columns"):
        page.get_by_label(side).select_option("6")
    button(page, "Build the board").click()
    wait_until_saved(page)
    page.evaluate("document.documentElement.toggleAttribute('data-larger-text')")
    for viewport in (PHONE, ZOOMED):
        page.set_viewport_size(viewport)
        for control in (cell(page, "Aa"), button(page, "Add"), page.locator("#tools")):
            expect(control).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]


def test_a_typed_word_is_previewed_and_comes_back_when_refused(page):
    open_editor(page)
    add(page, "Aa H", "car")
    wait_until_saved(page)
    cell(page, "Ac").click()
    page.keyboard.type("dog")
    expect(cell(page, "Cc")).to_have_attribute("data-typed", "G")
    expect(cell(page, "Ac")).to_have_attribute("data-clash", "")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("DOG puts D at Ac, where there is R.")
    expect(word_field(page)).to_have_value("dog")
    page.keyboard.type("rat\n")
    assert saved_words(page) == ["Aa H CAR", "Ac V RAT"]


def test_j12_the_question_can_be_declined_and_survives_a_reload(page):
    open_editor(page)
    add(page, "Aa H", "car")
    add(page, "Ad H", "rot")
    question = page.get_by_role("dialog", name="This changes other words")
    expect(question).to_contain_text("Would appear: CARROT")
    assert_accessible_in_both_themes(page)
    page.keyboard.press("Escape")
    assert saved_words(page) == ["Aa H CAR"]
    expect(word_field(page)).to_be_focused()

    add(page, "Ad H", "pet")
    expect(question).to_be_visible()
    page.reload()
    button(page, "Yes, change them").click()
    assert saved_words(page) == ["Aa H CARPET"]
    expect(question).to_be_hidden()


def test_no_word_is_lost_to_a_slow_network_a_dropped_one_or_a_reload(page):
    open_editor(page)
    delay_network(page, 300)
    for place, word in [("Aa H", "planet"), ("Aa V", "pony"), ("Ae V", "eagle")]:
        add(page, place, word)
    assert len(saved_words(page)) == 3

    page.route("**/move/", lambda route: route.abort())
    add(page, "Ga H", "moon")
    expect(page.locator("#offline")).to_be_visible()
    page.reload()
    expect(cell(page, "Ga")).to_have_attribute("data-typed", "M")
    page.unroute("**/move/")
    assert len(saved_words(page)) == 4


def test_a_list_becomes_a_board_that_is_enlarged_renamed_and_printed(page, samples):
    page.goto("/scrabble/boards/from-list/")
    assert_accessible_in_both_themes(page)
    page.get_by_text("A file, or another language").click()
    page.get_by_label("Or choose a file").set_input_files(samples / "lists/pasted.txt")
    page.get_by_label("Rows").select_option("6")
    page.get_by_label("Columns").select_option("6")
    button(page, "Build the board").click()
    expect(page.get_by_text("Left out:")).to_contain_text("BECAUSE")
    wait_until_saved(page)
    button(page, "Use a bigger board").click()
    assert len(saved_words(page)) == 6

    button(page, "Options").click()
    assert_accessible_in_both_themes(page)
    page.get_by_label("Name").fill("Week 6")
    button(page, "Rename").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Week 6")
    button(page, "Options").click()
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("heading", name="tiles to cut out")).to_be_visible()
    assert_accessible_in_both_themes(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_j11_an_own_word_is_taken_once_it_is_listed(page):
    page.goto("/scrabble/boards/words/")
    page.get_by_role("textbox", name="Words").fill("Zorbl")
    button(page, "Add the list").click()
    expect(page.get_by_text("Added 1 word.")).to_be_visible()
    assert_accessible_in_both_themes(page)
    open_editor(page)
    add(page, "Aa H", "zorbl")
    assert saved_words(page) == ["Aa H ZORBL"]
