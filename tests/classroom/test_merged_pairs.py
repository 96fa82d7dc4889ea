"""The results and word counts of a child who joined twice, and played in a pair."""

import pytest

from classroom import enrolment, results, rounds
from tests.classroom.school import SPELLINGS, find, lobby, url
from wordgame import records
from wordgame.models import WordGame


@pytest.fixture
def hunt(otters, pupils, spellings):
    """Ada and Ben have found a word as a pair, and Cleo plays alone."""
    ada, ben, cleo = pupils
    round_ = lobby(otters, "hunt", [cleo], word_list=spellings)
    rounds.enter(round_, ada, ben)
    rounds.start(round_)
    find(round_, ada, SPELLINGS[0])
    return round_


def counts(pupil):
    return dict(pupil.player.words.values_list("word", "times"))


def test_the_worse_games_words_go_though_it_was_deleted_with_a_partner(hunt, pupils):
    ada, ben, cleo = pupils
    find(hunt, cleo, *SPELLINGS[1:])
    rounds.end(hunt)
    enrolment.delete_pupil(ada)
    assert counts(ben) == {SPELLINGS[0]: 1}
    enrolment.merge_pupils(ben, into=cleo)
    assert counts(cleo) == dict.fromkeys(SPELLINGS[1:], 1)


def test_a_word_that_arrived_late_goes_with_them(hunt, pupils):
    ada, ben, cleo = pupils
    find(hunt, cleo, *SPELLINGS)
    rounds.end(hunt)
    game = WordGame.objects.get(player=ada.player)
    game.store(WordGame.objects.get(player=cleo.player).state)
    for word in SPELLINGS[1:]:
        records.amend(game, word)
    enrolment.delete_pupil(ada)
    assert counts(ben) == dict.fromkeys(SPELLINGS, 1)
    enrolment.merge_pupils(ben, into=cleo)
    assert counts(cleo) == dict.fromkeys(SPELLINGS, 1)


def test_a_game_that_the_two_shared_counts_once_without_its_round(hunt, pupils):
    ada, ben, _cleo = pupils
    rounds.end(hunt)
    hunt.delete()
    enrolment.merge_pupils(ben, into=ada)
    assert (ada.player.records.count(), counts(ada)) == (1, {SPELLINGS[0]: 1})


def test_the_worse_game_stays_the_partners_alone(teacher_client, hunt, pupils):
    ada, ben, cleo = pupils
    find(hunt, cleo, *SPELLINGS[1:])
    rounds.end(hunt)
    enrolment.merge_pupils(ada, into=cleo)
    hunt.refresh_from_db()
    assert results.total(hunt, results.standings(hunt)) == "3 words"
    assert "In a pair" not in teacher_client.get(url("round", hunt)).text
    hunt.language = "fr"  # A report in another language is read from the games again.
    assert [row.progress.summary for row in results.standings(hunt)] == ["1 of 3", "2 of 3"]
    assert counts(ben) == {SPELLINGS[0]: 1}
