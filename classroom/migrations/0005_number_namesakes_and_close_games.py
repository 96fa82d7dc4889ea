import unicodedata
from collections import Counter

from django.db import migrations

GAMES = ["wordgame.WordGame", "scrabble.ScrabbleGame", "sudoku.SudokuGame"]


def number_namesakes(apps, schema_editor):
    pupils = apps.get_model("classroom.Pupil").objects.using(schema_editor.connection.alias)
    seen = Counter()
    for pk, class_id, name in pupils.order_by("pk").values_list(
        "pk", "school_class", "player__name"
    ):
        plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name
        seen[class_id, plain] += 1
        if seen[class_id, plain] > 1:
            pupils.filter(pk=pk).update(namesake=seen[class_id, plain])


def close_games_with_their_rounds(apps, schema_editor):
    database = schema_editor.connection.alias
    for round_ in apps.get_model("classroom.Round").objects.using(database).filter(ended_at=None):
        for label in GAMES:
            games = apps.get_model(label).objects.using(database)
            games.filter(pk__in=round_.entries.values("game_id")).update(closes_at=round_.closes_at)


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0004_namesakes_and_devices"),
        ("scrabble", "0002_closing_time"),
        ("sudoku", "0002_closing_time"),
        ("wordgame", "0002_closing_time"),
    ]

    operations = [
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
        migrations.RunPython(close_games_with_their_rounds, migrations.RunPython.noop),
    ]
