from datetime import timedelta
from zlib import crc32

from django.db import models
from django.utils import timezone

from classroom.models.classes import Pupil, SchoolClass
from stats.models.players import new_key

KNOCK_LIFE = timedelta(minutes=10)


class Tablet(models.Model):
    """A device that a teacher has marked as her class's. On it, a name is enough to sign in."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tablets")
    key = models.CharField(max_length=64, unique=True, default=new_key, editable=False)
    # Shown on the device, so that the teacher can tell which one she withdraws.
    number = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Tablet {self.pk}"


class KnockQuerySet(models.QuerySet["Knock"]):
    def fresh(self) -> "KnockQuerySet":
        return self.filter(asked_at__gt=timezone.now() - KNOCK_LIFE)

    def waiting_at(self, school_class: SchoolClass) -> "KnockQuerySet":
        return self.fresh().filter(pupil__school_class=school_class, is_granted=False)


class Knock(models.Model):
    """A child without their card asks the teacher to sign one device in as them."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="knocks")
    # The device's. If two pupils have the name, there is a row for each, and the teacher picks.
    key = models.CharField(max_length=64, db_index=True)
    asked_at = models.DateTimeField(default=timezone.now)
    is_granted = models.BooleanField(default=False)

    objects = KnockQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Knock {self.pk}"

    @property
    def number(self) -> int:
        """Shown to both, so that the teacher can see whose device is asking."""
        return 10 + crc32(self.key.encode()) % 90
