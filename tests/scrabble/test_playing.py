"""Turns through the site: what is stored, what is shown, and what is refused."""

import re

import pytest
from django.urls import reverse
from django.utils.html import escape, strip_tags
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzles.words.definitions import define
from stats.models import GameRecord
from tests.scrabble.tables import act, fresh, page_of, poll, table_with
from tests.support import client_of, race, said


@pytest.fixture
def game(ann, ben):
    return table_with([ann, ben], "C A T . D O G", "CA", "TD", pool="OG")


def text_of(response):
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


def test_j10_the_page_shows_labels_covered_letters_the_pool_and_every_hand(ann, ben):
    game = table_with([ann, ben], "c A T . S E E D", "AT", "S", pool="EDE")
    page = page_of(ben, game)
    assert "a b c d e f g h A C A T S E E D" in text_of(page)
    assert re.findall(r'data-letter="(.)" class="covered"', page.text) == ["C"]
    assert "Ann Points 0 A T Ben Points 0 S Pool (3) D E×2" in text_of(page)
    assert re.findall(r'class="seat[^"]*" data-seat="(.)"', page.text) == ["0", "1"]


def test_a_hand_is_not_laid_out_as_a_rude_word(ann, ben):
    assert "T S S A" in text_of(page_of(ann, table_with([ann, ben], "S T A S", "SAST", "")))


def test_the_page_and_its_title_say_what_to_do(ann, ben, game):
    assert "<title>Your turn ·" in page_of(ann, game).text
    assert "Pick a tile, then its place." in page_of(ann, game).text
    assert "<title>Ann’s turn ·" in page_of(ben, game).text
    assert "Wait for their move." in page_of(ben, game).text
    swapping = table_with([ann, ben], "C A T S", "AT", "", pool="CS", to_exchange=2)
    assert "Pick 2 to swap." in page_of(ann, swapping).text


@pytest.mark.parametrize("typed", ["C Aa", "caa", " c, AA "])
def test_j1_a_move_is_typed_in_any_case(ann, game, typed):
    act(ann, game, "place", tile=typed)
    assert fresh(game).state.hand == "A"


def test_g2_a_reload_and_another_device_see_the_same_game(ann, ben, game):
    act(ann, game, "place", tile="C Aa")
    for page in (page_of(ann, game), page_of(ben, game), poll(ben, game, version=0)):
        assert 'data-covered="Aa"' in page.text
        assert "Ann put C on Aa." in page.text


def test_a_finished_word_is_logged_with_its_finisher_and_meaning(ann, ben):
    game = table_with([ann, ben], "c a T . D O G", "TD", "OG")
    answer = act(ann, game, "place", tile="T Ac", version=0)
    assert "Ann put T on Ac and finished CAT." in answer.text
    assert f"Ann finished CAT! Cat: {escape(define('cat'))}" in answer.text
    assert 'id="words"' in answer.text


def test_the_result_colours_a_word_by_who_finished_it(ann, ben):
    game = table_with([ann, ben], "c a T . u P", "T", "P")
    act(ann, game, "place", tile="T Ac")
    act(ben, game, "place", tile="P Af")
    assert re.findall(r'class="laid" data-seat="(.)"', page_of(ann, game).text) == list("00011")


@pytest.mark.parametrize(
    ("who", "values", "reason"),
    [
        ("ben", {"action": "place", "tile": "D Ae"}, "not your turn"),
        ("ann", {"action": "place", "tile": "A Ab"}, "earlier letters"),
        ("ann", {"action": "place", "tile": "C Zz"}, "not a position"),
        ("ann", {"action": "place", "tile": "C 11"}, "like T Ck"),
        ("ann", {"action": "place", "tile": "C Aa", "moment": "1.0"}, "moved on"),
        ("ann", {"action": "exchange", "tiles": "CA"}, "tile that fits"),
        ("ann", {"action": "remove", "seat": "7"}, "no such seat"),
        ("ann", {"action": "dance"}, "isn’t a move"),
    ],
)
def test_g4_a_refused_move_changes_nothing_and_says_why(request, game, who, values, reason):
    answer = act(request.getfixturevalue(who), game, **values)
    assert reason in said(answer)
    assert (fresh(game).version, fresh(game).state) == (0, game.state)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["place", "exchange", "back"]), st.text(st.characters(codec="utf-8")))
def test_any_text_in_a_move_gets_an_answer(ann, game, action, text):
    assert act(ann, game, action, tile=text, tiles=text, seat=text).status_code == 200


def test_another_visitors_game_does_not_exist(cat, client, game):
    assert page_of(cat, game).status_code == 404
    assert client.get(game.get_absolute_url()).status_code == 404
    assert poll(cat, game, version=-1).status_code == 404
    assert act(cat, game, "place", tile="C Aa").status_code == 404
    for route in ("scrabble:rematch", "scrabble:close"):
        assert client_of(cat).post(reverse(route, args=[game.pk])).status_code == 404
    assert fresh(game).version == 0


def test_a_repeated_move_applies_once(ann, ben):
    game = table_with([ann, ann], "C A T S", "A", "T", pool="CS", to_exchange=1)
    for _ in range(2):
        assert not said(act(ann, game, "exchange", tiles="A", move="page.1"))
    assert fresh(game).version == 1


def test_only_a_stale_tab_gets_the_whole_state(ann, game):
    assert 'id="players"' not in act(ann, game, "place", tile="C Aa", version=0).text
    assert 'id="players"' in act(ann, game, "place", tile="A Ab", version=0).text


@pytest.mark.django_db(transaction=True)
def test_two_requests_racing_for_one_turn_apply_one_move(ann, ben):
    game = table_with([ann, ben], "C A T . D O G", "CD", "AT", pool="OG")
    answers = race(
        lambda: act(ann, game, "place", tile="C Aa", moment="0.0"),
        lambda: act(ann, game, "place", tile="D Ae", moment="0.0"),
    )
    assert len(fresh(game).state.covered) == 1
    assert sorted(map(said, answers)) == ["", "The game has moved on. Have another look."]


@pytest.mark.django_db(transaction=True)
def test_g3_racing_for_the_last_tile_records_the_game_once(ann, ben):
    game = table_with([ann, ben], "c a T", "T", "")
    answers = race(*[lambda: act(ann, game, "place", tile="T Ac")] * 2)
    assert {answer["HX-Redirect"] for answer in answers} == {game.get_absolute_url()}
    assert sorted(GameRecord.objects.values_list("player__name", "score")) == [
        ("Ann", 1),
        ("Ben", 0),
    ]


def test_the_computer_plays_one_tile_at_a_time_after_a_pause(ann, clock):
    game = table_with(["clever", ann], "C A T S", "CA", "TS")
    assert poll(ann, game).status_code == 204
    clock.shift(1)
    assert "Beep put C on Aa." in poll(ann, game).text
    assert poll(ann, game).status_code == 204
    clock.shift(1)
    assert "Your turn" in poll(ann, game).text


@pytest.mark.django_db(transaction=True)
def test_two_polls_at_once_move_the_computer_once(ann, ben, clock):
    game = table_with(["easy", ann, ben], "C A T S", "CA", "T", "S")
    clock.shift(1)
    race(lambda: poll(ann, game, 0), lambda: poll(ben, game, 0))
    assert len(fresh(game).state.covered) == 1


def test_a_move_and_a_quiet_poll_take_few_queries(ann, game, django_assert_num_queries):
    with django_assert_num_queries(1):
        poll(ann, game, version=0)
    # The game, its occupants and the update, inside the test's savepoint.
    with django_assert_num_queries(3 + 2):
        act(ann, game, "place", tile="C Aa", version=0)


def test_the_helper_is_kept_for_each_device(ann, ben, game):
    act(ann, game, "helper", on="true")
    assert "data-helper" in page_of(ann, game).text
    assert "data-helper" not in page_of(ben, game).text
