"""A class's lists become its teacher's, and keep their numbers, which are in their addresses."""

from typing import Any

from django.core.management.color import no_style
from django.db import migrations, models
from django.db.models.deletion import CASCADE, SET_NULL


def give_lists_to_teachers(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection
    kept, old_lists, class_lists, rounds = (
        apps.get_model(label).objects.using(database.alias)
        for label in (
            "stats.WordList",
            "classroom.WordList",
            "classroom.ClassList",
            "classroom.Round",
        )
    )
    taken = set(kept.values_list("pk", flat=True))
    spare = max([0, *taken, *old_lists.values_list("pk", flat=True)])
    for old in old_lists.select_related("school_class__teacher"):
        number = spare + old.pk if old.pk in taken else old.pk
        class_lists.create(
            id=number,
            owner_id=old.school_class.teacher.player_id,
            school_class_id=old.school_class_id,
            name=old.name,
            words=old.words,
            size=len(old.words),
        )
        rounds.filter(word_list=old).update(kept_list=number)
    for statement in database.ops.sequence_reset_sql(no_style(), [kept.model]):
        schema_editor.execute(statement)
    database.check_constraints()  # PostgreSQL alters no table while checks on it are pending.


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial"), ("stats", "0002_word_lists")]

    operations = [
        migrations.CreateModel(
            name="ClassList",
            fields=[
                (
                    "wordlist_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="stats.wordlist",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        null=True, on_delete=SET_NULL, related_name="+", to="classroom.schoolclass"
                    ),
                ),
            ],
            options={"db_table": "classroom_classlist"},
            bases=("stats.wordlist",),
        ),
        migrations.AddField(
            "round",
            "kept_list",
            models.ForeignKey(null=True, on_delete=SET_NULL, related_name="+", to="stats.wordlist"),
        ),
        migrations.RunPython(give_lists_to_teachers),
        migrations.RemoveField("round", "word_list"),
        migrations.RenameField("round", "kept_list", "word_list"),
        migrations.DeleteModel("WordList"),
        migrations.RenameModel("ClassList", "WordList"),
        migrations.AlterField(
            "wordlist",
            "school_class",
            models.ForeignKey(
                null=True, on_delete=SET_NULL, related_name="word_lists", to="classroom.schoolclass"
            ),
        ),
    ]
