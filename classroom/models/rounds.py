from datetime import timedelta
from typing import Any, Literal

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import get_language

from classroom.models.classes import Group, Pupil, SchoolClass
from puzzles.web.wording import labelled
from puzzles.words.languages import ENGLISH
from stats.contracts import kinds
from stats.contracts.activities import Activity
from stats.models import GameRecord, Player, WordList


class RoundQuerySet(models.QuerySet["Round"]):
    """A prepared query gives these methods a slot as `now`."""

    def open(self, now: object = None) -> "RoundQuerySet":
        return self.filter(ended_at=None, closes_at__gt=now or timezone.now())

    def available(self, now: object = None) -> "RoundQuerySet":
        """Open, and not waiting for a later day."""
        return self.open(now).filter(Q(is_live=True) | Q(started_at__lte=now or timezone.now()))

    def upcoming(self) -> "RoundQuerySet":
        return self.open().filter(is_live=False, started_at__gt=timezone.now())

    def overdue(self, now: object = None) -> "RoundQuerySet":
        return self.filter(ended_at=None, closes_at__lte=now or timezone.now())

    def concerning(self, class_id: Any) -> "RoundQuerySet":
        """A class's own, and those that its pupils entered before they moved to it."""
        entered = Entry.objects.filter(round=OuterRef("pk"), pupil__school_class=class_id)
        return self.filter(Q(school_class=class_id) | Exists(entered))

    def all_in_parts(self) -> "RoundQuerySet":
        """Mixed rounds whose parts leave no pupil over, so that nobody has the class's puzzle."""
        parts = Part.objects.filter(
            Q(pupils=OuterRef("pk")) | Q(group=OuterRef("group")), round=OuterRef(OuterRef("pk"))
        )
        dealt = Entry.objects.dealt()
        left_over = Pupil.objects.filter(
            ~Exists(parts),
            ~Exists(dealt.filter(round=OuterRef(OuterRef("pk")), pupil=OuterRef("pk"))),
            school_class=OuterRef("school_class"),
        )
        has_it = (
            Exists(Allotment.objects.filter(round=OuterRef("pk"), part=None))
            | Exists(dealt.filter(round=OuterRef("pk"), part=None))
            | Q(Exists(left_over), is_for_all=True, ended_at=None)
        )
        return self.filter(~has_it, is_mixed=True)


class Deal(models.Model):
    """A puzzle, with what the teacher chose to make it."""

    # The activity's form as the teacher filled it in, for playing again.
    choices = models.JSONField(default=dict)
    word_list = models.ForeignKey(WordList, models.SET_NULL, null=True, related_name="+")
    list_name = models.CharField(max_length=40, blank=True)
    # Of the list's words as they were. A teacher may give one list new words every week.
    list_digest = models.CharField(max_length=8, blank=True)
    puzzle = models.JSONField()
    summary = models.TextField()
    teachers_note = models.TextField(blank=True)
    left_out = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def has_old_words(self) -> bool:
        return bool(
            self.list_digest and self.word_list and self.word_list.digest != self.list_digest
        )


class Round(Deal):
    """A game set for a class: live, or as an assignment that pupils start when they like.

    A pupil plays the puzzle of their `Part`, if they have one, and otherwise the round's own.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="rounds")
    activity_slug = models.CharField(max_length=40)
    # If not, it is only for the pupils of its parts.
    is_for_all = models.BooleanField(default=True)
    # Its pupils have different puzzles, so nobody is ranked.
    is_mixed = models.BooleanField(default=False)
    # Some part has another list than the round's own.
    lists_differ = models.BooleanField(default=False)
    is_live = models.BooleanField()
    show_podium = models.BooleanField(default=True)
    lower_case_tiles = models.BooleanField(default=False)
    helper = models.BooleanField(default=False)
    # An assignment's may be a day that is still to come.
    started_at = models.DateTimeField(null=True)
    closes_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    found_by_nobody = models.JSONField(default=list)
    # That of its stored sentences, which is the one that its teacher was using.
    language = models.CharField(max_length=8, default="en-gb")

    objects = RoundQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["school_class", "ended_at"])]

    def __str__(self) -> str:
        return f"Round {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("classroom:round", args=[self.pk])

    @property
    def word_language(self) -> str:
        """A puzzle that names its own is asked first, since its list may be changed or deleted."""
        if language := self.puzzle.get("language"):
            return str(language)
        return (
            self.word_list.language if self.word_list else self.choices.get("language") or ENGLISH
        )

    @property
    def is_in_readers_language(self) -> bool:
        return self.language == get_language()

    @property
    def description(self) -> str:
        return self.describe(self)

    def describe(self, deal: Deal) -> str:
        """Its own summary or a part's, in the reader's language."""
        retold = "" if self.is_in_readers_language else self.activity.describe(deal.puzzle)
        return retold or deal.summary

    @cached_property
    def note(self) -> str:
        """The note for its teacher, in the reader's language."""
        retold = "" if self.is_in_readers_language else self.activity.note_on(self.puzzle)
        return retold or self.teachers_note

    @property
    def pupils_url(self) -> str:
        return reverse("classroom:my-round", args=[self.pk])

    @property
    def activity(self) -> Activity:
        return kinds.activities()[self.activity_slug]

    @property
    def title(self) -> str:
        """The whole class sees it, so it names a list only if that is everyone's."""
        return self.titled("" if self.lists_differ else self.list_name)

    @cached_property
    def has_tablets(self) -> bool:
        """Whether its class has. A teacher's own query brings it, since her pages poll."""
        return self.school_class.tablets.exists()

    @cached_property
    def is_all_in_parts(self) -> bool:
        return Round.objects.filter(pk=self.pk).all_in_parts().exists()

    @cached_property
    def parts_in_use(self) -> list["Part"]:
        return list(self.parts.in_use().defer("puzzle"))

    @cached_property
    def teachers_title(self) -> str:
        """It names every list in use. For many rounds, call `reports.load_list_names` first."""
        if not self.lists_differ:
            return self.title
        names = {part.word_list_id or part.list_name: part.list_name for part in self.parts_in_use}
        if not self.is_all_in_parts:
            names.setdefault(self.word_list_id or self.list_name, self.list_name)
        return self.titled(" · ".join(filter(None, names.values())))

    def titled(self, lists: str) -> str:
        name = str(self.activity.name)
        return labelled(name, lists) if lists else name

    @property
    def stage(self) -> Literal["lobby", "playing", "over"]:
        if self.ended_at:
            return "over"
        return "playing" if self.started_at else "lobby"

    @property
    def time_left(self) -> timedelta | None:
        """On the clocks of those who started with everyone else and have no extra time."""
        limit = self.activity.time_limit(self.puzzle)
        if limit is None or self.started_at is None:
            return limit
        return max(self.started_at + limit - timezone.now(), timedelta())

    @property
    def is_upcoming(self) -> bool:
        is_set = not self.is_live and self.ended_at is None
        return is_set and self.started_at is not None and self.started_at > timezone.now()

    @property
    def is_overdue(self) -> bool:
        return self.ended_at is None and self.closes_at <= timezone.now()


class PartQuerySet(models.QuerySet["Part"]):
    def in_use(self) -> "PartQuerySet":
        """Without those of ended rounds that nobody had, such as an empty group's."""
        allotted = Allotment.objects.filter(part=OuterRef("pk"))
        dealt = Entry.objects.dealt().filter(part=OuterRef("pk"))
        return self.filter(Q(round__ended_at=None) | Exists(allotted) | Exists(dealt))


class Part(Deal):
    """The puzzle that a round gives to one group, or to chosen pupils."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="parts")
    # These two say whom it is for while the round is open. Afterwards its allotments do.
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="parts")
    pupils = models.ManyToManyField(Pupil, related_name="parts")

    objects = PartQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Part {self.pk}"

    @property
    def description(self) -> str:
        return self.round.describe(self)


class Allotment(models.Model):
    """A round was for this pupil, whether or not they played. It is written as the round ends.

    So nothing that happens to a class or its groups afterwards can change a report.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="allotments", db_index=False)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="allotments")
    # With none, they were set the round's own puzzle.
    part = models.ForeignKey(Part, models.CASCADE, null=True, related_name="allotments")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "pupil"], name="allotted_once")]

    def __str__(self) -> str:
        return f"Allotment {self.pk}"


class EntryQuerySet(models.QuerySet["Entry"]):
    def dealt(self) -> "EntryQuerySet":
        """Those with a game that counts."""
        return self.filter(game_id__isnull=False, is_removed=False)

    def played(self) -> "EntryQuerySet":
        """Those with a result, the latest first."""
        with_rounds = self.exclude(score=None).select_related("round", "part")
        with_rounds = with_rounds.defer("round__puzzle", "part__puzzle")
        return with_rounds.order_by("-round__ended_at", "-pk")

    def with_is_done(self) -> "models.QuerySet[Any]":
        """Done means nothing left to play: the game is recorded, or the pupil was taken out."""
        records = GameRecord.objects.filter(
            game_id=OuterRef("game_id"), player=OuterRef("pupil__player")
        )
        return self.annotate(is_done=Exists(records) | Q(is_removed=True))


class Entry(models.Model):
    """A pupil's part in a round. The result is copied here at the end, so reports need no games."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="entries")
    game_id = models.UUIDField(null=True)
    # These two are as they were when the game was dealt.
    part = models.ForeignKey(Part, models.SET_NULL, null=True, related_name="entries")
    time_factor = models.FloatField(default=1)
    # For the second of a pair: the player whose game they share.
    led_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="led_entries")
    # `part` was set for their partner and not for them. It stays so if the partner is deleted.
    is_partners_part = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)
    # The round ended before the pupil had finished.
    was_cut_short = models.BooleanField(default=False)
    score = models.IntegerField(null=True)
    # As the round ended. Pupils may have gone since, so it gives only the order: see `results`.
    place = models.PositiveSmallIntegerField(null=True)
    summary = models.TextField(blank=True)
    found_alone = models.JSONField(default=list)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["round", "pupil"], name="entered_once")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def title(self) -> str:
        """The round's, with the list that this pupil had."""
        return self.round.titled((self.part or self.round).list_name)

    @property
    def player_id(self) -> int:
        """Whose game it is."""
        return self.led_by_id or self.pupil.player_id

    @property
    def state(self) -> Literal["lobby", "playing", "removed", "over"]:
        if self.round.ended_at:
            return "over"
        if self.is_removed:
            return "removed"
        return "playing" if self.game_id else "lobby"


class MissedSpelling(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="missed")
    word = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.word
