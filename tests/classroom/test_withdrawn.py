"""Homework that was ended at once leaves its words with nobody who didn't play it."""

import pytest

from classroom import rounds
from classroom.plans import Share
from classroom.spelling.grid import Grid
from classroom.spelling.lessons import lessons_of, lists_set
from stats.lists.keeping import keep
from tests.classroom.school import homework, started
from tests.spelling.games import entries


@pytest.fixture
def lists(teacher):
    return [keep(teacher.player, word, entries(word, "tree")) for word in ("cat", "rhythm")]


def this_weeks(pupils):
    return [lessons_of(pupil.player)[0].word_list for pupil in pupils]


@pytest.mark.parametrize("players", [0, 1])
def test_the_last_lessons_words_come_back(otters, pupils, lists, players):
    easy, hard = lists
    rounds.end(started(otters, "spell", pupils, word_list=easy))
    mistake = homework(otters, hard)
    for pupil in pupils[:players]:
        rounds.enter(mistake, pupil)
    rounds.end(mistake)
    assert this_weeks(pupils) == [hard if players else easy, easy, easy]
    assert lists_set(otters.pk) == ([hard, easy] if players else [easy])


@pytest.mark.parametrize("players", [0, 1])
def test_pupils_who_had_the_wrong_list_leave_its_grid(otters, pupils, lists, players):
    (easy, hard), (ada, *others) = lists, pupils
    mistake = homework(otters, hard)
    for pupil in pupils[:players]:
        rounds.enter(mistake, pupil)
    rounds.end(mistake)
    homework(otters, hard, shares=[Share(pupils=others, word_list=easy)])
    assert Grid(otters, hard).pupils == [ada]
    assert this_weeks(pupils) == [hard, easy, easy]


def test_a_classmates_practice_takes_no_list_from_a_pupil(otters, pupils, lists):
    (easy, hard), (ada, *others) = lists, pupils
    rounds.end(started(otters, "spell", pupils, word_list=easy))
    rounds.enter(mistake := homework(otters, hard), ada)
    rounds.end(mistake)
    homework(otters, easy, shares=[Share(pupils=others)], is_for_all=False)
    assert this_weeks(pupils) == [hard, easy, easy]
