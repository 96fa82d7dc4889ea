from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from classroom import codes
from classroom.models.teachers import Teacher
from puzzles.words.dictionary import Vocabulary
from puzzles.words.rudeness import plain_letters
from stats.models import Player, WordPolicy
from stats.models import WordList as KeptList

if TYPE_CHECKING:
    from classroom.models.rounds import Round


def label_of(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


def name_order(name: str) -> str:
    return plain_letters(name).casefold()


class SchoolClass(models.Model):
    # Protected, because only `enrolment.delete_class` also deletes the pupils' players.
    teacher = models.ForeignKey(Teacher, models.PROTECT, related_name="classes")
    name = models.CharField(max_length=40)
    code = models.CharField(max_length=12, unique=True)
    is_open = models.BooleanField(default=True)
    word_policy = models.OneToOneField(WordPolicy, models.PROTECT, related_name="+")
    archived_at = models.DateTimeField(null=True)
    # Of the interface, for pupils who have chosen none. With none, it is each browser's.
    language = models.CharField(max_length=8, blank=True)

    class Meta:
        verbose_name_plural = "school classes"

    def __str__(self) -> str:
        return f"Class {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("classroom:class", args=[self.pk])

    @property
    def join_path(self) -> str:
        query = {"code": self.code, "proof": codes.proof_of(self.code)}
        return reverse("classroom:join", query=query)

    @property
    def open_code(self) -> str:
        """The code, while it lets pupils in."""
        return self.code if self.is_open else ""

    @property
    def vocabulary(self) -> Vocabulary:
        return self.word_policy.vocabulary

    @property
    def has_roster(self) -> bool:
        return self.pupils.exclude(roster_digest="").exists()

    @property
    def leavers(self) -> "models.QuerySet[Pupil]":
        """Those who have moved to another class, and are still in this one's reports."""
        allotted, entered = (
            self.rounds.values(f"{rows}__pupil") for rows in ("allotments", "entries")
        )
        return Pupil.objects.filter(Q(pk__in=allotted) | Q(pk__in=entered)).exclude(
            school_class=self
        )

    @property
    def has_results_of_leavers(self) -> bool:
        return self.leavers.filter(entries__round__school_class=self).exists()

    @cached_property
    def round_in_play(self) -> "Round | None":
        return self.rounds.open().filter(is_live=True).exclude(started_at=None).first()

    def register(self) -> list["Pupil"]:
        """The pupils with their players, by name."""
        return sorted(
            self.pupils.select_related("player", "group"), key=lambda pupil: pupil.sort_key
        )


class Group(models.Model):
    """Some of a class, who can be set their own work. Only the teacher sees its name."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=40)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "name"], name="one_group_a_name")
        ]

    def __str__(self) -> str:
        return self.name


class Pupil(models.Model):
    """A player's place in a class. The name and the history are the player's."""

    class ExtraTime(models.IntegerChoices):
        NONE = 0, _("None")
        QUARTER = 25, _("25 per cent")
        HALF = 50, _("50 per cent")
        DOUBLE = 100, _("Double")

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    # Not hashed: the teacher must be able to print the card again.
    secret = models.CharField(max_length=40, unique=True)
    extra_time = models.PositiveSmallIntegerField(choices=ExtraTime, default=ExtraTime.NONE)
    # A digest of the name on the roster, so that a renamed pupil isn't imported again.
    roster_digest = models.CharField(max_length=16, blank=True)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="pupils")
    # When they came to this class. Unknown for pupils from 1.0.0, who count as always there.
    joined_at = models.DateTimeField(null=True, default=timezone.now)
    # 2 for the class's second Sam. It is stored so that a printed card stays right.
    namesake = models.PositiveSmallIntegerField(default=1)
    # The key that their devices had until the teacher signed them out, to tell those devices why.
    former_key = models.CharField(max_length=64, blank=True)

    # Not stored. See `naming.mark_leavers`.
    label_as_leaver = ""

    def __str__(self) -> str:
        return f"Pupil {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("classroom:pupil", args=[self.pk])

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def label(self) -> str:
        """The name to show, which tells two pupils of one name apart."""
        return self.label_as_leaver or label_of(self.name, self.namesake)

    @property
    def sort_key(self) -> tuple[str, int]:
        return name_order(self.name), self.pk

    @property
    def card_path(self) -> str:
        query = {"secret": self.secret, "proof": codes.proof_of(self.secret)}
        return reverse("classroom:card", query=query)

    @property
    def time_factor(self) -> float:
        return 1 + self.extra_time / 100


class WordList(KeptList):
    """A teacher's list, with the class that she made it for. It serves her other classes too."""

    school_class = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, related_name="word_lists"
    )
    # Where one paste made several lists: the number of the first, which may have gone since.
    paste = models.BigIntegerField(null=True, editable=False)

    class Meta:
        db_table = "classroom_classlist"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding and self.school_class:
            self.owner = self.school_class.teacher.player
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("classroom:list", args=[self.pk])
