"""What the whole class sees: the lobby, the clock, the end of a round and its podium."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from classroom import enrolment, glancing, results, rounds
from classroom.models import Round
from stats.contracts import kinds
from tests.classroom.school import (
    HTMX,
    SPELLINGS,
    find,
    game_url,
    hunted,
    lobby,
    mentions,
    started,
    url,
)
from tests.support import client_of, send_move


def test_the_projector_shows_the_way_in_and_no_answers(teacher_client, otters, pupils, spellings):
    round_ = lobby(otters, "hunt", pupils, word_list=spellings)
    page = teacher_client.get(url("projector", round_)).text
    assert all(text in page for text in ("testserver/join", 'class="qr"', "Ada"))
    rounds.start(round_)
    find(round_, pupils[0], "friend")
    page = teacher_client.get(url("projector", round_)).text
    assert "1 of 3" in page
    assert not any(word in page for word in SPELLINGS)


def test_only_the_teachers_view_says_who_seems_stuck(
    teacher_client, otters, pupils, spellings, time_machine
):
    round_ = started(otters, "hunt", pupils, word_list=spellings)
    time_machine.move_to(timezone.now() + timedelta(seconds=130))
    find(round_, pupils[0], "water")
    assert [row.stuck_minutes for row in results.standings(round_)] == [0, 2, 2]
    assert "Stuck for 2 min" in teacher_client.get(url("round", round_)).text
    assert "stuck" not in teacher_client.get(url("projector", round_)).text.lower()


def test_the_end_shows_a_podium_and_the_words_to_talk_about(teacher_client, pupils, spellings):
    ada, ben, cleo = pupils
    found = {ada: ["water", "friend"], ben: ["water"], cleo: ["water"]}
    round_ = hunted(ada.school_class, spellings, found)
    shown = teacher_client.get(url("projector", round_)).context
    assert [step.names for step in shown["podium"]] == [["Ada"], ["Ben", "Cleo"]]
    assert shown["found_alone"] == [("friend", "Ada")]
    assert round_.found_by_nobody[0] == "school"
    assert shown["most_missed"] == [("school", 3), ("friend", 2)]


def test_a_word_that_nobody_found_is_not_listed_again_as_hardest(teacher_client, pupils, spellings):
    ada, ben, _cleo = pupils
    round_ = hunted(ada.school_class, spellings, {ada: ["water", "friend"], ben: ["water"]})
    for page in ("projector", "round"):
        text = teacher_client.get(url(page, round_)).text
        nobody, hardest = (
            text.split(heading)[1].split("</section>")[0]
            for heading in ("Nobody found", "Not everyone found")
        )
        assert ("school" in nobody, "school" in hardest, "friend" in hardest) == (True, False, True)


def test_the_podium_can_be_turned_off(teacher_client, otters, pupils, spellings):
    ada, ben, _cleo = pupils
    round_ = hunted(otters, spellings, {ada: ["water"], ben: []})
    assert "Ada" in client_of(ben.player).get(round_.pupils_url).text
    teacher_client.post(url("set-podium", round_))
    assert 'class="podium' not in teacher_client.get(url("projector", round_)).text
    assert not mentions(client_of(ben.player).get(round_.pupils_url), "Ada")


def test_the_clock_counts_down_and_then_waits_for_extra_time(
    teacher_client, otters, pupils, time_machine
):
    time_machine.move_to(timezone.now(), tick=False)
    enrolment.update_pupil(pupils[0], "Ada", extra_time=50)
    round_ = started(otters, "wordgame", pupils)

    def shown_after(seconds):
        time_machine.shift(seconds)
        return teacher_client.get(url("projector", round_), {"stage": "playing"}, headers=HTMX).text

    assert 'data-ms="120000" data-runs="down"' in shown_after(60)
    assert "Some are still finishing" in shown_after(130)
    assert url("end-if-finished", round_) in shown_after(90)


def test_the_results_wait_for_a_device_that_was_away_at_zero(
    teacher_client, otters, pupils, time_machine
):
    ada, ben, _cleo = pupils
    round_ = started(otters, "wordgame", [ada, ben])
    time_machine.move_to(timezone.now() + timedelta(minutes=4))

    def shown_once_heard_from(pupil):
        send_move(client_of(pupil.player), f"{game_url(round_, pupil)}move/", action="result")
        return teacher_client.get(url("projector", round_)).text

    waiting = shown_once_heard_from(ada)
    assert "last words from: Ben" in waiting
    assert "last words from: Ben" in teacher_client.get(url("round", round_)).text
    assert "ends-soon" not in waiting
    assert "ends-soon" in shown_once_heard_from(ben)


def test_a_round_ends_by_itself_only_once_everyone_has_finished(teacher_client, pupils, spellings):
    ada, late, _cleo = pupils
    round_ = started(ada.school_class, "hunt", [ada], word_list=spellings)
    ending = url("end-if-finished", round_)
    find(round_, ada, *SPELLINGS)
    assert ending in teacher_client.get(url("projector", round_)).text
    assert ending not in teacher_client.get(url("projector", round_), {"hold": ""}).text

    rounds.enter(round_, late)
    teacher_client.post(ending)
    assert Round.objects.get().stage == "playing"
    find(round_, late, *SPELLINGS)
    teacher_client.post(ending)
    assert Round.objects.get().stage == "over"


def test_complete_hunts_go_by_nudges_and_then_time_allowing_for_extra_time(
    otters, spellings, time_machine
):
    names = ["Nudged", "Quick", "Extra", "Slow", "Gave up", "Kept on", "Least"]
    nudged, quick, extra, slow, gave_up, kept_on, least = pupils = enrolment.import_roster(
        otters, names
    )
    enrolment.update_pupil(extra, "Extra", extra_time=100)
    round_ = started(otters, "hunt", pupils, word_list=spellings)
    send_move(client_of(nudged.player), f"{game_url(round_, nudged)}move/", action="nudge")
    find(round_, gave_up, "water", "friend")
    send_move(client_of(gave_up.player), f"{game_url(round_, gave_up)}move/", action="end")
    for pupil, seconds in [(nudged, 10), (quick, 20), (slow, 30), (extra, 30)]:
        time_machine.move_to(timezone.now() + timedelta(seconds=seconds))
        find(round_, pupil, *SPELLINGS)
    find(round_, kept_on, "water", "friend")
    find(round_, least, "water")
    rounds.end(round_)
    assert [round_.entries.get(pupil=pupil).place for pupil in pupils] == [4, 1, 2, 3, 5, 5, 7]
    assert "number 2 of 7" in client_of(extra.player).get(round_.pupils_url).text
    assert "You are number" not in client_of(least.player).get(round_.pupils_url).text


@pytest.mark.parametrize("slug", kinds.activities())
def test_a_poll_shows_what_a_fresh_look_would(otters, pupils, spellings, slug):
    round_, rng = started(otters, slug, pupils, word_list=spellings), Random(1)

    def check():
        polled, fresh = glancing.glance(round_), results.standings(round_)
        assert [(r.name, r.progress) for r in polled] == [(r.name, r.progress) for r in fresh]

    check()
    round_.activity.rehearse(round_.entries.first().game_id, 0.5, rng)
    check()
    rounds.remove(round_.entries.last())
    enrolment.update_pupil(pupils[0], "Adah", 0)
    check()
    round_.entries.last().delete()
    rounds.enter(round_, pupils[-1])
    check()
    round_.activity.end([round_.entries.first().game_id])
    check()


def test_an_assignment_counts_those_who_have_not_begun(teacher_client, otters, pupils):
    round_ = started(otters, "sudoku", pupils[:1], due_at=timezone.now() + timedelta(2))
    round_.activity.end([round_.entries.get().game_id])
    page = teacher_client.get(url("projector", round_)).text
    for said in ("1 of 3 finished", "2 pupils have not", "Assignment, open until", "will miss it"):
        assert said in page
    assert "End assignment" in page
    assert "End round" not in page
