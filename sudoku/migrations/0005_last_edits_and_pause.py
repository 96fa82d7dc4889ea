from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sudoku", "0004_small_grids_days_and_worksheets"),
    ]

    operations = [
        migrations.AddField(
            model_name="sudokugame",
            name="last_edits",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="sudokugame",
            name="paused_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
