"""An explanation as the play page gives it: in stages, each giving more away."""

from typing import Any, Literal, NamedTuple

from django.utils.translation import gettext as _

from sudoku.models import SudokuGame
from sudoku.play import advice_on_show
from sudoku.rules.explanations import explain_advice


class Stage(NamedTuple):
    drawn: Literal["area", "link", "reason"]  # how much of the picture shows
    name: str
    words: str
    onward: str = ""  # the button that leads to the next stage
    selects: bool = False  # whether it asks for what goes in the square


def lesson_on_show(game: SudokuGame) -> dict[str, Any]:
    if not (advice := advice_on_show(game)):
        return {}
    lesson, square = explain_advice(advice, game.symbols), advice.edit[0][0]
    if game.state.is_small and not lesson.chain:
        is_only_gap = [cell for cell in lesson.area if not advice.grid[cell]] == [square]
        stages = [Stage("area", "", f"{lesson.where} {lesson.idea}", _("Show me"), is_only_gap)]
        stages.append(Stage("reason", "", lesson.why, selects=True))
    else:
        links = len(lesson.chain)
        stages = [
            Stage("area", "", lesson.where, _("Tell me more")),
            Stage("area", lesson.name, lesson.idea, _("Show me why")),
            *(
                Stage(
                    "link", _("%(link)d of %(all)d") % {"link": n, "all": links}, words, _("Next")
                )
                for n, words in enumerate(lesson.chain, 1)
            ),
            Stage("reason", lesson.name, lesson.why, selects=True),
        ]
    # The player's notes stay if the step leans on them, except where the picture draws its own.
    drawn = {
        cell for cell, _digit in (*lesson.pattern, *lesson.removes, *lesson.others, *lesson.extras)
    }
    notes_shown = [cell for cell in game.shape.cells if lesson.uses_notes and cell not in drawn]
    return {
        "lesson": lesson,
        "lesson_key": advice.key,
        "stages": stages,
        "lesson_square": square,
        "notes_shown": notes_shown,
    }
