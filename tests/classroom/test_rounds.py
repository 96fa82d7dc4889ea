import re
from datetime import timedelta
from functools import partial
from html import unescape
from random import Random

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, results, rounds
from classroom.models import Entry, Round, Teacher
from stats.contracts import kinds
from stats.models import GameRecord
from tests.classroom.school import (
    HTMX,
    PASSWORD,
    SPELLINGS,
    client_of_teacher,
    find,
    game_url,
    lobby,
    started,
    url,
)
from tests.support import client_of, race, send_move
from wordgame.models import WordGame

every_activity = pytest.mark.parametrize("slug", kinds.activities())


def poll(round_, pupil, shown):
    return client_of(pupil.player).get(url("poll", round_), {"shown": shown}, headers=HTMX)


@every_activity
def test_a_round_from_lobby_to_report(teacher_client, otters, pupils, spellings, slug):
    settings = teacher_client.get(url("new-round", otters, slug)).context["game_form"]
    form = {field.html_name: field.value() for field in settings} | {"word_list": spellings.pk}
    teacher_client.post(url("new-round", otters, slug), form)
    round_ = Round.objects.get()
    *punctual, late = pupils
    for pupil in punctual:
        assert "You’re in" in client_of(pupil.player).post(url("enter", round_), follow=True).text
        assert poll(round_, pupil, "lobby").status_code == 204

    teacher_client.post(url("start-round", round_))
    for pupil in punctual:
        assert poll(round_, pupil, "lobby")["HX-Redirect"] == game_url(round_, pupil)
    arrival = client_of(late.player).post(url("enter", round_), follow=True)
    assert arrival.request["PATH_INFO"] == game_url(round_, late)
    assert "0 of 3 finished" in teacher_client.get(url("projector", round_)).text

    teacher_client.post(url("end-round", round_))
    assert GameRecord.objects.count() == 3
    assert "Cleo" in teacher_client.get(url("round", round_)).text
    assert "Well played" in client_of(late.player).get(round_.pupils_url).text
    again = teacher_client.post(url("play-again", round_), follow=True).context["round"]
    assert (again.stage, again.choices) == ("lobby", round_.choices)


def test_everyone_gets_the_same_board_and_extra_time_stretches_the_clock(
    teacher_client, otters, pupils
):
    teacher_client.post(url("edit-pupil", pupils[0]), {"name": "Ada", "extra_time": 50})
    started(otters, "wordgame", pupils)
    games = WordGame.objects.order_by("player")
    assert len({str(game.boards) for game in games}) == 1
    assert [(game.deadline - game.started_at).seconds for game in games] == [270, 180, 180]


def test_spell_its_lobby_has_a_picture_of_its_own(otters, pupils, spellings):
    round_ = lobby(otters, "spell", pupils, word_list=spellings)
    page = client_of(pupils[0].player).get(round_.pupils_url)
    assert "spelling/picture.html" in [each.name for each in page.templates]


def test_an_empty_lobby_does_not_start(teacher_client, otters):
    page = teacher_client.post(url("start-round", lobby(otters)), follow=True)
    assert "Nobody has joined" in page.text
    assert Round.objects.get().stage == "lobby"


@pytest.mark.parametrize("form", [{}, {"projector": ""}])
def test_a_lobby_stops_saying_that_nobody_has_joined(teacher_client, otters, form):
    round_ = lobby(otters)
    page = teacher_client.post(url("start-round", round_), form, follow=True)
    poll = unescape(re.search(r'hx-get="([^"]*stage=[^"]*)"', page.text)[1])
    assert "HX-Redirect" not in teacher_client.get(poll, headers=HTMX)
    rounds.enter(round_, enrolment.add_pupil(otters, "Mia"))
    afresh = teacher_client.get(poll, headers=HTMX)["HX-Redirect"]
    assert "Nobody has joined" not in teacher_client.get(afresh).text


@every_activity
def test_a_removed_pupil_stays_out_until_let_back_in(teacher_client, pupils, spellings, slug):
    ada = pupils[0]
    round_ = started(ada.school_class, slug, pupils, word_list=spellings)
    teacher_client.post(url("remove-pupil", round_, ada))
    assert "took you out" in client_of(ada.player).post(url("enter", round_), follow=True).text
    assert [row.name for row in results.standings(round_)] == ["Ben", "Cleo"]
    teacher_client.post(url("readmit-pupil", round_, ada))
    client_of(ada.player).post(url("enter", round_))
    assert [row.is_finished for row in results.standings(round_)] == [False] * 3


def test_a_new_lobby_replaces_the_last_live_round(otters, pupils):
    first = started(otters, "sudoku", pupils)
    unstarted = lobby(otters, pupils=pupils)
    lobby(otters)
    assert [each.stage for each in otters.rounds.order_by("pk")] == ["over", "lobby"]
    assert poll(first, pupils[0], "playing")["HX-Redirect"] == first.pupils_url
    assert poll(unstarted, pupils[0], "lobby")["HX-Redirect"] == url("home")


def test_an_old_page_does_not_end_a_round_that_it_gave_no_warning_of(
    teacher_client, otters, pupils
):
    first = started(otters, "sudoku", pupils)
    second = started(otters, "wordgame", pupils)
    page = teacher_client.post(url("play-again", first), {"ends": ""}, follow=True).text
    assert "in the middle of a round" in page
    assert Round.objects.open().get() == second
    for warning in (page, teacher_client.get(url("projector", first)).text):
        assert f'name="ends" value="{second.pk}"' in warning
    teacher_client.post(url("play-again", first), {"ends": second.pk})
    assert Round.objects.open().get().stage == "lobby"


def test_playing_again_asks_for_a_list_in_place_of_a_deleted_one(
    teacher_client, otters, pupils, spellings
):
    round_ = started(otters, "scrabble", pupils, word_list=spellings)
    rounds.end(round_)
    spellings.delete()
    assert "Choose a word list" in teacher_client.post(url("play-again", round_), follow=True).text
    assert not Round.objects.open().exists()


def test_extra_time_given_during_a_round_leaves_its_places_alone(pupils, spellings, time_machine):
    ada, ben, _cleo = pupils
    round_ = started(ada.school_class, "hunt", [ada, ben], word_list=spellings)
    for pupil, seconds in [(ada, 50), (ben, 30)]:
        time_machine.move_to(timezone.now() + timedelta(seconds=seconds))
        find(round_, pupil, *SPELLINGS)
    enrolment.update_pupil(ben, "Ben", extra_time=100)
    assert [row.place for row in results.standings(round_)] == [1, 2]


@pytest.mark.parametrize("change", ["change-code", "set-joining"])
def test_the_projector_loads_afresh_when_its_code_stops_working(teacher_client, otters, change):
    projector, shown = url("projector", lobby(otters)), {"stage": "lobby", "code": otters.code}
    assert f"code={otters.code}" in teacher_client.get(projector).text
    assert "HX-Redirect" not in teacher_client.get(projector, shown, headers=HTMX)
    teacher_client.post(url(change, otters))
    assert teacher_client.get(projector, shown, headers=HTMX)["HX-Redirect"] == projector


def test_a_pupil_on_the_menu_is_called_to_the_round(otters, pupils):
    device = client_of(pupils[0].player)
    assert url("call") in device.get("/").text
    assert device.get(url("call")).status_code == 204
    round_ = lobby(otters)
    assert url("enter", round_) in device.get(url("call")).text
    assert device.get(url("call"), {"shown": round_.pk}).status_code == 204
    assert not Entry.objects.exists()


def test_every_game_but_the_rounds_own_hears_the_call(otters, pupils):
    ada = pupils[0]
    device = client_of(ada.player)
    own = device.post(reverse("wordgame:new")).url
    homework = started(otters, "sudoku", [ada], due_at=timezone.now() + timedelta(days=1))
    assert all(url("call") in device.get(path).text for path in (own, game_url(homework, ada)))
    round_ = started(otters, "sudoku", pupils)
    assert url("enter", round_) in device.get(own).text
    assert url("call") not in device.get(game_url(round_, ada)).text


def test_a_pupil_who_hands_the_device_on_leaves_the_lobby(otters, pupils):
    round_ = lobby(otters, pupils=pupils)
    rounds.remove(round_.entries.get(pupil=pupils[1]))
    for pupil in pupils[:2]:
        client_of(pupil.player).post(url("leave"))
    assert [row.name for row in results.standings(round_)] == ["Cleo"]
    assert results.removed(round_) == [pupils[1]]


@every_activity
def test_a_teacher_tries_the_puzzle_without_joining(teacher_client, otters, spellings, slug):
    round_ = lobby(otters, slug, word_list=spellings)
    assert 'id="moves"' in teacher_client.post(url("try-round", round_), follow=True).text
    assert teacher_client.get(url("round", round_)).context["rows"] == []


def test_only_the_teacher_sees_the_word_count_and_may_deal_again(teacher_client, otters, pupils):
    round_ = lobby(otters, pupils=pupils)
    assert "Words on this board" in teacher_client.get(url("round", round_)).text
    assert "Words on this board" not in teacher_client.get(url("projector", round_)).text
    teacher_client.post(url("redeal", round_))
    rounds.start(round_)
    assert teacher_client.post(url("redeal", round_)).status_code == 400
    boards = Round.objects.get().puzzle["boards"]
    assert boards != round_.puzzle["boards"]
    assert [game.boards for game in WordGame.objects.all()] == [boards] * 3


def test_an_assignment_is_open_until_its_day_ends(teacher_client, pupils, spellings, time_machine):
    ada, ben, _cleo = pupils
    day = timezone.localdate() + timedelta(days=2)
    form = {"assign": "", "due": day, "word_list": spellings.pk, "game-minutes": 0}
    teacher_client.post(url("new-round", ada.school_class, "hunt"), form)
    round_ = Round.objects.get()
    assert (round_.closes_at.date(), round_.closes_at.hour) == (day, 23)
    assert url("enter", round_) in client_of(ada.player).get("/").text
    client_of(ada.player).post(url("enter", round_))
    find(round_, ada, *SPELLINGS)
    assert url("enter", round_) not in client_of(ada.player).get("/").text

    time_machine.move_to(round_.closes_at + timedelta(minutes=1))
    assert "Week 1" not in client_of(ben.player).get("/").text
    assert "over now" in client_of(ben.player).post(url("enter", round_), follow=True).text
    assert [entry.score for entry in round_.entries.all()] == [3]


@pytest.mark.parametrize("due", ["", "2001-01-01", "9999-12-31", "soon"])
def test_an_assignment_needs_a_sensible_day(teacher_client, otters, due):
    form = {"assign": "", "due": due, "game-level": "easy"}
    page = teacher_client.post(url("new-round", otters, "sudoku"), form)
    assert list(page.context["form"].errors) == ["due"]
    assert not Round.objects.exists()


def test_an_assignment_can_stay_open_longer(teacher_client, otters, pupils, time_machine):
    round_ = lobby(otters, "sudoku", due_at=timezone.now() + timedelta(days=1))
    later = timezone.localdate() + timedelta(days=5)
    page = teacher_client.post(url("set-due", round_), {"due": later}, follow=True)
    assert f'value="{later}"' in page.text
    page = teacher_client.post(url("set-due", round_), {"due": "2001-01-01"}, follow=True)
    assert "Choose a day from today" in page.text

    time_machine.move_to(timezone.now() + timedelta(days=5))
    assert rounds.enter(round_, pupils[0])


def test_only_an_open_assignment_gets_another_day(teacher_client, otters):
    closed = lobby(otters, "sudoku", due_at=timezone.now() - timedelta(days=1))
    for round_ in (closed, lobby(otters, "sudoku")):
        page = teacher_client.post(url("set-due", round_), {"due": timezone.localdate()})
        assert "still open" in page.text
        assert Round.objects.get(pk=round_.pk).closes_at == round_.closes_at


@pytest.mark.parametrize("how", ["button", "new lobby", "its page", "class page"])
def test_however_a_round_ends_others_can_write_between_its_games(
    transactional_db, teacher_client, otters, pupils, monkeypatch, how
):
    round_, pauses = started(otters, "sudoku", pupils), []
    monkeypatch.setattr(rounds, "give_way", lambda: pauses.append(connection.in_atomic_block))
    if how == "button":
        teacher_client.post(url("end-round", round_))
    elif how == "new lobby":
        lobby(otters)
    else:
        Round.objects.update(closes_at=timezone.now())
        teacher_client.get(url("round", round_) if how == "its page" else url("class", otters))
    assert pauses == [False] * len(pupils)
    assert Round.objects.get(pk=round_.pk).stage == "over"


def test_a_round_cannot_use_another_teachers_list(spellings):
    owls = enrolment.create_class(Teacher.objects.create_user("Mr Birch", PASSWORD), "Owls")
    teacher_client = client_of_teacher(owls.teacher)
    form = {"word_list": spellings.pk, "game-minutes": 0}
    assert teacher_client.post(url("new-round", owls, "hunt"), form).context["form"].errors


def test_a_forgotten_round_ends_by_itself(teacher_client, otters, pupils, time_machine):
    round_ = started(otters, "sudoku", pupils)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert teacher_client.get(url("round", round_)).context["round"].stage == "over"


def test_racing_starts_arrivals_and_ends_give_each_pupil_one_game(transactional_db, otters):
    pupils = enrolment.import_roster(otters, [f"Pupil {number}" for number in range(8)])
    round_ = lobby(otters, pupils=pupils[:2])
    arrivals = [partial(rounds.enter, round_, pupil) for pupil in pupils * 2]
    race(partial(rounds.start, round_), partial(rounds.start, round_), *arrivals)
    assert WordGame.objects.count() == round_.entries.exclude(game_id=None).count() == 8
    race(partial(rounds.end, round_), partial(rounds.end, round_))
    assert GameRecord.objects.count() == 8


def test_a_waiting_pupil_costs_one_query(otters, pupils, django_assert_num_queries):
    ada = pupils[0]
    with django_assert_num_queries(1):
        client_of(ada.player).get(url("call"))
    round_ = lobby(otters, pupils=pupils)
    with django_assert_num_queries(1):
        poll(round_, ada, "lobby")
    rounds.start(round_)
    with django_assert_num_queries(1):
        poll(round_, ada, "lobby")


def test_one_stray_tap_does_not_end_a_pupils_only_go(otters, pupils):
    round_ = started(otters, "wordgame", pupils[:1])
    page = client_of(pupils[0].player).get(game_url(round_, pupils[0])).text
    before_the_question, _question = page.split('<dialog id="ending"')
    assert 'data-open="ending"' in before_the_question
    assert 'value="end"' not in before_the_question


@pytest.mark.parametrize("slug", ["small-sudoku", "spell"])
@pytest.mark.parametrize("is_played_out", [True, False])
def test_a_move_after_the_end_is_an_error_only_if_the_game_was_cut_short(
    otters, pupils, spellings, slug, is_played_out
):
    round_ = started(otters, slug, pupils[:1], word_list=spellings)
    if is_played_out:
        round_.activity.rehearse(round_.entries.get().game_id, 1, Random(1))
    rounds.end(round_)
    device, game = client_of(pupils[0].player), game_url(round_, pupils[0])
    action = {"small-sudoku": "hint", "spell": "help"}[slug]
    assert "Move-Refused" in send_move(device, f"{game}move/", action=action)
    refusal = "This game is over. Your last moves arrived too late to count."
    page = device.get(game).text
    assert (refusal in page) == ("This game is over." in page) != is_played_out


@pytest.mark.parametrize(
    ("slug", "harmless", "counting"),
    [("sudoku", ["pause", "resume", "option", "end"], "undo"), ("scrabble", ["helper"], "place")],
)
def test_only_a_move_that_would_have_counted_is_called_too_late(
    otters, pupils, slug, harmless, counting
):
    round_ = started(otters, slug, pupils[:1])
    rounds.end(round_)
    device, game = client_of(pupils[0].player), game_url(round_, pupils[0])
    for action in [*harmless, counting]:
        send_move(device, f"{game}move/", action=action)
        page = device.get(game).text
        assert "This game is over." in page
        assert ("too late to count" in page) == (action == counting)
