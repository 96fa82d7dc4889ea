import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom import enrolment, rounds
from classroom.plans import Share
from stats.identity.visitors import PARTNER_COOKIE
from stats.lists.keeping import keep
from stats.models import SpellingTry
from tests.classroom.school import (
    csv_rows,
    hunted,
    mentions,
    started,
    url,
)
from tests.classroom.term import for_all
from tests.spelling.games import Tab, entries, readable
from tests.spelling.pupils import tab_of, this_week, tried
from tests.spelling.test_fortnight import HELPED, NOT, ONCE, SECURE, cells
from tests.support import client_of


@pytest.fixture
def grid(teacher_client, otters, spellings):
    return lambda query="": teacher_client.get(url("spelling-grid", otters, spellings) + query)


def test_not_finding_a_word_in_a_hunt_is_no_misspelling(
    teacher_client, otters, pupils, spellings, grid
):
    round_ = hunted(otters, spellings, {pupils[0]: ["water"]})
    assert cells(grid())["Ada"] == [NOT] * 3
    for page in (url("report", otters), url("pupil", pupils[0]), url("round", round_)):
        text = readable(teacher_client.get(page)).lower()
        assert "not found" in text
        assert "missed" not in text


def test_a_round_and_the_reports_lead_to_the_grid(teacher_client, otters, pupils, spellings):
    assert "No spellings" in teacher_client.get(url("spelling", otters)).text
    round_ = started(otters, "spell", pupils, word_list=spellings)
    grid = url("spelling-grid", otters, spellings)
    assert grid in teacher_client.get(url("round", round_)).text
    rounds.end(round_)
    assert url("spelling", otters) in teacher_client.get(url("report", otters)).text
    assert teacher_client.get(url("spelling", otters)).url == grid


def test_a_round_that_ends_early_keeps_its_tries_and_takes_no_more(
    teacher_client, otters, pupils, spellings, grid
):
    round_ = started(otters, "spell", pupils, word_list=spellings)
    tab = tab_of(round_, pupils[0])
    tab.write("friend")
    rounds.end(round_)
    assert "Move-Refused" in tab.write("school")
    assert "Time to stop" in tab.shown.text
    assert cells(grid())["Ada"] == [ONCE, NOT, NOT]
    report = teacher_client.get(url("round", round_)).text
    assert "1 of 3 right first time · 2 not tried" in report
    assert report.count("Not finished") == 3
    assert "· 2 not tried" in teacher_client.get(url("pupil-csv", pupils[0])).text


def test_a_pairs_tries_are_both_of_theirs_and_make_nothing_secure(pupils, grid):
    ada, ben, _cleo = pupils
    tried(ada, "friend", days_ago=1)
    tablet = client_of(ada.player)
    tablet.cookies[PARTNER_COOKIE] = ben.player.key
    Tab.start(tablet, "friend\nschool").finish()
    assert cells(grid()) == {
        "Ada": [ONCE, HELPED, NOT],
        "Ben": [HELPED, HELPED, NOT],
        "Cleo": [NOT] * 3,
    }


def test_a_rude_try_is_on_none_of_the_teachers_pages(teacher_client, otters, pupils, spellings):
    round_ = started(otters, "spell", pupils, word_list=spellings)
    tab = tab_of(round_, pupils[0])
    for typed in ("sh1t", "fuckfriend", "poo", "frend"):
        tab.write(typed)
    otters.word_policy.blocked = ["poo"]
    otters.word_policy.save()
    pages = [url(name, round_) for name in ("projector", "round", "round-csv")]
    pages += [url(name, otters, spellings) for name in ("spelling-grid", "spelling-csv")]
    pages += [url("spelling-sheet", pupils[0]), url("spelling-sheets", otters)]
    shown = [teacher_client.get(page) for page in pages]
    rounds.end(round_)
    shown += [teacher_client.get(page) for page in pages]
    for typed in ("sh1t", "fuckfriend", "poo"):
        assert not any(mentions(page, typed) for page in shown)
    assert [mentions(page, "frend") for page in shown[:7]] == [False] * 3 + [True] * 3 + [False]


def test_a_rounds_csv_has_no_columns_for_finding_words(teacher_client, otters, pupils, spellings):
    round_ = started(otters, "spell", pupils[:1], word_list=spellings)
    rounds.end(round_)
    headings, *rows = csv_rows(teacher_client.get(url("round-csv", round_)))
    assert headings == ["Name", "Place", "Stars", "Result", "Status"]
    assert {len(row) for row in rows} == {5}


def test_a_misspelling_counts_each_pupil_once_and_keeps_its_usual_capitals(pupils, grid):
    ada, ben, cleo = pupils
    for pupil, typed in [(ada, "Frend"), (ada, "frend"), (ben, "Frend"), (cleo, "freind")]:
        tried(pupil, "friend", typed=typed)
    assert grid().context["grid"].columns[0].misspellings == [("Frend", 2), ("freind", 1)]


def test_the_grid_has_those_who_were_given_its_list(otters, pupils, spellings, grid):
    assert len(cells(grid())) == 3
    share = Share(pupils=pupils[:1])
    started(otters, "spell", pupils[:1], word_list=spellings, shares=[share], is_for_all=False)
    assert list(cells(grid())) == ["Ada"]
    assert len(cells(grid("?everyone"))) == 3


def test_the_grid_takes_as_many_queries_for_any_class(otters, pupils, spellings, grid):
    def queries():
        group = otters.groups.create(name=f"Group {otters.groups.count()}")
        started(otters, "spell", otters.register(), word_list=spellings, shares=[Share(group)])
        for pupil in otters.register():
            tried(pupil, "friend", typed=f"fr{pupil.name}nd")
        with CaptureQueriesContext(connection) as captured:
            grid()
        return len(captured)

    few = queries()
    enrolment.import_roster(otters, ["Dev", "Eve", "Fay", "Gus"])
    assert queries() == few


def test_tries_are_exported_merged_and_deleted_with_a_child(teacher_client, pupils, grid):
    ada, ben, _cleo = pupils
    tried(ada, "friend", days_ago=1)
    Tab.start(client_of(ben.player), "friend\nwater").write("friend")
    enrolment.merge_pupils(ben, into=ada)
    assert cells(grid())["Ada"][0] == SECURE
    exported = teacher_client.get(url("pupil-json", ada)).json()
    assert [each["typed"] for each in exported["stats.SpellingTry"]] == ["friend"] * 2
    assert len(exported["spelling.SpellingGame"]) == 1
    enrolment.delete_pupil(ada)
    assert not SpellingTry.objects.exists()


@pytest.mark.parametrize(
    ("language", "words", "tries", "slips"),
    [
        ("de", ["der Hund", "laufen"], ["der hund", "Laufen"], ["der Hund", "laufen"]),
        ("de", ["der Hund", "laufen"], ["Der Hund", "LAUFEN"], []),
        ("en", ["February", "run"], ["february", "Run"], ["February"]),
        ("en", ["Because", "Run"], ["because", "run"], []),
    ],
)
def test_the_grid_names_who_got_a_capital_wrong_until_they_get_it_right(
    teacher, teacher_client, otters, pupils, language, words, tries, slips
):
    word_list = keep(teacher.player, "Capitals", entries(*words, language=language))
    round_ = started(otters, "spell", pupils, word_list=word_list)
    for pupil in pupils[:2]:
        tab = tab_of(round_, pupil)
        for typed in tries:
            tab.write(typed)
    rounds.end(round_)
    this_week(pupils[1]).finish()
    page = teacher_client.get(url("spelling-grid", otters, word_list))
    assert page.context["grid"].capital_slips == [(word, [pupils[0]]) for word in slips]
    assert ("but for a capital" in page.text) == bool(slips)
    home = teacher_client.get(url("spelling-sheets", otters))
    told = [{word.written for word in each.capitals.shown} for each in home.context["sheets"]]
    assert told == [set(slips), set(), set()]
    assert home.text.count("Capital letter or small?") == bool(slips)
    last = csv_rows(teacher_client.get(url("spelling-csv", otters, word_list)))[-1]
    assert last[2:] == ["Ada" * (word in slips) for word in words]


def test_practice_says_that_the_homework_is_still_to_do(otters, pupils, spellings):
    for_all(otters, spellings)
    homework = otters.rounds.get()
    (practice := this_week(pupils[0])).finish()
    assert "That was practice." in practice.shown.text
    assert url("enter", homework) in practice.shown.text
    rounds.enter(homework, pupils[0])
    tab_of(homework, pupils[0]).finish()
    practice.reload()
    assert "That was practice." not in practice.shown.text
