from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, next_year, rounds
from classroom.plans import Share
from stats.identity.visitors import PARTNER_COOKIE
from stats.lists.keeping import keep
from stats.models import SpellingTry
from tests.classroom.school import (
    SPELLINGS,
    csv_rows,
    game_url,
    homework,
    hunted,
    mentions,
    started,
    url,
)
from tests.spelling.games import START, Tab, entries, readable
from tests.spelling.test_fortnight import HELPED, NOT, ONCE, SECURE, cells
from tests.support import client_of


def tried(pupil, word, days_ago=0, typed=None):
    pupil.player.tries.create(
        language="en",
        word=word,
        typed=typed or word,
        is_right=typed is None,
        help="none",
        day=timezone.localdate() - timedelta(days_ago),
    )


def learnt(pupil, *words, days_ago=0):
    for word in words:
        tried(pupil, word, days_ago + 1)
        tried(pupil, word, days_ago)


def tab_of(round_, pupil):
    return Tab(client_of(pupil.player), game_url(round_, pupil))


def this_week(pupil):
    return Tab.after(client_of(pupil.player), f"{START}this-week/")


@pytest.fixture
def grid(teacher_client, otters, spellings):
    return lambda query="": teacher_client.get(url("spelling-grid", otters, spellings) + query)


@pytest.fixture
def set_practice(teacher_client, otters, spellings):
    return lambda: teacher_client.post(url("set-practice", otters, spellings), follow=True)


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


def test_one_press_sets_each_pupil_what_they_need_at_their_level(
    otters, pupils, spellings, set_practice
):
    ada, ben, cleo = pupils
    tiles = Share(pupils=[cleo], choices={"level": "tiles"})
    rounds.end(started(otters, "spell", pupils, word_list=spellings, shares=[tiles]))
    learnt(ada, *SPELLINGS)
    learnt(ben, "friend", "water")
    assert "2 pupils have a week" in set_practice().text
    assert "already has this list" in set_practice().text

    practice = otters.rounds.get(is_live=False)
    assert rounds.enter(practice, ada) is None
    for pupil, level, words in ((ben, "write", ["school"]), (cleo, "tiles", SPELLINGS)):
        tab = Tab.after(client_of(pupil.player), url("enter", practice))
        assert (tab.data("level"), tab.finish()) == (level, words)


def test_practice_takes_help_away_until_a_word_can_be_secure(
    otters, pupils, spellings, set_practice, time_machine, teacher_client
):
    ada, ben, cleo = pupils
    round_ = started(otters, "spell", pupils, word_list=spellings, choices={"level": "copy"})
    for pupil in (ada, ben):
        tab_of(round_, pupil).finish()
    levels = []
    for _week in range(3):
        rounds.end(round_)
        time_machine.move_to(timezone.now() + timedelta(1))
        set_practice()
        round_ = otters.rounds.latest("pk")
        levels.append([round_.parts.get(pupils=each).choices["level"] for each in pupils])
        Tab.after(client_of(ada.player), url("enter", round_)).finish()
    # Ben has only ever copied, and Cleo has not begun.
    assert levels == [["tiles", "tiles", "copy"], *[["write", "tiles", "copy"]] * 2]
    grid = cells(teacher_client.get(url("spelling-grid", otters, spellings)))
    assert [grid[each.name] for each in (ada, ben, cleo)] == [[SECURE] * 3, [HELPED] * 3, [NOT] * 3]


def test_a_class_that_knows_its_list_is_set_nothing(otters, pupils, set_practice):
    for pupil in pupils:
        learnt(pupil, *SPELLINGS)
    assert "Nobody has a word" in set_practice().text
    assert not otters.rounds.exists()


def test_this_weeks_words_are_the_newest_list_that_has_begun(teacher, otters, pupils, spellings):
    ada, ben, _cleo = pupils
    week_2, week_3 = (keep(teacher.player, name, entries(name)) for name in ("two", "three"))
    started(otters, "spell", pupils, word_list=spellings)
    own = Share(pupils=[ada], word_list=week_2, choices={"level": "copy"})
    started(otters, "spell", pupils, word_list=spellings, shares=[own])
    started(otters, "hunt", pupils, word_list=spellings)
    later = {"starts_at": timezone.now() + timedelta(2), "due_at": timezone.now() + timedelta(4)}
    started(otters, "spell", [], word_list=week_3, **later)
    keep(ada.player, "Mine", entries("dinosaur"))
    assert (this_week(ada).data("level"), this_week(ada).finish()) == ("copy", ["two"])
    assert this_week(ben).finish() == SPELLINGS
    assert "This week’s words" in client_of(ben.player).get(url("home")).text


def test_a_pupil_who_goes_to_spell_it_finds_the_classs_words_there(otters, pupils, spellings):
    rounds.end(started(otters, "spell", pupils, word_list=spellings))
    client, start = client_of(pupils[0].player), reverse("spelling:start")
    assert "This week’s words" in client.get(start).text
    assert "This week’s words" not in client.post(start, {"words": "becuase"}).text
    assert "This week’s words" not in client.post(start, {"list": "gone"}).text


def test_the_classs_words_stay_on_offer_after_start_with_nothing_chosen(otters, pupils, spellings):
    rounds.end(started(otters, "spell", pupils, word_list=spellings))
    nothing = {"list": "", "words": "", "level": "copy"}
    page = client_of(pupils[0].player).post(reverse("spelling:start"), nothing).text
    assert "The list needs at least one word." in page
    assert "This week’s words" in page


def test_a_heading_parts_the_classs_words_from_the_level_and_start(otters, pupils, spellings):
    client, start = client_of(pupils[0].player), reverse("spelling:start")
    heading = "Or choose other words"
    assert heading not in client.get(start).text
    rounds.end(started(otters, "spell", pupils, word_list=spellings))
    page = client.get(start).text
    assert page.index("This week’s words") < page.index(heading) < page.index("How much help?")
    assert heading not in client.get(url("home")).text


def test_a_partners_list_does_not_become_ones_own(teacher, otters, pupils, spellings):
    ada, ben, _cleo = pupils
    own = Share(pupils=[ada], word_list=keep(teacher.player, "Hers", entries("two")))
    round_ = started(otters, "spell", pupils[2:], word_list=spellings, shares=[own])
    tablet = client_of(ada.player)
    tablet.cookies[PARTNER_COOKIE] = ben.player.key
    assert Tab.after(tablet, url("enter", round_)).finish() == ["two"]
    assert this_week(ben).finish() == SPELLINGS


def test_a_childs_report_has_what_was_learnt_in_its_period(
    teacher_client, otters, pupils, spellings
):
    ada = pupils[0]
    started(otters, "spell", pupils, word_list=spellings)
    learnt(ada, "castle", days_ago=30)
    learnt(ada, "friend")
    tried(ada, "school", typed="skool")

    def report(first, last):
        days = {"first": first, "last": last}
        query = {name: timezone.localdate() - timedelta(ago) for name, ago in days.items()}
        return " ".join(readable(teacher_client.get(url("spelling-sheet", ada), query)).split())

    assert "1 word made secure friend To practise school Not tried yet water" in report(7, 0)
    assert "2 words made secure friend castle" in report(40, 0)
    assert "1 word made secure castle A word is" in report(40, 7)
    assert "Choose a first day" in report(0, 7)
    assert teacher_client.get(url("spelling-sheets", otters)).text.count("Spelling report for") == 3


def test_a_report_for_home_is_in_the_classs_language(teacher_client, otters, pupils):
    otters.language = "de"
    otters.save()
    page = teacher_client.get(url("spelling-sheet", pupils[0])).text
    assert "Spelling reports" in page
    assert 'spelling-sheet" lang="de"' in page
    assert "Spelling report for" not in page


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
    last = csv_rows(teacher_client.get(url("spelling-csv", otters, word_list)))[-1]
    assert last[2:] == ["Ada" * (word in slips) for word in words]


@pytest.mark.parametrize("have_moved", [False, True])
def test_a_report_asks_nobody_to_practise_a_partners_list(
    teacher, teacher_client, otters, pupils, have_moved
):
    ada, ben, _cleo = pupils
    hard, easy = (keep(teacher.player, name, entries(name, "tree")) for name in ("castle", "cat"))
    round_ = homework(otters, hard, shares=[Share(pupils=[ben], word_list=easy)])
    rounds.enter(round_, ada, partner=ben)
    for pupil in (ada, ben):
        for word in ("castle", "tree"):
            tried(pupil, word, typed="x")
    SpellingTry.objects.update(in_pair=True)
    rounds.end(round_)
    school_class = enrolment.create_class(teacher, "Seals") if have_moved else otters
    if have_moved:
        next_year.move([ada, ben], school_class)
    sheets = teacher_client.get(url("spelling-sheets", school_class)).context["sheets"]
    to_practise = [{word.written for word in sheet.to_practise.shown} for sheet in sheets]
    assert to_practise[:2] == [{"castle", "tree"}, {"tree"}]


@pytest.mark.parametrize("why", ["partner's list", "removed"])
def test_practice_skips_nobody_who_can_no_longer_play_the_list(
    teacher, otters, pupils, spellings, set_practice, why
):
    ada, ben, _cleo = pupils
    shares = [Share(pupils=[ada], word_list=keep(teacher.player, "Easy", entries("cat", "dog")))]
    due_at = timezone.now() + timedelta(1)
    round_ = started(otters, "spell", [], word_list=spellings, shares=shares, due_at=due_at)
    if why == "removed":
        rounds.remove(rounds.enter(round_, ben))
    else:
        rounds.enter(round_, ada, partner=ben)
        assert round_.entries.get(pupil=ben).is_partners_part
    assert "1 other pupil already has" in set_practice().text
    assert list(otters.rounds.latest("pk").parts.get().pupils.all()) == [ben]
