"""What players can do (J4–J9).

Every move returns a game that is over or waits for a real choice: drawing, and passing a turn with
nothing to play or exchange, happen on the way.
"""

from dataclasses import replace
from random import Random

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.translation import ngettext
from scrabble.rules.board import Cell
from scrabble.rules.game import TILES_PER_TURN, Action, Event, Game
from scrabble.rules.tiles import draw, holds, pile, without

MAX_EVENTS = 1000  # Far beyond real play. It bounds what endless swapping can store.
MAX_LOOKED_AHEAD = 30  # An uploaded board of tiny words can offer hundreds of cells.


def place(game: Game, letter: str, cell: Cell, rng: Random) -> Game:
    """Cover a cell with a tile from the current player's hand."""
    _check_not_over(game)
    if game.to_exchange:
        raise Refused(_("You can’t play a tile now. Choose what to swap."))
    _check_tile_fits(game, letter, cell)
    return carry_on(cover(game, cell), rng)


def exchange(game: Game, tiles: str, rng: Random) -> Game:
    """Swap the chosen tiles for new ones, which ends the turn."""
    _check_not_over(game)
    if not game.to_exchange:
        raise Refused(_("You have a tile that fits, so you can’t swap. Look for its place."))
    if len(tiles) != game.to_exchange:
        raise Refused(
            ngettext(
                "Choose %(count)d tile to swap.",
                "Choose %(count)d tiles to swap.",
                game.to_exchange,
            )
            % {"count": game.to_exchange}
        )
    if not holds(game.hand, tiles):
        raise Refused(_("You can only swap tiles from your own hand."))
    game = _give_back(_draw(game, len(tiles), rng), game.turn, tiles)
    game = _note(game, Event(game.turn, Action.EXCHANGED, pile(tiles)))
    return carry_on(_next_turn(_mark_skipped(game, False), rng), rng)


def skip(game: Game, rng: Random) -> Game:
    """End the turn of an absent player.

    The second time running, their tiles go back to the pool: the others may need them to finish.
    """
    _check_not_over(game)
    if not game.to_exchange:
        game = _draw(game, game.played, rng)
    returned = game.hand if game.seats[game.turn].skipped else ""
    game = _mark_skipped(_give_back(game, game.turn, returned), True)
    game = _note(game, Event(game.turn, Action.SKIPPED, returned))
    return carry_on(_next_turn(game, rng), rng)


def leave(game: Game, number: int, rng: Random, *, removed: bool = False) -> Game:
    """Take a player out of the game, and put their tiles back in the pool."""
    _check_not_over(game)
    if game.seats[number].left:
        raise Refused(_("That player has already left."))
    game = _give_back(game, number, game.seats[number].hand)
    game = game.with_seat(number, replace(game.seats[number], left=True))
    game = _note(game, Event(number, Action.REMOVED if removed else Action.LEFT))
    return carry_on(_next_turn(game, rng), rng) if number == game.turn else game


def stand_in(game: Game) -> Game:
    """Note, once, that the moves of the seat whose turn it is are the computer's from here on."""
    if game.replaced_at(game.turn) is not None:
        return game
    return _note(game, Event(game.turn, Action.REPLACED))


def cover(game: Game, cell: Cell) -> Game:
    """Lay the tile for a playable cell and score it, without moving the turn on."""
    letter, covered = game.board.letters[cell], game.covered | {cell}
    finished = tuple(
        word.text for word in game.board.words_through[cell] if covered.issuperset(word.cells)
    )
    seat = game.seats[game.turn]
    seat = replace(
        seat, hand=without(seat.hand, letter), words=seat.words + finished, skipped=False
    )
    game = replace(game.with_seat(game.turn, seat), covered=covered, played=game.played + 1)
    return _note(game, Event(game.turn, Action.PLACED, letter, cell, finished))


def offers(game: Game) -> dict[Cell, list[Cell]]:
    """Each cell that can be covered now, with those that can follow it in the same turn."""
    looks_ahead = game.played + 1 < TILES_PER_TURN and len(game.playable) <= MAX_LOOKED_AHEAD
    return {cell: cover(game, cell).playable if looks_ahead else [] for cell in game.playable}


def carry_on(game: Game, rng: Random) -> Game:
    """Do everything that needs no choice."""
    while not game.is_over and not game.playable:
        game = _draw(game, game.played, rng)
        if count := min(TILES_PER_TURN - game.played, len(game.pool), len(game.hand)):
            return replace(game, to_exchange=count)
        if game.hand and not game.played:
            game = _note(game, Event(game.turn, Action.PASSED))
        game = _next_turn(game, rng)
    return game


def _check_not_over(game: Game) -> None:
    if game.is_over:
        raise Refused(_("This game is over."))


def _check_tile_fits(game: Game, letter: str, cell: Cell) -> None:
    needed = game.board.letters.get(cell)
    names = {"letter": letter, "needed": needed, "position": cell.label}
    if needed is None:
        raise Refused(_("There is no letter at %(position)s.") % names)
    if cell in game.covered:
        raise Refused(_("That letter is already covered."))
    if letter != needed:
        raise Refused(_("That square needs the letter %(needed)s, not %(letter)s.") % names)
    if letter not in game.hand:
        raise Refused(_("You have no %(letter)s in your hand.") % names)
    if cell not in game.next_cells:
        raise Refused(_("Cover the earlier letters of that word first."))


def _next_turn(game: Game, rng: Random) -> Game:
    game = replace(game, played=0, to_exchange=0, turns_taken=game.turns_taken + 1)
    if game.is_over:
        return game
    game = replace(game, turn=(game.turn + 1) % len(game.seats))
    if game.seats[game.turn].left:
        return _next_turn(game, rng)
    return game if game.hand else _draw(game, game.hand_size, rng)


def _draw(game: Game, count: int, rng: Random) -> Game:
    drawn, pool = draw(game.pool, count, rng)
    seat = replace(game.seats[game.turn], hand=pile(game.hand + drawn))
    return replace(game.with_seat(game.turn, seat), pool=pool)


def _give_back(game: Game, number: int, tiles: str) -> Game:
    seat = replace(game.seats[number], hand=without(game.seats[number].hand, tiles))
    return replace(game.with_seat(number, seat), pool=pile(game.pool + tiles))


def _mark_skipped(game: Game, skipped: bool) -> Game:
    return game.with_seat(game.turn, replace(game.seats[game.turn], skipped=skipped))


def _note(game: Game, event: Event) -> Game:
    """Log an event. Of those before the last MAX_EVENTS, only finished words are kept."""
    log = (*game.log, event)
    older, recent = log[:-MAX_EVENTS], log[-MAX_EVENTS:]
    return replace(game, log=(*(old for old in older if old.words), *recent))
