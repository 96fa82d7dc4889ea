import json
import re
from datetime import date, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from classroom import enrolment, rounds
from classroom.models import Teacher
from stats.lists.keeping import keep
from stats.models import Player, SpellingTry
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.walk import Walk
from tests.classroom.school import PASSWORD, client_of_teacher, game_url, started, url
from tests.spelling.games import START, entries

WORDS = entries(
    "café: The café is shut.",
    "pig's: The pig's tail curls.",
    "egg: The little brown hen has laid an egg in the warm straw.",
)
ON_DEVICE = {"name": "Here", "lang": "en-GB", "localService": True}
UNUSABLE = [
    {"name": "Far away", "lang": "en-US", "localService": False, "default": True},
    {"name": "Ici", "lang": "fr-FR", "localService": True},
]
HTML = "parts => parts.map(part => part.outerHTML)"
# As in Safari 15, it has no events.
STAND_IN = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
      getVoices: () => VOICES,
      cancel() {},
      speak(utterance) {
        if (utterance.voice.broken) return utterance.onerror({ error: "synthesis-failed" });
        spoken.push(`${utterance.voice.name}: ${utterance.text}`);
        utterance.onend();
      },
    } });
"""


def with_voices(page, *voices):
    page.add_init_script(STAND_IN.replace("VOICES", json.dumps(voices)))


def begin(page, words, level="write"):
    player = Player.objects.create()
    visit_as(page, player, f"{START}?list={keep(player, 'Week 1', words).key}")
    page.locator(f"[name=level][value={level}]").check()
    button(page, "Start").click()
    wait_until_saved(page)


def box(page):
    return page.get_by_role("textbox", name="Word")


def can_be_read(page, word):
    return word in page.locator("body").inner_text() + page.locator("body").aria_snapshot()


def tap_in(page, word):
    for letter in word:
        key = page.locator(f'[data-key="{letter}"]:visible:not([aria-disabled=true])')
        key.first.tap()
    expect(box(page)).to_have_value(word)
    button(page, "Check").tap()


def key_in(page, word):
    """On a keyboard that has no accents."""
    for letter in word:
        if letter.isascii():
            page.keyboard.press(letter)
            continue
        while page.evaluate("document.activeElement.dataset.key") != letter:
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    while page.evaluate("document.activeElement.id") != "word":
        page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")


@pytest.mark.parametrize("has_voice", [True, False], ids=["voice", "no voice"])
@pytest.mark.parametrize("write", [tap_in, key_in])
@pytest.mark.parametrize("level", ["copy", "tiles", "write"])
def test_each_level_can_be_finished(new_page, level, write, has_voice):
    page = new_page(viewport=PHONE, has_touch=True) if write is tap_in else new_page()
    with_voices(page, *UNUSABLE, *[ON_DEVICE] * has_voice)
    begin(page, WORDS, level)
    for go, word in enumerate(map(str, WORDS.entries), 1):
        expect(page.locator("#clue")).to_have_attribute("data-go", str(go))
        if has_voice:
            page.wait_for_function("word => spoken.includes(`Here: ${word}`)", arg=word)
        is_shown = level == "copy" or not has_voice
        expect(page.locator("#model")).to_have_text(word if is_shown else "")
        assert can_be_read(page, word) == is_shown
        assert_fits(page)
        write(page, word)
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()
    expected = {"write": "none" if has_voice else "look"}.get(level, level)
    assert list(SpellingTry.objects.values_list("help", flat=True)) == [expected] * len(WORDS)


@pytest.mark.parametrize("taps", ["Mum", "muM"])
def test_erasing_gives_back_the_tile_in_its_own_case(page, taps):
    begin(page, entries("Mum"), "tiles")
    tiles = [page.locator(f'#rack [data-key="{letter}"]').first for letter in taps]
    for tile in tiles:
        tile.click()
    button(page, "Erase").click()
    assert [tile.get_attribute("aria-disabled") for tile in tiles] == ["true", "true", "false"]


def test_a_tap_on_the_box_leaves_the_letters_in_order(new_page):
    page = new_page(has_touch=True)
    begin(page, entries("cat"), "tiles")
    for letter in "cat":
        page.locator(f'#rack [data-key="{letter}"]').first.tap()
        box(page).tap()
    expect(box(page)).to_have_value("cat")
    box(page).click(position={"x": 20, "y": 20})
    button(page, "Erase").tap()
    expect(box(page)).to_have_value("ca")


def test_praise_goes_when_the_next_word_is_begun_and_help_starts_it_afresh(page):
    begin(page, entries("cat", "ship"), "tiles")
    key_in(page, "cat")
    expect(page.locator("#message")).to_contain_text("Right")
    page.keyboard.type("sh")
    expect(page.locator("#message")).to_be_empty()
    button(page, "Help").click()
    expect(page.locator("#rack")).to_be_hidden()
    expect(box(page)).to_have_value("")


def test_look_cover_write_with_two_misses_and_a_second_go(new_page):
    page = new_page(viewport=PHONE)
    with_voices(page)
    page.goto(START)
    page.get_by_role("textbox", name="Your words").fill("friend")
    assert_accessible_in_both_themes(page)
    button(page, "Start").click()
    model = page.locator("#model")
    expect(model).to_have_text("friend")
    page.keyboard.type("fr")
    assert not can_be_read(page, "friend")
    button(page, "Look").click()
    expect(box(page)).to_have_value("")
    button(page, "Cover it").click()
    key_in(page, "freind")
    expect(page.get_by_role("status")).to_contain_text("Try again")
    expect(page.locator("#marks .wrong")).to_have_count(2)
    assert not can_be_read(page, "friend")
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    key_in(page, "frend")
    expect(model).to_have_text("friend")
    key_in(page, "friend")
    expect(page.get_by_text("come round again")).to_be_visible()
    button(page, "Help").click()
    expect(page.get_by_role("group", name="Tiles")).to_be_visible()
    assert_accessible_in_both_themes(page)
    key_in(page, "friend")
    expect(page.get_by_role("cell", name="freind, frend")).to_be_visible()
    assert_accessible_in_both_themes(page)


def test_a_word_is_said_with_its_sentence_and_a_homophone_without_one_is_shown(page):
    with_voices(page, {"name": "Bad News", "lang": "en-US", "localService": True}, ON_DEVICE)
    begin(page, entries("Sun: The Sun went down.", "son"))
    button(page, "Hear it").click()
    said = page.evaluate("spoken.slice(-3)")
    assert said == ["Here: Sun", "Here: The Sun went down.", "Here: Sun"]
    expect(page.get_by_text("The _____ went down.")).to_be_visible()
    key_in(page, "sun")
    expect(page.get_by_role("status")).to_contain_text("capital S")
    expect(page.locator("#model")).to_have_text("son")


def test_a_voice_that_fails_gives_way_to_looking(page):
    with_voices(page, ON_DEVICE | {"broken": True})
    begin(page, WORDS)
    expect(page.locator("#model")).to_have_text("café")
    expect(button(page, "Hear it")).to_be_hidden()


def test_a_try_made_offline_counts_once_and_only_for_its_own_word(page):
    with_voices(page, ON_DEVICE)
    begin(page, entries("cat", "dog"))
    page.context.set_offline(True)
    key_in(page, "cat")
    page.keyboard.press("Enter")
    key_in(page, "cat")
    page.keyboard.type("ca")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    wait_until_saved(page)
    assert list(SpellingTry.objects.values_list("word", "typed")) == [("cat", "cat")]
    expect(box(page)).to_have_value("")


def test_a_random_walk_marks_each_try_once_and_against_its_own_word(page, monkeypatch):
    words = entries(*(f"{letter}at" for letter in "bcefhmoprsv"), *"acdefghjk")
    with_voices(page.context, ON_DEVICE)
    begin(page, words)
    walk = Walk(page, monkeypatch, seed=1)

    def act(tab, rng):
        write = "(box, slip) => (box.value = document.getElementById('clue').dataset.word + slip)"
        box(tab).evaluate(write, rng.choice(["", "z"]))
        walk.press(button(tab, "Check"))

    applied = walk.run(
        act, lambda tab: tab.locator("#steps, #clue, #marks").evaluate_all(HTML), steps=20
    )
    tries = list(SpellingTry.objects.order_by("pk").values_list("word", "typed"))
    assert [typed for _word, typed in tries] == [move["word"] for move in applied]
    assert all(typed in {word, f"{word}z"} for word, typed in tries)


def test_the_teachers_pages_and_a_round_that_she_ends(new_page):
    teacher = Teacher.objects.create_user("Ms Rowan", PASSWORD, is_host=True)
    otters = enrolment.create_class(teacher, "Otters")
    ada, ben = pupils = enrolment.import_roster(otters, ["Ada", "Ben"])
    words = [f"{a}{b}mmermann" for a in "bcdghjlmNPRSTVWZ" for b in "aeiouy"]
    year = keep(teacher.player, "Year", entries(*words, *(f"w{word}" for word in words)))
    word_list = keep(teacher.player, "Week 1", WORDS)
    today = timezone.localdate()
    SpellingTry.objects.bulk_create(
        SpellingTry(player=ben.player, language="en", word=word, help="none", **how)
        for number, word in enumerate(year.words)
        for how in [
            {"is_right": number % 6 > 0, "typed": word.lower(), "day": today - timedelta(ago)}
            for ago in range(1 + (number % 6 > 1))
        ]
    )
    round_ = started(otters, "spell", pupils, word_list=word_list)
    child = new_page()
    visit_as(child, ada.player, game_url(round_, ada))
    wait_until_saved(child)
    key_in(child, "cafe")
    expect(child.get_by_role("status")).to_contain_text("accents")
    rounds.end(round_)
    expect(child.get_by_role("heading", name="Time to stop")).to_be_visible()
    child.goto("/")
    expect(button(child, "My tricky words")).to_be_visible()
    assert_accessible_in_both_themes(child)

    page = new_page(viewport=PHONE)
    session = client_of_teacher(teacher).cookies["sessionid"].value
    page.context.add_cookies(
        [{"name": "sessionid", "value": session, "domain": "puzzles.test", "path": "/"}]
    )
    page.goto(url("spelling-grid", otters, word_list))
    expect(page.get_by_role("cell", name="Needs practice")).to_have_count(1)
    assert_accessible_in_both_themes(page)
    page.goto(url("spelling-sheets", otters))
    expect(page.get_by_text("Capital letter or small?")).to_be_visible()
    assert_accessible_in_both_themes(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(pupils)
    page.get_by_label("To", exact=True).fill(str(today - timedelta(5)))
    expect(page.get_by_text("no spelling to report")).to_have_count(2)
    page.goto(url("report", otters))
    page.go_back(wait_until="networkidle")
    last = date.fromisoformat(page.get_by_label("To", exact=True).input_value())
    expect(page.get_by_role("article").first).to_contain_text(f"to {last.day} {last:%B %Y}")


def test_the_space_key_is_wide_enough_for_its_name_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    begin(page, entries("ice cream"))
    assert button(page, "space").bounding_box()["width"] > PHONE["width"] / 4
