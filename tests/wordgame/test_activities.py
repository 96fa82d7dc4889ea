import json
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from puzzles.words.dictionary import STANDARD, Vocabulary
from stats.contracts.activities import Entrant
from stats.contracts.kinds import activities
from stats.models import GameRecord, Player
from tests.support import client_of
from tests.wordgame.boards import BOARD
from tests.wordgame.games import send, spell
from wordgame.models import WordGame

pytestmark = pytest.mark.django_db

BOARD_ROUND, HUNT_ROUND = activities()["wordgame"], activities()["hunt"]


def puzzle_of(activity, words=(), vocabulary=STANDARD):
    form = activity.form({field.name: field.value() for field in activity.form()})
    assert form.is_valid()
    return activity.make_puzzle(form.cleaned_data, words, vocabulary, Random(1))


def begin(activity, data, factors=(1, 1)):
    entrants = [Entrant(Player.objects.create(), factor) for factor in factors]
    ids = activity.start(json.loads(json.dumps(data)), entrants, "/class/")
    return [WordGame.objects.get(pk=ids[entrant.player.pk]) for entrant in entrants]


def known_board(vocabulary=STANDARD):
    return puzzle_of(BOARD_ROUND, vocabulary=vocabulary).data | {"boards": [str(BOARD)]}


def test_everyone_gets_the_same_boards_late_arrivals_too():
    data = puzzle_of(BOARD_ROUND).data
    games = begin(BOARD_ROUND, data) + begin(BOARD_ROUND, data, factors=[1])
    for game in games:
        send(game, "reroll")
    assert games[0].boards == games[1].boards == games[2].boards


def test_extra_time_stretches_the_clock():
    games = begin(BOARD_ROUND, known_board(), factors=[1, 1.5])
    assert [(game.deadline - game.started_at).seconds for game in games] == [180, 270]


def test_progress_takes_one_query_and_names_no_word(django_assert_num_queries, time_machine):
    busy, idle = begin(BOARD_ROUND, known_board())
    spell(busy, "quit")
    with django_assert_num_queries(1):
        progress = BOARD_ROUND.progress([busy.pk, idle.pk])
    mine = progress[busy.player_id]
    assert (mine.summary, mine.score, mine.finished) == ("1 word", 4, False)
    assert progress[idle.player_id].idle_since < mine.idle_since

    time_machine.move_to(busy.deadline + timedelta(seconds=3))
    assert BOARD_ROUND.progress([busy.pk])[busy.player_id].finished


def test_ending_records_each_game_once_and_leads_back_to_the_class():
    games = begin(BOARD_ROUND, known_board())
    send(games[0], "end")
    for _ in range(2):
        BOARD_ROUND.end([game.pk for game in games])
    assert GameRecord.objects.count() == 2
    page = client_of(games[1].player).get(BOARD_ROUND.game_url(games[1].pk)).text
    assert 'href="/class/"' in page
    assert "Challenge" not in page


def test_the_review_has_words_that_one_found_and_that_nobody_found():
    data = known_board(Vocabulary(frozenset({"molp"}), frozenset({"planted"})))
    first, second = begin(BOARD_ROUND, data)
    spell(first, "cat", "molp")
    spell(second, "cat")
    review = BOARD_ROUND.review(data, [first.pk, second.pk])
    assert review.found_by_one == {first.player_id: ["molp"]}
    assert "planets" in review.found_by_nobody
    assert not {"cat", "molp", "planted"} & set(review.found_by_nobody)


def test_a_hunt_reports_progress_and_missed_spellings():
    puzzle = puzzle_of(HUNT_ROUND, ["because", "friend", "I", "school"])
    assert puzzle.left_out == ("I",)
    assert "because" not in puzzle.summary
    first, second = begin(HUNT_ROUND, puzzle.data)
    spell(first, "friend", "school")
    ids = [first.pk, second.pk]
    progress = HUNT_ROUND.progress(ids)[first.player_id]
    assert (progress.summary, progress.fraction) == ("2 of 3", 2 / 3)
    review = HUNT_ROUND.review(puzzle.data, ids)
    assert review.spellings_missed == {
        first.player_id: ["because"],
        second.player_id: ["because", "friend", "school"],
    }
    assert review.found_by_nobody == ["because"]


@pytest.mark.parametrize(("no_clock", "minutes"), [(False, 3), (True, 15)])
def test_missed_words_are_held_back_while_a_classmate_plays(time_machine, no_clock, minutes):
    time_machine.move_to(timezone.now())
    data = known_board()
    data["options"]["practice"] = no_clock
    early, _classmate = begin(BOARD_ROUND, data)
    send(early, "end")
    client, page = client_of(early.player), early.get_absolute_url()
    assert "planets" not in client.get(page).text
    assert client.get(f"{page}wait/").status_code == 204

    time_machine.shift(timedelta(minutes=minutes, seconds=1))
    assert "planets" in client.get(f"{page}wait/", follow=True).text
