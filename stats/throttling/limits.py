"""Limits on how often something may happen. None goes by address: a class shares one."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.refusal import Refused
from stats.models import Allowance, Player


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    per: timedelta
    refusal: object

    def check(self, who: object = "") -> None:
        """Refuse if the limit is used up, without using any of it."""
        spent = Allowance.objects.filter(used__gte=self.times, renews_at__gt=timezone.now())
        if spent.filter(key=self._key(who)).exists():
            raise Refused(str(self.refusal))

    def spend(self, who: object = "") -> None:
        """Use the limit once, or refuse."""
        now = timezone.now()
        with transaction.atomic():
            allowance, _created = Allowance.objects.select_for_update().get_or_create(
                key=self._key(who), defaults={"renews_at": now}
            )
            if allowance.renews_at <= now:
                allowance.used, allowance.renews_at = 0, now + self.per
            if allowance.used >= self.times:
                raise Refused(str(self.refusal))
            allowance.used += 1
            allowance.save()

    def _key(self, who: object) -> str:
        return f"{self.name}:{who}"


@receiver(post_delete, sender=Player)
def _forget(instance: Player, **_details: Any) -> None:
    """An allowance has no foreign key to take it away with its player."""
    Allowance.objects.filter(key__endswith=f":{instance.pk}").delete()


NEW_GAMES = Limit(
    "games",
    times=60,
    per=timedelta(minutes=10),
    refusal=_("That is a lot of new games! Finish one, or wait a few minutes."),
)

# For the whole site, since a visitor who drops their cookie is a new guest every time.
NEW_GUESTS = Limit(
    "guests",
    times=1500,
    per=timedelta(minutes=10),
    refusal=_("Lots of new players have just arrived. Try again in a few minutes."),
)
