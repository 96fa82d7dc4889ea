"""A game: a board, and the moves that need to know its solution."""

from dataclasses import dataclass, replace

from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules import board as boards
from sudoku.rules.board import Board
from sudoku.rules.grid import NINE, Grid, Mark, shape_of
from sudoku.rules.lessons import Advice, advise
from sudoku.rules.options import Options, options_of, rule_out
from sudoku.rules.techniques import Step

MOST_STARS = 3

# What "Explain a step" points out: a deduction, or an entry that is wrong.
Lesson = Step | Mark


@dataclass(frozen=True)
class Game:
    board: Board
    solution: Grid
    hints: int = 0
    wrong: int = 0
    solved: bool = False
    marked: frozenset[int] = frozenset()  # shown in red since the last wrong submission
    ruled_out: frozenset[Mark] = frozenset()  # for callers of `options`; no lesson goes by it
    lesson: Lesson | None = None  # on show, until the board changes
    paid: frozenset[str] = frozenset()  # the keys of the lessons seen so far

    @property
    def is_small(self) -> bool:
        """A beginner's grid: explanations are free, it needs no Submit, and it earns stars."""
        return self.board.shape is not NINE

    @property
    def stars_left(self) -> int:
        return max(1, MOST_STARS - self.hints)

    @property
    def stars(self) -> int:
        return self.stars_left if self.solved else 0

    @property
    def right_digits(self) -> Grid:
        pairs = zip(self.board.digits, self.solution, strict=True)
        return tuple(digit if digit == answer else 0 for digit, answer in pairs)

    @property
    def options(self) -> Options:
        """What is still possible, going by the entries that are right."""
        return rule_out(options_of(self.right_digits), *self.ruled_out, shape=self.board.shape)

    @property
    def unsolved(self) -> list[int]:
        """The cells that are empty or wrong, in reading order."""
        solution = self.solution
        return [cell for cell, digit in enumerate(self.board.digits) if digit != solution[cell]]


def new_game(givens: Grid, solution: Grid) -> Game:
    empty = shape_of(givens).empty
    return Game(Board(givens, givens, empty, centres=empty, colours=empty), solution)


def with_board(game: Game, board: Board) -> Game:
    """Take an edited board. A cell loses its red mark once filled, and any lesson ends."""
    marked = frozenset(cell for cell in game.marked if not board.digits[cell])
    return replace(game, board=board, marked=marked, lesson=None)


def hint(game: Game, *, tidy: bool = False) -> Game:
    """Fill and lock the first cell that is empty or wrong."""
    cell = _unsolved(game)[0]
    board = boards.lock(game.board, cell, game.solution[cell], tidy=tidy)
    return replace(with_board(game, board), hints=game.hints + 1)


def submit(game: Game) -> Game:
    """Win, or count a wrong submission and clear and mark every cell that is not right."""
    unsolved = game.unsolved
    if not unsolved:
        return replace(game, solved=True, lesson=None)
    cleared = boards.follow(game.board, [(c, 0, 0) for c in unsolved if game.board.digits[c]])
    return replace(with_board(game, cleared), wrong=game.wrong + 1, marked=frozenset(unsolved))


def next_advice(game: Game, pause: Pause = no_pause) -> Advice | None:
    return advise(game.board.digits, game.board.pencilled, game.solution, pause)


def advice_on_show(game: Game, pause: Pause = no_pause) -> Advice | None:
    """Worked out afresh from the board, so that it can't be about an earlier one."""
    advice = next_advice(game, pause) if game.lesson else None
    return advice if advice and advice.key in game.paid else None


def explain(game: Game, pause: Pause = no_pause) -> Game:
    """Show the next lesson, for one hint. One that has been seen before is free."""
    _unsolved(game)
    if not (advice := next_advice(game, pause)):
        raise Refused(_("The next step is too tricky to explain, so that was free. Try a Hint."))
    cost = 0 if game.is_small or advice.key in game.paid else 1
    return replace(
        game, lesson=advice.lesson, paid=game.paid | {advice.key}, hints=game.hints + cost
    )


def follow(game: Game, *, tidy: bool = False, pause: Pause = no_pause) -> Game:
    """Do what the lesson says: rub out the mistake, write the digit, or correct the notes."""
    if not (advice := advice_on_show(game, pause)):
        raise Refused(_("That step is already done, or the board has changed."))
    return with_board(game, boards.follow(game.board, advice.edit, tidy=tidy))


def _unsolved(game: Game) -> list[int]:
    if unsolved := game.unsolved:
        return unsolved
    raise Refused(_("You don’t need a hint. Press Submit!"))
