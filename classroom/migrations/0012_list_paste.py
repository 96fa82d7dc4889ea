from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0011_list_digest"),
    ]

    operations = [
        migrations.AddField(
            model_name="wordlist",
            name="paste",
            field=models.BigIntegerField(editable=False, null=True),
        ),
    ]
