"""After Back, "Set as assignment" doesn't give the class the same homework twice unasked."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import grouping, rounds
from classroom.models import Round
from stats.lists.keeping import keep
from tests.classroom.school import url
from tests.spelling.games import entries
from tests.stats.tables import Preview


def day(days):
    return str(timezone.localdate() + timedelta(days))


@pytest.fixture
def lists(teacher):
    return [keep(teacher.player, word, entries(word, "tree")) for word in ("cat", "ship", "hill")]


@pytest.fixture
def press(teacher_client, otters, lists):
    page = url("new-round", otters, "spell")
    form = Preview(teacher_client.get(page)).fields | {"word_list": lists[0].pk}
    return lambda **changes: teacher_client.post(page, form | changes | {"assign": ""})


@pytest.mark.parametrize("is_for_one", [False, True])
def test_she_is_told_once(press, pupils, is_for_one):
    whom = {"for-pupils": [pupils[0].pk]} if is_for_one else {}
    press(**whom)
    told = press(due=day(3), **whom)
    assert "of them already have “Spell it: cat” until" in told.text
    assert f'href="{Round.objects.get().get_absolute_url()}"' in told.text
    assert press(**Preview(told).fields | whom).status_code == 302
    assert Round.objects.count() == 2


def test_other_words_days_or_pupils_are_no_repeat(press, pupils, lists):
    rounds.end(Round.objects.get(pk=press().url.split("/")[-2]))
    different = [
        {},
        {"word_list": lists[1].pk},
        {"starts": day(8), "due": day(14)},
        {"word_list": lists[2].pk, "for-pupils": [pupils[0].pk]},
        {"word_list": lists[2].pk, "for-pupils": [pupils[1].pk]},
    ]
    assert [press(**each).status_code for each in different] == [302] * len(different)


@pytest.mark.parametrize("order", [1, -1])
def test_one_pupil_in_common_is_enough(press, pupils, order):
    first, second = [{}, {"for-pupils": [pupils[0].pk]}][::order]
    press(**first)
    assert "of them already have" in press(**second).text


def test_two_questions_are_each_asked_once(press, otters, pupils, lists):
    robins = grouping.group_named(otters, "Robins")
    own = {f"for-{robins.pk}-word_list": lists[2].pk}
    press(**own)
    press(word_list=lists[1].pk, **own, **{"for-told": lists[1].pk})
    first = press(**own)
    assert "would keep their own list" in first.text
    second = press(**Preview(first).fields)
    assert "of them already have" in second.text
    assert press(**Preview(second).fields).status_code == 302


def test_homework_for_a_class_without_pupils_says_how_they_join(teacher_client, press):
    page = press().url
    assert "Pupils join at" in teacher_client.get(page).text
    assert "of them already have" in press().text
