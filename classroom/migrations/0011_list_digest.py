from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_allot_ended_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="part",
            name="list_digest",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="round",
            name="list_digest",
            field=models.CharField(blank=True, max_length=8),
        ),
    ]
