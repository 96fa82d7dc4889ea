"""Absent players, leaving, the result and the rematch."""

import pytest
from django.urls import reverse

from scrabble.models import ScrabbleGame
from stats.identity.merging import merge
from stats.models import GameRecord
from tests.scrabble.tables import act, fresh, page_of, poll, table_with
from tests.support import client_of, said


@pytest.fixture
def bens_turn(ann, ben):
    return table_with([ann, ben], "C A T . D O G", "DOG", "CAT", turn=1)


def results():
    return {each.player.name: each.details["result"] for each in GameRecord.objects.all()}


def rematch(player, game):
    return client_of(player).post(reverse("scrabble:rematch", args=[game.pk]))


@pytest.mark.parametrize("action", ["computer", "remove", "end"])
def test_a_guest_has_none_of_the_hosts_powers(ben, bens_turn, action):
    assert said(act(ben, bens_turn, action, seat=0)) == "Only the host can do that."


def test_the_host_skips_an_absent_player_once(ann, bens_turn):
    act(ann, bens_turn, "skip", seat=1)
    assert fresh(bens_turn).state.turn == 0
    assert "not Ben’s turn" in said(act(ann, bens_turn, "skip", seat=1))


def test_a_hosted_table_never_hurries_anyone(ann, bens_turn, clock):
    clock.shift(3600)
    assert poll(ann, bens_turn).status_code == 204


def test_a_guest_can_skip_a_host_who_has_gone_and_then_hosts(ann, ben, clock):
    game = table_with([ann, ben], "C A T . D O G", "DOG", "CAT")
    assert "a little more time" in said(act(ben, game, "skip", seat=0))
    clock.shift(91)
    act(ben, game, "skip", seat=0)
    assert (fresh(game).state.turn, fresh(game).host.player) == (1, ben)
    act(ann, game, "back", seat=0)
    assert fresh(game).host.player == ann


def test_the_computer_keeps_a_seat_until_its_player_is_back(ann, ben, bens_turn, clock):
    act(ann, bens_turn, "computer", seat=1)
    clock.shift(1)
    assert "Ben put C on Aa." in poll(ann, bens_turn).text
    assert "The computer is playing for you." in page_of(ben, bens_turn).text
    assert "isn’t your seat" in said(act(ann, bens_turn, "back", seat=1))
    act(ben, bens_turn, "back", seat=1)
    assert not said(act(ben, bens_turn, "place", tile="A Ab"))


def test_j9_the_game_still_ends_after_the_host_removes_a_player(ann, ben, bens_turn):
    act(ann, bens_turn, "remove", seat=1)
    assert "isn’t your seat" in said(act(ben, bens_turn, "back", seat=1))
    assert bens_turn.get_absolute_url() not in client_of(ben).get("/").text
    while not (game := fresh(bens_turn)).is_over:
        state = game.state
        if state.to_exchange:
            act(ann, game, "exchange", tiles=state.hand[: state.to_exchange])
        else:
            cell = state.playable[0]
            act(ann, game, "place", tile=state.board.letters[cell] + cell.label)
    assert results() == {"Ann": "won", "Ben": "left"}


def test_when_the_host_leaves_the_next_person_hosts(ann, ben, bens_turn):
    act(ann, bens_turn, "leave")
    assert fresh(bens_turn).host.player == ben
    assert fresh(bens_turn).state.pool == "DGO"


def test_computers_do_not_play_on_alone(ann):
    game = table_with([ann, "easy", "easy"], "C A T", "C", "A", "T")
    act(ann, game, "leave")
    assert fresh(game).is_over


def test_a_game_ended_early_has_no_winner(ann, ben, bens_turn):
    act(ann, bens_turn, "end")
    assert "The game ended early" in page_of(ben, bens_turn).text
    act(ben, bens_turn, "place", tile="C Aa")
    assert not fresh(bens_turn).state.covered
    assert results() == {"Ann": "stopped", "Ben": "stopped"}


def test_a_shared_win_is_shown_and_counted(ann, ben):
    game = table_with([ann, ben, "easy"], "g O . u P", "O", "P", "")
    act(ann, game, "place", tile="O Ab")
    act(ben, game, "place", tile="P Ae")
    assert "Ann and Ben share the win!" in page_of(ann, game).text
    assert results() == {"Ann": "shared", "Ben": "shared"}


def test_statistics_count_games_wins_and_words(ann, ben, django_assert_num_queries):
    for sitters in ([ann, ben], [ann, ann], [ben, ann]):
        act(sitters[0], table_with(sitters, "c a T", "T", ""), "place", tile="T Ac")
    # The player, the totals, the pager’s count, the page, and the masthead’s pupil.
    with django_assert_num_queries(5):
        page = client_of(ann).get("/stats/scrabble/")
    assert page.context["totals"] == {"games": 3, "wins": 2, "shared_wins": 0, "words": 2}
    assert "Test,2,Won,1,cat" in client_of(ann).get("/stats/scrabble.csv").getvalue().decode()
    record = client_of(ann).get(ann.records.earliest("pk").get_absolute_url())
    assert "Ann" in record.text
    assert "Ben" not in record.text


def test_a_rematch_keeps_the_table_and_rotates_who_starts(ann, ben):
    game = table_with([ann, ben, "clever"], "c a T", "T", "", "")
    assert rematch(ann, game).status_code == 400
    for first_seat in (1, 2, 0):
        act(ann, game, "end")
        assert poll(ben, game, route="scrabble:poll-rematch").status_code == 204
        url = rematch(ann, game).url
        assert "Join in" in poll(ben, game, route="scrabble:poll-rematch").text
        assert rematch(ben, game).url == url
        game = fresh(game).rematch
        assert game.first_seat == first_seat
        assert [each.player or each.computer for each in game.seating] == [ann, ben, "clever"]


@pytest.mark.parametrize("host_asks_first", [False, True])
def test_asking_for_a_rematch_takes_the_seat_back_from_the_computer(
    ann, ben, bens_turn, host_asks_first
):
    act(ann, bens_turn, "computer", seat=1)
    act(ann, bens_turn, "end")
    if host_asks_first:
        rematch(ann, bens_turn)
        assert fresh(bens_turn).rematch.seating[1].computer == "easy"
    rematch(ben, bens_turn)
    assert fresh(bens_turn).rematch.seating[1].is_present


def test_a_rematch_leaves_out_whoever_left(ann, ben, bens_turn):
    act(ben, bens_turn, "leave")
    act(ann, bens_turn, "end")
    assert rematch(ben, bens_turn).status_code == 400
    rematch(ann, bens_turn)
    assert [each.player or each.computer for each in fresh(bens_turn).rematch.seating] == [
        ann,
        "easy",
    ]


def test_a_deleted_player_leaves_no_name_and_the_computer_stands_in(ann, ben, bens_turn, clock):
    ben.delete()
    clock.shift(1)
    assert "Robo put C on Aa." in poll(ann, bens_turn, version=0).text
    assert "Ben" not in page_of(ann, bens_turn).text
    ann.delete()
    assert not ScrabbleGame.objects.exists()


def test_a_seat_follows_a_guest_who_becomes_a_pupil(ben, cat, bens_turn):
    merge(ben, into=cat)
    assert not said(act(cat, bens_turn, "place", tile="C Aa"))
