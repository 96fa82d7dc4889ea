"""A game whose clock ran out with the tab closed is finished, though nobody has looked at it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from puzzles.pipeline import moves
from scrabble.models import ScrabbleGame
from stats.models import Pairing, Player
from tests.classroom.school import csv_rows, find, homework, url
from tests.support import client_of, send_move
from wordgame import play
from wordgame.models import WordGame
from wordgame.spelling.models import SpellingGame


@pytest.fixture
def hunt(otters, pupils, spellings, time_machine):
    """Ada and Ben found a word as a pair."""
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", choices={"minutes": 1})
    rounds.enter(round_, ada, ben)
    find(round_, ada, "water")
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    return round_


def scores(round_):
    return {row.name: row.progress.score for row in results.standings(round_)}


@pytest.mark.parametrize("who", [0, 1])
def test_a_pupil_who_moves_class_stays_in_its_report(teacher, pupils, hunt, who):
    next_year.move([pupils[who]], enrolment.create_class(teacher, "Seals"))
    assert scores(hunt) == {"Ada": 1, "Ben": 1}


@pytest.mark.parametrize("how", ["remove", "delete"])
def test_a_partner_keeps_it_when_the_first_of_the_pair_goes(teacher_client, pupils, hunt, how):
    ada, ben, _cleo = pupils
    address = url("remove-pupil", hunt, ada) if how == "remove" else url("delete-pupil", ada)
    teacher_client.post(address)
    assert scores(hunt) == {"Ben": 1}
    assert ben.player.records.get().score == 1


def test_it_is_among_the_partners_games(teacher_client, pupils, hunt):
    _headings, *games = csv_rows(teacher_client.get(url("pupil-csv", pupils[1])))
    assert len(games) == 1


def test_the_partner_is_not_asked_to_carry_on(pupils, hunt):
    page = client_of(pupils[1].player).get(url("home")).text
    assert "Done" in page
    assert "Carry on" not in page


def test_whoever_played_it_is_not_ticked_as_never_having_finished_a_game(
    teacher_client, otters, pupils, hunt
):
    otters.pupils.update(roster_digest="")
    form = teacher_client.get(url("several", otters), {"tick": "unplayed"}).context["form"]
    assert form["pupils"].value() == [pupils[2].pk]


def test_a_partner_keeps_a_game_of_their_own_choice_too(pupils, hunt, time_machine):
    _ada, ben, cleo = pupils
    game = play.start(hunt.puzzle, cleo.player)
    Pairing.objects.create(game_id=game.pk, player=cleo.player, partner=ben.player)
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    enrolment.delete_pupil(cleo)
    assert ben.player.records.filter(game_id=game.pk).exists()


def test_it_closes_for_a_pupil_who_has_moved_though_nobody_opens_the_old_class(
    teacher, teacher_client, pupils, hunt, time_machine
):
    next_year.move([pupils[0]], enrolment.create_class(teacher, "Seals"))
    time_machine.move_to(hunt.closes_at + timedelta(hours=1))
    page = teacher_client.get(url("pupil", pupils[0]))
    assert "Open until" not in page.text
    assert page.context["missed"]


@pytest.mark.parametrize("page", ["register", "spelling-sheets", "edit-class"])
def test_any_page_of_the_class_settles_it(teacher_client, otters, pupils, hunt, page):
    teacher_client.get(url(page, otters))
    assert pupils[0].player.records.exists()


@pytest.mark.parametrize("slug", ["sudoku", "scrabble"])
def test_closed_homework_is_in_a_pupils_statistics_before_the_teacher_looks(
    otters, pupils, time_machine, slug
):
    round_ = homework(otters, None, slug)
    time_machine.move_to(opened_at := timezone.now(), tick=False)
    rounds.enter(round_, pupils[0])
    time_machine.move_to(round_.closes_at + timedelta(hours=1))
    assert client_of(pupils[0].player).get(f"/stats/{slug}/").status_code == 200
    assert abs(pupils[0].player.records.get().finished_at - opened_at) < timedelta(milliseconds=1)


def test_a_guests_is_counted_for_the_pupil_who_signs_in(pupils, hunt, time_machine):
    guest = Player.objects.create()
    play.start(hunt.puzzle, guest)
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    client = client_of(pupils[2].player)
    client.cookies["guest"] = guest.key
    assert "They finished 1 game." in client.get(url("guest-games")).text


@pytest.mark.parametrize("slug", ["scrabble", "spell", "hunt"])
@pytest.mark.parametrize("hours", [5, 50])
@pytest.mark.parametrize("is_removed", [False, True])
def test_homework_left_unfinished_took_until_its_last_move(
    otters, pupils, spellings, time_machine, slug, hours, is_removed
):
    time_machine.move_to(timezone.now(), tick=False)
    round_ = homework(otters, spellings, slug, choices={"minutes": 0} if slug == "hunt" else {})
    entry = rounds.enter(round_, pupils[0])
    time_machine.shift(timedelta(seconds=40))
    model = {"scrabble": ScrabbleGame, "spell": SpellingGame, "hunt": WordGame}[slug]
    with moves.changing(model.objects.all()):
        pass
    time_machine.shift(timedelta(hours=hours))
    if is_removed:
        rounds.remove(entry)
    rounds.end(entry.round)
    assert pupils[0].player.records.get().seconds == 40


@pytest.mark.parametrize("action", ["word", "end"])
def test_a_move_in_a_hunt_that_has_closed_adds_no_time(
    otters, pupils, spellings, time_machine, action
):
    time_machine.move_to(timezone.now(), tick=False)
    round_ = homework(otters, spellings, "hunt", choices={"minutes": 0})
    entry = rounds.enter(round_, pupils[0])
    time_machine.shift(timedelta(seconds=40))
    find(round_, pupils[0], "water")
    time_machine.move_to(round_.closes_at + timedelta(hours=1), tick=False)
    client, game = client_of(pupils[0].player), WordGame.objects.get(pk=entry.game_id)
    word = next(word for word in game.hidden if word != "water")
    answer = send_move(client, f"{game.get_absolute_url()}move/", action=action, word=word)
    assert "so it didn’t count" in client.get(answer["HX-Redirect"], follow=True).text
    record = pupils[0].player.records.get()
    assert (record.seconds, record.score) == (40, 1)
