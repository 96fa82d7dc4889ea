"""Moving pupils on, deleting many at once, and archiving a class."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom import enrolment, grouping, next_year, results, rounds
from classroom.models import Pupil, Round, Teacher
from classroom.plans import Share
from classroom.rosters.reader import GROUP, NAME
from tests.classroom.school import (
    HTMX,
    PASSWORD,
    SPELLINGS,
    client_of_teacher,
    find,
    hunted,
    lobby,
    mentions,
    started,
    url,
)
from tests.classroom.test_joining import join, signed_in, use_card
from tests.spelling.games import Tab
from tests.support import client_of


@pytest.fixture
def owls(db):
    return enrolment.create_class(Teacher.objects.create_user("Mr Birch", PASSWORD), "Owls")


def act(client, school_class, pupils, **form):
    return client.post(url("several", school_class), {"pupils": [p.pk for p in pupils], **form})


def test_a_pupil_moves_to_a_colleague_with_their_card_and_history(
    teacher_client, otters, pupils, spellings, owls, client
):
    ada = pupils[0]
    enrolment.add_pupil(owls, "Ada")
    missed = hunted(owls, spellings, {owls.pupils.get(): []})
    round_ = hunted(otters, spellings, {ada: ["water"]})
    act(teacher_client, otters, [ada], move="", code=owls.code.lower())

    use_card(client, ada.secret)
    moved = signed_in(client)
    assert (moved.school_class, moved.label) == (owls, "Ada (2)")
    assert moved.player.word_policy == owls.word_policy
    assert results.absent(missed) == []
    report = client_of_teacher(owls.teacher).get(url("pupil", ada)).text
    assert round_.title in report
    assert url("round", round_) not in report
    old_report = teacher_client.get(url("round", round_)).text
    assert "Ada" in old_report
    assert url("pupil", ada) not in old_report
    manage = teacher_client.get(url("edit-class", otters)).text
    assert re.search('data-confirm="Delete Otters[^"]*moved on would lose', manage)
    assert not owls.has_results_of_leavers


def test_a_move_keeps_finished_homework_and_ends_the_rest(
    teacher, teacher_client, otters, pupils, spellings
):
    due_at = timezone.now() + timedelta(days=1)
    round_ = started(otters, "hunt", pupils[:2], word_list=spellings, due_at=due_at)
    find(round_, pupils[0], *SPELLINGS)
    act(teacher_client, otters, pupils, move="", to=enrolment.create_class(teacher, "Seals").pk)
    assert not otters.pupils.exists()
    assert [row.name for row in results.standings(round_)] == ["Ada"]
    for page in ("round", "round-csv"):  # Nobody removed Ben, and he can't be let back in.
        assert not mentions(teacher_client.get(url(page, round_)), "Ben")
    for page in (url("report", otters), url("spelling-grid", otters, spellings)):
        assert "The pupils have moved on" in teacher_client.get(page).text


@pytest.mark.parametrize("stays_away", [False, True])
def test_a_pupil_who_is_moved_straight_back_is_no_newcomer(
    otters, pupils, spellings, owls, stays_away
):
    ada, ben, cleo = pupils
    hunted(otters, spellings, {ada: []})
    missed = hunted(otters, spellings, {ben: [], cleo: []})
    next_year.move([ada], owls)
    if stays_away:
        missed = hunted(otters, spellings, {ben: [], cleo: []})
    ada.refresh_from_db()
    next_year.move([ada], otters)
    assert results.absent(missed) == ([] if stays_away else [ada])


def test_a_move_to_an_old_class_can_be_undone_too(otters, pupils, spellings, owls):
    ada, ben, cleo = pupils

    def move(to):
        next_year.move([ada], to)
        ada.refresh_from_db()

    hunted(otters, spellings, {ada: []})
    move(owls)
    while_away = hunted(otters, spellings, {ben: [], cleo: []})
    hunted(owls, spellings, {ada: []})
    move(otters)
    missed = hunted(otters, spellings, {ben: [], cleo: []})
    hunted(owls, spellings, {enrolment.add_pupil(owls, "Dev"): []})
    move(owls)
    move(otters)
    assert (results.absent(while_away), results.absent(missed)) == ([], [ada])


def test_a_mistaken_move_to_last_years_class_can_be_undone(otters, pupils, spellings, owls):
    ada = pupils[0]

    def move(to):
        next_year.move([ada], to)
        ada.refresh_from_db()

    move(owls)
    missed = hunted(owls, spellings, {enrolment.add_pupil(owls, "Dev"): []})
    hunted(owls, spellings, {ada: []})
    move(otters)
    move(owls)
    assert results.absent(missed) == [ada]


def test_a_colleagues_report_has_the_words_that_a_moved_pupil_still_needs(
    otters, pupils, spellings, owls
):
    ada = pupils[0]
    started(otters, "spell", [ada], word_list=spellings)
    Tab.start(client_of(ada.player), "friend").write("frend")
    next_year.move([ada], owls)
    page = client_of_teacher(owls.teacher).get(url("spelling-sheet", ada))
    assert [word.written for word in page.context["sheets"][0].to_practise.shown] == ["friend"]


def test_a_colleagues_class_takes_pupils_only_by_its_open_code(
    teacher_client, otters, pupils, owls
):
    act(teacher_client, otters, pupils, move="", to=owls.pk)
    client_of_teacher(owls.teacher).post(url("set-joining", owls))
    assert "No other class" in act(teacher_client, otters, pupils, move="", code=owls.code).text
    assert not owls.pupils.exists()


def test_a_teacher_deletes_many_at_once(teacher_client, otters, pupils, owls):
    for number in range(5):
        join(Client(), otters.code, f"Silly {number}")
    form = teacher_client.get(url("several", otters), {"tick": "unplayed"}).context["form"]
    teacher_client.post(url("several", otters), {"pupils": form["pupils"].value(), "delete": ""})
    assert otters.register() == pupils
    act(teacher_client, otters, [enrolment.add_pupil(owls, "Dev")], delete="")
    assert Pupil.objects.count() == 4


def test_an_archived_class_keeps_its_reports_and_takes_nothing_new(
    teacher_client, otters, pupils, spellings, client
):
    round_ = started(otters, "sudoku", pupils)
    classes = teacher_client.post(url("archive-class", otters), follow=True).context
    assert (classes["classes"], classes["archived"]) == ([], [otters])
    teacher_client.post(url("set-joining", otters), {"open": ""})
    assert "isn’t taking new pupils" in join(client, otters.code).text
    teacher_client.post(url("play-again", round_))
    assert [each.stage for each in Round.objects.all()] == ["over"]
    assert url("round", round_) in teacher_client.get(url("report", otters)).text

    def offers():
        pages = "".join(teacher_client.get(url(name, otters)).text for name in ("class", "words"))
        ways = url("new-round", otters, "sudoku"), url("play-list", spellings, "spell")
        again = url("play-again", round_) in teacher_client.get(url("projector", round_)).text
        return [*(way in pages for way in ways), again]

    assert offers() == [False] * 3
    teacher_client.post(url("archive-class", otters), {"undo": ""})
    assert offers() == [True] * 3
    teacher_client.post(url("play-again", round_))
    assert Round.objects.count() == 2


def test_an_assignment_for_later_is_listed_apart_and_archiving_warns_of_it(teacher_client, otters):
    def warns():
        manage = teacher_client.get(url("edit-class", otters)).text
        return bool(re.search('data-confirm="This ends[^"]*deletes the assignments', manage))

    tomorrow = timezone.now() + timedelta(days=1)
    begun = lobby(otters, "sudoku", due_at=tomorrow)
    assert not warns()
    later = lobby(otters, "sudoku", starts_at=tomorrow, due_at=tomorrow + timedelta(days=1))
    assert warns()
    front = teacher_client.get(url("class", otters)).text
    in_order = "Going on now", url("round", begun), "Set for later", url("round", later)
    assert re.findall("|".join(in_order), front) == list(in_order)
    teacher_client.post(url("archive-class", otters))
    assert list(otters.rounds.all()) == [begun]


def test_nobody_has_missed_an_assignment_before_its_first_day(teacher_client, otters, pupils):
    tomorrow = timezone.now() + timedelta(days=1)
    later = lobby(otters, "sudoku", starts_at=tomorrow, due_at=tomorrow + timedelta(days=1))

    def shown():
        page = teacher_client.get(url("round", later)).text
        has_figures = not re.search('id="live"[^>]* hidden', page)
        return [has_figures, *(url(name, later) in page for name in ("round-csv", "projector"))]

    def reloads():
        poll = f"{url('round', later)}?stage=playing&upcoming"
        return "HX-Redirect" in teacher_client.get(poll, headers=HTMX)

    assert (shown(), reloads()) == ([False] * 3, False)
    otters.rounds.update(started_at=timezone.now())
    assert (shown(), reloads()) == ([True] * 3, True)


def test_deleting_a_pupil_leaves_others_the_list_that_they_had(otters, pupils, spellings):
    ada, ben, _cleo = pupils
    robins = grouping.group_named(otters, "Robins")
    otters.pupils.filter(pk__in=[ada.pk, ben.pk]).update(group=robins)
    for pupil in pupils:
        pupil.refresh_from_db()
    easy = otters.word_lists.create(name="Easy", words=["cat", "dog", "sun"])
    shares = [Share(robins, word_list=easy)]
    round_ = started(otters, "spell", [ada, ben], word_list=spellings, shares=shares)
    otters.pupils.filter(pk=ada.pk).update(group=None)
    rounds.end(round_)
    grouping.delete(robins)
    enrolment.delete_pupil(ben)
    assert ada.entries.get().title == "Spell it: Easy"
    assert "Spell it: Easy" in client_of(ada.player).get(url("home")).text


def test_a_rosters_groups_dont_reach_an_assignment_whose_time_is_up(teacher_client, otters, pupils):
    shares = [Share(grouping.group_named(otters, "Robins"))]
    due_at = timezone.now() + timedelta(days=1)
    round_ = lobby(otters, "sudoku", shares=shares, is_for_all=False, due_at=due_at)
    otters.rounds.update(closes_at=timezone.now())
    table = {"role": [NAME, GROUP], "cell": ["Ada", "Robins"], "use": "1"}
    teacher_client.post(url("import-roster", otters), table)
    assert otters.register()[0].group.name == "Robins"
    round_.refresh_from_db()
    assert results.absent(round_) == []


def test_an_archived_class_offers_no_way_to_set_a_round(teacher_client, otters, pupils, spellings):
    def offers_a_round(address):
        page = teacher_client.get(address, follow=True)
        assert page.status_code == 200
        return bool(re.search(r'/play/\w|/again/|/practice/|name="assign"', page.text))

    unspelt = enrolment.create_class(otters.teacher, "Seals")
    round_ = hunted(otters, spellings, {pupils[0]: []})
    addresses = [
        *(url(name, otters) for name in ("class", "words", "spelling")),
        url("new-round", otters, "sudoku"),
        url("projector", round_),
        url("spelling", unspelt),
    ]
    assert [each for each in addresses if not offers_a_round(each)] == []
    for school_class in (otters, unspelt):
        teacher_client.post(url("archive-class", school_class))
    assert [each for each in addresses if offers_a_round(each)] == []


def test_a_teacher_whose_only_class_is_archived_is_no_beginner(teacher_client, otters):
    page = teacher_client.post(url("archive-class", otters), follow=True).text
    assert "your first round" not in page
    assert re.search(r"<details open>.*Otters", page, re.S)


def test_an_archived_class_offers_no_code_for_tablets(teacher_client, otters):
    assert url("set-up-tablet") in teacher_client.get(url("tablets", otters)).text
    teacher_client.post(url("archive-class", otters))
    assert url("set-up-tablet") not in teacher_client.get(url("tablets", otters)).text


def test_an_archived_classs_pupil_is_promised_no_round(otters, pupils):
    next_year.archive(otters)
    page = client_of(pupils[0].player).get(url("home")).text
    assert "has no more rounds" in page
    assert "opens a round" not in page
