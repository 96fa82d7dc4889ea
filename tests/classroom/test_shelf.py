"""A term's lists, pasted at once, come up one after another."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import grouping, rounds
from classroom.models import Round
from classroom.shelf import Shelf
from stats.lists.keeping import keep
from stats.models import WordList
from tests.classroom.school import url
from tests.spelling.games import entries
from tests.stats.tables import Preview
from tests.support import client_of

TERM = "Week 1\tcat, dog\nWeek 2\tship, shop\nWeek 3\tsun, run\nWeek 4\thop, top"
OF_GROUPS = "Week\tRobins\tWrens\n1\tcat, dog\tship, shop\n2\tsun, run\tchip, chop"


@pytest.fixture
def paste(teacher_client, otters):
    def save(words):
        path = url("new-list", otters)
        preview = Preview(teacher_client.post(path, {"words": words, "preview": "always"}))
        return teacher_client.post(path, preview.fields, follow=True)

    return save


@pytest.fixture
def set_next(teacher_client, otters):
    """Press a button on the form of Spell it, as it opens."""

    def press(**button):
        page = url("new-round", otters, "spell")
        form = teacher_client.get(page)
        first = {"word_list": form.context["form"].fields["word_list"].queryset[0].pk}
        assert teacher_client.post(page, first | Preview(form).fields | button).status_code == 302
        return Round.objects.latest("pk")

    return press


@pytest.fixture
def groups(otters, pupils):
    for name, pupil in zip(("Robins", "Wrens"), pupils, strict=False):
        grouping.group_named(otters, name).pupils.add(pupil)


def on_play_page(school_class):
    return [each.name for each in Shelf(school_class).lists(2)]


def test_the_play_page_follows_the_class_through_its_term(teacher, otters, paste, set_next):
    paste(TERM)
    assert on_play_page(otters) == ["Week 1", "Week 2"]
    assert [set_next(assign="").list_name for _ in range(2)] == ["Week 1", "Week 2"]
    assert on_play_page(otters) == ["Week 2", "Week 3"]
    WordList.objects.get(name="Week 1").delete()
    keep(teacher.player, "Topic", entries("hen", "fox"))
    assert on_play_page(otters) == ["Topic", "Week 2"]


@pytest.mark.parametrize("words", [TERM, OF_GROUPS])
@pytest.mark.parametrize(("days", "week"), [(0, "Week 1"), (7, "Week 2")])
def test_mondays_lesson_leaves_its_words_for_that_weeks_homework(
    pupils, groups, paste, set_next, words, days, week
):
    paste(words)
    WordList.objects.update(changed_at=timezone.now() - timedelta(days=10))
    rounds.enter(lesson := set_next(), pupils[0])
    rounds.start(lesson)
    rounds.end(Round.objects.get(pk=lesson.pk))
    Round.objects.update(started_at=timezone.now() - timedelta(days=days))
    assert set_next(assign="").list_name.startswith(week)


def test_only_what_is_new_is_counted_as_saved(paste):
    paste(TERM)
    assert "Saved 1 list." in paste(TERM + "\nWeek 5\thill, mill").text


def test_a_child_can_tell_two_weeks_of_homework_apart(pupils, groups, paste, set_next):
    paste(OF_GROUPS)
    set_next(assign="")
    set_next(assign="")
    for pupil, own, other in zip(pupils, ("Robins", "Wrens"), ("Wrens", "Robins"), strict=False):
        menu = client_of(pupil.player).get("/").text
        assert all(f"Spell it: Week {week}: {own}" in menu for week in (1, 2))
        assert other not in menu
