import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0008_former_class"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="pupil",
            name="former_class",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="former_joined_at",
        ),
        migrations.AddField(
            model_name="entry",
            name="is_partners_part",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Allotment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "part",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="allotments",
                        to="classroom.part",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="allotments",
                        to="classroom.pupil",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="allotments",
                        to="classroom.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "pupil"), name="allotted_once")
                ],
            },
        ),
    ]
