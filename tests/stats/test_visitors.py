import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from stats.identity.visitors import COOKIE
from stats.models import Player

ROUTES = ["/", "/wordgame/", "/sudoku/", "/scrabble/", "/stats/", "/settings/", "/join/", "/teach/"]
YEAR = 365 * 24 * 60 * 60


def row_counts():
    return {model: model.objects.count() for model in apps.get_models()}


def test_g1_the_menu_offers_the_games_statistics_and_settings(client):
    links = re.findall(r"<a [^>]*>(.*?)</a>", client.get("/").text, re.DOTALL)
    names = [re.sub("<[^>]+>", "", link).strip() for link in links]
    for name in ["Word game", "Scrabble Junior", "Sudoku", "Statistics", "Settings"]:
        assert names.count(name) == 1


def test_following_every_link_creates_no_rows(client, db):
    before = row_counts()
    waiting, seen = list(ROUTES), set(ROUTES)
    while waiting:
        response = client.get(path := waiting.pop(), follow=True)
        assert response.status_code == 200, path
        links = set(re.findall(r'<a [^>]*href="(/[^"?#]*)', response.text)) - seen
        seen |= links
        waiting += links
    assert len(seen) > 2 * len(ROUTES)
    assert row_counts() == before
    assert COOKIE not in client.cookies


def test_the_first_game_makes_a_player_whom_the_browser_keeps_for_a_year(client, db):
    cookie = client.post("/sudoku/new/", {"level": "easy"}).cookies[COOKIE]
    assert (cookie.value, cookie["max-age"]) == (Player.objects.get().key, YEAR)
    assert cookie["httponly"]
    assert not cookie["secure"]


def test_coming_back_another_day_renews_the_year(player_client, player):
    assert COOKIE not in player_client.get("/").cookies
    Player.objects.update(last_seen=timezone.localdate() - timedelta(days=300))
    assert player_client.get("/").cookies[COOKIE]["max-age"] == YEAR
    assert Player.objects.get().last_seen == timezone.localdate()


@pytest.mark.parametrize("key", ["forgotten", "x" * 5000, "nul\0"], ids=["old", "long", "nul"])
def test_a_key_that_the_site_never_gave_is_not_adopted(client, db, key):
    answer = client.post("/sudoku/new/", {"level": "easy"}, headers={"Cookie": f"{COOKIE}={key}"})
    assert answer.status_code == 302
    assert answer.wsgi_request.COOKIES[COOKIE] == key
    assert Player.objects.get().key != key


def test_one_visitor_cannot_start_games_without_end(player_client, player):
    for _ in range(61):
        response = player_client.post("/sudoku/new/", {"level": "easy"})
    assert "a lot of new games" in response.text
    assert player.sudoku_games.count() == 60
