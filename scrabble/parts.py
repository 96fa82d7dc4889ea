"""The parts of a table's page that a move can change.

A part holds all that its partial in templates/scrabble/parts.html shows. So equal parts have equal
HTML, which is rendered once for everyone at a table, and often for a whole class. Those that are
new at every move are written here, since a template would take ten times as long.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple, TypeAlias

from django.conf import settings
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from puzzles.templatetags.pages import icon
from scrabble.commentary import FinishedWord, Line

REMEMBERED_PARTS = 3000


class Title(NamedTuple):
    text: str


class Prompt(NamedTuple):
    seat: int
    whose_turn: str
    what_to_do: str
    is_yours: bool
    seat_to_take_back: int | None
    # When Skip is offered, in milliseconds from now.
    skip_in: int | None


class News(NamedTuple):
    text: str


class Square(NamedTuple):
    position: str
    letter: str
    covered: bool
    # The seat that covered it, while it is among the latest tiles.
    seat: int | None = None
    # On a blank square: the word whose picture it holds, by number and as it is written.
    word: int | None = None
    written: str = ""


class Seat(NamedTuple):
    seat: int
    name: str
    is_computer: bool
    points: int
    hand: str
    # What stands in place of the hand of a player who has gone.
    farewell: str
    is_in_front: bool
    has_turn: bool


class Pool(NamedTuple):
    tiles: str


class Swap(NamedTuple):
    # How many this device must give back now. With none, there is no button.
    tiles: int


class Chip(NamedTuple):
    """A word to finish, as it is written: each character, and whether its tile is down."""

    number: int
    written: str
    language: str
    characters: tuple[tuple[str, bool], ...]
    has_own_case: bool
    is_finished: bool


class Marks(NamedTuple):
    """What the page's script needs to know."""

    turn: int
    covered: str
    offers: str
    may_move: bool
    helper: bool


Part: TypeAlias = (
    Title | Prompt | News | Square | Seat | Pool | Swap | Chip | Marks | Line | FinishedWord
)


def html(parts: Iterable[Part]) -> SafeString:
    # While templates are being edited, nothing is remembered.
    render, language = _render.__wrapped__ if settings.DEBUG else _render, get_language()
    return SafeString("".join([render(part, language) for part in parts]))


@lru_cache(REMEMBERED_PARTS, typed=True)
def _render(part: Part, _language: str) -> str:
    match part:
        case News():
            return f'<p id="news" role="status">{escape(part.text)}</p>'
        case Line():
            return (
                f'<li id="move-{part.number:d}" data-seat="{part.seat:d}" data-prepend-to="log">'
                f"{escape(part.text)}</li>"
            )
        case Seat():
            return _seat(part)
        case Pool():
            return _pool(part.tiles)
        case Marks():
            return (
                f'<div id="marks" hidden data-covered="{escape(part.covered)}"'
                f' data-offers="{escape(part.offers)}"'
                f"{' data-may-move' * part.may_move}{' data-helper' * part.helper}>"
                f'<input type="hidden" id="turn" name="turn" value="{part.turn:d}"></div>'
            )
    name = f"scrabble/parts.html#{type(part).__name__.lower()}"
    return Engine.get_default().get_template(name).render(Context(part._asdict()))


def in_words(piles: Counter[str]) -> str:
    """Each letter, and how many there are if more than one: `A E×3 T`."""
    return " ".join([f"{tile}×{count}" if count > 1 else tile for tile, count in piles.items()])


def _seat(seat: Seat) -> str:
    if seat.farewell or not seat.hand:
        hand = escape(seat.farewell or _("No tiles"))
    elif seat.is_in_front:
        hand = "".join(map(_tile_to_play, seat.hand))
    else:
        hand = " ".join(map(_pile, seat.hand))
    robot, current = f"{icon('bot')} ", ' aria-current="true"'
    return (
        f'<li id="seat-{seat.seat:d}" class="seat{" in-front" * seat.is_in_front}"'
        f' data-seat="{seat.seat:d}"{current * seat.has_turn}>'
        f'<span class="name">{robot * seat.is_computer}{escape(seat.name)}</span> '
        f'<span class="points"><span class="visually-hidden">{escape(_("Points"))} </span>'
        f'{seat.points:d}</span> <span class="hand">{hand}</span></li>'
    )


def _pool(tiles: str) -> str:
    piles, heading = Counter(tiles), _("Pool (%(size)s)") % {"size": len(tiles)}
    drawn = "".join(map(_pile, piles, piles.values()))
    return (
        f'<div id="pool"><p><strong>{escape(heading)}</strong> '
        f'<span class="visually-hidden">{escape(in_words(piles))}</span></p>'
        f'<div id="piles" class="piles" aria-hidden="true">{drawn}</div></div>'
    )


@cache
def _tile_to_play(letter: str) -> str:
    return f'<button type="button" class="tile">{escape(letter)}</button>'


@cache
def _pile(letter: str, tiles: int = 1) -> str:
    count = f' data-count="{tiles:d}"' if tiles > 1 else ""
    return f'<span class="tile"{count}>{escape(letter)}</span>'
