"""Making classes, and putting pupils in and taking them out."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom import codes, devices, grouping, recording, rounds
from classroom.models import Entry, Part, Pupil, Round, SchoolClass, Teacher
from classroom.naming import already_in, digest_of, find_by_name, folded, free_namesake
from puzzles.refusal import Refused
from puzzles.rows import lock, unused
from puzzles.serving.erasing import erase_after_commit
from puzzles.web.codes import new_code
from stats.contracts import kinds
from stats.identity.merging import merge
from stats.models import Player, WordPolicy
from stats.throttling.limits import Limit

MAX_CLASSES = 100
MAX_CLASS_SIZE = 200
# For each browser, so that one can't fill a class or pester its teacher.
JOINS = Limit(
    "joins",
    times=10,
    per=timedelta(hours=1),
    refusal=gettext_lazy("A lot of names have been tried on this device. Ask your teacher."),
)


@transaction.atomic
def create_class(teacher: Teacher, name: str) -> SchoolClass:
    if teacher.classes.count() >= MAX_CLASSES:
        raise Refused(
            _("You can have up to %(limit)d classes. Delete an old one first.")
            % {"limit": MAX_CLASSES}
        )
    return teacher.classes.create(
        name=name, code=_unused_code(), word_policy=WordPolicy.objects.create()
    )


def change_code(school_class: SchoolClass) -> None:
    school_class.code = _unused_code()
    school_class.save(update_fields=["code"])


@transaction.atomic
def delete_class(school_class: SchoolClass) -> None:
    # Those who moved in leave their old classes' rounds as any deleted pupil does.
    elsewhere = Round.objects.exclude(school_class=school_class)
    moved_in = (
        Q(pk__in=elsewhere.values("entries__pupil"))
        | Q(pk__in=elsewhere.values("allotments__pupil"))
        | Q(pk__in=elsewhere.values("parts__pupils"))
    )
    delete_pupils(school_class.pupils.filter(moved_in))
    Player.objects.filter(pupil__school_class=school_class).delete()
    school_class.delete()
    school_class.word_policy.delete()
    erase_after_commit()


@transaction.atomic
def add_pupil(school_class: SchoolClass, name: str, roster_digest: str = "") -> Pupil:
    lock(school_class)
    check_room(school_class, 1)
    return school_class.pupils.create(
        namesake=free_namesake(school_class.pupils.all(), name),
        player=Player.objects.create(name=name, word_policy_id=school_class.word_policy_id),
        secret=_unused_secret(),
        roster_digest=roster_digest,
    )


@transaction.atomic
def admit(school_class: SchoolClass, name: str) -> Pupil:
    """Take in a child who typed the class code. A name never leads to an existing pupil."""
    if not school_class.is_open:
        raise Refused(_("This class isn’t taking new pupils. Use your card, or ask your teacher."))
    lock(school_class)
    if meant := find_by_name(school_class, name):
        shared = min(name, *(pupil.name for pupil in meant), key=len)  # It gives no surname away.
        raise Refused(
            _(
                "Someone called %(name)s is already in this class. If that’s you, use your card, "
                "or ask your teacher to let you in. If it isn’t, add a letter of your surname, "
                "or ask your teacher to add you."
            )
            % {"name": shared}
        )
    return add_pupil(school_class, name)


@transaction.atomic
def import_roster(
    school_class: SchoolClass, names: Sequence[str], groups: Sequence[str] = ()
) -> list[Pupil]:
    """Add those who are new, and return them. Anyone with a group named, new or not, joins it."""
    lock(school_class)
    known = already_in(school_class, names)
    lines = zip(names, known, strict=True)
    pupils = [pupil or add_pupil(school_class, name, digest_of(name)) for name, pupil in lines]
    for pupil, name in zip(pupils, groups, strict=False):
        if name:
            pupil.group = grouping.group_named(school_class, name)
            pupil.save(update_fields=["group"])
    return [pupil for pupil in pupils if pupil not in known]


@transaction.atomic
def update_pupil(pupil: Pupil, name: str, extra_time: int) -> None:
    lock(pupil.school_class)
    namesake = free_namesake(pupil.school_class.pupils.exclude(pk=pupil.pk), name)
    # "Sam (2)" can be plain Sam once the first has gone or been renamed.
    if namesake == 1 or folded(name) != folded(pupil.name):
        Pupil.objects.filter(pk=pupil.pk).update(namesake=namesake)
    Player.objects.filter(pk=pupil.player_id).update(name=name)
    Pupil.objects.filter(pk=pupil.pk).update(extra_time=extra_time)


@transaction.atomic
def replace_card(pupil: Pupil) -> None:
    """The old card stops working, and so does every browser that used it."""
    pupil.secret, pupil.former_key = _unused_secret(), pupil.player.key
    pupil.save(update_fields=["secret", "former_key"])
    pupil.knocks.all().delete()
    devices.sign_out_everywhere(pupil.player)


@transaction.atomic
def merge_pupils(extra: Pupil, into: Pupil) -> None:
    """For a child who joined twice. The browser that was the extra pupil stays signed in."""
    for pupil in (extra, into):
        pupil.refresh_from_db()
    in_both = extra.entries.filter(round__entries__pupil=into)
    if in_both.filter(round__ended_at=None).exists():
        raise Refused(_("Both are in a round or assignment that is still open. End it first."))
    part_ids = _own_parts(extra) | _own_parts(into)
    for round_id in in_both.values_list("round_id", flat=True):
        recording.drop_worse(Entry.objects.filter(round_id=round_id, pupil__in=[extra, into]))
    # A pupil has one part of a round: that of the game which is kept, or else their own.
    into.allotments.filter(round__in=extra.entries.dealt().values("round")).delete()
    extra.allotments.exclude(round__allotments__pupil=into).update(pupil=into)
    extra.entries.update(pupil=into)
    into.parts.add(*extra.parts.exclude(round__parts__pupils=into))
    _take_details(extra, into)
    merge(extra.player, into=into.player)
    Player.objects.filter(pk=into.player_id).update(key=extra.player.key)
    _drop_unowned(part_ids)


def _take_details(extra: Pupil, into: Pupil) -> None:
    """Keep whatever the teacher gave to either of them."""
    into.extra_time = max(into.extra_time, extra.extra_time)
    into.group_id = into.group_id or extra.group_id
    into.joined_at = into.joined_at and extra.joined_at and min(into.joined_at, extra.joined_at)
    # A roster also finds a pupil by their present name, so that digest can be spared.
    if extra.roster_digest and into.roster_digest in ("", digest_of(into.name)):
        into.roster_digest = extra.roster_digest
    if folded(into.name) == folded(extra.name):
        into.namesake = min(into.namesake, extra.namesake)
    into.former_key = into.player.key
    into.save()


def delete_pupil(pupil: Pupil) -> None:
    delete_pupils([pupil])


@transaction.atomic
def delete_pupils(pupils: Iterable[Pupil]) -> None:
    for pupil in pupils:
        part_ids = _own_parts(pupil)
        kinds.settle([pupil.player_id])  # A partner keeps a game whose time has run out.
        rounds.remove_everywhere(pupil)
        pupil.player.delete()
        _drop_unowned(part_ids)
    erase_after_commit()


def _own_parts(pupil: Pupil) -> set[int]:
    played, allotted = pupil.entries.values("part"), pupil.allotments.values("part")
    theirs = Q(pupils=pupil) | Q(pk__in=played) | Q(pk__in=allotted)
    return set(Part.objects.filter(theirs, group=None).values_list("pk", flat=True))


def _drop_unowned(part_ids: Iterable[int]) -> None:
    """A part may hold the words that a pupil found hard. It stays only while it is someone's."""
    Part.objects.filter(pk__in=part_ids, pupils=None, entries=None, allotments=None).delete()


def check_room(school_class: SchoolClass, arriving: int) -> None:
    if school_class.pupils.count() + arriving > MAX_CLASS_SIZE:
        raise Refused(_("A class can have up to %(limit)d pupils.") % {"limit": MAX_CLASS_SIZE})


def _unused_code() -> str:
    return unused(new_code, SchoolClass.objects.all(), "code")


def _unused_secret() -> str:
    return unused(codes.new_secret, Pupil.objects.all(), "secret")
