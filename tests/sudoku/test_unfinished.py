"""Unfinished games on the menu, and discarding them."""

import pytest
from django.utils import timezone

from stats.models import GameRecord, Player
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules.levels import Level
from tests.sudoku.games import saved_game
from tests.sudoku.grids import PUZZLE
from tests.support import client_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_every_unfinished_game_is_listed_and_none_hides_the_start_page(player, player_client):
    games = [saved_game(player, imported=True) for _ in range(8)]
    menu = player_client.get("/").text
    assert all(f"{game.get_absolute_url()}discard/" in menu for game in games)
    assert f"Imported, Easy, 0 of {PUZZLE.count(0)} squares filled" in menu
    assert 'value="easy"' in player_client.get("/sudoku/").text


def test_a_discarded_game_leaves_no_record(player, player_client):
    url = f"{saved_game(player).get_absolute_url()}discard/"
    assert client_of(Player.objects.create()).post(url).status_code == 404
    assert player_client.post(url).url == "/"
    assert (SudokuGame.objects.count(), GameRecord.objects.count()) == (0, 0)
    assert "already been finished or discarded" in player_client.post(url).text


def test_discarding_gives_no_second_go_at_a_day_nor_a_way_out_of_a_round(player, player_client):
    today = play.start_daily(player, Level.EASY, timezone.localdate())
    homework = saved_game(player, return_url="/class/")
    for game in (today, homework):
        player_client.post(f"{game.get_absolute_url()}discard/")
    assert play.start_daily(player, Level.EASY, today.day).is_over
    assert not SudokuGame.objects.get(pk=homework.pk).is_over


def test_the_menu_warns_that_discarding_uses_up_a_days_one_go(player, player_client):
    saved_game(player)
    play.start_daily(player, Level.EASY, timezone.localdate())
    menu = player_client.get("/").text
    assert (menu.count("You get one try at it"), menu.count("Discard this game?")) == (1, 1)
