"""Who is spoken to in which language, and what must not stay in someone else's."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation
from lxml import html

from classroom import rounds
from classroom.rosters import read_roster
from puzzles.words.reading import read_list
from stats.models import Settings
from sudoku.rules.naming import in_clauses
from tests.classroom.school import game_url, homework, lobby, set_up_link, started, tap, url
from tests.support import client_of, said, send_move

SINGULAR = {"es": "t[uú]s?|te|estás", "fr": "tu|te|ton|ta|tes|toi", "de": r"du|dich|dein\w*"}


def language_of(response):
    return response.text.partition('<html lang="')[2].partition('"')[0]


def speaking(client, language):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return client


def set_class_language(teacher_client, school_class, language):
    return teacher_client.post(url("edit-class", school_class), {"language": language})


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [("de-AT,en;q=0.5", "de"), ("ja,fr;q=0.8", "fr"), ("en-US,es", "en-gb"), ("ja", "en-gb")],
)
def test_the_browser_decides_at_first(client, db, asked, spoken):
    assert language_of(speaking(client, asked).get("/")) == spoken
    assert translation.get_language() == "en-gb"


def test_a_pupils_choice_beats_the_classs_which_beats_the_browsers(teacher_client, otters, pupils):
    ada = speaking(client_of(pupils[0].player), "es")
    assert language_of(ada.get("/")) == "es"
    set_class_language(teacher_client, otters, "fr")
    assert language_of(ada.get("/")) == "fr"
    assert language_of(teacher_client.get("/")) == "en-gb"
    own = Settings.objects.create(player=pupils[0].player, language="de")
    assert language_of(ada.get("/")) == "de"
    own.delete()
    set_class_language(teacher_client, otters, "")
    assert language_of(ada.get("/")) == "es"


def test_the_next_child_does_not_get_the_last_ones_language(pupils):
    Settings.objects.create(player=pupils[0].player, language="de")
    device = client_of(pupils[0].player)
    assert language_of(device.get("/")) == "de"
    device.post(url("leave"))
    assert language_of(device.get("/")) == "en-gb"


def test_a_class_keeps_its_language_when_renamed_and_refuses_an_unknown_one(teacher_client, otters):
    set_class_language(teacher_client, otters, "fr")
    teacher_client.post(url("edit-class", otters), {"name": "Loutres"})
    assert set_class_language(teacher_client, otters, "xx").status_code == 200
    otters.refresh_from_db()
    assert (otters.name, otters.language) == ("Loutres", "fr")


def test_a_move_is_answered_in_the_chosen_language_with_no_more_queries(
    teacher_client, otters, pupils
):
    round_ = started(otters, "wordgame", pupils)
    answers = []
    for pupil, language in zip(pupils, ["", "de"], strict=False):
        set_class_language(teacher_client, otters, language)
        client, page = client_of(pupil.player), game_url(round_, pupil)
        client.get(page)
        with CaptureQueriesContext(connection) as queries:
            answer = send_move(client, f"{page}move/", action="word", word="a")
        answers.append((said(answer)[:7], len(queries)))
    assert answers == [("Too sho", answers[0][1]), ("Zu kurz", answers[0][1])]


def test_the_projector_and_cards_speak_to_the_class(teacher_client, otters, pupils):
    set_class_language(teacher_client, otters, "de")
    assert language_of(teacher_client.get(url("projector", lobby(otters)))) == "de"
    cards = teacher_client.get(url("cards", otters)).text
    assert "Scanne mich" in cards
    assert "Sign-in cards" in cards


def test_results_are_in_each_readers_language_whoever_ended_the_round(
    teacher_client, otters, pupils
):
    round_ = started(otters, "wordgame", pupils)
    with translation.override("es"):
        rounds.end(round_)
    ada = speaking(client_of(pupils[0].player), "de")
    assert "0 words" in teacher_client.get(url("round", round_)).text
    assert "0 Wörter" in ada.get(url("home")).text
    assert "0 Wörter" in ada.get(url("my-round", round_)).text


@pytest.mark.parametrize(
    ("slug", "german"),
    [
        ("wordgame", "4×4 · 3 Minuten"),
        ("hunt", "3 Wörter"),
        ("spell", "3 Wörter"),
        ("scrabble", "Wörter der Klasse"),
        ("sudoku", "Leicht"),
        ("small-sudoku", "4×4, Leicht"),
    ],
)
def test_a_round_is_described_in_each_readers_language(
    teacher_client, otters, spellings, slug, german
):
    round_ = lobby(otters, slug, word_list=spellings)
    set_class_language(teacher_client, otters, "de")
    assert german in teacher_client.get(url("projector", round_)).text
    assert round_.summary in teacher_client.get(url("round", round_)).text
    page = speaking(teacher_client, "de").get(url("round", round_)).text
    assert german in page
    assert "Words on this board" not in page


def test_a_first_round_offers_the_teachers_own_language_of_words(teacher, teacher_client, otters):
    Settings.objects.create(player=teacher.player, language="de", word_language="de")
    page = teacher_client.get(url("new-round", otters, "wordgame"))
    assert page.context["game_form"]["language"].value() == "de"
    page = teacher_client.get(url("new-round", otters, "scrabble"))
    assert page.context["game_form"]["board"].value().endswith("_de")
    assert "Bauernhof · Deutsch (" in page.text
    assert "Bauernhof · English (" in page.text


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_downloads_have_semicolons_and_read_back_in(teacher_client, otters, pupils, language):
    notes = {"piano": "Play it; softly, please.", "zebra": "It has stripes."}
    word_list = otters.word_lists.create(name="Week 2", words=list(notes), notes=notes)
    speaking(teacher_client, language)
    roster = teacher_client.get(url("class-csv", otters))
    words = teacher_client.get(reverse("stats:list-csv", args=[word_list.key]))
    assert roster.text.splitlines()[1].startswith("Ada;0;")
    assert "zebra;It has stripes." in words.text
    assert list(read_roster(roster.content).names) == ["Ada", "Ben", "Cleo"]
    entries = read_list(words.content).entries
    assert {entry.written: entry.note for entry in entries.entries} == notes


def test_downloads_are_named_in_the_teachers_language(teacher_client, otters, pupils, spellings):
    german = speaking(teacher_client, "de")
    for path, name in [
        (url("class-csv", otters), "otters-kinder.csv"),
        (url("pupil-json", pupils[0]), "ada-alles.json"),
        (url("spelling-csv", otters, spellings), "otters-week-1-rechtschreibung.csv"),
    ]:
        assert german.get(path)["Content-Disposition"].endswith(f'"{name}"')


def test_a_rounds_title_has_the_colon_of_its_language(otters, spellings):
    round_ = lobby(otters, "spell", word_list=spellings)
    with translation.override("fr"):
        assert round_.titled("Facile") == "Dictée\N{NO-BREAK SPACE}: Facile"


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_pages_that_greet_a_pair_do_not_speak_to_one_child(
    client, teacher_client, otters, pupils, spellings, language
):
    def assert_for_two(address):
        [main] = html.fromstring(client.get(address).text).xpath("//main")
        assert re.findall(rf"(?i)\b(?:{SINGULAR[language]})\b", " ".join(main.itertext())) == []

    speaking(client, language).post(set_up_link(teacher_client, otters))
    assert pupils[1].label in tap(client, *pupils[:2]).text
    homework(otters, spellings)
    round_ = lobby(otters, "wordgame")
    assert_for_two(url("home"))
    client.post(url("enter", round_))
    assert_for_two(round_.pupils_url)
    rounds.start(round_)
    rounds.end(round_)
    assert_for_two(round_.pupils_url)
    assert_for_two(url("home"))


def test_sudokus_clauses_have_the_semicolon_of_their_language():
    with translation.override("fr"):
        assert in_clauses("ab") == "a\N{NO-BREAK SPACE}; b"


def test_a_german_teachers_word_game_is_german_or_says_that_it_is_not(teacher_client, otters):
    german = {"accept-language": "de"}
    form = teacher_client.get(url("new-round", otters, "wordgame"), headers=german)
    assert form.context["game_form"]["language"].value() == "de"
    choices = {"minutes": 3, "size": 4, "letters": "english", "check_dictionary": 1}
    data = {f"game-{name}": value for name, value in choices.items()}
    teacher_client.post(form.request["PATH_INFO"], data, headers=german)
    assert otters.rounds.get().summary == "4×4 · 3 Minuten · English"
