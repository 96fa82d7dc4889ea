"""What a teacher changes in the middle of a term leaves her reports true."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from classroom.plans import Share
from stats.lists.keeping import keep
from tests.classroom.school import SPELLINGS, find, homework, hunted, started, url
from tests.spelling.games import entries


def test_a_move_after_the_last_day_keeps_unfinished_homework(
    teacher, teacher_client, otters, pupils, spellings, time_machine
):
    round_ = homework(otters, spellings, "hunt", pupils=pupils[:1])
    find(round_, pupils[0], "water")
    time_machine.move_to(timezone.now() + timedelta(days=2))
    seals = enrolment.create_class(teacher, "Seals")
    teacher_client.post(
        url("several", otters), {"pupils": pupils[0].pk, "move": "", "to": seals.pk}
    )
    assert [(row.name, row.progress.score) for row in results.standings(round_)] == [("Ada", 1)]


def test_a_class_export_has_what_its_reports_have(
    teacher, teacher_client, otters, pupils, spellings, robins, harder
):
    ada, ben, _cleo = pupils
    keep(teacher.player, "Never set", entries("unused"))
    round_ = hunted(otters, spellings, {ada: SPELLINGS, ben: ["water"]})
    homework(otters, spellings, shares=[Share(robins, word_list=harder)])
    next_year.move([ben], seals := enrolment.create_class(teacher, "Seals"))
    hunted(seals, spellings, {seals.pupils.get(): []})

    data = teacher_client.get(url("class-json", otters)).json()
    assert [each["name"] for each in data["word_lists"]] == ["Week 1", "Harder"]
    assert data["groups"] == [{"id": robins.pk, "name": "Robins"}]
    assert [(each["group_id"], each["list_name"]) for each in data["parts"]] == [
        (robins.pk, "Harder")
    ]
    [leaver] = data["pupils_who_moved_on"]
    assert set(leaver) == {
        "name",
        *(f"classroom.{each}" for each in ("Allotment", "Entry", "MissedSpelling")),
    }
    [entry] = leaver["classroom.Entry"]
    assert (leaver["name"], entry["round_id"], entry["score"]) == ("Ben", round_.pk, 1)
    missed = sorted(each["word"] for each in leaver["classroom.MissedSpelling"])
    assert missed == ["friend", "school"]


@pytest.mark.parametrize("is_from_class", [True, False])
def test_changing_a_list_in_use_says_who_keeps_the_old_words(
    teacher_client, otters, spellings, robins, harder, is_from_class
):
    in_class = f"{url('list', harder)}?class={otters.pk}"
    page = in_class if is_from_class else reverse("stats:edit-list", args=[harder.key])

    def warns(words):
        saved = teacher_client.post(page, {"name": "Renamed", "words": words}, follow=True).text
        assert "Saved, with" in saved
        return "Otters has a round or assignment that keeps" in saved

    round_ = homework(otters, spellings, shares=[Share(robins, word_list=harder)])
    assert not warns("castle\nisland")
    assert warns("castle\nislands")
    rounds.end(round_)
    assert not warns("castle\nisland")


def test_a_teacher_is_told_that_a_lists_grid_goes_with_it(teacher_client, harder):
    assert (
        "Its grid in Reports" in teacher_client.get(reverse("stats:list", args=[harder.key])).text
    )


def test_a_round_of_several_lists_leads_to_each_ones_grid(
    teacher_client, otters, pupils, spellings, robins, harder
):
    shares = [Share(robins, word_list=harder)]
    round_ = started(otters, "spell", pupils, word_list=spellings, shares=shares)
    page = teacher_client.get(url("round", round_)).text
    for each in (spellings, harder):
        assert f'href="{url("spelling-grid", otters, each)}">{each.name}</a>' in page
    assert "Word by word" not in page


@pytest.mark.parametrize(("slug", "counts"), [("spell", True), ("hunt", False)])
def test_a_round_leads_to_the_grid_only_if_it_counts_there(
    teacher_client, otters, pupils, spellings, slug, counts
):
    round_ = started(otters, slug, pupils, word_list=spellings)
    assert ("Word by word" in teacher_client.get(url("round", round_)).text) == counts
    assert (
        "Only Spell it counts" in teacher_client.get(url("spelling-grid", otters, spellings)).text
    )


def test_practice_says_how_many_it_left_out(teacher_client, otters, pupils, spellings, robins):
    rounds.end(started(otters, "spell", pupils, word_list=spellings))
    homework(otters, spellings, shares=[Share(robins)], is_for_all=False)
    page = teacher_client.post(url("set-practice", otters, spellings), follow=True).text
    assert "2 pupils have a week" in page
    assert "1 other pupil already has this list waiting" in page


def test_a_namesake_can_lose_their_number_once_it_is_not_needed(otters):
    first, second = enrolment.import_roster(otters, ["Sam", "Sam"])
    enrolment.update_pupil(second, "Sam", 25)
    assert [each.label for each in otters.register()] == ["Sam", "Sam (2)"]
    enrolment.update_pupil(first, "Samira", 0)
    enrolment.update_pupil(second, "Sam", 25)
    assert [each.label for each in otters.register()] == ["Sam", "Samira"]


def test_deleting_a_list_is_confirmed(teacher_client, spellings):
    page = teacher_client.post(url("delete-list", spellings), follow=True).text
    assert "Deleted “Week 1”." in page


def test_deleting_a_pupil_after_the_last_day_keeps_their_partners_result(
    teacher_client, otters, pupils, spellings, time_machine
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt")
    rounds.enter(round_, ada, partner=ben)
    find(round_, ada, "water")
    time_machine.move_to(timezone.now() + timedelta(days=2))
    teacher_client.post(url("delete-pupil", ada))
    rows = teacher_client.get(url("round", round_)).context["rows"]
    assert [(row.name, row.progress.score) for row in rows] == [("Ben", 1)]


@pytest.mark.parametrize("route", ["delete-pupil", "delete-class"])
@pytest.mark.parametrize("days", [0, 2])
def test_deleting_a_pupil_who_has_moved_keeps_their_old_partners_result(
    teacher, teacher_client, otters, pupils, spellings, time_machine, route, days
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt")
    game_id = rounds.enter(round_, ada, partner=ben).game_id or ada.entries.get().game_id
    find(round_, ada, "water")
    round_.activity.end([game_id])
    next_year.move([ada], seals := enrolment.create_class(teacher, "Seals"))
    time_machine.move_to(timezone.now() + timedelta(days=days))
    teacher_client.post(url(route, ada if route == "delete-pupil" else seals))
    rows = teacher_client.get(url("round", round_)).context["rows"]
    assert [(row.name, row.progress.score) for row in rows] == [("Ben", 1)]


def test_moved_pupils_can_be_merged_once_their_old_homework_has_closed(
    teacher, teacher_client, otters, pupils, spellings, time_machine
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt")
    for pupil in (ada, ben):
        rounds.enter(round_, pupil)
    next_year.move([ada, ben], seals := enrolment.create_class(teacher, "Seals"))
    time_machine.move_to(timezone.now() + timedelta(days=2))
    teacher_client.post(url("merge-pupil", ada), {"into": ben.pk})
    assert list(seals.pupils.all()) == [ben]
