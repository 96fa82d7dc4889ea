"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.refusal import Gone, Refused
from puzzles.rows import lock
from puzzles.serving.pacing import let_others_by
from stats.models import GameQuerySet, Player, Settings
from stats.throttling.limits import NEW_GAMES
from sudoku import daily, records, timing
from sudoku.models import SudokuGame
from sudoku.rules import board as boards
from sudoku.rules import game as rules
from sudoku.rules.dealing import deal
from sudoku.rules.grid import NINE, Grid, Shape, to_line
from sudoku.rules.lessons import Advice
from sudoku.rules.levels import Level, grade
from sudoku.rules.solver import only_solution
from sudoku.rules.wording import cell_name

# What a game takes from its player's settings, and can change in play.
SETTINGS = ("clear_notes", "mark_clashes", "hide_clock", "number_first")


def new_game(
    player: Player, settings: Settings, level: Level, givens: Grid, **fields: Any
) -> SudokuGame:
    """An unsaved game, with the settings that it will keep."""
    state = rules.new_game(givens, only_solution(givens))
    chosen = {name: getattr(settings, name) for name in SETTINGS}
    if state.is_small:
        chosen |= {"mark_clashes": True, "hide_clock": True}
    else:
        chosen["keen_tools"], fields["pictures"] = settings.keen_tools, False
        if settings.fill_notes:
            state = rules.with_board(state, boards.fill_notes(state.board))
    game = SudokuGame(
        player=player,
        level=level,
        givens=to_line(givens),
        solution=to_line(state.solution),
        **chosen | fields,
    )
    game.store(state)
    return game


def start(player: Player, level: Level, shape: Shape = NINE, pictures: bool = False) -> SudokuGame:
    NEW_GAMES.spend(player.pk)
    givens = deal(level, Random(), shape)
    game = new_game(player, Settings.of(player), level, givens, pictures=pictures)
    game.save(force_insert=True)
    return game


def start_daily(player: Player, level: Level, day: date) -> SudokuGame:
    """The puzzle that everyone gets that day. A player has one go at it."""
    game = new_game(player, Settings.of(player), level, daily.puzzle_of(day, level), day=day)
    with transaction.atomic():
        lock(player)  # Two tabs must not start two.
        if begun := daily.go_at(day, level, player):
            return begun
        NEW_GAMES.spend(player.pk)
        game.save(force_insert=True)
    return game


def start_imported(player: Player, givens: Grid, pictures: bool = False) -> SudokuGame:
    NEW_GAMES.spend(player.pk)
    settings = Settings.of(player)
    game = new_game(player, settings, grade(givens), givens, imported=True, pictures=pictures)
    game.save(force_insert=True)
    return game


def edit(game: SudokuGame, change: Callable[[boards.Board], boards.Board]) -> None:
    state = _in_play(game)
    _store(game, rules.with_board(state, change(state.board)))


def enter(game: SudokuGame, cell: int, digit: int) -> None:
    edit(game, lambda board: boards.enter(board, cell, digit, tidy=game.clear_notes))


def note(game: SudokuGame, cell: int, digit: int) -> None:
    edit(game, lambda board: boards.note(board, cell, digit))


def hint(game: SudokuGame) -> str:
    before = _in_play(game)
    _store(game, rules.hint(before, tidy=game.clear_notes))
    cell = before.unsolved[0]
    digit, square = game.symbols[before.solution[cell] - 1], cell_name(cell, game.shape)
    facts = {"digit": digit, "square": square}
    return "" if game.is_over else _("%(digit)s goes in %(square)s.") % facts


def look_ahead(game: SudokuGame) -> boards.Board:
    """Search before the row is locked. On the board returned, `explain` and `follow` needn't."""
    rules.next_advice(game.state, let_others_by)
    return game.state.board


def advice_on_show(game: SudokuGame) -> Advice | None:
    return None if game.is_paused else rules.advice_on_show(game.state, let_others_by)


def explain(game: SudokuGame) -> None:
    game.store(rules.explain(_in_play(game), let_others_by))


def follow(game: SudokuGame) -> None:
    _store(game, rules.follow(_in_play(game), tidy=game.clear_notes, pause=let_others_by))


def submit(game: SudokuGame) -> str:
    game.store(rules.submit(_in_play(game)))
    if game.state.solved:
        finish(game)
        return ""
    count = len(game.state.marked)
    return ngettext(
        "Not quite! Try the marked square again.",
        "Not quite! Try the %(count)d marked squares again.",
        count,
    ) % {"count": count}


def pause(game: SudokuGame) -> None:
    game.check_running()
    timing.stop(game)


def resume(game: SudokuGame) -> None:
    """The clock starts now, however long this move waited, since only now does the board show."""
    game.check_running()
    if game.is_paused or game.is_away:
        game.running_since, game.is_away = timezone.now(), False


def settings_of(game: SudokuGame) -> tuple[str, ...]:
    """The settings that can change during this game."""
    return ("pictures", "number_first") if game.state.is_small else (*SETTINGS, "keen_tools")


def change_setting(game: SudokuGame, option: str, on: bool) -> None:
    game.check_running()
    if option not in settings_of(game):
        raise Refused(_("There is no such option."))
    setattr(game, option, on)


def finish(game: SudokuGame) -> None:
    """End and record a game, solved or not."""
    game.check_running()
    timing.stop(game)
    game.finished_at = timezone.now()
    records.record(game)


def collect(game: SudokuGame) -> None:
    """End a game from outside. A board that is all right counts, though it was not submitted."""
    if not game.state.unsolved:
        game.store(rules.submit(game.state))
        game.moved_at = game.running_since  # The clock stops at the last move.
    finish(game)


def discard(player_games: GameQuerySet[SudokuGame]) -> None:
    """Throw games away unrecorded. A day's puzzle has only one go, so that is given up instead."""
    unfinished = player_games.unfinished()
    if not unfinished.exists():
        raise Gone(_("That game has already been finished or discarded."))
    unfinished.filter(day=None).delete()
    unfinished.finish_each(finish)


def _store(game: SudokuGame, state: rules.Game) -> None:
    """A small grid needs no Submit: it ends as soon as it is right."""
    game.store(state)
    if state.is_small and not state.unsolved:
        collect(game)


def _in_play(game: SudokuGame) -> rules.Game:
    """The state to make a move on."""
    game.check_in_time()
    if not timing.admit(game):
        raise Refused(_("The game is paused. Press Carry on first."))
    return game.state
