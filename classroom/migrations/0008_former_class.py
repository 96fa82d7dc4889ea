import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0007_keep_every_list_name"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="former_class",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.schoolclass",
            ),
        ),
        migrations.AddField(
            model_name="pupil",
            name="former_joined_at",
            field=models.DateTimeField(null=True),
        ),
    ]
