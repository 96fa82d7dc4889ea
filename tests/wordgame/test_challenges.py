import pytest

from stats.models import Player, Settings, WordPolicy
from tests.support import client_of, race, said
from tests.wordgame.boards import OTHER
from tests.wordgame.games import finished, send, spell, start
from wordgame import series
from wordgame.models import WordGame


def link(game):
    return f"/wordgame/challenge/{game.series}/"


def accept(game, friend=None):
    friend = friend or Player.objects.create(name="Zoë Alder")
    client_of(friend).post(link(game))
    return friend.word_games.get()


def test_the_result_offers_a_link_and_a_qr_code(player, player_client):
    game = finished(player)
    page = player_client.get(game.get_absolute_url()).text
    assert link(game) in page
    assert 'class="qr"' in page


def test_opening_the_link_shows_the_score_to_beat_and_nothing_else(player, client):
    page = client.get(link(finished(player, "quit"))).text
    assert "The score to beat is 4" in page
    assert "quit" not in page
    assert Player.objects.count() == WordGame.objects.count() == 1


def test_a_friend_gets_the_same_settings_and_rerolls(player):
    game = start(player, minutes=1, rich=True)
    send(game, "reroll")
    friend = Player.objects.create()
    Settings.objects.create(player=friend, board_size=8)
    theirs = accept(game, friend)
    assert (theirs.setup, theirs.boards) == (game.setup, game.boards[:1])
    send(theirs, "reroll")
    send(theirs, "reroll")
    send(game, "reroll")
    assert theirs.boards == game.boards


def test_the_sequence_outlives_a_change_of_generator(player, monkeypatch):
    game = start(player)
    send(game, "reroll")
    monkeypatch.setattr(series, "deal", lambda *arguments: OTHER)
    assert series.next_board(accept(game)) == game.state.board


def test_players_who_reroll_at_once_get_one_board(player):
    game = start(player)
    assert series.next_board(game) == series.next_board(accept(game))


def test_results_are_compared_without_names(player, player_client):
    game = finished(player, "cat")
    theirs = accept(game)
    spell(theirs, "quite")
    assert [(row.is_you, row.finished, row.state.score) for row in series.standings(game)] == [
        (False, False, 5),
        (True, True, 3),
    ]
    table = player_client.get(f"{game.get_absolute_url()}standings/").text
    assert "Friend 1" in table
    assert "Zoë" not in table


def test_a_link_that_is_passed_on_gives_the_best_score_so_far(player, client):
    game = finished(player, "cat")
    spell(accept(game), "quite")
    assert "The score to beat is 5" in client.get(link(game)).text


def test_a_hunt_is_led_by_hidden_words_not_points(player, player_client):
    game = finished(player, "cat", hidden=["cat", "band"])
    spell(accept(game), "quite", "planet")
    table = player_client.get(f"{game.get_absolute_url()}standings/").text
    assert "You are in the lead!" in table
    assert table.index("1 of 2") < table.index("0 of 2")


def test_the_comparison_is_closed_during_play(player):
    theirs = accept(finished(player, "quite"))
    url = f"{theirs.get_absolute_url()}standings/"
    assert client_of(theirs.player).get(url).status_code == 404


def test_a_friends_blocked_words_stay_blocked(player):
    pupil = Player.objects.create(word_policy=WordPolicy.objects.create(blocked=["cat"]))
    assert "not in the dictionary" in said(spell(accept(finished(player), pupil), "cat"))


@pytest.mark.django_db(transaction=True)
def test_each_player_has_one_try(player):
    game, friend = finished(player), Player.objects.create()
    race(*[lambda: client_of(friend).post(link(game))] * 3)
    assert client_of(friend).get(link(game)).url == friend.word_games.get().get_absolute_url()


def test_a_class_round_is_no_challenge(player, client):
    game = start(player)
    WordGame.objects.update(return_url="/class/")
    assert client.post(link(game)).status_code == 404


def test_a_pupil_cannot_take_up_a_hunt_for_a_word_that_their_class_blocks(player):
    pupil = Player.objects.create(word_policy=WordPolicy.objects.create(blocked=["cat"]))
    answer = client_of(pupil).post(link(start(player, hidden=["cat"])))
    assert "not allowed here" in answer.text
    assert not pupil.word_games.exists()
