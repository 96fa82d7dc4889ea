"""How teachers come and go."""

from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom.models import Invitation, Teacher
from classroom.models.teachers import invitation_expiry
from puzzles.refusal import Refused
from puzzles.serving.erasing import erase_after_commit
from stats.identity.merging import give_lists


def announce_teaching(url: str, **signal: Any) -> str:
    """What `serve` prints. Only whoever reads the terminal can become the first teacher."""
    if Teacher.objects.exists():
        return f"Teachers sign in at {url}{reverse('classroom:teach')}"
    invitation, _created = Invitation.objects.update_or_create(
        makes_host=True, defaults={"expires_at": invitation_expiry()}
    )
    return (
        "To teach a class, make your account with this one-time set-up link:\n"
        f"{url}{invitation.get_absolute_url()}"
    )


@transaction.atomic
def accept(invitation: Invitation, teacher: Teacher) -> None:
    """Use up the invitation and save the new teacher."""
    deleted, _by_model = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise Refused(_("Someone has just used this link. Ask for a new one."))
    teacher.is_host = invitation.makes_host
    teacher.save()


@transaction.atomic
def remove(teacher: Teacher, heir: Teacher) -> None:
    """Delete an account with its own games and boards. Its classes and lists pass to the heir."""
    give_lists(teacher.player, to=heir.player)
    teacher.classes.update(teacher=heir)
    teacher.delete()
    teacher.player.delete()
    erase_after_commit()
