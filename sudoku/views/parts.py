"""The parts of the play page that an edit can change: squares, keys, and facts for the script.

They are written here and remembered, because a template would double the cost of a move.
"""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from sudoku.models import SudokuGame
from sudoku.rules.board import Content, Edit, places
from sudoku.rules.game import Game, new_game
from sudoku.rules.grid import DIGITS_IN, SHAPES, clashes

MILLISECOND = timedelta(milliseconds=1)
REMEMBERED_SQUARES = 8192
STATE_NAMES = {
    "given": gettext_lazy("given"),
    "hinted": gettext_lazy("revealed"),
    "marked": gettext_lazy("try again"),
    "clash": gettext_lazy("clashes"),
}


def changed(game: SudokuGame, before: Game) -> SafeString:
    """What an edit made different."""
    old, new = before.board, game.state.board
    clashing = _clashing(game, game.state)
    cells = set(before.marked ^ game.state.marked) | clashing ^ _clashing(game, before)
    for layer in ("digits", "notes", "centres", "colours"):
        if (was := getattr(old, layer)) != (now := getattr(new, layer)):
            cells.update(cell for cell, value in enumerate(now) if value != was[cell])
    digits = {board.digits[cell] for cell in cells for board in (old, new)}
    parts = _squares(game, game.state, sorted(cells), clashing) + keys(game, digits - {0})
    return mark_safe("".join([*parts, facts(game)]))


def squares(game: SudokuGame) -> list[SafeString]:
    state = _visible(game)
    return _squares(game, state, game.shape.cells, _clashing(game, state))


def keys(game: SudokuGame, digits: Iterable[int]) -> list[SafeString]:
    written, symbols, language = _visible(game).board.digits, game.symbols, get_language()
    return [
        _key(digit, symbols[digit - 1], max(0, len(symbols) - written.count(digit)), language)
        for digit in digits
    ]


def facts(game: SudokuGame) -> SafeString:
    """`data-undo` and `data-redo` hold the square that each would change, if it can be done."""
    board = game.state.board
    flags = {"paused": game.is_paused, "away": game.is_away, "lesson": game.state.lesson}
    return mark_safe(
        f'<div id="facts" hidden data-stops-at="{game.clock_stops_at // MILLISECOND}"'
        f' data-undo="{_next_cell(board.undos)}" data-redo="{_next_cell(board.redos)}"'
        f' data-places="{_places(game) if game.keen_tools else ""}"'
        f"{''.join(f' data-{flag}' for flag, is_on in flags.items() if is_on)}></div>"
    )


def _places(game: SudokuGame) -> str:
    """For the spotlight: each digit's places, with a comma between digits."""
    board = _visible(game).board
    return ",".join(" ".join(map(str, places(board, digit))) for digit in game.shape.digits)


def _next_cell(history: tuple[Edit, ...]) -> int | str:
    return history[-1][0][0] if history else ""


def _visible(game: SudokuGame) -> Game:
    """A paused page is not sent the board, so that it can't be studied."""
    return new_game(game.shape.empty, game.shape.empty) if game.is_paused else game.state


def _clashing(game: SudokuGame, state: Game) -> set[int]:
    return set(clashes(state.board.digits)) if game.mark_clashes else set()


def _squares(
    game: SudokuGame, state: Game, cells: Iterable[int], clashing: set[int]
) -> list[SafeString]:
    board, symbols, language = state.board, game.symbols, get_language()
    having = {"hinted": board.hinted, "marked": state.marked, "clash": clashing}
    return [
        _square(
            board.at(cell),
            ("given",) * bool(board.givens[cell]) + tuple(s for s in having if cell in having[s]),
            symbols,
            language,
        )
        for cell in cells
    ]


@lru_cache(REMEMBERED_SQUARES)
def _square(content: Content, states: tuple[str, ...], symbols: str, _language: str) -> SafeString:
    cell, digit, notes, centre, colour = content
    return format_html(
        '<div id="c{0}" role="gridcell" tabindex="{1}" data-cell="{0}" data-value="{2}"'
        ' data-units="{3}" class="{4}" aria-label="{5}" aria-readonly="{6}" aria-invalid="{7}">'
        '<span data-written="{2}" data-tint="{8}"><b>{9}</b><u>{11}</u>{10}</span></div>',
        cell,
        -1 if cell else 0,
        digit or "",
        " ".join(map(str, SHAPES[len(symbols)].units_of[cell])),
        " ".join(states),
        _describe(content, states, symbols),
        "true" if {"given", "hinted"} & set(states) else "false",
        "true" if {"marked", "clash"} & set(states) else "false",
        colour,
        symbols[digit - 1] if digit else "",
        _notes(notes, symbols),
        _notes(centre, symbols),
    )


def _notes(mask: int, symbols: str) -> str:
    notes = [(digit, symbols[digit - 1]) for digit in DIGITS_IN[mask]]
    return format_html_join("", '<i data-note="{}">{}</i>', notes) if notes else ""


def _describe(content: Content, states: tuple[str, ...], symbols: str) -> str:
    """A square as a screen reader gives it: "Row 1, column 2, 3, given"."""
    cell, digit, notes, centre, colour = content
    row, column = divmod(cell, len(symbols))
    words = [_("Row %(row)d, column %(column)d") % {"row": row + 1, "column": column + 1}]
    if not (notes or centre):
        words.append(symbols[digit - 1] if digit else _("empty"))
    for mask, phrase in [(notes, _("notes %(notes)s")), (centre, _("centre notes %(notes)s"))]:
        if mask:
            words.append(phrase % {"notes": " ".join(symbols[d - 1] for d in DIGITS_IN[mask])})
    if colour:
        words.append(_("colour %(number)d") % {"number": colour})
    return ", ".join([*words, *(str(STATE_NAMES[state]) for state in states)])


@lru_cache(1024)
def _key(digit: int, symbol: str, left: int, _language: str) -> SafeString:
    count = format_html('{}<span class="wide-only"> {}</span>', left, _("left"))
    return format_html(
        '<button id="key{0}" type="button" data-digit="{0}" class="{1}" aria-label="{2}"'
        ' aria-describedby="left{0}">{2}<small id="left{0}">{3}</small></button>',
        digit,
        "" if left else "used-up",
        symbol,
        count,
    )
