import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from stats.models import GameRecord, Settings
from tests.wordgame.games import finished, send, spell, start
from wordgame.forms import WordGameSettingsForm, chosen_setup
from wordgame.rules.setup import Setup

URL = "/stats/wordgame/"


def table(page, heading):
    """The rows of the first table after a heading, as lists of words."""
    body = re.search(f"{heading}</h2>.*?<tbody>(.*?)</tbody>", page.text, re.DOTALL)[1]
    return [re.sub("<[^>]+>", " ", row).split() for row in body.split("</tr>")[:-1]]


def test_w11_scores_are_listed_highest_first_with_rerolls_and_words(player, player_client):
    finished(player, "cat")
    rerolled = start(player)
    spell(rerolled, "quit")
    send(rerolled, "reroll")
    send(rerolled, "end")
    finished(player, "quite", "band")
    rows = table(player_client.get(URL), "Game scores")
    assert [[row[0], *row[2:4]] for row in rows] == [
        ["9", "0", "2"],
        ["3", "0", "1"],
        ["-1", "1", "1"],
    ]


def test_w12_a_score_shows_its_size_minutes_and_best_word(player, player_client):
    finished(player, "cat", "quit", "band", minutes=2)
    url = GameRecord.objects.get().get_absolute_url()
    assert url in player_client.get(URL).text
    figures = dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", player_client.get(url).text))
    wanted = {"Board size": "4×4", "Minutes": "2", "Highest-scoring word": "quit"}
    assert wanted.items() <= figures.items()


def test_w13_words_are_listed_most_played_first(player, player_client):
    finished(player, "band", "quit")
    finished(player, "quit")
    assert table(player_client.get(URL), "Word statistics") == [["quit", "2"], ["band", "1"]]


def test_options_are_marked_and_practice_is_off_the_score_list(player, player_client):
    finished(player, "cat", rich=True)
    finished(player, "quite", practice=True)
    page = player_client.get(URL)
    assert [row[:3] for row in table(page, "Game scores")] == [["3", "points", "Rich"]]
    assert [row[:3] for row in table(page, "practice and hunts")] == [["5", "points", "Practice"]]


def test_personal_bests_go_by_size_and_minutes(player, player_client):
    games = [finished(player, "cat"), finished(player, "quit"), finished(player, "band")]
    games.append(finished(player, "quite", minutes=1))
    page = player_client.get(URL)
    assert [" ".join(row) for row in table(page, "Personal bests")] == [
        "4×4 · 1 minute 5 1",
        "4×4 · 3 minutes 4 3",
    ]
    assert "Score over time: 3; 4; 4; 5." in page.text
    cheered = ["personal best" in player_client.get(g.get_absolute_url()).text for g in games]
    assert cheered == [False, True, False, False]


def test_the_export_has_a_row_a_game(player, player_client):
    finished(player, "quit", rich=True)
    _headings, row = player_client.get("/stats/wordgame.csv").text.splitlines()
    assert row.endswith(",4,0,1,4×4,3,quit,Rich boards")


def test_more_games_take_no_more_queries(player, player_client):
    def queries_after(games):
        for _ in range(games):
            finished(player, "cat")
        with CaptureQueriesContext(connection) as queries:
            player_client.get(URL)
        return len(queries)

    assert queries_after(2) == queries_after(12) <= 8


def settings_form(player, **changes):
    blank = WordGameSettingsForm(instance=Settings.of(player))
    data = {field.name: field.value() for field in blank} | changes
    return WordGameSettingsForm(data, instance=Settings.of(player))


def test_w1_saved_settings_reach_the_rules(player):
    assert chosen_setup(Settings.of(player)) == Setup()
    saved = settings_form(player, minutes=5, board_size=8, weight_Q=4).save()
    chosen = chosen_setup(saved)
    assert (chosen.minutes, chosen.size, chosen.weight("q"), chosen.weight("r")) == (5, 8, 4, 1)


@pytest.mark.parametrize(
    "change",
    [{"minutes": 0}, {"minutes": 6}, {"board_size": 9}, {"weight_E": 6}, {"weight_E": "x"}],
)
def test_w1_the_form_refuses_settings_out_of_range(player, change):
    assert list(settings_form(player, **change).errors) == list(change)
