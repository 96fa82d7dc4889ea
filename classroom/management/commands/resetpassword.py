from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from classroom import codes, devices
from classroom.management.base import SiteCommand
from classroom.models import Teacher
from puzzles.refusal import Refused


class Command(SiteCommand):
    help = "Give a teacher a new password, print it, and sign them out everywhere."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?", help="leave it out to list the teachers")

    def run(self, *args: Any, username: str | None, **options: Any) -> None:
        teacher = Teacher.objects.named(username or "")
        if teacher is None:
            names = Teacher.objects.order_by("username").values_list("username", flat=True)
            if not names:
                raise Refused("There are no teachers yet. `serve` prints a set-up link.")
            known = ", ".join(f'"{name}"' for name in names)
            raise Refused(f"Give one of these usernames: {known}.")
        password = codes.new_secret().replace(" ", "-")
        with transaction.atomic():
            teacher.set_password(password)
            teacher.save()
            devices.sign_out_everywhere(teacher.player)
        self.stdout.write(f"The new password of {teacher.username} is {password}")
        self.stdout.write("Sign in with it, and choose your own under Account.")
