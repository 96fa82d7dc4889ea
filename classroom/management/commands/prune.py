from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.utils import timezone

from classroom import devices
from classroom.management.base import SiteCommand
from classroom.models import Invitation
from puzzles.refusal import Refused
from stats.identity.visitors import COOKIE_LIFE
from stats.models import Allowance

# Small transactions, so that people who are playing never wait for the database.
GUESTS_AT_A_TIME = 50
MAX_DAYS = 36_500


class Command(SiteCommand):
    help = "Delete idle guests with their games and boards. Pupils and teachers are never pruned."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=COOKIE_LIFE.days,
            help="how long a guest must have been away (default: %(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def run(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= MAX_DAYS:
            raise Refused(f"--days must be from 1 to {MAX_DAYS}.")
        idle = devices.guests().filter(last_seen__lt=timezone.localdate() - timedelta(days=days))
        count = idle.count()
        if dry_run:
            self.stdout.write(f"Idle guests that would be deleted: {count}")
            return
        while batch := list(idle.values_list("pk", flat=True)[:GUESTS_AT_A_TIME]):
            idle.filter(pk__in=batch).delete()
        Allowance.objects.filter(renews_at__lt=timezone.now()).delete()
        Invitation.objects.filter(expires_at__lt=timezone.now()).delete()
        call_command("clearsessions")
        self.stdout.write(f"Idle guests deleted: {count}")
