"""A hunt's record held the points for its letters. Its score is the hidden words that were found."""

from django.db import migrations


def rescore(apps, schema_editor):
    database = schema_editor.connection.alias
    records = apps.get_model("stats", "GameRecord").objects.using(database).filter(kind="wordgame")
    games = apps.get_model("wordgame", "WordGame").objects.using(database)
    for record in list(records.filter(variant__contains="hunt")):
        for game in games.filter(pk=record.game_id):
            record.score = len(set(game.hidden).intersection(dict(game.found)))
            counts = {"words": record.score, "hidden": len(game.hidden), "nudges": len(game.nudged)}
            record.details |= counts
            record.save(update_fields=["score", "details"])


class Migration(migrations.Migration):
    dependencies = [("stats", "0001_initial"), ("wordgame", "0003_late_words_pauses_and_hunts")]

    operations = [migrations.RunPython(rescore, migrations.RunPython.noop)]
