"""What the management commands share."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.refusal import Refused


class PlainCommand(BaseCommand):
    """A command that reports a refusal as one line and a non-zero exit, with no traceback."""

    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(refusal) from refusal
