"""What the management commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from random import Random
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


def add_seed(parser: ArgumentParser) -> None:
    """Gives the option `rng`."""
    parser.add_argument(
        "--seed",
        dest="rng",
        type=Random,
        default=Random(),
        metavar="S",
        help="the same seed gives the same output",
    )


def add_count(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many to print")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)
