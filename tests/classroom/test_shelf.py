"""A term's lists, pasted at once, come up one after another."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, grouping, rounds
from classroom.models import Round
from classroom.shelf import Shelf
from classroom.spelling.lessons import lessons_of, lists_set
from stats.lists.keeping import keep
from stats.models import WordList
from tests.classroom.school import url
from tests.classroom.term import days_pass, for_all, played
from tests.spelling.games import entries
from tests.stats.tables import Preview
from tests.support import client_of

TERM = "Week 1\tcat, dog\nWeek 2\tship, shop\nWeek 3\tsun, run\nWeek 4\thop, top"
OF_GROUPS = "Week\tRobins\tWrens\n1\tcat, dog\tship, shop\n2\tsun, run\tchip, chop"
BOTH = pytest.mark.parametrize("words", [TERM, OF_GROUPS + "\n3\thop, top\tthin, thick"])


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
    assert on_play_page(otters) == ["Topic", "Week 2", "Week 3"]


@pytest.mark.parametrize("words", [TERM, OF_GROUPS])
@pytest.mark.parametrize(("days", "week"), [(0, "Week 1"), (7, "Week 2")])
def test_mondays_lesson_leaves_its_words_for_that_weeks_homework(
    pupils, groups, paste, set_next, words, days, week
):
    paste(words)
    WordList.objects.update(changed_at=timezone.now() - timedelta(days=10))
    played(set_next(), pupils[0])
    Round.objects.update(started_at=timezone.now() - timedelta(days=days))
    assert set_next(assign="").list_name.startswith(week)


@BOTH
@pytest.mark.parametrize("names", [["Romans", "Science"], ["Week 1 extras", "Romans"]])
def test_a_plan_outlasts_other_lists(teacher, otters, groups, paste, set_next, words, names):
    paste(words)
    set_next(assign="")
    for name in names:
        for_all(otters, keep(teacher.player, name, entries(name[:4], "fox")))
    shelf = Shelf(otters)
    offered = [*shelf.lists(2), *(each for week in shelf.weeks for each in week.values())]
    assert any(each.name.startswith("Week 2") for each in offered)
    assert set_next(assign="").list_name.startswith("Week 2")


@BOTH
def test_a_plan_that_the_class_has_left_is_put_away(
    teacher, otters, groups, paste, set_next, words
):
    paste(words)
    set_next(assign="")
    for name in ("Romans", "Science", "Space"):
        for_all(otters, keep(teacher.player, name, entries(name, "fox")))
    assert (on_play_page(otters), Shelf(otters).weeks) == (["Space", "Science"], [])
    assert set_next("hunt", assign="").list_name == "Space"


@BOTH
@pytest.mark.parametrize("has_had_a_hunt", [False, True])
@pytest.mark.parametrize(("days", "week"), [(2, "Week 2"), (7, "Week 3")])
def test_every_game_starts_at_the_classs_week(
    groups, paste, set_next, words, has_had_a_hunt, days, week
):
    paste(words)
    if has_had_a_hunt:
        set_next("hunt", assign="")
    set_next(assign="")
    days_pass(7)
    set_next(assign="")
    days_pass(days)
    assert set_next("hunt", assign="").list_name.startswith(week)


@BOTH
def test_revision_takes_no_class_back(otters, groups, paste, set_next, words):
    paste(words)
    first = set_next(assign="").word_list
    set_next(assign="")
    for_all(otters, first)
    assert set_next(assign="").list_name.startswith("Week 3")


@pytest.mark.parametrize(("days", "weeks"), [(0, ["Week 5", "Week 6"]), (7, ["Week 6", "Week 6"])])
def test_weeks_that_were_saved_one_by_one(teacher, set_next, days, weeks):
    for name, word in (("Week 5", "cat"), ("Week 6", "ship")):
        days_pass(days)
        keep(teacher.player, name, entries(word, "fox"))
    assert [set_next(assign="").list_name for _ in weeks] == weeks


def test_another_classs_groups_are_not_this_ones(teacher, otters, groups, paste):
    seals = enrolment.create_class(teacher, "Seals")
    for name in ("Robins", "Wrens"):
        grouping.group_named(seals, name)
    own = seals.word_lists.create(name="Romans", words=["villa"])
    paste(OF_GROUPS)
    shelf = Shelf(seals)
    assert (shelf.weeks, shelf.next_list("spell").pk) == ([], own.pk)


@BOTH
@pytest.mark.parametrize("players", [0, 1])
def test_homework_that_is_ended_at_once_was_never_set(
    otters, pupils, groups, paste, set_next, words, players
):
    paste(words)
    set_next(assign="")
    mistake = set_next(assign="")
    for pupil in pupils[:players]:
        rounds.enter(mistake, pupil)
    rounds.end(mistake)
    for pupil in pupils:
        assert lessons_of(pupil.player)[0].word_list.name.startswith("Week 1")
    assert lists_set(otters.pk)[0].name.startswith("Week 2" if players else "Week 1")
    assert set_next("hunt", assign="").list_name.startswith("Week 1")
    days_pass(7)
    assert set_next(assign="").list_name.startswith("Week 2")


@BOTH
@pytest.mark.parametrize(("is_corrected", "week"), [(True, "Week 1"), (False, "Week 2")])
def test_homework_that_is_ended_for_a_correction_is_set_again(
    pupils, groups, paste, set_next, words, is_corrected, week
):
    paste(words)
    homework = set_next(assign="")
    for pupil in pupils:
        rounds.enter(homework, pupil)
    days_pass(3)
    if is_corrected:
        WordList.objects.filter(pk=homework.word_list_id).update(words=["cat", "dot"])
    rounds.end(homework)
    assert set_next(assign="").list_name.startswith(week)


def test_pasting_the_coming_weeks_leaves_this_one_in_place(otters, paste, set_next):
    paste("Week 0\napple\ntable\nlittle")
    set_next(assign="")
    paste(TERM)
    assert on_play_page(otters) == ["Week 0", "Week 1"]
    assert set_next("hunt", assign="").list_name == "Week 0"
    days_pass(7)
    assert on_play_page(otters) == ["Week 1", "Week 2"]


def test_an_old_tabs_button_opens_its_own_week(teacher_client, otters, groups, paste, set_next):
    paste(OF_GROUPS)
    first = set_next(assign="").word_list
    set_next(assign="")
    page = teacher_client.get(url("new-round", otters, "spell"), {"week": first.pk})
    assert page.context["form"]["word_list"].value() == first.pk


def test_groups_take_their_lists_from_game_to_game(teacher, otters, groups, set_next):
    robins = otters.groups.get(name="Robins")
    for names in (("Easy", "Hard"), ("Short", "Long")):
        usual, own = (keep(teacher.player, name, entries(name, "fox")) for name in names)
        set_next(assign="", word_list=usual.pk, **{f"for-{robins.pk}-word_list": own.pk})
        hunt = set_next("hunt", assign="")
        assert (hunt.word_list, hunt.parts.get().word_list) == (usual, own)


def test_of_two_lists_without_a_name_the_newer_is_offered(paste, set_next):
    paste("cat\ndog")
    paste("ship\nshop")
    assert set_next(assign="").word_list.words == ["ship", "shop"]


@BOTH
def test_a_week_can_be_set_for_a_few_pupils_at_a_time(pupils, groups, paste, set_next, words):
    paste(words)
    for pupil in pupils:
        assert set_next(assign="", **{"for-pupils": pupil.pk}).list_name.startswith("Week 1")
    assert set_next(assign="").list_name.startswith("Week 2")


def test_one_pupil_who_is_ahead_moves_no_class_on(otters, pupils, paste, set_next):
    paste(TERM)
    set_next(assign="")
    ahead = WordList.objects.get(name="Week 3")
    set_next(assign="", word_list=ahead.pk, **{"for-pupils": pupils[0].pk})
    days_pass(7)
    assert on_play_page(otters) == ["Week 1", "Week 2"]
    assert [set_next(assign="").list_name for _ in range(2)] == ["Week 2", "Week 3"]


def test_a_plan_may_be_for_a_few_pupils_alone(pupils, paste, set_next):
    paste(TERM)
    for week in ("Week 1", "Week 2", "Week 3"):
        assert set_next(assign="", **{"for-pupils": pupils[0].pk}).list_name == week
        days_pass(7)


@BOTH
def test_a_form_says_that_it_has_moved_on(teacher_client, otters, groups, paste, set_next, words):
    paste(words)
    first, page = set_next(assign=""), url("new-round", otters, "spell")
    text = teacher_client.get(page).text
    assert "not those of last time’s “Spell it: Week 1" in text
    assert f'href="?like={first.pk}"' in text
    again = teacher_client.get(page, {"like": first.pk})
    assert again.context["form"]["word_list"].value() == first.word_list_id
    assert "not those of" not in again.text


@BOTH
def test_last_time_may_have_been_set_for_a_few_at_a_time(
    teacher_client, otters, pupils, groups, paste, set_next, words
):
    paste(words)
    set_next(assign="")
    *_, last = (set_next(assign="", **{"for-pupils": pupil.pk}) for pupil in pupils)
    page = url("new-round", otters, "spell")
    form = teacher_client.get(page)
    assert "not those of last time’s “Spell it: Week 2" in form.text
    assert f'href="?{form.context["way_back"]}"' in form.text
    again = teacher_client.get(f"{page}?{form.context['way_back']}")
    assert str(again.context["form"]["word_list"].value()) == str(last.word_list_id)
    assert "for-pupils" not in Preview(again).fields


def test_last_time_is_not_a_week_that_is_yet_to_begin(teacher_client, otters, paste, set_next):
    paste(TERM)
    this_week, monday = set_next(assign=""), timezone.localdate() + timedelta(days=7)
    set_next(assign="", starts=monday, due=monday + timedelta(days=4))
    page = teacher_client.get(url("new-round", otters, "spell"))
    assert page.context["moved_on_from"] == this_week


def test_lists_that_are_no_weeks_are_all_shown(otters, paste, set_next):
    paste("Week 1\napple\ntable\nlittle")
    set_next(assign="")
    paste("Easy: hen, pig, cow\nMedium: ship, shop, fish\nHard: yacht, choir, scissors")
    assert on_play_page(otters) == ["Easy", "Medium", "Hard"]
    set_next(assign="", word_list=WordList.objects.get(name="Hard").pk)
    assert on_play_page(otters) == ["Easy", "Medium", "Hard"]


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
