from django.utils import timezone

from stats.contracts.kinds import KINDS, Unfinished
from stats.models import Settings
from sudoku import records
from tests.sudoku.games import saved_game
from tests.support import client_of, race


def test_statistics_open_on_the_game_played_last(player, player_client):
    assert player_client.get("/stats/").context["kind"].slug == "wordgame"
    game = saved_game(player)
    game.finished_at = timezone.now()
    records.record(game)
    assert player_client.get("/stats/").context["kind"].slug == "sudoku"


def test_first_saves_of_the_settings_at_once_all_succeed(transactional_db, player):
    sections = client_of(player).get("/settings/").context["sections"]
    posted = {
        each.html_name: each.value() for *_, form in sections for each in form if each.value()
    }
    answers = race(*[lambda: client_of(player).post("/settings/", posted)] * 3)
    assert ([answer.status_code for answer in answers], Settings.objects.count()) == ([302] * 3, 1)


def test_the_menu_lists_every_unfinished_game_with_its_date(player_client, monkeypatch):
    now = timezone.now().replace(month=3, day=9)
    games = [Unfinished(f"/game/{n}/", f"Game {n}", now, f"/game/{n}/discard/") for n in range(9)]
    monkeypatch.setattr(KINDS["sudoku"], "unfinished", lambda player: games)
    page = player_client.get("/").text
    assert all(game.summary in page and game.discard_url in page for game in games)
    assert page.count("9 Mar, ") == 9
