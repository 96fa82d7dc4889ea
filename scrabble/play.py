"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import SystemRandom

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from scrabble import records
from scrabble.models import Occupant, ScrabbleGame
from scrabble.rules import computer, turns
from scrabble.rules import game as rules
from scrabble.rules.board import Board, Cell
from scrabble.rules.dealing import deal

# Long enough for a child to follow the computer's tiles, and to read what a word means.
PAUSE = timedelta(seconds=0.8)
PAUSE_AFTER_A_WORD = timedelta(seconds=1.8)
# How long a player may keep the others waiting.
PATIENCE = timedelta(seconds=90)

rng = SystemRandom()


def start(
    board: Board,
    board_name: str,
    occupants: Sequence[Occupant],
    *,
    first_seat: int = 0,
    code: str | None = None,
    return_url: str = "",
) -> ScrabbleGame:
    """Seat the occupants in their order, and deal. Call it in a transaction."""
    game = ScrabbleGame(
        board=board.to_json(),
        board_name=board_name,
        first_seat=first_seat,
        code=code,
        return_url=return_url,
    )
    for seat, occupant in enumerate(occupants):
        occupant.game, occupant.seat = game, seat
    game.seating = list(occupants)
    move_on(game, deal(board, len(occupants), rng, first_seat))
    game.save()
    Occupant.objects.bulk_create(occupants)
    return game


def place(me: Occupant, letter: str, cell: Cell, meant_for: str = "") -> None:
    _check_turn(me, meant_for)
    _move_tiles(me.game, turns.place(me.game.state, letter, cell, rng))


def exchange(me: Occupant, tiles: str, meant_for: str = "") -> None:
    _check_turn(me, meant_for)
    _move_tiles(me.game, turns.exchange(me.game.state, tiles, rng))


def check_same_turn(game: ScrabbleGame, meant_for: str) -> None:
    """A move that comes late must not be played in a later turn, which may be someone else's."""
    if meant_for and meant_for != str(game.state.turns_taken):
        raise Refused(_("That turn was already over, so your move wasn’t played."))


def patience_left(game: ScrabbleGame) -> timedelta:
    """Until the player whose turn it is has kept the others waiting too long."""
    return game.moved_at + PATIENCE * game.current.time_factor - timezone.now()


def is_due(watcher: Occupant) -> bool:
    """Whether the table should move by itself. Only someone who waits can run out of patience."""
    game = watcher.game
    now = timezone.now()
    if game.due_at is None or game.due_at > now or game.is_closed:
        return False
    if (due_at := _due_at(game)) is None or due_at > now:  # A seat may have changed since.
        return False
    return not game.current.is_present or (watcher.is_present and not watcher.may_move)


def move_by_itself(game: ScrabbleGame) -> None:
    """Make one move for the computer, or skip a player who isn't there."""
    if game.current.computer:
        state = turns.stand_in(game.state) if game.current.stands_in else game.state
        _move_tiles(game, computer.move(state, computer.Level(game.current.computer), rng))
    else:
        game.current.away = True
        game.current.save()
        move_on(game, turns.skip(game.state, rng))


def move_on(game: ScrabbleGame, state: rules.Game) -> None:
    """Keep a new state, and end the game if it is over or only computers are left."""
    game.store(state)
    game.moved_at = timezone.now()
    schedule(game)
    if state.is_over or not any(each.player_id and not each.has_left for each in game.seating):
        finish(game)


def schedule(game: ScrabbleGame) -> None:
    """Note when the table next moves by itself, so that until then a poll reads nothing else."""
    game.due_at = _due_at(game)


def finish(game: ScrabbleGame) -> None:
    game.finished_at, game.due_at, game.code = timezone.now(), None, None
    for key in {each.player_key for each in game.seating if each.player_key}:
        if (occupant := game.occupant_for(key)) and not occupant.awaited:
            records.record(occupant)


def _move_tiles(game: ScrabbleGame, state: rules.Game) -> None:
    game.extend_trail()
    move_on(game, state)


def _due_at(game: ScrabbleGame) -> datetime | None:
    if game.is_over or game.is_filling or all(each.away or each.has_left for each in game.seating):
        return None
    if not game.current.is_present:
        after_a_word = game.state.log and game.state.log[-1].words
        return game.moved_at + (PAUSE_AFTER_A_WORD if after_a_word else PAUSE)
    if game.is_set and not game.has_one_device:
        return game.moved_at + PATIENCE * game.current.time_factor
    return None


def _check_turn(me: Occupant, meant_for: str) -> None:
    if me.game.is_filling:
        raise Refused(_("The game begins when everyone has joined."))
    if not me.may_move:
        name = me.game.current.name
        raise Refused(_("It’s not your turn. Wait for %(name)s to play.") % {"name": name})
    if meant_for and meant_for != _moment(me.game.state):
        raise Refused(_("The game has moved on. Have another look."))


def _moment(state: rules.Game) -> str:
    """Names a point in a game. Of two moves meant for one moment, only the first is played."""
    return f"{state.turn}.{len(state.covered)}"
