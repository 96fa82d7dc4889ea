"""New words that are like a stored list: its owner says whether they replace it."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from stats.identity.merging import merge
from stats.lists.keeping import keep, save, take_up
from stats.lists.replacing import Replacement
from stats.models import Player
from stats.spelling.practice import Practice
from tests.spelling.boxes import (
    BOARD,
    BOTH,
    EDITOR,
    EVERYWHERE,
    GAMES,
    NEW,
    OLD,
    QUESTION,
    REPLACE,
    STORED,
    Box,
    lists_of,
)
from tests.spelling.games import START, THIS_WEEK, Tab, entries
from tests.stats.tables import Preview


@pytest.mark.parametrize("path", EVERYWHERE)
def test_nothing_is_saved_until_the_question_is_answered(player, player_client, week, path):
    box = Box(player_client, path, NEW)
    assert "Takes out: freind. Adds: friend." in box.text
    assert "Choose an answer first." not in box.text
    assert "Choose an answer first." in box.post().text
    assert lists_of(player) == {"Week 4": OLD}
    assert box.answer(REPLACE).page.redirect_chain
    assert lists_of(player) == {"Week 4": NEW}


@pytest.mark.parametrize("path", EVERYWHERE)
def test_both_lists_can_be_kept(player, player_client, week, path):
    assert Box(player_client, path, NEW).answer(BOTH).page.redirect_chain
    assert [each.word_list.words for each in Practice(player).lessons] == [NEW, OLD]


@pytest.mark.parametrize("path", GAMES)
def test_the_stored_list_can_be_played_instead(player, player_client, path):
    keep(player, "Week 4", entries(*NEW))
    box = Box(player_client, path, OLD).answer(STORED)
    assert box.page.redirect_chain
    assert "freind" not in box.text.lower()
    assert lists_of(player) == {"Week 4": NEW}


@pytest.mark.parametrize(
    ("words", "is_asked"),
    [
        ("hous freind scool", True),
        ("House Freind School", True),
        ("school house freind", True),
        ("house freind school water people", True),
        ("house red blue", False),
        ("house freind school red blue green pink", False),
    ],
)
def test_only_a_list_that_is_half_the_same_is_asked_about(player_client, week, words, is_asked):
    assert (QUESTION in Box(player_client, EDITOR, words.split()).text) == is_asked


@pytest.mark.parametrize("path", EVERYWHERE)
def test_an_old_page_cannot_undo_a_later_edit(player, player_client, week, path):
    box = Box(player_client, path, NEW)
    save(week, "Week 4", entries(*OLD, "water"))
    assert "Takes out: freind, water." in box.answer(REPLACE).text
    assert "choose again" in box.text
    assert lists_of(player) == {"Week 4": [*OLD, "water"]}


@pytest.mark.parametrize("path", EVERYWHERE)
def test_a_list_that_was_deleted_meanwhile_is_made_anew(player, player_client, week, path):
    box = Box(player_client, path, NEW)
    week.delete()
    box.answer(REPLACE)
    assert list(lists_of(player).values()) == [NEW]


@pytest.mark.parametrize("path", GAMES)
def test_an_answer_is_asked_for_again_about_quite_other_words(player, player_client, week, path):
    box = Box(player_client, path, NEW)
    for words in ("red\nblue", "green\npink"):
        box.words = words
        assert "Takes out: house, freind, school." in box.answer(REPLACE).text
        assert lists_of(player) == {"Week 4": OLD}
    box.answer(REPLACE)
    assert lists_of(player) == {"Week 4": ["green", "pink"]}


@pytest.mark.parametrize("path", GAMES)
def test_a_game_takes_out_no_word_that_it_did_not_name(player, player_client, week, path):
    box = Box(player_client, path, NEW).answer(REPLACE, words="house\nfriend")
    assert "Takes out: freind, school." in box.text
    assert lists_of(player) == {"Week 4": OLD}


def test_an_answer_holds_when_the_table_is_corrected_to_the_same_words(player, player_client):
    keep(player, "Mia", entries(*NEW))
    box = Box(player_client, EDITOR, OLD, name="Week 4")
    table = Preview(box.page)
    table.retype("freind", "friend")
    box.answer(REPLACE, cell=table.fields["cell"])
    assert lists_of(player) == {"Week 4": NEW}


@pytest.mark.parametrize("path", EVERYWHERE)
@pytest.mark.parametrize(
    ("old", "title", "new"),
    [("Week 4", "Week 5", "Week 5"), ("Week 1 (2)", "Week 1", "Week 1 (2)"), ("Mia", "", "Mia")],
)
def test_a_replaced_list_takes_a_new_title(player, player_client, path, old, title, new):
    keep(player, "Week 1", entries("red"))
    keep(player, old, entries(*OLD))
    box = Box(player_client, path, [title, *NEW])
    assert (f"Renames it “{new}”." in box.text) == (old != new)
    box.answer(REPLACE)
    assert lists_of(player) == {"Week 1": ["red"], new: NEW}


@pytest.mark.parametrize("path", EVERYWHERE)
@pytest.mark.parametrize("option", [REPLACE, BOTH])
def test_an_answer_that_is_sent_twice_counts_once(player, player_client, week, path, option):
    box = Box(player_client, path, NEW)
    asking = box.page
    once = box.answer(option) and lists_of(player)
    box.page = asking
    assert box.answer(option).page.redirect_chain
    assert lists_of(player) == once


@pytest.mark.parametrize("path", EVERYWHERE)
def test_words_that_stay_keep_their_sentences(player, player_client, path):
    week = keep(player, "Week 4", entries("house: It is red.", "freind: My freind.", "school"))
    box = Box(player_client, path, NEW)
    assert "Keeps the sentences" in box.text
    box.answer(REPLACE)
    week.refresh_from_db()
    assert (week.words, week.notes) == (
        NEW,
        {"house": "It is red.", "friend": "My friend."},
    )
    again = Box(player_client, path, NEW)
    assert QUESTION not in again.text
    assert player.word_lists.count() == 1


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "becuase: Becuase it rains.", "because: Because it rains."),
        ("en", "becaus: It is because of you.", "because: It is because of you."),
        ("de", "das Farrad: Mit dem Farrad.", "das Fahrrad: Mit dem Fahrrad."),
    ],
)
def test_a_typo_is_corrected_in_its_sentence_too(player, language, old, new):
    stored = keep(player, "Week 4", entries(old, language=language))
    bare = entries(new.partition(":")[0], language=language)
    assert Replacement(stored, bare).entries == entries(new, language=language)


def test_a_sentence_that_goes_is_named(player, player_client):
    keep(player, "Week 4", entries("house", "quite: Be quiet.", "freind: A pal."))
    text = Box(player_client, START, ["house", "quiet", "friend"]).text
    assert "Drops the sentence or meaning of: quite." in text


def test_a_sentence_stays_with_the_word_whose_capitals_it_had(player, player_client):
    old = "Polish: She is Polish.", "polish: I polish it.", "May", "may: I may.", "monday: A day."
    week = keep(player, "Week 4", entries(*old))
    Box(player_client, EDITOR, ["Polish", "polish", "May", "may", "Monday"]).answer(REPLACE)
    week.refresh_from_db()
    assert week.entries == entries(*old[:-1], "Monday: A day.")


def test_the_same_words_make_a_second_list_only_under_another_name(player, player_client, week):
    assert "“Week 4” had these words already" in Box(player_client, EDITOR, OLD).post().text
    Box(player_client, EDITOR, ["Week 9", *OLD]).post()
    Box(player_client, EDITOR, OLD, name="Revision").post()
    assert lists_of(player) == {"Week 4": OLD, "Revision": OLD}


def test_a_replaced_list_takes_the_name_on_the_screen(player, player_client, week):
    box = Box(player_client, EDITOR, NEW).answer(REPLACE, name="Silent letters")
    assert "The old words of “Week 4” are replaced." in box.text
    assert lists_of(player) == {"Silent letters": NEW}


def test_a_rename_makes_no_second_list_of_that_name(player, player_client, week):
    other = keep(player, "Week 5", entries("red"))
    data = {"name": "Week 4", "words": "red"}
    page = player_client.post(f"/lists/{other.key}/edit/", data, follow=True)
    assert "This list is called “Week 4 (2)”" in page.text


def test_the_list_that_is_most_alike_comes_first(player, player_client, week):
    keep(player, "Harder", entries(*NEW, "rhythm", "yacht"))
    text = Box(player_client, START, NEW).text
    assert text.index("Replace “Week 4”") < text.index("Replace “Harder”")


@pytest.mark.parametrize("in_use", [1, 2])
def test_a_terms_lists_pasted_again_change_only_one(player, player_client, in_use):
    first = ["Week 1", "house", "school", "water", "Week 2"]
    Box(player_client, EDITOR, [*first, *OLD]).post()
    take_up(player.word_lists.get(name=f"Week {in_use}"))
    box = Box(player_client, EDITOR, [*first, *NEW])
    assert box.text.count(QUESTION) == 1
    box.post(**{"replaces-1": box.value_of(REPLACE, 1)})
    assert lists_of(player) == {"Week 1": first[1:-1], "Week 2": NEW}
    assert Practice(player).lessons[0].word_list.name == f"Week {in_use}"


def test_the_question_names_no_rude_word_that_was_typed_in_the_table(player_client, week):
    box = Box(player_client, EDITOR, [*NEW, "water"])
    table = Preview(box.page)
    table.retype("water", "shit")
    assert "Adds: friend." in box.post(cell=table.fields["cell"]).text


def test_an_answer_outlasts_more_words_and_a_faulty_row(player_client, week):
    box = Box(player_client, EDITOR, NEW)
    answer = box.value_of(REPLACE)
    table = Preview(box.answer(REPLACE, words="water").page)
    assert table.fields["replaces-0"] == ["none", answer]
    table.retype("water", "w4ter")
    assert Preview(box.post(**table.fields).page).fields["replaces-0"] == ["none", answer]


@pytest.mark.parametrize("path", EVERYWHERE)
@pytest.mark.parametrize("is_finished", [True, False])
def test_a_game_that_keeps_the_old_words_is_named(player_client, week, is_finished, path):
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish() if is_finished else tab.write("house")
    box = Box(player_client, path, NEW)
    text = box.answer(REPLACE).text if path == EDITOR else box.text
    assert ("keeps this list’s old words" in text) != is_finished


@pytest.mark.parametrize("path", EVERYWHERE)
def test_a_program_that_posts_words_is_not_asked(player, player_client, week, path):
    data = {"words": "\n".join(NEW), "showing": "words"}
    assert player_client.post(path, data).status_code == 302
    assert player.word_lists.count() == 2


@pytest.mark.parametrize("path", GAMES)
def test_the_list_to_play_instead_is_the_one_that_was_named(player, player_client, week, path):
    other = keep(player, "Week 5", entries("house", "school", "fiend"))
    box = Box(player_client, path, NEW)
    named, unnamed = (week, other) if str(week.key) in box.value_of(STORED + 1) else (other, week)
    asking = box.page
    take_up(unnamed)
    box.answer(STORED + 1)
    assert Practice(player).lessons[0].word_list == named
    player.word_lists.all().delete()
    box.page = asking
    assert "That list is not there any more." in box.answer(STORED + 1).text
    assert lists_of(player) == {}


def test_two_groups_with_the_same_words_each_replace_their_own(player, player_client):
    Box(player_client, EDITOR, ["Herons:", *OLD, "Kites:", *OLD]).post()
    box = Box(player_client, EDITOR, ["Herons:", *NEW, "Kites:", *NEW])
    box.answer(REPLACE, **{"replaces-1": box.value_of(REPLACE, 1)})
    assert lists_of(player) == {"Herons": NEW, "Kites": NEW}
    assert "also has" not in box.text


def test_the_editor_offers_to_replace_a_list_though_another_has_the_words(
    player, player_client, week
):
    keep(player, "Again", entries(*NEW))
    keep(player, "Harder", entries(*NEW, "rhythm"))
    asked = Box(player_client, START, NEW).text
    assert ("Replace “Week 4”" in asked, "Replace “Harder”" in asked) == (True, False)
    assert "no second copy" in Box(player_client, EDITOR, NEW).answer(BOTH + 1).text
    Box(player_client, EDITOR, NEW).answer(REPLACE)
    assert lists_of(player) == {"Week 4": NEW, "Again": NEW, "Harder": [*NEW, "rhythm"]}


def test_a_list_that_was_on_two_devices_is_one_once_they_are_linked(player, week):
    keep(player, "Later", entries("red"))
    guest = Player.objects.create()
    keep(guest, "Week 4", entries(*OLD))
    merge(guest, player)
    assert [each.word_list.name for each in Practice(player).lessons] == ["Week 4", "Later"]


def test_the_corrected_lists_board_has_a_name_of_its_own(player, player_client):
    Box(player_client, BOARD, ["Week 4", *OLD]).post()
    Box(player_client, BOARD, ["Week 4", *NEW]).answer(REPLACE)
    assert {board.name for board in player.boards.all()} == {"Week 4", "Week 4 (2)"}


@pytest.mark.parametrize("path", GAMES)
@pytest.mark.parametrize(
    "notes", [("home", "pal", "class"), ("a - b - c", "", "At school, we read.")]
)
def test_a_file_that_comes_back_as_text_reads_the_same(player, player_client, week, path, notes):
    rows = ["Word\tNote", *(f"{word}\t{note}" for word, note in zip(NEW, notes, strict=True))]
    file = SimpleUploadedFile("Week 4.txt", "\n".join(rows).encode())
    box = Box(player_client, path, [], file=file)
    box.answer(REPLACE, words=box.page.context["form"]["words"].value())
    week.refresh_from_db()
    assert [(each.written, each.note) for each in week.entries.entries] == [
        *zip(NEW, notes, strict=True)
    ]


def test_words_that_are_given_their_articles_are_asked_about(player, player_client):
    keep(player, "Tiere", entries("Hund", "Katze", "Pferd", language="de"))
    assert QUESTION in Box(player_client, EDITOR, ["der Hund", "die Katze", "das Pferd"]).text


def test_replacing_an_old_list_in_the_editor_keeps_this_weeks(player, player_client, week):
    keep(player, "Week 5", entries("red", "blue"))
    Box(player_client, EDITOR, NEW).answer(REPLACE)
    assert Practice(player).lessons[0].word_list.name == "Week 5"
