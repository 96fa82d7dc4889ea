"""A game in words: what to do now, what just happened, and who won."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzles.words.definitions import define
from puzzles.words.languages import ENGLISH
from scrabble.models import COMPUTER_NAMES, Occupant, ScrabbleGame, unnamed
from scrabble.rules.board import Word
from scrabble.rules.game import Action, Event

STANDING_IN = gettext_lazy("%(player)s left, so %(computer)s plays for them.")

_define = lru_cache(maxsize=1024)(define)


class Line(NamedTuple):
    number: int
    seat: int
    text: str


class FinishedWord(NamedTuple):
    seat: int
    name: str
    text: str
    meaning: str
    written: str = ""
    language: str = ENGLISH


def whose_turn(me: Occupant) -> str:
    """For the tab's title. People who share a device are called by name."""
    game = me.game
    if me.may_move and len(me.own_seats) == 1:
        return _("Your turn")
    return _("%(name)s’s turn") % {"name": game.current.name}


def what_to_do(me: Occupant) -> str:
    state, current = me.game.state, me.game.current
    if me.was_removed:
        return _("You were taken out of this game, but you can watch.")
    if me.has_left:
        return _("You have left this game, but you can watch.")
    if me.computer:
        return _("The computer is playing for you.")
    if me.away:
        return _("Your turns are being skipped.")
    if not me.may_move:
        return standing_in(current) or (
            _("Wait for the computer.") if current.computer else _("Wait for their move.")
        )
    if state.to_exchange and state.played:  # The tile just drawn may fit, but must wait.
        return _("You played one tile. Now pick 1 to swap.")
    if state.to_exchange:
        return ngettext(
            "No tile fits. Pick %(count)d to swap.",
            "No tile fits. Pick %(count)d to swap.",
            state.to_exchange,
        ) % {"count": state.to_exchange}
    return _("Play one more tile.") if state.played else _("Pick a tile, then its place.")


def standing_in(occupant: Occupant) -> str:
    """Why the computer has a deleted player's seat. For any other seat, nothing."""
    return _about_stand_in(occupant, str(STANDING_IN))


def seat_label(occupant: Occupant) -> str:
    return _about_stand_in(occupant, _("%(computer)s, for %(player)s")) or occupant.name


def _about_stand_in(occupant: Occupant, text: str) -> str:
    if occupant.stands_in and occupant.is_computers_own:
        return text % _stand_in_names(occupant.seat)
    return ""


def _stand_in_names(seat: int) -> dict[str, str]:
    return {"player": unnamed(seat), "computer": str(COMPUTER_NAMES[seat])}


def _mover(game: ScrabbleGame, number: int) -> str:
    """Who made an event of the log. A deleted player's moves never pass for the computer's."""
    occupant = game.seating[game.state.log[number].seat]
    if not occupant.stands_in:
        return occupant.name
    replaced_at = game.state.replaced_at(occupant.seat)
    is_computer = replaced_at is not None and number > replaced_at
    return _stand_in_names(occupant.seat)["computer" if is_computer else "player"]


def log(game: ScrabbleGame, start: int = 0) -> list[Line]:
    """The moves from number `start` on, oldest first."""
    events = enumerate(game.state.log[start:], start)
    return [Line(number, event.seat, _tell(game, number)) for number, event in events]


def news(game: ScrabbleGame) -> str:
    """The latest turn, or the meaning of a word that it finished."""
    events = game.state.log
    latest = range(len(events))[-2:][::-1]
    turn = list(takewhile(lambda number: events[number].seat == events[-1].seat, latest))
    for number in turn:
        if words := words_of(game, events[number]):
            meanings = (_explain(game, word) for word in words)
            return " ".join([_praise(_mover(game, number), words), *filter(None, meanings)])
    return " ".join(_tell(game, number) for number in reversed(turn))


def finished_words(game: ScrabbleGame) -> list[FinishedWord]:
    """Newest first."""
    return [
        FinishedWord(
            event.seat,
            _mover(game, number),
            word.shown,
            _meaning(game, word),
            word.written,
            game.state.board.language,
        )
        for number, event in reversed(list(enumerate(game.state.log)))
        if event.words
        for word in words_of(game, event)
    ]


def verdict(game: ScrabbleGame) -> str:
    if not game.state.is_complete:
        return _("The game ended early")
    winners = [game.seating[seat] for seat in game.state.winners]
    people = sum(len(each.names) for each in winners)
    return ngettext("%(names)s wins!", "%(names)s share the win!", people) % {
        "names": _listed([each.name for each in winners])
    }


def applause(me: Occupant) -> str:
    """For whoever has a device to themselves, whether or not they won."""
    count = me.game.state.seats[me.seat].points
    if len(me.own_seats) > 1 or not count:
        return ""
    return ngettext("You finished %(count)d word!", "You finished %(count)d words!", count) % {
        "count": count
    }


def _tell(game: ScrabbleGame, number: int) -> str:
    event = game.state.log[number]
    match event.action:
        case Action.REPLACED:
            return STANDING_IN % _stand_in_names(event.seat)
        case Action.PLACED if event.words:
            sentence = _("%(name)s put %(tiles)s on %(position)s and finished %(words)s.")
        case Action.PLACED:
            sentence = _("%(name)s put %(tiles)s on %(position)s.")
        case Action.EXCHANGED:
            sentence = _("%(name)s swapped %(tiles)s.")
        case Action.PASSED:
            sentence = _("%(name)s had no tile that fits.")
        case Action.SKIPPED if event.tiles:
            sentence = _("%(name)s was skipped again. Their tiles went back to the pool.")
        case Action.SKIPPED:
            sentence = _("%(name)s was skipped.")
        case Action.LEFT:
            sentence = _("%(name)s left the game.")
        case Action.REMOVED:
            sentence = _("%(name)s was taken out of the game.")
    return sentence % {
        "name": _mover(game, number),
        "tiles": _listed(event.tiles),
        "position": event.cell and event.cell.label,
        "words": _listed([word.shown for word in words_of(game, event)]),
    }


def _praise(name: str, words: Sequence[Word]) -> str:
    shown = _listed([word.shown for word in words])
    return _("%(name)s finished %(words)s!") % {"name": name, "words": shown}


def words_of(game: ScrabbleGame, event: Event) -> list[Word]:
    """The words that an event finished. An uploaded board can hold one twice."""
    through = game.state.board.words_through[event.cell] if event.cell and event.words else []
    return [word for word in through if word.text in event.words]


def _meaning(game: ScrabbleGame, word: Word) -> str:
    return _define(word.written, game.state.board.language)


def _explain(game: ScrabbleGame, word: Word) -> str:
    meaning = _meaning(game, word).removesuffix(".")  # Some end in "etc."
    heading = word.spelling or word.text.capitalize()
    return meaning and _("%(word)s: %(meaning)s.") % {"word": heading, "meaning": meaning}


def _listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("%(others)s and %(last)s") % {"others": ", ".join(items[:-1]), "last": items[-1]}
