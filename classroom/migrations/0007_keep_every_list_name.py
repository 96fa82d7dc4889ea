from django.db import migrations, models
from django.db.models import OuterRef, Subquery


def name_lists(apps, schema_editor):
    """A round whose lists differed was marked by having no list name."""
    rounds = apps.get_model("classroom", "Round").objects.using(schema_editor.connection.alias)
    unnamed = rounds.filter(is_mixed=True, list_name="")
    unnamed.update(lists_differ=True)
    lists = apps.get_model("stats", "WordList").objects.filter(pk=OuterRef("word_list"))
    unnamed.exclude(word_list=None).update(list_name=Subquery(lists.values("name")))


class Migration(migrations.Migration):
    dependencies = [("classroom", "0006_interface_language")]

    operations = [
        migrations.AddField(
            model_name="round", name="lists_differ", field=models.BooleanField(default=False)
        ),
        migrations.RunPython(name_lists, migrations.RunPython.noop),
    ]
