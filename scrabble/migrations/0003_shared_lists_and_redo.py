"""The builder's own lists become their authors' word lists, and keep their keys."""

from typing import Any

from django.db import migrations, models
from django.db.models.deletion import CASCADE


def share_lists(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection
    own_lists = apps.get_model("scrabble.OwnList").objects.using(database.alias)
    word_lists = apps.get_model("stats.WordList").objects.using(database.alias)
    for key in list(own_lists.order_by("added_at").values_list("pk", flat=True)):
        old = own_lists.get(pk=key)
        shared = word_lists.create(
            key=key, owner_id=old.owner_id, name=old.name, words=old.words.split(), size=old.size
        )
        word_lists.filter(pk=shared.pk).update(changed_at=old.added_at)
        own_lists.filter(pk=key).update(word_list=shared)
    database.check_constraints()  # PostgreSQL alters no table while checks on it are pending.


class Migration(migrations.Migration):
    dependencies = [("scrabble", "0002_closing_time"), ("stats", "0002_word_lists")]

    operations = [
        migrations.AddField("savedboard", "undone", models.JSONField(default=list)),
        migrations.AddField("savedboard", "unread", models.JSONField(default=list)),
        migrations.AddField("savedboard", "waiting", models.JSONField(default=list)),
        migrations.AddField("savedboard", "streak", models.JSONField(default=list)),
        migrations.AddField(
            "ownlist",
            "word_list",
            models.OneToOneField(null=True, on_delete=CASCADE, to="stats.wordlist"),
        ),
        migrations.RunPython(share_lists),
        migrations.AlterModelOptions("ownlist", {}),
        migrations.RemoveField("ownlist", "name"),
        migrations.RemoveField("ownlist", "size"),
        migrations.RemoveField("ownlist", "words"),
        migrations.RemoveField("ownlist", "added_at"),
        migrations.RenameField("ownlist", "owner", "author"),
        migrations.RenameField("ownlist", "id", "handle"),
        migrations.AlterField(
            "ownlist",
            "word_list",
            models.OneToOneField(on_delete=CASCADE, parent_link=True, to="stats.wordlist"),
        ),
    ]
