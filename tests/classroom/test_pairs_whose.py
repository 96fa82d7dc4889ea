"""What a pair's page shows of only one of them carries that child's name."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.classroom.school import game_url, homework, tap, url
from tests.spelling.games import saved_spelling
from tests.support import send_move
from wordgame.spelling.models import SpellingGame


def named(device, path):
    page = device.get(path, follow=True).text
    return [name.strip() for name in re.findall(r'(?s)badge whose">.*?</svg>(.*?)</span>', page)]


@pytest.mark.parametrize("page", ["menu", "calendar", "home", "words", "lists", "settings"])
def test_a_page_of_the_first_childs_own_names_them_only_to_a_pair(tablet, pupils, page):
    ada, ben, _cleo = pupils
    tap(tablet, ben, ada)
    assert set(named(tablet, reverse(f"stats:{page}"))) == {ada.label}
    tap(tablet, ada)
    assert named(tablet, reverse(f"stats:{page}")) == []


def test_this_weeks_secure_words_are_one_childs(tablet, pupils, otters, spellings):
    ada, ben, _cleo = pupils
    homework(otters, spellings)
    tap(tablet, ada, ben)
    assert named(tablet, url("home")) == [ada.label]


def test_an_assignments_result_is_named_unless_the_pair_shared_it(tablet, pupils, otters):
    ada, ben, cleo = pupils
    round_ = homework(otters, None, "wordgame")
    for players in ([ada, ben], [cleo]):
        tap(tablet, *players)
        tablet.post(url("enter", round_), follow=True)
        send_move(tablet, f"{game_url(round_, players[0])}move/", action="end")
    for partner, names in ((ben, []), (cleo, [ada.label])):
        tap(tablet, ada, partner)
        assert named(tablet, round_.pupils_url) == names
        assert named(tablet, game_url(round_, ada)) == names


@pytest.mark.parametrize("start", ["/wordgame/today/", "/sudoku/day/{day}/"])
def test_a_puzzle_of_the_day_is_named_unless_the_pair_shared_it(tablet, pupils, start):
    ada, ben, cleo = pupils
    tap(tablet, ada, ben)
    day = start.format(day=timezone.localdate())
    game = tablet.post(day, {"level": "easy"}).url
    send_move(tablet, f"{game}move/", action="end")
    paths = ["/", game, *([day] if "sudoku" in start else [])]
    shared = {path: named(tablet, path) for path in paths}
    tap(tablet, ada, cleo)
    for path, names in shared.items():
        assert named(tablet, path) == [*names, ada.label]


def test_spell_it_that_one_child_played_is_named(tablet, pupils):
    ada, ben, _cleo = pupils
    game = saved_spelling(ada.player)
    SpellingGame.objects.filter(pk=game.pk).update(finished_at=timezone.now())
    tap(tablet, ada, ben)
    assert named(tablet, game.get_absolute_url()) == [ada.label]
