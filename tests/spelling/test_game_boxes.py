"""What a game's own box takes from words and files, and what it says about them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.words.dictionary import STANDARD
from puzzles.words.reading.checking import likely_typos
from stats.lists.keeping import keep
from tests.spelling.boxes import (
    BOARD,
    GAMES,
    HUNT,
    NEW,
    OLD,
    Box,
    lists_of,
)
from tests.spelling.games import START, Tab, entries


@pytest.mark.parametrize("is_other", [True, False])
def test_saved_words_that_win_over_a_chosen_list_say_so(player, player_client, is_other):
    same, other = keep(player, "Week 4", entries(*NEW)), keep(player, "Week 5", entries("red"))
    box = Box(player_client, START, NEW, list=(other if is_other else same).key)
    assert ("not the chosen list" in box.text) == is_other


@pytest.mark.parametrize("path", GAMES)
@pytest.mark.parametrize(
    "text",
    ["house\r\nfriend\r\nschool\r\n", "house, friend,school", "1. house\n2. friend\n3. school",
     "Week 4\n\n• house\n• friend\n• school"],
)  # fmt: skip
def test_plain_words_start_at_once(player, player_client, path, text):
    Box(player_client, path, [text])
    assert player.word_lists.get().words == NEW


@pytest.mark.parametrize("path", GAMES)
@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Polar bear", ["Polar", "bear"]),
        ("house, friend\nsee you, all", ["house", "friend", "see you", "all"]),
        ("house\nfriend\n\ncheers", ["house", "friend", "cheers"]),
        ("house\nfriend\nSam", ["house", "friend", "Sam"]),
        ("house - home\nfriend - pal", ["house", "friend"]),
        ("house\nfreind", ["house", "freind"]),
    ],
)
def test_any_other_reading_is_shown_before_the_game(player, player_client, path, text, read):
    box = Box(player_client, path, [text])
    assert (box.words_read, lists_of(player)) == (read, {})
    assert "Before you start" not in box.post().text
    assert player.word_lists.get().words == read
    assert "read as" not in box.text


@pytest.mark.parametrize("path", GAMES)
def test_only_a_board_takes_a_bare_row_or_a_file_at_once(player_client, path):
    file = SimpleUploadedFile("Week 5.txt", b"badge\nhedge")
    for box in (Box(player_client, path, ["polar bear"]), Box(player_client, path, [], file=file)):
        assert bool(box.page.redirect_chain) == (path == BOARD)


@pytest.mark.parametrize("path", GAMES)
def test_words_that_change_after_their_check_are_checked_again(player, player_client, path):
    box = Box(player_client, path, ["house; friend; school"])
    assert box.post(words="house friend school sch00l").words_read == NEW
    assert "sch00l" in box.page.context["form"].remarks[0]
    assert box.post(words="house friend school sch00l", language="de").words_read == NEW
    box.post(words="\n".join(NEW), language="")
    assert player.word_lists.get().words == NEW


@pytest.mark.parametrize("path", GAMES)
@pytest.mark.parametrize("first", ["Forest", "forest"])
def test_a_capital_that_was_taken_away_can_be_put_back(player, player_client, path, first):
    box = Box(player_client, path, ["Forest words:", "", "Forest", *NEW])
    assert "Put the capital back" in box.text
    shown = box.page.context["form"]["words"].value()
    assert shown.splitlines() == ["Forest words:", "", "forest", *NEW]
    box.words = shown.replace("forest", first)
    if not box.post().page.redirect_chain:
        box.post()
    assert player.word_lists.get().words == [first, *NEW]


@pytest.mark.parametrize("path", GAMES)
def test_a_list_that_is_chosen_at_the_check_is_not_passed_over(player, player_client, path):
    other = keep(player, "Week 5", entries("red", "blue"))
    box = Box(player_client, path, OLD).post(list=other.key)
    assert "not the chosen list" in box.text
    assert list(lists_of(player)) == ["Week 5"]


def test_two_weeks_in_a_games_box_are_said_to_be_joined(player_client):
    box = Box(player_client, START, ["Week 4", *NEW, "Week 5", "red", "blue"])
    assert "My lists can save them apart." in box.text


def test_a_lead_in_names_the_list_without_its_verb(player, player_client):
    Box(player_client, START, ["Our topic words are knee, knight and write."]).post()
    assert player.word_lists.get().name == "Our topic words"


@pytest.mark.parametrize("path", GAMES)
def test_words_that_are_stored_need_no_second_look(player, player_client, path):
    keep(player, "Week 4", entries("house: home", "friend: pal"))
    assert "Before you start" not in Box(player_client, path, ["house - home", "friend - pal"]).text


@pytest.mark.parametrize("path", GAMES)
def test_a_line_that_may_be_no_word_is_named_before_the_game(player, player_client, path):
    box = Box(player_client, path, [*NEW, "Good luck!"])
    assert "“Good luck!” was read as a word to learn." in box.text
    assert box.words_read == [*NEW, "Good luck!"]
    assert lists_of(player) == {}
    assert "was read as a word" not in box.post().text
    assert player.word_lists.exists()


@pytest.mark.parametrize("path", [START, HUNT])
@pytest.mark.parametrize("typed", [[], ["water"]])
def test_a_second_file_takes_the_place_of_the_first(player, player_client, path, typed):
    def file(words):
        return SimpleUploadedFile("Week 4.txt", "\n".join(words).encode())

    box = Box(player_client, path, [], file=file(OLD))
    box.post(words="\r\n".join([*OLD, *typed]), file=file(NEW))
    assert ("are put together" in box.text) == bool(typed)
    assert box.words_read == ([*NEW, "freind", *typed] if typed else NEW)
    box.post(words=box.page.context["form"]["words"].value())
    assert list(lists_of(player)) == ["Week 4"]


@pytest.mark.parametrize(("words", "keeps_title"), [(NEW, True), (["red", "blue"], False)])
def test_a_files_title_goes_with_its_words(player, player_client, words, keeps_title):
    file = SimpleUploadedFile("Week 3.txt", "\n".join(OLD).encode())
    Box(player_client, START, [], file=file).post(words="\n".join(words))
    assert (player.word_lists.get().name == "Week 3") == keeps_title


@pytest.mark.parametrize("path", GAMES)
def test_a_file_beside_typed_words_is_said_to_join_them(player_client, path):
    file = SimpleUploadedFile("Week 5.txt", b"badge\nhedge")
    assert "are put together" in Box(player_client, path, NEW, file=file).text


@pytest.mark.parametrize("path", GAMES)
def test_a_missing_capital_is_named_as_that(player_client, path):
    text = Box(player_client, path, ["people", "wednesday", "march"]).text
    assert "“wednesday” needs a capital: “Wednesday”." in text
    assert "“march”" not in text
    assert "in the dictionary" not in text


def test_days_and_months_are_no_typos_where_every_word_has_a_capital():
    words = entries("Because", "Friend", "School", "Wednesday", "February", "Wensday")
    assert likely_typos(words, STANDARD) == ["Wensday"]


@pytest.mark.parametrize(
    ("words", "typos"),
    [
        ("Becuase freind people school", "Becuase freind"),
        ("because Wensday Febuary London school", "Wensday Febuary"),
        ("Because Freind People school", "Freind"),
        ("London fire baker Mr", ""),
        ("holly Chrismas Esther Easter star", "Chrismas"),
        ("London Paris Madrid", ""),
        ("BELIEVE FEBRUARY MRS LIBRARY FREIND", "FREIND"),
        ("planet Mars Jupiter Roman Britain", ""),
        ("dosen't could'nt won’t Doesn't", "dosen't could'nt"),
    ],
)
def test_a_capital_hides_no_typo_where_it_is_unlikely_to_mark_a_name(words, typos):
    assert likely_typos(entries(*words.split()), STANDARD) == typos.split()


@pytest.mark.parametrize("first", ["Because", "Becuase"])
def test_a_phones_first_capital_goes_among_names_and_after_a_correction(player_client, first):
    box = Box(player_client, START, [first, *NEW, "Wednesday"])
    if first != "Because":
        box.post(words="\n".join(["Because", *NEW, "Wednesday"]))
    assert box.words_read == ["because", *NEW, "Wednesday"]


def test_german_nouns_are_checked_with_or_without_their_article():
    written = "der Hund", "das Fahrad", "Schliten", "der Adventskranz", "spilen", "laufen"
    words = entries(*written, language="de")
    assert likely_typos(words, STANDARD) == ["das Fahrad", "Schliten", "spilen"]


def test_a_small_noun_and_a_lost_silent_letter_are_typos_in_german():
    words = entries("die schule", "Weinachten", "Weihnachten", "der kleine Hund", language="de")
    assert likely_typos(words, STANDARD) == ["die schule", "Weinachten"]


def test_a_result_shows_which_words_had_the_wrong_capitals(player_client):
    tab = Tab.start(player_client, "kalt\nder Schnee\ndas Eis\nfrieren\nSki fahren", language="de")
    while word := tab.word:
        tab.write("der schnee" if word == "der Schnee" else word.title().replace("Fr", "fr"))
    assert tab.shown.text.count("Right. Capital or small?") == 3
    assert tab.shown.text.count("</svg> Right first time") == 2
