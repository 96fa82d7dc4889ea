"""Results stay true through deletions, merges and closing times."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from classroom import enrolment, rounds
from classroom.models import Entry
from stats.contracts import kinds
from stats.models import GameRecord
from sudoku.models import SudokuGame
from tests.classroom.school import (
    SPELLINGS,
    csv_rows,
    find,
    game_url,
    hunted,
    mentions,
    started,
    url,
)
from tests.support import client_of, send_move


def tomorrow():
    return timezone.now() + timedelta(days=1)


def test_deleting_the_winner_moves_the_others_up(teacher_client, otters, pupils, spellings):
    ada, ben, cleo = pupils
    round_ = hunted(otters, spellings, {ada: SPELLINGS, ben: SPELLINGS[:2], cleo: ["water"]})
    teacher_client.post(url("delete-pupil", ada))
    rows = csv_rows(teacher_client.get(url("round-csv", round_)))[1:]
    assert [row[:2] for row in rows] == [["Ben", "1"], ["Cleo", "2"]]
    podium = teacher_client.get(url("projector", round_)).context["podium"]
    assert [(step.place, step.names) for step in podium] == [(1, ["Ben"]), (2, ["Cleo"])]
    assert teacher_client.get(url("pupil-json", ben)).json()["classroom.Entry"][0]["place"] == 1


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's files are its own")
@pytest.mark.parametrize("how", ["delete-pupil", "delete-class"])
def test_a_deleted_name_and_secret_are_in_no_file(transactional_db, teacher_client, otters, how):
    connection.cursor().execute("PRAGMA secure_delete=OFF")
    gone, other = enrolment.import_roster(otters, ["Zebedee Quill", "Ben"])
    rounds.end(started(otters, "scrabble", [gone, other]))
    started(otters, "scrabble", [gone, other])
    database = Path(connection.settings_dict["NAME"])

    def traces():
        stored = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
        return [text for text in (gone.name, gone.secret) if text.encode() in stored]

    assert len(traces()) == 2
    target = otters if how == "delete-class" else gone
    assert teacher_client.post(url(how, target)).status_code == 302
    assert traces() == []


@pytest.mark.parametrize("is_live", [True, False])
def test_a_move_after_closing_time_does_not_count(otters, pupils, spellings, time_machine, is_live):
    ada = pupils[0]
    round_ = started(
        otters, "hunt", [ada], word_list=spellings, due_at=None if is_live else tomorrow()
    )
    last_in_time = timezone.now() + timedelta(minutes=1)
    time_machine.move_to(last_in_time, tick=False)
    find(round_, ada, "water")
    time_machine.move_to(round_.closes_at + timedelta(hours=1))
    send_move(client_of(ada.player), f"{game_url(round_, ada)}move/", action="word", word="school")
    rounds.settle(otters.pk)
    assert Entry.objects.get().score == 1
    assert GameRecord.objects.get().finished_at == last_in_time


def test_a_later_due_day_keeps_its_games_open(otters, pupils, spellings, time_machine):
    round_ = started(otters, "hunt", pupils, word_list=spellings, due_at=tomorrow())
    rounds.set_due(round_, tomorrow() + timedelta(days=2))
    time_machine.move_to(tomorrow() + timedelta(days=1))
    find(round_, pupils[0], "water")


@pytest.mark.parametrize("slug", kinds.activities())
def test_a_game_that_was_only_opened_is_never_finished(
    teacher_client, otters, pupils, spellings, time_machine, slug
):
    round_ = started(otters, slug, pupils[:1], word_list=spellings, due_at=tomorrow())
    if round_.time_left:
        rounds.set_due(round_, timezone.now() + round_.time_left / 2)
    time_machine.move_to(tomorrow() + timedelta(days=1))
    client_of(pupils[0].player).get("/")
    assert csv_rows(teacher_client.get(url("round-csv", round_)))[1][-1] == "Opened, not finished"


@pytest.mark.parametrize("slug", kinds.activities())
def test_last_played_is_not_the_day_that_homework_closed(
    teacher_client, otters, pupils, spellings, time_machine, slug
):
    time_machine.move_to(timezone.localtime().replace(hour=12))
    played_on = timezone.localdate()
    round_ = started(otters, slug, pupils[:1], word_list=spellings, due_at=tomorrow())
    time_machine.move_to(round_.closes_at + timedelta(days=1))
    assert csv_rows(teacher_client.get(url("class-csv", otters)))[1][2].startswith(str(played_on))


def test_a_pupils_page_tells_a_rounds_end_from_the_day_of_the_game(
    teacher_client, otters, pupils, spellings
):
    rounds.end(started(otters, "spell", pupils[:1], word_list=spellings, due_at=tomorrow()))
    page = teacher_client.get(url("pupil", pupils[0])).text
    of_rounds, of_games = page.split("Latest rounds")[1].split("All games")
    assert ">Ended</th>" in of_rounds
    assert ">Day</th>" in of_games


def test_a_device_that_a_merge_signs_out_is_told_so(pupils):
    ada, ben, _cleo = pupils
    device = client_of(ben.player)
    enrolment.merge_pupils(ada, ben)
    assert "made your two names into one" in device.get(url("home"), follow=True).text


def test_a_live_spell_its_csv_says_who_had_not_finished(teacher_client, otters, pupils, spellings):
    round_ = started(otters, "spell", pupils[:2], word_list=spellings)
    round_.activity.rehearse(pupils[0].entries.get().game_id, 1, Random(1))
    rounds.end(round_)
    statuses = [row[-1] for row in csv_rows(teacher_client.get(url("round-csv", round_)))]
    assert statuses == ["Status", "Finished", "Opened, not finished", "Did not play"]


def test_an_assignment_tells_finished_from_opened(teacher_client, otters, pupils, spellings):
    ada, ben, _cleo = pupils
    round_ = started(otters, "hunt", [ada, ben], word_list=spellings, due_at=tomorrow())
    find(round_, ada, *SPELLINGS)
    for cleos in ("Not started", "Did not play"):
        rows = csv_rows(teacher_client.get(url("round-csv", round_)))
        statuses = ["Status", "Finished", "Opened, not finished", cleos]
        assert [row[-1] for row in rows] == statuses
        assert "Opened, not finished" in teacher_client.get(url("round", round_)).text
        assert url("round", round_) in teacher_client.get(url("report", otters)).text
        teacher_client.post(url("end-round", round_))


@pytest.mark.parametrize("is_live", [True, False])
def test_a_rounds_csv_has_places_once_its_page_does(
    teacher_client, otters, pupils, spellings, is_live
):
    due_at = None if is_live else tomorrow()
    round_ = started(otters, "hunt", pupils[:1], word_list=spellings, due_at=due_at)
    find(round_, pupils[0], "water")
    for place in ("", "1"):
        assert mentions(teacher_client.get(url("round", round_)), "Place") == bool(place)
        assert csv_rows(teacher_client.get(url("round-csv", round_)))[1][:2] == ["Ada", place]
        teacher_client.post(url("end-round", round_))


def test_a_removed_pupil_is_not_told_done(otters, pupils):
    round_ = started(otters, "sudoku", pupils[:1], due_at=tomorrow())
    rounds.remove(round_.entries.get())
    page = client_of(pupils[0].player).get(url("home"))
    assert "took you out" in page.text
    assert not mentions(page, "Done")


def test_a_merge_keeps_extra_time_the_group_and_the_roster_link(otters):
    [listed] = enrolment.import_roster(otters, ["Samuel Birch"])
    enrolment.update_pupil(listed, "Samuel Birch", extra_time=50)
    otters.groups.create(name="Reds").pupils.add(listed)
    sam = enrolment.admit(otters, "Sam")
    enrolment.merge_pupils(listed, into=sam)
    [sam] = otters.register()
    assert (sam.name, sam.extra_time, sam.group.name) == ("Sam", 50, "Reds")
    assert enrolment.import_roster(otters, ["Samuel Birch"]) == []


def test_a_merge_counts_one_game_for_a_round_that_both_played(otters, pupils, spellings):
    ada, extra, _cleo = pupils
    hunted(otters, spellings, {ada: ["water"], extra: ["water", "friend"]})
    better = extra.entries.get().game_id
    enrolment.merge_pupils(extra, into=ada)
    assert ada.player.records.get().game_id == better
    assert dict(ada.player.words.values_list("word", "times")) == {"water": 1, "friend": 1}


def test_a_merge_of_two_at_one_table_keeps_the_better_record(otters, pupils):
    ada, extra, _cleo = pupils
    rounds.end(started(otters, "scrabble", [ada, extra]))
    for pupil, score in [(ada, 3), (extra, 4)]:
        pupil.entries.update(score=score)
        pupil.player.records.update(score=score)
    enrolment.merge_pupils(extra, into=ada)
    assert (ada.entries.get().score, ada.player.records.get().score) == (4, 4)


def test_a_hunt_is_nobodys_best_word_game(teacher_client, otters, pupils, spellings):
    hunted(otters, spellings, {pupils[0]: SPELLINGS})
    line = teacher_client.get(url("report", otters)).context["lines"][0]
    assert (line.games, line.tallies["wordgame"].best) == (1, None)


def test_an_upgrade_numbers_namesakes_and_closes_games_in_play(otters):
    migration = import_module("classroom.migrations.0005_number_namesakes_and_close_games")
    pupils = enrolment.import_roster(otters, ["Zoë", "zoe", "Ben"])
    round_ = started(otters, "sudoku", pupils, due_at=tomorrow())
    otters.pupils.update(namesake=1)
    SudokuGame.objects.update(closes_at=None)
    for step in migration.Migration.operations:
        step.code(apps, SimpleNamespace(connection=connection))
    assert [pupil.label for pupil in otters.register()] == ["Ben", "Zoë", "zoe (2)"]
    assert {game.closes_at for game in SudokuGame.objects.all()} == {round_.closes_at}
