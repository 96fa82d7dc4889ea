"""The pipeline's promises, tried on a Sudoku."""

import pytest
from django.db import connection, connections

from puzzles.pipeline import moves
from puzzles.pipeline.moves import Stamp
from puzzles.refusal import Refused
from puzzles.serving import sqlite
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules.levels import Level
from tests.support import client_of, race, said, send_move


@pytest.fixture
def game(player):
    return play.start(player, Level.EASY)


def hint(stamp):
    return moves.apply(SudokuGame.objects.all(), play.hint, stamp)


def hints():
    return SudokuGame.objects.get().state.hints


def send_hint(game):
    url = f"{game.get_absolute_url()}move/"
    return send_move(client_of(game.player), url, action="hint", move="tab.1")


def test_a_repeated_or_overtaken_move_applies_once(game):
    for sender, number in [("a", 1), ("a", 1), ("b", 1), ("a", 2), ("a", 1), ("b", 1)]:
        hint(Stamp(sender, number))
    assert hints() == 3


def test_only_a_page_that_had_the_last_version_is_in_step(game):
    assert hint(Stamp("a", 1, version="0")).in_step
    assert not hint(Stamp("a", 1, version="0")).in_step
    assert not hint(Stamp("b", 1, version="0")).in_step


def test_g4_a_refusal_undoes_all_that_the_action_did(game):
    def change_then_refuse(row):
        play.hint(row)
        play.finish(row)
        raise Refused("No.")

    outcome = moves.apply(SudokuGame.objects.all(), change_then_refuse, Stamp("a", 1))
    assert (outcome.refusal, outcome.row.version, outcome.row.is_over) == ("No.", 0, False)
    assert (hints(), game.player.records.count()) == (0, 0)


def test_racing_copies_of_a_move_apply_once_and_racing_moves_all_apply(transactional_db, game):
    race(*(lambda sender=sender: hint(Stamp(sender, 1)) for sender in "aaabc"))
    assert hints() == 3


def test_a_locked_database_says_so_and_the_move_can_be_retried(transactional_db, game, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE_SECONDS", 0.05)
    if connection.vendor == "postgresql":
        connection.cursor().execute("SET lock_timeout=50")
    other = connections.create_connection("default")
    try:
        other.cursor().execute("BEGIN")
        other.cursor().execute("UPDATE sudoku_sudokugame SET version = version")
        response = send_hint(game)
    finally:
        other.close()
        connection.close()

    assert (response.status_code, hints()) == (503, 0)
    assert "too busy" in said(response)
    assert (send_hint(game).status_code, hints()) == (200, 1)


def test_a_full_disk_says_so_and_the_move_can_be_retried(transactional_db, game):
    """A trigger has each database raise its own error for a full disk."""
    update = "TRIGGER fill BEFORE UPDATE ON sudoku_sudokugame"
    fill, free = {
        "sqlite": (
            [
                "CREATE TABLE ballast (data)",
                f"CREATE {update} BEGIN INSERT INTO ballast VALUES (zeroblob(50000000)); END",
                "PRAGMA max_page_count=1",
            ],
            ["DROP TRIGGER fill", "DROP TABLE ballast"],
        ),
        "postgresql": (
            [
                "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql"
                " AS 'BEGIN RAISE disk_full; END'",
                f"CREATE {update} EXECUTE FUNCTION fill()",
            ],
            ["DROP FUNCTION fill CASCADE"],
        ),
    }[connection.vendor]
    for statement in fill:
        connection.cursor().execute(statement)
    response = send_hint(game)
    for statement in free:
        connection.cursor().execute(statement)
    connection.close()

    assert (response.status_code, hints()) == (503, 0)
    assert "no disk space" in said(response)
    assert (send_hint(game).status_code, hints()) == (200, 1)


def test_a_missing_table_is_not_blamed_on_a_busy_computer(transactional_db, game):
    connection.cursor().execute("ALTER TABLE sudoku_sudokugame RENAME TO mislaid")
    try:
        response = send_hint(game)
    finally:
        connection.cursor().execute("ALTER TABLE mislaid RENAME TO sudoku_sudokugame")

    assert (response.status_code, hints()) == (503, 0)
    assert "can’t reach its saved games" in said(response)
    assert (send_hint(game).status_code, hints()) == (200, 1)
