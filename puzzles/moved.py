"""Where the names of earlier releases are now, and the import hook that finds them there.

Only other people's programs use the old paths. The project itself imports from the new ones.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_loader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# "old.module": "new.module", or "old.module:Name": "new.module:Name".
# A name that left a module which has moved too is listed under the module's new path.
MOVED = {
    "classroom.enrolment:which_are_new": "classroom.retired:which_are_new",
    "classroom.forms.classes:RosterForm": "classroom.forms.rosters:RosterForm",
    "classroom.forms.rounds:USUAL_TIME_ALLOWED": "classroom.plans:USUAL_TIME_ALLOWED",
    "classroom.forms.words:MAX_CLASS_LIST_BYTES": "classroom.retired:MAX_CLASS_LIST_BYTES",
    "classroom.forms.words:MAX_CLASS_LIST_WORDS": "classroom.retired:MAX_CLASS_LIST_WORDS",
    "classroom.management.commands.demo:PROGRAM": "puzzles.retired:DEMO_PROGRAM",
    "classroom.reports:settled_register": "classroom.retired:settled_register",
    "classroom.results:drop_worse": "classroom.recording:drop_worse",
    "classroom.results:keep": "classroom.recording:keep",
    "classroom.rosters.entries": "classroom.rosters.retired",
    "classroom.rosters.tables": "puzzles.documents.tables",
    "classroom.tasks": "classroom.waiting",
    "classroom.views.playing:RECENT_RESULTS": "classroom.waiting:RECENT_RESULTS",
    "classroom.views.pupils:import_roster": "classroom.views.importing:import_roster",
    "classroom.views.pupils:preview_roster": "classroom.views.importing:preview_roster",
    "puzzles.addresses": "puzzles.serving.addresses",
    "puzzles.charsets": "puzzles.documents.charsets",
    "puzzles.codes": "puzzles.web.codes",
    "puzzles.documents.tables:MAX_ROSTER_BYTES": "classroom.rosters:MAX_ROSTER_BYTES",
    "puzzles.documents.tables:MAX_SHEETS": "puzzles.documents.workbooks:MAX_SHEETS",
    "puzzles.documents.tables:MAX_UNPACKED_BYTES": "puzzles.documents.office:MAX_UNPACKED_BYTES",
    "puzzles.documents.tables:is_workbook": "classroom.rosters.retired:is_workbook",
    "puzzles.documents.tables:workbook_sheets": "classroom.rosters.retired:workbook_sheets",
    "puzzles.files": "puzzles.documents.files",
    "puzzles.forms": "puzzles.web.forms",
    "puzzles.gateway": "puzzles.serving.gateway",
    "puzzles.http": "puzzles.web.http",
    "puzzles.logs": "puzzles.serving.logs",
    "puzzles.middleware": "puzzles.web.middleware",
    "puzzles.models": "puzzles.pipeline.models",
    "puzzles.moves": "puzzles.pipeline.moves",
    "puzzles.pacing": "puzzles.serving.pacing",
    "puzzles.paging": "puzzles.web.paging",
    "puzzles.prepared": "puzzles.pipeline.prepared",
    "puzzles.server": "puzzles.serving.server",
    "puzzles.serving.gateway:IN_PLAY": "puzzles.retired:IN_PLAY",
    "puzzles.serving.server:SWITCH_SECONDS": "puzzles.serving.scheduler:SWITCH_SECONDS",
    "puzzles.spreadsheets": "puzzles.documents.spreadsheets",
    "puzzles.sqlite": "puzzles.serving.sqlite",
    "puzzles.storage": "puzzles.serving.storage",
    "puzzles.turns": "puzzles.serving.scheduler",
    "puzzles.wording": "puzzles.web.wording",
    "scrabble.boards.authoring:UNDO_STEPS": "scrabble.boards.history:UNDO_STEPS",
    "scrabble.boards.edits": "scrabble.boards.authoring",
    "scrabble.boards.own_words:LONG_LISTS": "stats.lists.keeping:LONG_LISTS",
    "scrabble.boards.own_words:LONG_LIST_WORDS": "stats.lists.keeping:LONG_LIST_WORDS",
    "scrabble.boards.own_words:MAX_LISTS": "stats.lists.keeping:MAX_LISTS",
    "scrabble.boards.views.lists:Form": "scrabble.boards.retired:Form",
    "scrabble.display:FinalSquare": "scrabble.results:FinalSquare",
    "scrabble.display:LATEST_LINES": "scrabble.retired:LATEST_LINES",
    "scrabble.kind:MAX_SEARCHED": "scrabble.retired:MAX_SEARCHED",
    "scrabble.kind:MAX_UNFINISHED": "scrabble.retired:MAX_UNFINISHED",
    "scrabble.tables:may_rematch": "scrabble.rematches:may_rematch",
    "scrabble.tables:rematch": "scrabble.rematches:rematch",
    "scrabble.tables:sit_down_again": "scrabble.rematches:sit_down_again",
    "scrabble.views.playing:TABLE": "scrabble.views.access:TABLE",
    "scrabble.views.playing:close": "scrabble.views.ending:close",
    "scrabble.views.playing:poll_rematch": "scrabble.views.ending:poll_rematch",
    "scrabble.views.playing:rematch": "scrabble.views.ending:rematch",
    "stats.activities": "stats.contracts.activities",
    "stats.guesses": "stats.throttling.attempts",
    "stats.kinds": "stats.contracts.kinds",
    "stats.limits": "stats.throttling.limits",
    "stats.merging": "stats.identity.merging",
    "stats.visitors": "stats.identity.visitors",
    "sudoku.kind:MAX_UNFINISHED": "sudoku.retired:MAX_UNFINISHED",
    "sudoku.play:OPTIONS": "sudoku.play:SETTINGS",
    "sudoku.play:set_option": "sudoku.play:change_setting",
    "sudoku.rules.explanations:explain_lesson": "sudoku.retired:explain_lesson",
    "sudoku.rules.grid:BOXES": "sudoku.retired:BOXES",
    "sudoku.rules.grid:COLUMNS": "sudoku.retired:COLUMNS",
    "sudoku.rules.grid:PEERS": "sudoku.retired:PEERS",
    "sudoku.rules.grid:ROWS": "sudoku.retired:ROWS",
    "sudoku.rules.grid:UNITS": "sudoku.retired:UNITS",
    "sudoku.rules.grid:UNITS_OF": "sudoku.retired:UNITS_OF",
    "sudoku.rules.options:EVERYTHING": "sudoku.retired:EVERYTHING",
    "sudoku.rules.wording:listed": "sudoku.rules.naming:listed",
    "sudoku.rules.wording:unit_name": "sudoku.retired:unit_name",
    "sudoku.templatetags.sudoku:NOTE_STEP": "sudoku.drawing:NOTE_STEP",
    "sudoku.views.playing:HISTORY_SENT": "sudoku.retired:HISTORY_SENT",
    "sudoku.views.playing:MILLISECOND": "sudoku.views.parts:MILLISECOND",
    "sudoku.views.starting:guide": "sudoku.views.learning:guide",
    "wordgame.kind:MAX_UNFINISHED": "wordgame.retired:MAX_UNFINISHED",
    "wordgame.rules.dealing:CONSONANTS": "wordgame.retired:CONSONANTS",
    "wordgame.rules.dealing:VOWELS": "wordgame.retired:VOWELS",
    "wordgame.rules.game:Clue": "wordgame.rules.clues:Clue",
    "wordgame.rules.game:clues": "wordgame.rules.clues:clues",
    "wordgame.views.starting:challenge": "wordgame.views.challenges:challenge",
    "wordgame.views.starting:hunt": "wordgame.views.hunts:hunt",
}

_WITH_MOVED_NAMES = {old.partition(":")[0] for old in MOVED if ":" in old}


class _Finder:
    """Swaps a moved module for its successor, and has a module that lost names look them up."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return spec_from_loader(name, _Successor(name, ""))
        spec = PathFinder.find_spec(name, path) if name in _WITH_MOVED_NAMES else None
        if spec and spec.origin:
            spec.loader = _Forwarding(name, spec.origin)
        return spec


class _Successor(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = import_module(MOVED[self.name])


class _Forwarding(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_find, self.name)


def _find(module: str, name: str) -> Any:
    if new := MOVED.get(f"{module}:{name}"):
        return resolve_name(new)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def install() -> None:
    sys.meta_path.insert(0, _Finder())
