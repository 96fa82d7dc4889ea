"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.rows import lock
from stats.models import Player
from wordgame import records, series, timing
from wordgame.models import WordGame
from wordgame.rules import game as rules
from wordgame.rules.board import Board

# For this long, an untouched game answers a second request for one just like it.
IMPATIENCE = timedelta(seconds=30)
# A day's game, or one that a friend has played too.
ONLY_TRY = Q(day__isnull=False) | Exists(
    WordGame.objects.filter(series=OuterRef("series")).exclude(pk=OuterRef("pk"))
)


def new_game(
    opening: Mapping[str, Any], player: Player, time_factor: float = 1, return_url: str = ""
) -> WordGame:
    """An unsaved game whose clock starts now."""
    game = WordGame(player=player, return_url=return_url, **opening)
    if not game.tallies:
        game.take_tally()
    game.started_at = timezone.now()
    if not game.setup.practice:
        game.deadline = game.started_at + timedelta(minutes=game.setup.minutes * time_factor)
    return game


def start(opening: series.Opening, player: Player) -> WordGame:
    """The player's one game of the series, begun now unless they have it already."""
    same = player.word_games.filter(series=opening["series"])
    return _save_unless(new_game(opening, player), same.first)


def start_afresh(opening: series.Opening, player: Player, unopened: bool = False) -> WordGame:
    """A game of a new series. Start pressed twice on a slow connection makes only one."""
    game = new_game(opening, player)
    game.paused_at = game.started_at if unopened else None
    shared = WordGame.objects.filter(series=OuterRef("series")).exclude(player=player)
    untouched = WordGame.objects.by_choice().filter(
        ~Exists(shared), player=player, version=0, started_at__gt=timezone.now() - IMPATIENCE
    )

    def twin() -> WordGame | None:
        return next((each for each in untouched if _asked_for(each) == _asked_for(game)), None)

    return _save_unless(game, twin)


def _asked_for(game: WordGame) -> tuple[object, ...]:
    """What the player chose, without what chance did."""
    hunt = [game.hunt.get(key) for key in ("showing", "notes", "left_out")]
    return game.options, game.language, game.day, game.hidden, hunt, game.is_unopened


@transaction.atomic
def _save_unless(game: WordGame, find_earlier: Callable[[], WordGame | None]) -> WordGame:
    lock(game.player)  # A double click waits here.
    if earlier := find_earlier():
        return earlier
    game.save()
    return game


def counts_word(game: WordGame, made_at: datetime) -> bool:
    return game.takes_words and not game.was_over_at(made_at)


def word(game: WordGame, typed: str, made_at: datetime | None = None) -> str:
    """Play a word as of the moment when it was entered, and return it as it is stored."""
    made_at = made_at or timezone.now()
    _refuse_if(not counts_word(game, made_at))
    # It may have waited for a connection while another device paused the game.
    if not (game.paused_at and game.started_at < made_at < game.paused_at):
        _check_not_paused(game)
    state = rules.play_word(game.state, typed)
    game.store(state)
    played = next(reversed(state.found))
    if game.is_over:
        if state.hunt_complete:
            game.finished_at = _last_moment(game, made_at)
        records.amend(game, played)
    elif state.hunt_complete:
        end(game, made_at)
    return played


def note_too_late(game: WordGame, typed: str) -> None:
    """Keep a word for the result to name, if only its lateness kept it from counting."""
    late = next(reversed(rules.play_word(game.state, typed).found))
    game.too_late = list(dict.fromkeys([*game.too_late, late]))[: rules.MAX_WORDS]


def prepare_reroll(seen: WordGame) -> Callable[[WordGame], Board]:
    """Deal the next board before the row is locked, and return the action that brings it in."""
    try:
        _check_reroll(seen)
        board = series.next_board(seen)
    except Refused:
        board = None  # The action refuses too, unless the game has changed.

    def reroll(game: WordGame) -> Board:
        _check_reroll(game)
        ready = board if game.boards == seen.boards else None
        state = rules.reroll(game.state, ready or series.next_board(game))
        game.store(state)
        game.take_tally()
        return state.board

    return reroll


def nudge(game: WordGame) -> str:
    """Give away one more letter of a hidden word, and return the word."""
    _check_in_play(game)
    state = rules.nudge(game.state)
    game.store(state)
    return state.nudged[-1]


def finish(game: WordGame, made_at: datetime | None = None) -> None:
    """Record the game. If its time ran out, words may still be on their way."""
    if not game.is_over:
        if game.paused_at:
            timing.resume(game)
            made_at = None
        game.finished_at = _last_moment(game, made_at or timezone.now())
        records.record(game)


def end(game: WordGame, made_at: datetime | None = None) -> None:
    """Finish at the player's word. Their page sent every word before it, so none can follow."""
    finish(game, made_at)
    game.is_sealed = True


def ask_for_result(game: WordGame) -> None:
    """A page has seen zero, and has sent every word that it had."""
    if game.is_over or game.time_is_up:
        end(game)


def settled(game: WordGame) -> WordGame:
    """The game, with its clock put right, and finished first if its time has run out."""
    if not (game.is_overdue or timing.was_set_back(game)):
        return game
    with moves.changing(WordGame.objects.filter(pk=game.pk)) as locked:
        timing.keep_true(locked)
        finish_if_overdue(locked)
    game.refresh_from_db()
    return game


def finish_if_overdue(game: WordGame) -> None:
    """Asked again under the lock, since a pause may have arrived."""
    if game.is_overdue:
        finish(game)


def discard(game: WordGame) -> None:
    """Throw a game away. One that was the player's only try is ended instead."""
    if game.is_over:
        return
    if game.is_overdue or WordGame.objects.filter(ONLY_TRY, pk=game.pk).exists():
        WordGame.objects.filter(pk=game.pk).finish_each(end)
    else:
        WordGame.objects.running().filter(pk=game.pk).delete()


def _last_moment(game: WordGame, moment: datetime) -> datetime:
    return max(game.started_at, min(filter(None, [moment, game.deadline, game.closes_at])))


def _check_reroll(game: WordGame) -> None:
    _check_in_play(game)
    rules.check_reroll(game.state)


def _check_in_play(game: WordGame) -> None:
    """Help that arrives after the end is never seen, so it is never charged."""
    _refuse_if(game.is_over or game.is_closed or game.time_is_up)
    _check_not_paused(game)


def _check_not_paused(game: WordGame) -> None:
    if game.paused_at:
        raise Refused(_("The game is paused."))


def _refuse_if(too_late: bool) -> None:
    if too_late:
        raise Refused(_("The game was over before your last move arrived, so it didn’t count."))
