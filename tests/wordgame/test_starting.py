import re
from datetime import timedelta

import pytest
from django.utils import timezone

from stats.models import GameRecord, Player, Settings
from tests.support import client_of, said
from tests.wordgame.games import finished, page_of, send, spell, start, start_hunt
from wordgame import series
from wordgame.models import WordGame
from wordgame.rules.setup import ENGLISH_WEIGHTS

URL = "/wordgame/"


def discard(game):
    return client_of(game.player).post(f"{game.get_absolute_url()}discard/")


@pytest.mark.parametrize(
    ("way", "variant"),
    [("friendly", "4 3 friendly"), ("no-clock", "4 0 practice friendly"), ("", "5 1")],
)
def test_a_record_says_which_way_was_played_and_play_again_repeats_it(
    player, player_client, way, variant
):
    Settings.objects.create(player=player, minutes=1, board_size=5)
    player_client.post(URL, {"way": way})
    game = WordGame.objects.get()
    assert (game.setup.weights == ENGLISH_WEIGHTS) == bool(way)
    send(game, "end")
    assert GameRecord.objects.get().variant == variant
    assert f'name="way" value="{way}">Play again' in page_of(game)


@pytest.mark.parametrize(
    ("url", "values"),
    [(URL, {}), (URL, {"way": "challenge"}), (f"{URL}hunt/", {"words": "cat dog"})],
)
def test_start_pressed_twice_makes_one_game(player_client, time_machine, url, values):
    time_machine.move_to(timezone.now())
    first = player_client.post(url, values)
    time_machine.shift(8)
    assert player_client.post(url, values).url == first.url
    assert WordGame.objects.count() == 1


def test_start_makes_a_new_game_once_the_last_was_played_or_differs(player_client):
    player_client.post(URL)
    send(WordGame.objects.get(), "reroll")
    player_client.post(URL)
    player_client.post(URL, {"way": "no-clock"})
    assert WordGame.objects.count() == 3


def test_start_is_not_answered_with_a_friends_game_or_a_list_since_changed(player, player_client):
    player_client.post(f"{URL}challenge/{finished(Player.objects.create()).series}/")
    player_client.post(URL)
    for note in ("A pet that purs.", "A pet that purrs."):
        player_client.post(f"{URL}hunt/", {"words": f"cat - {note}\ndog - It barks at night."})
    assert player.word_games.count() == 4


def test_a_game_with_no_running_clock_leaves_the_start_page_open(player, player_client):
    send(start(player), "pause")
    hunt = start(player, hidden=["band"], practice=True)
    page = player_client.get(URL)
    assert "Friendly board" in page.text
    assert hunt.get_absolute_url() in page.text


def test_every_unfinished_game_is_listed_and_can_be_discarded(player, player_client):
    games = [start(player, practice=True) for _ in range(8)]
    menu = player_client.get("/").text
    assert all(f"{game.get_absolute_url()}discard/" in menu for game in games)
    assert discard(games[0]).url == "/"
    assert "not there any more" in discard(games[0]).text
    assert (WordGame.objects.count(), GameRecord.objects.count()) == (7, 0)


def test_discarding_keeps_a_finished_game_a_classs_and_a_challenges_one_try(player):
    done, for_class = finished(player), start(player)
    WordGame.objects.filter(pk=for_class.pk).update(return_url="/")
    friend = Player.objects.create()
    client_of(friend).post(f"{URL}challenge/{done.series}/")
    assert "You get one try at it" in client_of(friend).get("/").text
    for game in (done, for_class, friend.word_games.get()):
        discard(game)
    assert WordGame.objects.count() == 3
    assert list(WordGame.objects.running()) == [for_class]


def test_a_challenge_is_sent_before_playing_and_the_menu_tells_its_outcome(
    player_client, time_machine
):
    invitation = player_client.post(URL, {"way": "challenge"}, follow=True)
    own, link = WordGame.objects.get(), invitation.request["PATH_INFO"]
    assert 'class="qr"' in invitation.text
    assert "data-tile" not in invitation.text
    assert "Your challenges" not in player_client.get("/").text

    time_machine.move_to(timezone.now() + timedelta(days=1))
    friend = Player.objects.create()
    assert "Nobody has scored yet" in client_of(friend).get(link).text
    client_of(friend).post(link)
    theirs = friend.word_games.get()
    send(theirs, "reroll")
    send(theirs, "end")
    assert "A friend scored -5. Your turn!" in player_client.get("/").text

    assert re.search(">(3:00|2:5.)<", player_client.post(link, follow=True).text)
    send(own, "end")
    assert "You lead, 0 to -5." in player_client.get("/").text
    assert "A friend leads, 0 to -5." in client_of(friend).get("/").text
    assert [row.number for row in series.standings(own) if row.is_you] == [1]


@pytest.mark.parametrize("junk", ["", "-1", "9" * 5000, "a\0²ß%s<b>"])
def test_junk_in_a_new_field_is_never_a_fault(player, player_client, junk):
    answers = [player_client.post(URL, {"way": junk})]
    for name in ("showing", "checked", "list", "language"):
        answers.append(player_client.post(f"{URL}hunt/", {"words": "cat", "seed": 1, name: junk}))
    hunt = start_hunt(player, "cat", "año", minutes=1)
    answers.append(spell(hunt, junk))
    for action in ("nudge", "reroll", "pause", "resume", "result", "end", "word"):
        answers.append(send(hunt, action, seen=junk, at=junk, word=junk))
    assert {answer.status_code for answer in answers} <= {200, 302}


def test_a_shortest_word_and_classic_scoring_are_kept_apart(player, player_client):
    game = start(player, shortest=4, classic=True)
    assert "at least 4 letters" in said(spell(game, "cat"))
    assert said(spell(game, "quit", "quite", "planet", "planted")) == "planted +5"
    send(game, "end")
    record = GameRecord.objects.get()
    assert (record.score, record.variant) == (1 + 2 + 3 + 5, "4 3 min4 classic")
    assert not re.search(r'data-meaning="[^"]*">\w{2,3}<', page_of(game))
    assert "4 letters or more, Classic scoring" in player_client.get("/stats/wordgame.csv").text


def test_the_score_list_and_a_record_say_how_it_was_played(player, player_client):
    game = finished(player, "cat", minutes=2, weights=ENGLISH_WEIGHTS)
    scores = player_client.get("/stats/wordgame/").text
    assert "4×4 · <span>2 minutes</span><br><time" in scores
    assert f"{timezone.localtime(game.finished_at):%b %Y}</time>" in scores
    record = player_client.get(GameRecord.objects.get().get_absolute_url()).text
    assert '<th scope="row">5</th><td>E N R S T</td>' in record
