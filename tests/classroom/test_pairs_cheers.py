"""A pair's result speaks to both, so it says nothing that holds for only one of them."""

from datetime import timedelta

from django.utils import timezone

from stats.models import Pairing
from sudoku import play
from tests.sudoku.games import fill_in, saved_game
from tests.support import client_of
from tests.wordgame.games import finished


def result(game, partner=None):
    if partner:
        Pairing.objects.create(game_id=game.pk, player=game.player, partner=partner.player)
    return client_of(game.player).get(game.get_absolute_url()).text


def solved(pupil, minutes):
    game = saved_game(pupil.player, running_since=timezone.now() - timedelta(minutes=minutes))
    fill_in(game)
    play.submit(game)
    game.save()
    return game


def test_a_pairs_sudoku_is_no_first_and_no_personal_best(pupils):
    ada, ben, _cleo = pupils
    assert "very first Sudoku" in result(solved(ben, 1))
    for minutes in (9, 5):
        page = result(solved(ada, minutes), partner=ben)
        assert "Well played!" in page
        assert not any(cheer in page for cheer in ("very first", "That makes", "personal best"))
    assert "personal best" in result(solved(ada, 3))


def test_a_pairs_word_game_is_no_personal_best(pupils):
    ada, ben, _cleo = pupils
    finished(ada.player)
    game = finished(ada.player, "cat")
    assert "personal best" in result(game)
    assert "personal best" not in result(game, partner=ben)
