"""What a teacher changes in the middle of a term leaves her reports true."""

import html
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from classroom.plans import Share
from classroom.spelling.grid import Grid
from classroom.spelling.lessons import lessons_of, lists_set
from stats.lists.keeping import keep
from tests.classroom.school import SPELLINGS, find, hunted, lobby, started, url
from tests.spelling.games import Tab, entries
from tests.support import client_of


def homework(school_class, word_list, slug="spell", **plan):
    due_at = timezone.now() + timedelta(days=1)
    return lobby(school_class, slug, word_list=word_list, due_at=due_at, **plan)


def regroup(client, pupil, group):
    client.post(url("groups", pupil.school_class), {f"pupil-{pupil.pk}": group.pk})


@pytest.fixture
def robins(teacher_client, otters, pupils):
    group = otters.groups.create(name="Robins")
    regroup(teacher_client, pupils[0], group)
    return group


@pytest.fixture
def harder(teacher):
    return keep(teacher.player, "Harder", entries("castle", "island"))


@pytest.mark.parametrize("is_for_all", [True, False])
def test_a_change_of_group_gives_nobody_its_past_lists(
    teacher_client, otters, pupils, spellings, robins, harder, is_for_all, time_machine
):
    ben = pupils[1]
    homework(otters, spellings, shares=[Share(robins, word_list=harder)], is_for_all=is_for_all)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    regroup(teacher_client, ben, robins)
    assert [each.name for each in Grid(otters, harder).pupils] == ["Ada"]
    assert [each.word_list.name for each in lessons_of(ben.player)] == ["Week 1"] * is_for_all

    time_machine.move_to(timezone.now() + timedelta(days=1))
    [newcomer] = enrolment.import_roster(otters, ["Dev"], ["Robins"])
    assert [each.word_list for each in lessons_of(newcomer.player)] == [harder]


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
    assert set(leaver) == {"name", "classroom.Entry", "classroom.MissedSpelling"}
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
    rounds.end(homework(otters, spellings))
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


def old_tab(client, address):
    """Gives a function that saves the page as it is now, with some fields changed."""
    hidden = re.findall(r'name="initial-(\w+)"(?: value="([^"]*)")?', client.get(address).text)
    shown = {name: html.unescape(value) for name, value in hidden}
    initial = {f"initial-{name}": value for name, value in shown.items()}
    return lambda **changes: client.post(address, shown | initial | changes)


def test_renaming_from_an_old_tab_keeps_extra_time_given_since(teacher_client, otters, pupils):
    laptop, phone = (old_tab(teacher_client, url("edit-pupil", pupils[0])) for _ in range(2))
    phone(extra_time=50)
    laptop(name="Ada L")
    ada = otters.register()[0]
    assert (ada.name, ada.extra_time) == ("Ada L", 50)


def test_allowing_from_an_old_tab_keeps_words_blocked_since(teacher_client, otters):
    laptop, phone = (old_tab(teacher_client, url("words", otters)) for _ in range(2))
    phone(blocked="water")
    laptop(allowed="narnia")
    policy = otters.word_policy
    policy.refresh_from_db()
    assert (policy.allowed, policy.blocked) == (["narnia"], ["water"])
    old_tab(teacher_client, url("words", otters))(blocked="")
    policy.refresh_from_db()
    assert (policy.allowed, policy.blocked) == (["narnia"], [])


def test_two_tabs_that_both_change_blocked_words_keep_both_changes(teacher_client, otters):
    old_tab(teacher_client, url("words", otters))(blocked="mud\nrain")
    laptop, phone = (old_tab(teacher_client, url("words", otters)) for _ in range(2))
    phone(blocked="rain\nwater")
    laptop(blocked="mud\nrain\nfire")
    otters.word_policy.refresh_from_db()
    assert otters.word_policy.blocked == ["rain", "fire", "water"]


def test_deleting_a_list_is_confirmed(teacher_client, spellings):
    page = teacher_client.post(url("delete-list", spellings), follow=True).text
    assert "Deleted “Week 1”." in page


def test_a_table_whose_list_was_deleted_is_kept_for_the_class(teacher_client, otters, spellings):
    page = f"{url('list', spellings)}?class={otters.pk}"
    spellings.delete()
    table = {"role": "word", "cell": "yacht", "use": 1, "opened": ""}
    assert teacher_client.post(page, table).url == url("words", otters)
    assert otters.word_lists.get().words == ["yacht"]


def test_a_newcomer_is_on_an_earlier_lists_grid_once_they_try_it(
    otters, pupils, spellings, time_machine
):
    rounds.end(homework(otters, spellings))
    time_machine.move_to(timezone.now() + timedelta(days=2))
    [dev] = enrolment.import_roster(otters, ["Dev"])
    grid = Grid(otters, spellings)
    assert (grid.pupils, grid.others) == (pupils, 1)
    assert dev in Grid(otters, spellings, everyone=True).pupils
    Tab.start(client_of(dev.player), "friend").write("frend")
    assert dev in Grid(otters, spellings).pupils


def test_only_the_teacher_sees_a_round_named_for_its_several_lists(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ada, ben, _cleo = otters.register()
    shares = [Share(robins, word_list=harder)]
    round_ = homework(otters, spellings, pupils=[ada, ben], shares=shares)
    for page in (url("class", otters), url("report", otters), url("round", round_)):
        assert "Spell it: Harder · Week 1<" in teacher_client.get(page).text
    assert "Spell it: Harder<" in teacher_client.get(url("pupil", ada)).text
    assert "Spell it: Week 1<" in teacher_client.get(url("pupil", ben)).text
    assert "Harder" not in teacher_client.get(url("projector", round_)).text


@pytest.mark.parametrize("has_ended", [False, True])
def test_the_classs_list_is_not_reported_when_every_pupil_had_a_groups(
    teacher_client, otters, pupils, spellings, robins, harder, has_ended
):
    otters.pupils.update(group=robins)
    ada = otters.register()[0]
    round_ = homework(otters, spellings, pupils=[ada], shares=[Share(robins, word_list=harder)])
    otters.pupils.filter(pk=ada.pk).update(group=None)  # She keeps the game that she has begun.
    if has_ended:
        rounds.end(round_)
        otters.pupils.update(group=None)
        enrolment.add_pupil(otters, "Dev")
    for page in (url("report", otters), url("round", round_)):
        assert "Spell it: Harder<" in teacher_client.get(page).text
    assert lists_set(otters.pk) == [harder]


def who_has_what(client, round_):
    lines = re.findall(r'<p id="part-.*?</p>', client.get(url("round", round_)).text, re.DOTALL)
    return [" ".join(re.sub(r"<.*?>|·.*", " ", line).split()) for line in lines]


def test_a_round_says_who_had_which_list_however_groups_change(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ada, ben, cleo = otters.register()
    round_ = homework(otters, spellings, pupils=[ben], shares=[Share(robins, word_list=harder)])
    regroup(teacher_client, ben, robins)
    as_it_was = ["Robins Harder Ada", "Everyone else Week 1 Ben, Cleo"]
    assert who_has_what(teacher_client, round_) == as_it_was
    rounds.end(round_)
    regroup(teacher_client, cleo, robins)
    otters.pupils.filter(pk=ada.pk).update(group=None)
    assert who_has_what(teacher_client, round_) == as_it_was
    robins.delete()
    assert who_has_what(teacher_client, round_) == ["Ada Harder", as_it_was[1]]


def test_an_ended_round_has_no_everyone_else_if_nobody_was_left_over(
    teacher_client, otters, pupils, spellings, robins, harder
):
    otters.pupils.update(group=robins)
    round_ = homework(otters, spellings, shares=[Share(robins, word_list=harder)])
    assert who_has_what(teacher_client, round_)[1] == "Everyone else Week 1 Nobody"
    rounds.end(round_)
    assert who_has_what(teacher_client, round_) == ["Robins Harder Ada, Ben, Cleo"]


def test_a_round_of_several_lists_keeps_the_name_of_a_deleted_one(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ben = pupils[1]
    round_ = homework(otters, spellings, pupils=[ben], shares=[Share(robins, word_list=harder)])
    rounds.end(round_)
    spellings.delete()
    assert "Spell it: Harder · Week 1<" in teacher_client.get(url("report", otters)).text
    assert "Spell it: Week 1<" in teacher_client.get(url("pupil", ben)).text
    assert "Week 1" not in teacher_client.get(url("projector", round_)).text


@pytest.mark.parametrize("has_ended", [True, False])
def test_deleting_a_pupil_leaves_their_partner_the_list_that_they_played(
    teacher_client, otters, pupils, spellings, harder, has_ended
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", shares=[Share(pupils=[ada], word_list=harder)])
    rounds.enter(round_, ada, partner=ben)
    find(round_, ada, "castle", "island")
    if has_ended:
        rounds.end(round_)
    enrolment.delete_pupil(ada)
    assert "Spelling hunt: Harder<" in teacher_client.get(url("pupil", ben)).text
    assert who_has_what(teacher_client, round_) == ["Ben Harder", "Everyone else Week 1 Cleo"]
    enrolment.delete_pupil(ben)
    assert not round_.parts.exists()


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


def test_a_pupil_who_moves_back_is_not_absent_from_what_closed_meanwhile(
    teacher, teacher_client, otters, pupils, spellings, time_machine
):
    next_year.move(pupils[:1], seals := enrolment.create_class(teacher, "Seals"))
    round_ = homework(otters, spellings)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    teacher_client.post(
        url("several", seals), {"pupils": pupils[0].pk, "move": "", "to": otters.pk}
    )
    assert otters.pupils.count() == 3
    assert teacher_client.get(url("round", round_)).context["absent"] == pupils[1:]


def test_a_list_for_one_pupil_is_not_reported_once_they_are_deleted(
    teacher_client, otters, pupils, spellings, harder
):
    ada, ben, _cleo = pupils
    shares = [Share(pupils=[ada], word_list=harder), Share(pupils=[ben])]
    rounds.end(homework(otters, spellings, shares=shares, is_for_all=False))
    enrolment.delete_pupil(ada)
    assert "Spell it: Week 1<" in teacher_client.get(url("report", otters)).text
    assert [each.name for each in lists_set(otters.pk)] == ["Week 1"]


def test_an_empty_groups_list_is_not_reported(teacher_client, otters, pupils, spellings, harder):
    shares = [Share(otters.groups.create(name="Swifts"), word_list=harder)]
    rounds.end(homework(otters, spellings, shares=shares))
    assert "Spell it: Week 1<" in teacher_client.get(url("report", otters)).text
    assert [each.name for each in lists_set(otters.pk)] == ["Week 1"]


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
