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


def lesson_on_show(game: SudokuGame) -> dict[str, Any]:
    if not (advice := advice_on_show(game)):
        return {}
    lesson = explain_advice(advice, game.symbols)
    if game.state.is_small and not lesson.chain:
        stages = [Stage("area", "", f"{lesson.where} {lesson.idea}", _("Show me"))]
        stages.append(Stage("reason", "", lesson.why))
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
            Stage("reason", lesson.name, lesson.why),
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
        "lesson_square": advice.edit[0][0],
        "notes_shown": notes_shown,
    }
