"""Which pupil a name means, however it is typed, and telling namesakes apart."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import chain, count, product

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.models import Pupil, SchoolClass
from classroom.models.classes import label_of
from puzzles.words.rudeness import plain_letters

# Letters that a keyboard may lack, and that have no accent to drop.
_STAND_INS = str.maketrans({"\u0131": "i", "ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True)
class Match:
    """Whom a name on a roster is, or if it is new, who among the unlisted pupils it might be."""

    name: str
    known: Pupil | None = None
    joined: Pupil | None = None  # By code, under less of the name.
    alike: Sequence[Pupil] = ()  # With a longer or shorter form of it.


def matches(school_class: SchoolClass, names: Sequence[str]) -> list[Match]:
    register = school_class.register()
    known = _known_among(register, names)
    spare = [each for each in register if each not in known]
    joined = [each for each in spare if not each.roster_digest]
    joined.sort(key=lambda each: -len(folded(each.name)))  # Sam Khan is "Sam K" sooner than "Sam".

    def new(name: str) -> Match:
        return Match(
            name,
            joined=next((each for each in joined if _may_mean(each.name, name)), None),
            alike=[each for each in spare if _are_alike(name, each.name)],
        )

    pairs = zip(names, known, strict=True)
    return [Match(name, pupil) if pupil else new(name) for name, pupil in pairs]


def short_for(roster: Sequence[Match]) -> list[Pupil | None]:
    """For each new name, the only pupil whom it may be short for, if no other name may be them."""
    claims = Counter(pupil for each in roster for pupil in each.alike)

    def meant(match: Match) -> Pupil | None:
        if len(match.alike) != 1 or claims[pupil := match.alike[0]] != 1:
            return None
        return pupil if len(folded(match.name)) < len(folded(pupil.name)) else None

    return list(map(meant, roster))


def already_in(school_class: SchoolClass, names: Sequence[str]) -> list[Pupil | None]:
    return _known_among(school_class.register(), names)


def _known_among(pupils: Sequence[Pupil], names: Sequence[str]) -> list[Pupil | None]:
    """Each pupil accounts for one line of a roster, so a second Sam on it is a new pupil."""
    unmatched = {each: (each.roster_digest, digest_of(each.name)) for each in pupils}
    found = []
    for digest in map(digest_of, names):
        match = next((pupil for pupil, digests in unmatched.items() if digest in digests), None)
        if match:
            del unmatched[match]
        found.append(match)
    return found


def find_by_name(school_class: SchoolClass, name: str) -> list[Pupil]:
    """Whom a child may mean by it. A roster has surnames, which children leave out."""
    return [
        pupil
        for pupil in school_class.register()
        if folded(pupil.name) == folded(name)
        or (pupil.roster_digest and _may_mean(name, pupil.name))
    ]


def needs_surname(school_class: SchoolClass, name: str) -> bool:
    """Whether it is only short for several names, so that a teacher might let in the wrong one."""
    meant = {folded(pupil.name) for pupil in find_by_name(school_class, name)}
    return len(meant) > 1 and folded(name) not in meant


def free_namesake(classmates: QuerySet[Pupil], name: str, had: int = 1) -> int:
    """The number that the pupil `had`, or else the first, that no classmate of that name has."""
    wanted, numbered = folded(name), classmates.values_list("player__name", "namesake")
    taken = {number for other, number in numbered if folded(other) == wanted}
    return next(number for number in chain([had], count(1)) if number not in taken)


def labels_of(player_ids: Collection[int]) -> dict[int, str]:
    pupils = Pupil.objects.filter(player__in=player_ids).select_related("player")
    return {pupil.player_id: pupil.label for pupil in pupils}


def mark_leavers(class_id: int, pupils: Sequence[Pupil]) -> None:
    """In their old class's reports, a pupil is "Ben (moved)" if another there is shown as "Ben"."""
    if all(pupil.school_class_id == class_id for pupil in pupils):
        return
    school_class = SchoolClass(pk=class_id)
    taken, labels = {folded(pupil.label) for pupil in school_class.register()}, {}
    for leaver in school_class.leavers.select_related("player").order_by("pk"):
        moved = _("%(name)s (moved)") % {"name": leaver.label}
        options = chain([leaver.label], (label_of(moved, number) for number in count(1)))
        labels[leaver.pk] = next(label for label in options if folded(label) not in taken)
        taken.add(folded(labels[leaver.pk]))
    for pupil in pupils:
        pupil.label_as_leaver = labels.get(pupil.pk, "")


def _are_alike(name: str, other: str) -> bool:
    if _first_names(name).isdisjoint(_first_names(other)):  # Nearly every pair of a long roster.
        return False
    return _may_mean(name, other) or _may_mean(other, name)


@lru_cache(maxsize=1024)
def _first_names(name: str) -> frozenset[str]:
    return frozenset(first for first, *_rest in _readings(name))


def _may_mean(typed: str, listed: str) -> bool:
    """As "Sam" and "Sam K" may mean "Sam Ali Khan", and "Sam Khan" may mean "Sam K"."""
    return any(_fits(*pair) for pair in product(_readings(typed), _readings(listed)))


@lru_cache(maxsize=1024)
def _readings(name: str) -> frozenset[tuple[str, ...]]:
    """Its parts, however they are typed: Jörg is also Joerg, and Anna Lena is also Anna-Lena."""
    plain = name.lower().translate(_STAND_INS)
    readings = set()
    for first, *rest in map(_parts, {plain, plain.translate(_UMLAUTS)}):
        readings.add((first, *rest))
        if rest and len(rest[0]) > 1:  # Sam I is not Sami.
            readings.add((first + rest[0], *rest[1:]))
    return frozenset(readings)


def _fits(typed: Sequence[str], listed: Sequence[str]) -> bool:
    (first, *rest), (own_first, *own_rest) = typed, listed
    if first != own_first:
        return False
    if own_rest and all(len(own) == 1 for own in own_rest) and _begin(own_rest, rest):
        return True
    return _begin(rest, own_rest)


def _parts(name: str) -> list[str]:
    first, _space, rest = name.partition(" ")
    return [folded(part) for part in (first, *rest.replace("-", " ").split())]


def _begin(starts: list[str], names: list[str]) -> bool:
    """Whether each is the start of one of the names, in order."""
    unmatched = iter(names)
    return all(any(name.startswith(start) for name in unmatched) for start in starts)


@lru_cache(maxsize=1024)  # An import compares each name with every other.
def folded(name: str) -> str:
    return "".join(filter(str.isalnum, plain_letters(name).casefold())) or name


def digest_of(name: str) -> str:
    return sha256(folded(name).encode()).hexdigest()[:16]
