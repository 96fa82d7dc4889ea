from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone

from stats.models import Player
from stats.models.players import new_key

INVITATION_LIFE = timedelta(days=7)


class TeacherManager(BaseUserManager["Teacher"]):
    def get_by_natural_key(self, username: str | None) -> "Teacher":
        if found := self.named(username or ""):
            return found
        raise self.model.DoesNotExist

    def named(self, username: str) -> "Teacher | None":
        """In any case. SQLite's own comparison knows only the capitals of A to Z."""
        wanted = self.model.normalize_username(username)
        alike = [each for each in self.all() if each.username.casefold() == wanted.casefold()]
        return min(alike, key=lambda each: each.username != wanted, default=None)

    def create_user(self, username: str, password: str, *, is_host: bool = False) -> "Teacher":
        teacher = self.model(username=username, is_host=is_host)
        teacher.set_password(password)
        teacher.save()
        return teacher


class Teacher(AbstractBaseUser):
    """The site's only kind of Django user. Their player holds their own games and boards."""

    username = models.CharField(max_length=40, unique=True)
    player = models.OneToOneField(Player, models.PROTECT, related_name="teacher", editable=False)
    # The first teacher, who invites and removes the others.
    is_host = models.BooleanField(default=False)

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.player = Player.objects.create(name=self.username)
        super().save(*args, **kwargs)


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFE


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def usable(self) -> "InvitationQuerySet":
        return self.filter(expires_at__gt=timezone.now())


class Invitation(models.Model):
    """A link that makes one teacher, and is then deleted."""

    token = models.CharField(max_length=64, unique=True, default=new_key)
    makes_host = models.BooleanField(default=False)
    expires_at = models.DateTimeField(default=invitation_expiry)

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Invitation {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("classroom:sign-up", query={"token": self.token})
