"""The jobs that run inside the site: enrolling before a run, and reading what it stored."""

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.test import Client

from classroom import enrolment
from classroom.models import Teacher
from puzzles import datadir
from puzzles.words.shipped import shipped_lists
from scrabble.models import ScrabbleGame
from stats.lists.keeping import keep
from stats.models import GameRecord
from sudoku.models import SudokuGame
from tests.benchmarks.classroom.teachers import BUILDER, PASSWORD
from wordgame.models import WordGame
from wordgame.spelling.models import SpellingGame


def enrol(sizes):
    """Make a class of each size, with a teacher who is signed in."""
    datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY)
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        Teacher.objects.create_user(BUILDER, PASSWORD, is_host=True)
        return [enrol_class(number, size) for number, size in enumerate(sizes)]


def enrol_class(number, size):
    teacher = Teacher.objects.create(username=f"teacher{number}")
    school_class = enrolment.create_class(teacher, f"Class {number}")
    pupils = [enrolment.add_pupil(school_class, f"Pupil {seat}") for seat in range(size)]
    client = Client()
    client.force_login(teacher)
    return {
        "id": school_class.pk,
        "list": keep(teacher.player, "Week 1", shipped_lists()["often-misspelt"].entries).pk,
        "session": client.session.session_key,
        "secrets": [pupil.secret for pupil in pupils],
    }


def stored_moves():
    """For each game, a trace of every move that it holds."""
    return {
        str(game.pk): read(game) for model, read in READERS.items() for game in model.objects.all()
    }


def half_finished_games():
    """Games that are over without a record, or recorded without being over."""
    over = {game.pk for model in READERS for game in model.objects.exclude(finished_at=None)}
    return list(map(str, over ^ set(GameRecord.objects.values_list("game_id", flat=True))))


def _words(game):
    return [word for word, _board in game.found] + ["reroll"] * game.state.rerolls


def _digits(game):
    board = game.state.board
    digits = [f"{d} in {cell}" for cell, d in enumerate(board.digits) if d != board.givens[cell]]
    return digits + ["note"] * (len(board.undos) - len(digits)) + ["solved"] * game.state.solved


def _tiles(game):
    """Every change that was neither a tile nor the teacher's ending was an exchange."""
    cells = [cell.label for cell in game.state.covered]
    was_stopped = game.is_over and not game.state.is_over
    return cells + ["exchange"] * (game.version - len(cells) - was_stopped)


def _tries(game):
    return [typed for go in game.state.goes for typed in (*go.misses, go.answer) if typed]


READERS = {SpellingGame: _tries, WordGame: _words, SudokuGame: _digits, ScrabbleGame: _tiles}
