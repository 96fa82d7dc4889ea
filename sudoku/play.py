"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.refusal import Refused
from stats.models import Player, Settings
from stats.throttling.limits import NEW_GAMES
from sudoku import records
from sudoku.models import SudokuGame
from sudoku.rules import board as boards
from sudoku.rules import game as rules
from sudoku.rules.dealing import deal
from sudoku.rules.grid import Grid, to_line
from sudoku.rules.levels import Level, grade
from sudoku.rules.solver import only_solution
from sudoku.rules.wording import cell_name

OPTIONS = ("clear_notes", "mark_clashes", "hide_clock", "number_first")


def new_game(
    player: Player, settings: Settings, level: Level, givens: Grid, **fields: Any
) -> SudokuGame:
    """An unsaved game, with the settings that it will keep."""
    state = rules.new_game(givens, only_solution(givens))
    if settings.fill_notes:
        state = rules.with_board(state, boards.fill_notes(state.board))
    game = SudokuGame(
        player=player,
        level=level,
        givens=to_line(givens),
        solution=to_line(state.solution),
        **{option: getattr(settings, option) for option in OPTIONS},
        **fields,
    )
    game.store(state)
    return game


def start(player: Player, level: Level) -> SudokuGame:
    NEW_GAMES.spend(player.pk)
    game = new_game(player, Settings.of(player), level, deal(level, Random()))
    game.save(force_insert=True)
    return game


def start_daily(player: Player, level: Level, day: date) -> SudokuGame:
    """The puzzle that everyone gets that day. A player has one go at it."""
    givens = deal(level, Random(f"{day} {level}"))
    game = new_game(player, Settings.of(player), level, givens, day=day)
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player.pk)  # Two tabs must not start two.
        if begun := player.sudoku_games.filter(day=day, level=level).first():
            return begun
        game.save(force_insert=True)
    return game


def start_imported(player: Player, givens: Grid) -> SudokuGame:
    NEW_GAMES.spend(player.pk)
    game = new_game(player, Settings.of(player), grade(givens), givens, imported=True)
    game.save(force_insert=True)
    return game


def edit(game: SudokuGame, change: Callable[[boards.Board], boards.Board]) -> None:
    state = _in_play(game)
    game.store(rules.with_board(state, change(state.board)))


def enter(game: SudokuGame, cell: int, digit: int) -> None:
    edit(game, lambda board: boards.enter(board, cell, digit, tidy=game.clear_notes))


def note(game: SudokuGame, cell: int, digit: int) -> None:
    edit(game, lambda board: boards.note(board, cell, digit))


def hint(game: SudokuGame) -> str:
    before = _in_play(game)
    game.store(rules.hint(before, tidy=game.clear_notes))
    cell = before.unsolved[0]
    facts = {"digit": before.solution[cell], "square": cell_name(cell)}
    return _("%(digit)d goes in %(square)s.") % facts


def explain(game: SudokuGame) -> None:
    game.store(rules.explain(_in_play(game)))


def follow(game: SudokuGame) -> None:
    game.store(rules.follow(_in_play(game), tidy=game.clear_notes))


def submit(game: SudokuGame) -> str:
    game.store(rules.submit(_in_play(game)))
    if game.state.solved:
        finish(game)
        return ""
    count = len(game.state.marked)
    return ngettext(
        "Not quite! Try the %(count)d marked square again.",
        "Not quite! Try the %(count)d marked squares again.",
        count,
    ) % {"count": count}


def pause(game: SudokuGame) -> None:
    game.check_running()
    _stop_clock(game)


def resume(game: SudokuGame) -> None:
    game.check_running()
    game.running_since = game.running_since or timezone.now()


def set_option(game: SudokuGame, option: str, on: bool) -> None:
    game.check_running()
    if option not in OPTIONS:
        raise Refused(_("There is no such option."))
    setattr(game, option, on)


def finish(game: SudokuGame) -> None:
    """End and record a game, solved or not."""
    game.check_running()
    _stop_clock(game)
    game.finished_at = timezone.now()
    records.record(game)


def collect(game: SudokuGame) -> None:
    """End a game from outside. A board that is all right counts, though it was not submitted."""
    if not game.state.unsolved:
        game.store(rules.submit(game.state))
    finish(game)


def _stop_clock(game: SudokuGame) -> None:
    game.time_banked, game.running_since = game.time_played(timezone.now()), None


def _in_play(game: SudokuGame) -> rules.Game:
    """The state to make a move on. The move winds the clock, which may have run down."""
    game.check_running()
    if game.is_paused:
        raise Refused(_("The game is paused. Press Carry on first."))
    now = timezone.now()
    game.time_banked, game.running_since = game.time_played(now), now
    return game.state
