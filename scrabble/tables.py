"""Who sits at a table: inviting, joining, leaving, and what a host can do about absent players."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.rows import unused
from puzzles.web.codes import new_code
from scrabble import play
from scrabble.boards.library import Choice
from scrabble.models import WITH_OCCUPANTS, Occupant, ScrabbleGame
from scrabble.rules import turns
from scrabble.rules.computer import Level
from scrabble.rules.dealing import deal
from stats.models import Pairing, Player, Settings


def wants_helper(player: Player) -> bool:
    return Settings.of(player).outline_playable_cells


@transaction.atomic
def open_table(choice: Choice, occupants: Sequence[Occupant]) -> ScrabbleGame:
    has_vacancy = any(each.is_vacant for each in occupants)
    code = unused(new_code, ScrabbleGame.objects.all(), "code") if has_vacancy else None
    return play.start(choice.board, choice.name, occupants, code=code)


def share(game: ScrabbleGame, player: Player | None, partner: Player | None) -> None:
    """Seat a pair at a new table at once, so that it shows both names before their first move."""
    if player and partner and not game.is_over and partner.pk not in game.credited(player.pk):
        Pairing.objects.create(game_id=game.pk, player=player, partner=partner)


def vacancy(game: ScrabbleGame) -> Occupant:
    if game.is_over:
        raise Refused(_("That game is over. Ask your friend to make a new table."))
    for occupant in game.seating:
        if occupant.is_vacant:
            return occupant
    raise Refused(_("That table is full. Ask your friend to make a new one."))


def join(game: ScrabbleGame, player: Player, name: str) -> None:
    if game.occupant_for(player.key) is None:
        _seat(vacancy(game), player, given_name=name, helper=wants_helper(player))


def skip(me: Occupant, absent: Occupant) -> None:
    """The host may skip at once. The others must wait first, but then the host counts as away."""
    game = me.game
    if game.is_filling or absent is not game.current:
        raise Refused(_("It’s not %(name)s’s turn now.") % {"name": absent.name})
    if me.is_host:
        play.move_on(game, turns.skip(game.state, play.rng))
    elif me.is_present and play.patience_left(game) <= timedelta():
        play.move_by_itself(game)
    else:
        raise Refused(_("Give %(name)s a little more time.") % {"name": absent.name})


def hand_to_computer(me: Occupant, absent: Occupant) -> None:
    _check_host(me)
    _change(absent, computer=absent.computer or Level.EASY, away=False)


def come_back(me: Occupant, occupant: Occupant) -> None:
    if not me.shares_device(occupant) or occupant.has_left:
        raise Refused(_("That isn’t your seat."))
    _change(occupant, computer="", away=False)


def remove(me: Occupant, occupant: Occupant) -> None:
    _check_host(me)
    if not me.game.is_filling:
        withdraw(occupant)
    elif me.shares_device(occupant):
        raise Refused(_("That is your own seat."))
    elif occupant.is_vacant:
        _take_seat_away(occupant)
    else:
        _vacate(occupant)


def leave(me: Occupant) -> None:
    """Take everyone at this device out of the game."""
    game = me.game
    if game.is_set:
        raise Refused(_("Only your teacher can take you out of this game."))
    if not game.is_filling:
        for occupant in me.own_seats:
            withdraw(occupant, by_choice=True)
    elif me.is_host:
        raise Refused(_("This is your table. You can close it instead."))
    else:
        _vacate(me)


def withdraw(occupant: Occupant, *, by_choice: bool = False) -> None:
    game = occupant.game
    if not (game.is_over or occupant.has_left):
        play.move_on(game, turns.leave(game.state, occupant.seat, play.rng, removed=not by_choice))


def end(me: Occupant) -> None:
    _check_host(me)
    if me.game.is_filling:
        raise Refused(_("The game has not begun yet."))
    play.finish(me.game)


def close(me: Occupant) -> None:
    """Give up a table that nobody has played at. It leaves no record."""
    _check_host(me)
    if not me.game.is_filling:
        raise Refused(_("Everyone has joined, so the game has begun."))
    me.game.delete()


def discard(me: Occupant) -> None:
    """Throw away a table that is this device's own, or else leave it to the others."""
    game = me.game
    if game.is_over:
        return
    if not game.is_set and (game.has_one_device or (game.is_filling and me.is_host)):
        game.delete()
    else:
        with moves.changing(ScrabbleGame.objects.filter(pk=game.pk)) as game:
            leave(game.seating[me.seat])


def arrive(me: Occupant) -> None:
    """From now on the game is this device's too, and goes in its statistics."""
    for occupant in me.own_seats:
        if occupant.awaited:
            occupant.awaited = False
            occupant.save()


def set_helper(me: Occupant, on: bool) -> None:
    for occupant in me.own_seats:
        occupant.helper = on
        occupant.save()


def with_an_opponent(occupants: list[Occupant]) -> list[Occupant]:
    return occupants if len(occupants) > 1 else [*occupants, Occupant(computer=Level.EASY)]


def _check_host(me: Occupant) -> None:
    if not me.is_host:
        raise Refused(_("Only the host can do that."))


def _change(occupant: Occupant, **fields: object) -> None:
    game = occupant.game
    holds_up_the_table = game.is_filling or occupant is game.current
    _restart_clock_in_lobby(game)
    for name, value in fields.items():
        setattr(occupant, name, value)
    occupant.save()
    if holds_up_the_table:
        game.moved_at = timezone.now()
    play.schedule(game)


def _restart_clock_in_lobby(game: ScrabbleGame) -> None:
    """A game's time runs from the last change in its lobby, which is the one that begins it."""
    if game.is_filling:
        game.started_at = timezone.now()


def _vacate(occupant: Occupant) -> None:
    _seat(occupant, None, given_name="", computer="")


def _seat(occupant: Occupant, player: Player | None, **fields: object) -> None:
    key, name = (player.key, player.name) if player else (None, None)
    _change(occupant, player=player, player_key=key, player_name=name, **fields)


def _take_seat_away(vacant: Occupant) -> None:
    game = vacant.game
    _restart_clock_in_lobby(game)
    state = deal(game.state.board, len(game.seating) - 1, play.rng)
    game.seating.remove(vacant)
    vacant.delete()
    for seat, occupant in enumerate(game.seating):
        occupant.seat = seat
        occupant.save()
    play.move_on(game, state)


def unfinished_tables(player: Player) -> list[ScrabbleGame]:
    games = ScrabbleGame.objects.unfinished().filter(pk__in=player.scrabble_seats.values("game"))
    # Only a table's position knows who has left it, so the database can't do this part.
    return [
        game
        for game in games.prefetch_related(WITH_OCCUPANTS)
        if any(each.player_id == player.pk and not each.has_left for each in game.seating)
    ]
