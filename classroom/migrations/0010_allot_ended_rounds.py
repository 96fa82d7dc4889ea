from django.db import migrations
from django.db.models import Q


def allot(apps, schema_editor):
    """An ended round was for those who had joined by then. Pupils of 1.0.0 have no such date."""

    def rows(name):
        return apps.get_model("classroom", name).objects.using(schema_editor.connection.alias)

    allotment = apps.get_model("classroom", "Allotment")
    for round_ in rows("Round").exclude(ended_at=None).defer("puzzle"):
        there = Q(joined_at=None) | Q(joined_at__lte=round_.ended_at)
        pupils = rows("Pupil").filter(there, school_class=round_.school_class_id)
        parts = dict.fromkeys(pupils.values_list("pk", flat=True) if round_.is_for_all else ())
        named = rows("Part").filter(round=round_, pupils__isnull=False)
        parts |= dict(named.values_list("pupils", "pk"))
        dealt = rows("Entry").filter(round=round_, is_removed=False, game_id__isnull=False)
        for pupil, part, leader in dealt.values_list("pupil", "part", "led_by"):
            if not (leader and pupil in parts):
                parts[pupil] = part
        rows("Allotment").bulk_create(
            allotment(round=round_, pupil_id=pupil, part_id=part) for pupil, part in parts.items()
        )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0009_allotments")]

    operations = [migrations.RunPython(allot, migrations.RunPython.noop)]
