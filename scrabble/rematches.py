"""Playing again at the same table."""

from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from scrabble import play, tables
from scrabble.models import Occupant, ScrabbleGame
from stats.throttling.limits import NEW_GAMES


def latest(me: Occupant) -> Occupant:
    """My seat in the last finished game of a run of rematches, as far as I had one."""
    while me.player_key and (game := me.game.rematch) and game.is_over:
        if (later := game.occupant_for(me.player_key)) is None:
            break
        me = later
    return me


def may_rematch(me: Occupant) -> bool:
    game = me.game
    if not game.is_over or game.is_set or me.has_left:
        return False
    return game.rematch is None or any(
        me.shares_device(each) and not each.has_left for each in game.rematch.seating
    )


def rematch(me: Occupant) -> ScrabbleGame:
    """The same board and table, and the next seat starts. Whoever asks second joins the first."""
    game = me.game
    if not may_rematch(me):
        raise Refused(_("This game can’t be played again from here."))
    if game.rematch is None:
        NEW_GAMES.spend(me.player_id)
        stayed = [each for each in game.seating if not each.has_left]
        first = next((i for i, each in enumerate(stayed) if each.seat > game.first_seat), 0)
        occupants = [
            Occupant(
                player_id=each.player_id,
                given_name=each.given_name,
                computer=each.computer,
                helper=each.helper,
                awaited=each.player_id is not None and not me.shares_device(each),
            )
            for each in stayed
        ]
        game.rematch = play.start(
            game.state.board, game.board_name, tables.with_an_opponent(occupants), first_seat=first
        )
    return game.rematch


def sit_down_again(me: Occupant) -> None:
    """Whoever asks for a rematch is back, even if the computer finished their last game."""
    if me.game.is_over:
        return
    tables.arrive(me)
    for occupant in me.own_seats:
        if occupant.computer and not occupant.has_left:
            tables.come_back(me, occupant)
