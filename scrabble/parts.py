"""The parts of a table's page that a move can change.

A part holds all that its partial in templates/scrabble/parts.html shows. So equal parts have equal
HTML, which is rendered once for everyone at a table, and often for a whole class. The three that
are new at every move are written here, since a template would take ten times as long.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple, TypeAlias

from django.conf import settings
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from scrabble.commentary import FinishedWord, Line

REMEMBERED_PARTS = 8192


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


class Pile(NamedTuple):
    letter: str
    tiles: int


class Pool(NamedTuple):
    size: int
    in_words: str
    piles: tuple[Pile, ...]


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
    Title | Prompt | News | Square | Seat | Pool | Pile | Swap | Chip | Marks | Line | FinishedWord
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
        case Marks():
            return (
                f'<div id="marks" hidden data-covered="{escape(part.covered)}"'
                f' data-offers="{escape(part.offers)}"'
                f"{' data-may-move' * part.may_move}{' data-helper' * part.helper}>"
                f'<input type="hidden" id="turn" name="turn" value="{part.turn:d}"></div>'
            )
    name = f"scrabble/parts.html#{type(part).__name__.lower()}"
    return Engine.get_default().get_template(name).render(Context(part._asdict()))
