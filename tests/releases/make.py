"""Add this version's database to the folder: python -m tests.releases.make

Run it once for each release that changes what is stored. Never remake or edit an earlier one.
"""

import json
import os
import tempfile
import tomllib
from pathlib import Path
from random import Random

import django

FOLDER = Path(__file__).parent


def all_rounder(pupils):
    """One with a record of every game: some of an invented class miss each round."""
    for pupil in pupils:
        if pupil.player.records.values("kind").distinct().count() == 3:
            return pupil
    raise SystemExit("No pupil played all three games. Run this again.")


def fill():
    """Make a small site with a game of each kind in progress. Gives what must stay true of it."""
    from django.apps import apps
    from django.utils import timezone

    from classroom import demo, rounds
    from puzzles.words.entries import Entries, ListEntry
    from scrabble import play as scrabble
    from scrabble.boards import authoring, library
    from scrabble.models import Occupant
    from stats.contracts import kinds
    from stats.lists.keeping import keep
    from stats.models import Player, Settings
    from sudoku import play as sudoku
    from tests.sudoku.games import saved_game
    from tests.wordgame.games import start
    from wordgame import play as wordgame
    from wordgame.spelling import play as spell_it
    from wordgame.spelling.rules.game import Level

    rng = Random(1)
    demo.NAMES = demo.NAMES[:4]
    school_class = demo.invent_class(rng)
    pupils = sorted(school_class.register(), key=lambda pupil: -pupil.entries.count())
    live = rounds.open_round(school_class, rounds.Plan(kinds.activities()["sudoku"]))
    demo.play(live, pupils, dict.fromkeys(pupils, 0.2), rng)

    guest = Player.objects.create()
    Settings.objects.create(player=guest, theme="dark", letter_weights={"E": 5})
    timed, practice = start(guest), start(guest, practice=True)
    for game in (timed, practice):
        wordgame.word(game, "quit")
        game.save()

    puzzle = saved_game(guest)
    sudoku.enter(puzzle, 0, 2)
    sudoku.note(puzzle, 2, 1)
    sudoku.explain(puzzle)
    puzzle.save()

    choice = library.shipped()[0]
    seats = [Occupant(player=guest, given_name=name) for name in ("Zoë", "Sam")]
    table = scrabble.start(choice.board, choice.name, seats)
    kinds.activities()["scrabble"].rehearse(table.pk, 0.2, rng)
    table = type(table).objects.get(pk=table.pk)
    if table.state.to_exchange:
        turn = {"action": "exchange", "tiles": table.state.hand[: table.state.to_exchange]}
    else:
        cell = table.state.playable[0]
        turn = {"action": "place", "tile": f"{choice.board.letters[cell]} {cell.label}"}

    listed = Entries((ListEntry("año", "Un año tiene doce meses."), ListEntry("Lunes")), "es")
    word_list = keep(guest, "Our words", listed)
    spelling = spell_it.start(guest, listed, Level("write"), word_list.name)
    spell_it.try_word(spelling, "anio", timezone.now())
    spelling.save()

    draft = authoring.create(guest, "Our board", choice.board)
    authoring.resize(draft, 12, 12)
    draft.save()

    return {
        "player": guest.key,
        "pages": {
            timed.get_absolute_url(): "quit",
            practice.get_absolute_url(): "quit",
            table.get_absolute_url(): "Zoë",
            draft.get_absolute_url(): "Our board",
            f"/lists/{word_list.key}/": "doce meses",
            "/settings/": 'data-theme="dark"',
        },
        "moves": {
            practice.get_absolute_url(): {"action": "word", "word": "quite"},
            puzzle.get_absolute_url(): {"action": "undo"},
            spelling.get_absolute_url(): {"action": "word", "word": "año", "go": 1},
            table.get_absolute_url(): turn,
            draft.get_absolute_url(): {"action": "undo"},
        },
        "teacher": {"username": demo.USERNAME, "password": demo.PASSWORD},
        "teachers_pages": {
            f"/teach/classes/{school_class.pk}/report/": pupils[0].name,
            **{
                round_.get_absolute_url(): round_.entries.earliest("pk").pupil.name
                for round_ in school_class.rounds.all()
            },
        },
        "pupil": all_rounder(pupils).player.key,
        "rows": {
            model._meta.label: model.objects.count()
            for model in apps.get_models()
            if not model.__module__.startswith("django.")
        },
    }


def main():
    project = tomllib.loads((FOLDER.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    version = project["project"]["version"]
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="puzzles.settings", PUZZLES_DATA_DIR=data, DATABASE_URL=""
        )
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        with (FOLDER / f"{version}.json").open("x", encoding="utf-8") as expected:
            json.dump(fill(), expected, ensure_ascii=False, indent=2)
        call_command("backup", FOLDER / f"{version}.sqlite3")


if __name__ == "__main__":
    main()
