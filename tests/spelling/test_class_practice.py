"""The practice that a teacher sets, and the words of a pupil's week."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom import rounds
from classroom.plans import Share
from stats.identity.visitors import PARTNER_COOKIE
from stats.lists.keeping import keep
from tests.classroom.school import (
    SPELLINGS,
    started,
    url,
)
from tests.spelling.games import Tab, entries
from tests.spelling.pupils import learnt, tab_of, this_week
from tests.spelling.test_fortnight import HELPED, NOT, SECURE, cells
from tests.support import client_of


@pytest.fixture
def set_practice(teacher_client, otters, spellings):
    return lambda: teacher_client.post(url("set-practice", otters, spellings), follow=True)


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
