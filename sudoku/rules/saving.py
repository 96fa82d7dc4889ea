"""A game in progress as JSON. Every later release must still read what this one writes."""

from typing import Any

from sudoku.rules.board import Board, Edit
from sudoku.rules.game import Game, Lesson
from sudoku.rules.grid import Grid, Mark, Shape, shape_of
from sudoku.rules.lessons import Advice
from sudoku.rules.steps import TECHNIQUES
from sudoku.rules.techniques import Step


def to_json(game: Game) -> dict[str, Any]:
    """All of a game but its givens and solution, which never change."""
    board = game.board
    return {
        "digits": board.digits,
        "notes": board.notes,
        "centres": board.centres if any(board.centres) else None,
        "colours": board.colours if any(board.colours) else None,
        "hinted": sorted(board.hinted),
        "undos": board.undos,
        "redos": board.redos,
        "hints": game.hints,
        "wrong": game.wrong,
        "solved": game.solved,
        "marked": sorted(game.marked),
        "lesson": _lesson_to_json(game.lesson),
        "paid": sorted(game.paid),
    }


def from_json(givens: Grid, solution: Grid, data: dict[str, Any]) -> Game:
    shape = shape_of(givens)
    board = Board(
        givens=givens,
        digits=tuple(data["digits"]),
        notes=tuple(data["notes"]),
        hinted=frozenset(data["hinted"]),
        undos=_edits(data["undos"]),
        redos=_edits(data["redos"]),
        centres=tuple(data.get("centres") or shape.empty),
        colours=tuple(data.get("colours") or shape.empty),
    )
    lesson = _lesson_from_json(data["lesson"], shape)
    # Release 1.0.0 knew of no paid lesson but the one that it stored.
    paid = data.get("paid") or ([Advice(lesson, givens, 0, ()).key] if lesson else [])
    return Game(
        board=board,
        solution=solution,
        hints=data["hints"],
        wrong=data["wrong"],
        solved=data["solved"],
        marked=frozenset(data["marked"]),
        lesson=lesson,
        paid=frozenset(paid),
    )


def _lesson_to_json(lesson: Lesson | None) -> dict[str, Any] | None:
    """Enough to tell which lesson it is. Its picture is always worked out from the board."""
    if isinstance(lesson, Step):
        return {
            "technique": lesson.technique.value,
            "units": lesson.units,
            "pattern": lesson.pattern,
            "removes": lesson.removes,
            "targets": lesson.targets,
        }
    return {"mistake": lesson} if lesson else None


def _lesson_from_json(data: dict[str, Any] | None, shape: Shape) -> Lesson | None:
    if data is None:
        return None
    if "mistake" in data:
        return Mark(*data["mistake"])
    return Step(
        technique=TECHNIQUES[data["technique"]],
        units=tuple(data["units"]),
        pattern=_marks(data["pattern"]),
        removes=_marks(data["removes"]),
        targets=tuple(data["targets"]),
        shape=shape,
    )


def _marks(pairs: list[list[int]]) -> tuple[Mark, ...]:
    return tuple(Mark(*pair) for pair in pairs)


def _edits(edits: list[list[list[int]]]) -> tuple[Edit, ...]:
    return tuple([tuple(map(tuple, edit)) for edit in edits])
