"""A game in progress as JSON. Every later release must still read what this one writes."""

from typing import Any

from sudoku.rules.board import Board, Edit
from sudoku.rules.game import Game, Lesson
from sudoku.rules.grid import Grid, Mark
from sudoku.rules.techniques import Step, Technique


def to_json(game: Game) -> dict[str, Any]:
    """All of a game but its givens and solution, which never change."""
    return {
        "digits": game.board.digits,
        "notes": game.board.notes,
        "hinted": sorted(game.board.hinted),
        "undos": game.board.undos,
        "redos": game.board.redos,
        "hints": game.hints,
        "wrong": game.wrong,
        "solved": game.solved,
        "marked": sorted(game.marked),
        "ruled_out": sorted(game.ruled_out),
        "lesson": _lesson_to_json(game.lesson),
    }


def from_json(givens: Grid, solution: Grid, data: dict[str, Any]) -> Game:
    board = Board(
        givens=givens,
        digits=tuple(data["digits"]),
        notes=tuple(data["notes"]),
        hinted=frozenset(data["hinted"]),
        undos=_edits(data["undos"]),
        redos=_edits(data["redos"]),
    )
    return Game(
        board=board,
        solution=solution,
        hints=data["hints"],
        wrong=data["wrong"],
        solved=data["solved"],
        marked=frozenset(data["marked"]),
        ruled_out=frozenset(_marks(data["ruled_out"])),
        lesson=_lesson_from_json(data["lesson"]),
    )


def _lesson_to_json(lesson: Lesson | None) -> dict[str, Any] | None:
    if isinstance(lesson, Step):
        return {
            "technique": lesson.technique.value,
            "units": lesson.units,
            "pattern": lesson.pattern,
            "removes": lesson.removes,
            "targets": lesson.targets,
        }
    return {"mistake": lesson} if lesson else None


def _lesson_from_json(data: dict[str, Any] | None) -> Lesson | None:
    if data is None:
        return None
    if "mistake" in data:
        return Mark(*data["mistake"])
    return Step(
        technique=Technique(data["technique"]),
        units=tuple(data["units"]),
        pattern=_marks(data["pattern"]),
        removes=_marks(data["removes"]),
        targets=tuple(data["targets"]),
    )


def _marks(pairs: list[list[int]]) -> tuple[Mark, ...]:
    return tuple(Mark(*pair) for pair in pairs)


def _edits(edits: list[list[list[int]]]) -> tuple[Edit, ...]:
    return tuple(tuple([(cell, digit, notes) for cell, digit, notes in edit]) for edit in edits)
