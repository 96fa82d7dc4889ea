"""With two lists in use, each page says which one it means."""

from stats.lists.keeping import keep
from tests.spelling.games import START, Tab, entries
from wordgame.spelling.models import SpellingGame


def test_the_menu_names_this_weeks_list(player, player_client):
    keep(player, "Older", entries("one"))
    keep(player, "Newer", entries("two"))
    menu = player_client.get("/").text
    assert "Newer" in menu
    assert "Older" not in menu


def test_a_result_names_its_list_and_level_wherever_it_is_shown(player, player_client):
    chosen = keep(player, "Week 4", entries("one", "two"))
    tab = Tab.after(player_client, START, {"list": chosen.key, "level": "copy"})
    tab.finish()
    records = ["/stats/wordgame/", player.records.get().get_absolute_url()]
    for path in (tab.url, *records):
        assert "Week 4 · Copy it" in player_client.get(path).text
    SpellingGame.objects.all().delete()
    for path in records:
        assert "2 of 2 right first time" in player_client.get(path).text
