"""How a site stops, and what it leaves behind."""

import os
import shutil
import signal
import sqlite3
import time
from contextlib import closing, suppress
from threading import Thread

import pytest

from puzzles.serving import checkpoints, server

with_signals = pytest.mark.skipif(os.name == "nt", reason="Windows can't send these to a process")


def players_in_the_one_file(site, tmp_path):
    with closing(sqlite3.connect(shutil.copy(site.database_file, tmp_path / "copy"))) as copy:
        return copy.execute("SELECT count(*) FROM stats_player").fetchone()[0]


def eventually(holds):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(OSError, sqlite3.DatabaseError):
            if holds():
                return True
        time.sleep(0.05)
    return False


def start_a_game(site):
    token = b"x" * 32
    request = (
        b"POST /wordgame/ HTTP/1.0\r\nHost: localhost\r\nCookie: csrftoken=%s\r\nX-CSRFToken: %s"
    )
    with site.send(request % (token, token) + b"\r\n\r\n") as connection:
        assert b" 302 " in connection.recv(100)


@with_signals
@pytest.mark.parametrize("how", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_terminal_stops_it_with_all_in_one_file(sqlite_site, tmp_path, how):
    sqlite_site.start()
    with sqlite_site.stall_upload():
        start_a_game(sqlite_site)
        sqlite_site.stop(getattr(signal, how))
    assert players_in_the_one_file(sqlite_site, tmp_path) == 1
    assert [file.name for file in sqlite_site.data.glob("*.sqlite3*")] == ["puzzles.sqlite3"]
    assert "Traceback" not in sqlite_site.printed()


def test_a_running_site_keeps_its_one_file_current_beside_a_stray_module(sqlite_site, tmp_path):
    (tmp_path / "sudoku.py").write_text("raise SystemExit('the wrong sudoku')", encoding="utf-8")
    sqlite_site.start(cwd=tmp_path)
    start_a_game(sqlite_site)
    assert eventually(lambda: players_in_the_one_file(sqlite_site, tmp_path) == 1)


@with_signals
def test_the_site_outlives_workers_that_die_one_after_another(sqlite_site):
    sqlite_site.start("--workers=1")
    for _ in range(3):
        sqlite_site.kill_workers()
        assert eventually(lambda: sqlite_site.get("/healthz").status == 200)


@with_signals
def test_a_signal_that_interrupts_another_does_not_hang_it():
    granian = server._server("127.0.0.1", 0, 1, outlives_terminal=False)
    # As when the first signal's handler, or the waking main loop, is inside the event.
    with granian.main_loop_interrupt._cond:
        handling = Thread(target=granian.signal_handler_interrupt, daemon=True)
        handling.start()
        handling.join(30)
        assert not handling.is_alive()
    assert granian.interrupt_signal
    assert granian.main_loop_interrupt.wait(30)


def test_no_write_can_race_a_checkpoint(tmp_path):
    holder, copier, writer = (sqlite3.connect(tmp_path / "db", timeout=0) for _ in range(3))
    writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (name)")
    refusals = []

    def write_meanwhile(statement):
        try:
            writer.executescript("INSERT INTO moves VALUES ('racing')")
        except sqlite3.OperationalError as error:
            refusals.append(str(error))

    copier.set_trace_callback(write_meanwhile)
    checkpoints.make(holder, copier)
    assert refusals == ["database is locked"]
    assert b"moves" in (tmp_path / "db").read_bytes()
    for connection in (holder, copier, writer):
        connection.close()
