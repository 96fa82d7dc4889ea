"""G5, off the straight path: late moves, stale pages, deleted players and rematches."""

import pytest
from django.urls import reverse

from scrabble.activities import Tables
from scrabble.models import ScrabbleGame
from stats.contracts.kinds import KINDS
from stats.models import GameRecord
from tests.scrabble.pages import OpenPage
from tests.scrabble.tables import act, fresh, page_of, poll, table_with
from tests.support import client_of, said

pytestmark = pytest.mark.django_db


def post(player, route, game, **values):
    return client_of(player).post(reverse(f"scrabble:{route}", args=[game.pk]), values)


def record_page(player):
    return client_of(player).get(player.records.get().get_absolute_url()).text


def test_a_late_third_tile_is_not_played_for_the_other_child(ann):
    game = table_with([ann, ann], "C A T S", "CAT", "TS")
    turn = OpenPage(ann, game).attribute("turn", "value")
    answers = [act(ann, game, "place", tile=tile, turn=turn) for tile in ("CAa", "AAb", "TAc")]
    assert [bool(said(answer)) for answer in answers] == [False, False, True]
    assert fresh(game).state.seats[1].hand == "ST"


def test_a_late_skip_does_not_skip_a_later_turn(ann, ben):
    game = table_with([ann, ben], "C A T . D O G", "CAT", "DOG", turn=1)
    for player, tile in [(ben, "DAe"), (ben, "OAf"), (ann, "CAa"), (ann, "AAb")]:
        act(player, game, "place", tile=tile)
    assert "already over" in said(act(ann, game, "skip", seat=1, turn="0"))


@pytest.mark.parametrize("seats", [[None], [None, None]])
@pytest.mark.parametrize("action", ["computer", "remove"])
def test_a_stale_lobby_does_not_unseat_a_friend_who_just_joined(ann, ben, seats, action):
    game = table_with([ann, *seats], "C A T S", *["CA", "T", "S"][: len(seats) + 1])
    [form] = OpenPage(ann, game).tree.xpath("//*[@data-seat=1]/form")
    post(ben, "join", game)
    assert "seats have changed" in said(act(ann, game, action, **dict(form.form_values())))
    assert fresh(game).seating[1].is_present


def test_a_records_time_leaves_out_the_lobby(ann, ben, clock):
    game = table_with([ann, None], "c a T", "T", "")
    clock.shift(600)
    post(ben, "join", game)
    clock.shift(20)
    act(ann, game, "place", tile="T Ac")
    assert [each.seconds for each in GameRecord.objects.all()] == [20, 20]


@pytest.mark.parametrize("is_over", [True, False])
def test_a_deleted_winner_is_not_taken_for_the_computer(ann, ben, clock, is_over):
    game = table_with([ann, ben], "c a T . u P", "", "TP", turn=1)
    for tile in ["T Ac", "P Af"][: 1 + is_over]:
        act(ben, game, "place", tile=tile)
    ben.delete()
    clock.shift(5)
    poll(ann, game)
    assert "Player 2 wins!" in page_of(ann, game).text
    assert ("Robo" in page_of(ann, game).text) != is_over  # Only for the tile that it played.
    assert "Robo" not in record_page(ann)
    assert "Ben" not in page_of(ann, game).text + record_page(ann)


def test_a_deleted_players_moves_stay_theirs_and_the_computers_are_its_own(ann, ben, clock):
    game = table_with([ann, ben], "c a T . u P . o X", "X", "TP", turn=1)
    act(ben, game, "place", tile="T Ac")
    ben.delete()
    page = page_of(ann, game).text
    assert "Player 2 finished CAT!" in page
    assert "Robo put" not in page
    clock.shift(5)
    poll(ann, game)
    told = [
        "Robo put P on Af and finished UP.",
        "Player 2 left, so Robo plays for them.",
        "Player 2 put T on Ac and finished CAT.",
    ]
    assert sorted(OpenPage(ann, game)["log"].xpath("li/text()")) == sorted(told)
    act(ann, game, "place", tile="X Ai")
    assert all(line in page_of(ann, game).text for line in told)


def test_the_table_is_told_that_the_computer_plays_for_a_deleted_player(ann, ben):
    game = table_with([ann, ben], "C A T S", "CA", "TS", turn=1)
    assert "for Player 2" not in page_of(ann, game).text
    ben.delete()
    page = OpenPage(ann, game)
    assert "Robo, for Player 2" in "".join(page["seat-1"].itertext())
    for part in ("what-to-do", "players"):
        assert "Player 2 left, so Robo plays for them." in "".join(page[part].itertext())


def test_a_pupil_who_is_deleted_in_mid_round_does_not_turn_into_the_computer(ann, ben, cat):
    game = table_with([ben, ann, cat], "C A T S", "CA", "T", "S", return_url="/round/")
    act(ben, game, "place", tile="C Aa")
    Tables().withdraw(game.pk, ben.pk)
    ben.delete()
    assert OpenPage(ann, game)["log"].xpath("li/text()")[-2:] == [
        "Player 1 was taken out of the game.",
        "Player 1 put C on Aa.",
    ]


def test_a_record_follows_its_players_name(ann):
    act(ann, table_with([ann, ann], "c a T", "T", ""), "place", tile="T Ac")
    assert "Ann" not in str(ann.records.get().details)
    ann.name = "Annie"
    ann.save()
    assert "Annie" in record_page(ann)


def test_a_seat_kept_by_the_computer_has_one_result(ann, ben, clock):
    game = table_with([ann, ben], "c a T", "", "T", turn=1)
    act(ann, game, "computer", seat=1)
    clock.shift(1)
    poll(ann, game)
    assert "Ben wins!" in page_of(ben, game).text
    assert KINDS["scrabble"].describe(ben.records.get()) == "Won, 1 word"


def test_someone_who_was_removed_is_not_told_that_they_left(ann, ben):
    game = table_with([ann, ben], "C A T S", "CA", "TS")
    act(ann, game, "remove", seat=1)
    assert "You were taken out" in page_of(ben, game).text
    act(ann, game, "end")
    assert "left" not in page_of(ben, game).text.lower()
    assert KINDS["scrabble"].describe(ben.records.get()) == "Taken out, 0 words"


def test_the_page_does_not_say_that_a_tile_just_drawn_does_not_fit(ann, ben):
    game = table_with([ann, ben], "C A A T", "C", "T", pool="AA")
    assert "You played one tile. Now pick 1 to swap." in act(ann, game, "place", tile="CAa").text


@pytest.fixture
def finished(ann, ben):
    game = table_with([ann, ben], "c a T", "T", "")
    act(ann, game, "place", tile="T Ac")
    return game


@pytest.mark.parametrize("comes", [False, True])
def test_a_rematch_is_recorded_only_for_those_who_came(ann, ben, finished, comes):
    post(ann, "rematch", finished)
    if comes:
        post(ben, "rematch", finished)
    act(ann, fresh(finished).rematch, "end")
    assert (ann.records.count(), ben.records.count()) == (2, 1 + comes)


def test_a_rematch_that_has_ended_is_not_said_to_have_begun(ann, ben, finished):
    post(ann, "rematch", finished)
    url = reverse("scrabble:poll-rematch", args=[finished.pk])
    assert client_of(ben).get(f"{url}?begun").status_code == 204
    act(ann, fresh(finished).rematch, "end")
    for answer in (page_of(ben, finished), client_of(ben).get(f"{url}?begun")):
        assert (answer.status_code, "has begun" in answer.text) == (200, False)
    assert (
        post(ben, "rematch", finished).url
        == ScrabbleGame.objects.running().get().get_absolute_url()
    )


def test_joining_says_what_became_of_the_table(ann, cat, finished):
    assert "That game is over." in post(cat, "join", finished).text
    closed = table_with([ann, None], "C A T", "CA", "T")
    post(ann, "close", closed)
    assert "has been closed" in post(cat, "join", closed).text
    assert "has been closed" in page_of(ann, closed).text


def test_skip_is_offered_once_a_player_has_been_away_for_90_seconds(ann, ben, clock):
    game = table_with([ann, ben], "C A T S", "CA", "TS")
    clock.shift(60)
    assert OpenPage(ann, game)["skip"] is None
    assert int(OpenPage(ben, game).attribute("skip", "data-shown-in")) == 30_000
    clock.shift(30)
    page = OpenPage(ben, game)
    assert page.attribute("skip", "hidden") is None
    assert not said(page.send("skip", seat=0))


def test_every_table_is_listed_and_can_be_discarded(ann, ben):
    own = [table_with([ann, "easy"], "C A T S", "CA", "TS") for _ in range(24)]
    lobby = table_with([ann, ben, None], "C A T", "C", "A", "T")
    shared = table_with([ann, ben], "C A T S", "CA", "TS")
    for url in ("/", "/scrabble/"):
        page = client_of(ann).get(url).text
        assert all(game.get_absolute_url() in page for game in [*own, lobby, shared])
    for game in KINDS["scrabble"].unfinished(ann):
        assert client_of(ann).post(game.discard_url).url == "/"
    assert not KINDS["scrabble"].unfinished(ann)
    assert not GameRecord.objects.exists()
    assert [each.has_left for each in ScrabbleGame.objects.get().seating] == [True, False]


def test_a_pupil_cannot_discard_a_class_table(ann):
    game = table_with([ann, "easy"], "C A T S", "CA", "TS", return_url="/round/")
    assert "Only your teacher" in post(ann, "discard", game).text


def test_a_table_whose_round_has_closed_stands_still(ann, clock):
    game = table_with(["easy", ann], "C A T S", "CA", "TS", return_url="/round/")
    ScrabbleGame.objects.update(closes_at=game.moved_at)
    clock.shift(5)
    assert poll(ann, game)["HX-Redirect"] == page_of(ann, game).url == "/round/"
    assert not fresh(game).state.covered


def test_a_position_stored_by_an_earlier_release_plays_on(ann, ben):
    game = table_with([ann, ben], "C A T S", "CA", "TS")
    del game.position["turns_taken"]
    game.save()
    page = OpenPage(ann, game)
    assert page.offers == [["Aa", "Ab"]]
    assert not said(page.send("place", tile="C Aa"))
