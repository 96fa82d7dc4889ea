"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from sudoku.rules.explanations import Explanation, explain_advice, explain_mistake, explain_step
from sudoku.rules.game import Game, advice_on_show
from sudoku.rules.grid import NINE, Mark, Shape
from sudoku.rules.naming import Names
from sudoku.rules.options import options_of

HISTORY_SENT = 30
MAX_UNFINISHED = 6
ROWS, COLUMNS, BOXES = NINE.rows, NINE.columns, NINE.boxes
UNITS, UNITS_OF, PEERS = NINE.units, NINE.units_of, NINE.peers
EVERYTHING = options_of(NINE.empty)


def unit_name(unit: int, shape: Shape = NINE) -> str:
    return Names(shape).unit(unit)


def explain_lesson(game: Game) -> Explanation | None:
    if advice := advice_on_show(game):
        return explain_advice(advice)
    if isinstance(game.lesson, Mark):
        return explain_mistake(game.lesson, game.board.digits, Names(game.board.shape))
    return explain_step(game.lesson, game.right_digits, game.options) if game.lesson else None
