"""A game: a board, and the moves that need to know its solution."""

from dataclasses import dataclass, replace

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules import board as boards
from sudoku.rules.board import Board
from sudoku.rules.grid import CELLS, Grid, Mark, mask_of
from sudoku.rules.options import Options, candidates, options_of, rule_out
from sudoku.rules.steps import next_step
from sudoku.rules.techniques import Step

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
    ruled_out: frozenset[Mark] = frozenset()  # by earlier lessons
    lesson: Lesson | None = None  # paid for, and not yet acted on

    @property
    def right_digits(self) -> Grid:
        pairs = zip(self.board.digits, self.solution, strict=True)
        return tuple(digit if digit == answer else 0 for digit, answer in pairs)

    @property
    def options(self) -> Options:
        """What is still possible, going by the entries that are right."""
        return rule_out(options_of(self.right_digits), *self.ruled_out)

    @property
    def unsolved(self) -> list[int]:
        """The cells that are empty or wrong, in reading order."""
        return [cell for cell in CELLS if self.board.digits[cell] != self.solution[cell]]


def new_game(givens: Grid, solution: Grid) -> Game:
    return Game(Board(givens, givens), solution)


def with_board(game: Game, board: Board) -> Game:
    """Take an edited board. A cell loses its red mark once filled, and a lesson ends once done."""
    marked = frozenset(cell for cell in game.marked if not board.digits[cell])
    lesson = None if game.lesson and _is_done(game.lesson, board) else game.lesson
    return replace(game, board=board, marked=marked, lesson=lesson)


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
    cleared = boards.write(game.board, [(c, 0, 0) for c in unsolved if game.board.digits[c]])
    return replace(with_board(game, cleared), wrong=game.wrong + 1, marked=frozenset(unsolved))


def explain(game: Game) -> Game:
    """Find the next lesson, for one hint. Asking again for the same lesson is free."""
    mistakes = [Mark(c, game.board.digits[c]) for c in _unsolved(game) if game.board.digits[c]]
    if mistakes:
        taught = replace(game, lesson=mistakes[0])
    elif game.lesson:
        return game
    else:
        taught = _next_deduction(game)
    return replace(taught, hints=game.hints + (taught.lesson != game.lesson))


def follow(game: Game, *, tidy: bool = False) -> Game:
    """Do what the lesson says: rub out the mistake, write the digit, or correct the notes."""
    lesson, board = game.lesson, game.board
    if lesson is None:
        raise Refused(_("That step is already done."))
    if isinstance(lesson, Mark):
        return with_board(game, boards.enter(board, lesson.cell, 0))
    if lesson.places:
        return with_board(game, boards.enter(board, *lesson.places, tidy=tidy))
    game = replace(game, ruled_out=game.ruled_out | set(lesson.removes), lesson=None)
    left = candidates(game.options)
    cells = sorted({cell for cell, _digit in lesson.removes if not board.digits[cell]})
    notes = [(cell, 0, board.notes[cell] & left[cell] or left[cell]) for cell in cells]
    return with_board(game, boards.write(board, notes))


def _unsolved(game: Game) -> list[int]:
    if unsolved := game.unsolved:
        return unsolved
    raise Refused(_("You don't need a hint. Press Submit!"))


def _next_deduction(game: Game) -> Game:
    """Pass over the steps that the player's own notes show they have already made."""
    while step := next_step(game.options):
        if not _is_done(step, game.board):
            return replace(game, lesson=step)
        game = replace(game, ruled_out=game.ruled_out | set(step.removes))
    raise Refused(_("The next step is too tricky to explain, so that was free. Try a Hint."))


def _is_done(lesson: Lesson, board: Board) -> bool:
    if isinstance(lesson, Mark):
        return board.digits[lesson.cell] != lesson.digit
    if lesson.places:
        return board.digits[lesson.places.cell] == lesson.places.digit
    written = [(board.notes[c] or mask_of([board.digits[c]]), d) for c, d in lesson.removes]
    return all(mask and not mask & mask_of([digit]) for mask, digit in written)
