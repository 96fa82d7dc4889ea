"""Which lists each pupil has been given to learn. That follows from the class's spelling rounds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.db.models import BigIntegerField, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.models import Allotment, Entry, Part, Pupil, Round
from classroom.models.rounds import RoundQuerySet
from classroom.withdrawn import Span, withdrawn
from puzzles.pipeline.prepared import Prepared, Slot
from stats.contracts import kinds
from stats.contracts.activities import Activity
from stats.models import Player, WordList
from stats.spelling.practice import MAX_LISTS_REVIEWED, MAX_SPELLING_WORDS, Lesson

_SPAN = len(Span._fields)
# Of an entry or an allotment.
LIST_DEALT = Coalesce("part__word_list", "round__word_list")

# Writing this query takes many times as long as running it.
_ALL_IN_PARTS = Prepared(
    lambda: (
        Round.objects.filter(school_class=Slot("school_class", BigIntegerField()))
        .all_in_parts()
        .only("pk")
    )
)


@dataclass(frozen=True)
class Given:
    """What one round gave a pupil."""

    round_id: int
    list_id: int
    level: str
    # It ended before the pupil joined. Their menu has its list, for catching up.
    was_before_joining: bool = False
    list_digest: str = ""


def practice_activity() -> Activity:
    return next(each for each in kinds.activities().values() if each.tests_spelling)


def spelling_rounds(school_class_id: int) -> RoundQuerySet:
    """Those that have begun, of the activities that teach a list."""
    slugs = [slug for slug, activity in kinds.activities().items() if activity.is_spelling]
    return Round.objects.filter(
        school_class_id=school_class_id, activity_slug__in=slugs, started_at__lte=timezone.now()
    )


def with_list(rounds: QuerySet[Round], word_list: WordList) -> QuerySet[Round]:
    parts = Part.objects.filter(word_list=word_list)
    return rounds.filter(Q(word_list=word_list) | Q(pk__in=parts.values("round")))


def given_to(pupils: Collection[Pupil], rounds: QuerySet[Round]) -> dict[Pupil, list[Given]]:
    """The earliest first, whether or not the pupil played. It takes at most six queries."""
    given: dict[Pupil, list[Given]] = {pupil: [] for pupil in pupils}
    deal = "pk", "word_list", "list_digest", "choices__level"
    rounds = rounds.order_by("started_at", "pk")
    rows = list(rounds.values_list(*deal, "is_for_all", *Span._fields))
    spans = _spans(rows)
    taken_back = withdrawn(spans)
    if len(taken_back) == len(spans):  # Its words are better than none.
        taken_back = {}
    in_order: list[tuple[Any, ...]] = [row[:-_SPAN] for row in rows]
    if not in_order:
        return given
    round_ids = [round_id for round_id, *_rest in in_order]
    parts, of_group = {}, {}
    for part_id, *own, round_id, group_id in Part.objects.filter(round__in=round_ids).values_list(
        *deal, "round", "group"
    ):
        parts[part_id] = own
        if group_id:
            of_group[round_id, group_id] = part_id
    open_ids = [round_id for round_id in round_ids if not spans[round_id].ended_at]
    known = _known_parts([pupil.pk for pupil in pupils], round_ids, open_ids if parts else [])
    for pupil, pupils_own in given.items():
        for round_id, *own, is_for_all in in_order:
            if round_id in taken_back and pupil.pk not in taken_back[round_id]:
                continue
            ended_at = spans[round_id].ended_at
            is_known = (round_id, pupil.pk) in known
            is_catching_up = bool(ended_at) and not is_known
            if is_catching_up and not (pupil.joined_at and ended_at and pupil.joined_at > ended_at):
                continue
            part_id = known.get((round_id, pupil.pk), of_group.get((round_id, pupil.group_id)))
            list_id, digest, level = parts[part_id] if part_id else own
            if list_id and (part_id or is_for_all):
                pupils_own.append(Given(round_id, list_id, level or "", is_catching_up, digest))
    return {pupil: _without_replaced(own, taken_back, spans) for pupil, own in given.items()}


def _without_replaced(
    own: list[Given], taken_back: Collection[int], spans: Mapping[int, Span]
) -> list[Given]:
    """A pupil who played withdrawn homework keeps it, until another list of theirs outlasts it."""

    def is_outlasted(gone: Given) -> bool:
        others = (e for e in own if e.round_id not in taken_back and e.list_id != gone.list_id)
        return any(spans[each.round_id].end > spans[gone.round_id].end for each in others)

    return [each for each in own if not (each.round_id in taken_back and is_outlasted(each))]


def _spans(rows: Iterable[tuple[Any, ...]]) -> dict[int, Span]:
    """Of rows that begin with a round's id, and end with its span."""
    return {row[0]: Span._make(row[-_SPAN:]) for row in rows}


def _known_parts(
    pupils: Collection[int], rounds: Collection[int], still_open: Collection[int]
) -> dict[tuple[int, int], Any]:
    """By round and pupil: `audience.own_parts` of many rounds, but for what groups decide."""
    named = Part.objects.filter(round__in=still_open, pupils__in=pupils)
    dealt = Entry.objects.dealt().filter(
        round__in=still_open, pupil__in=pupils, is_partners_part=False
    )
    allotted = Allotment.objects.filter(round__in=rounds, pupil__in=pupils)
    return {
        (round_id, pupil_id): part_id
        for round_id, pupil_id, part_id in (
            *named.values_list("round", "pupils", "pk"),
            *dealt.values_list("round", "pupil", "part"),
            *allotted.values_list("round", "pupil", "part"),
        )
    }


def levels(given: list[Given]) -> dict[int, str]:
    """Each list's id with its latest level, the newest first. A hunt keeps the last level."""
    by_list: dict[int, str] = defaultdict(str)
    latest = ""
    for each in given:
        latest = each.level or latest
        by_list[each.list_id] = each.level or by_list[each.list_id] or latest
    ids = _newest_first((each.list_id, each.list_digest) for each in given)
    return {list_id: by_list[list_id] for list_id in ids}


def _newest_first(in_order_set: Iterable[tuple[int | None, str]]) -> list[int]:
    """Going back to an old list doesn't make it new, unless its words have changed since."""
    settings = reversed(dict.fromkeys(in_order_set))
    return list(dict.fromkeys(list_id for list_id, _digest in settings if list_id))


def lessons_of(player: Player) -> list[Lesson]:
    """For a pupil's menu. Only a pupil has a word policy, so a guest costs no query."""
    pupil = Pupil.objects.filter(player=player).first() if player.word_policy_id else None
    if pupil is None:
        return []
    level_of = levels(given_to([pupil], spelling_rounds(pupil.school_class_id))[pupil])
    newest = list(level_of)[:MAX_LISTS_REVIEWED]
    lists = WordList.objects.filter(size__lte=MAX_SPELLING_WORDS).in_bulk(newest)
    return [Lesson(lists[list_id], level_of[list_id]) for list_id in newest if list_id in lists]


def lists_set(school_class_id: int) -> list[WordList]:
    """Every list that any of the class has been given, the newest first, without its words."""
    rounds = spelling_rounds(school_class_id).order_by("started_at", "pk")
    unused = {round_.pk for round_ in _ALL_IN_PARTS.fetch(school_class=school_class_id)}
    rows = list(rounds.values_list("pk", "word_list", "list_digest", *Span._fields))
    taken_back = withdrawn(_spans(rows))
    unplayed = {pk for pk, played in taken_back.items() if not played and len(rows) > 1}
    of_round = {
        pk: [] if pk in unused else [(own, digest)]
        for pk, own, digest, *_span in rows
        if pk not in unplayed
    }
    parts = Part.objects.in_use().filter(round__in=list(of_round))
    for round_id, list_id, digest in parts.values_list("round", "word_list", "list_digest"):
        of_round[round_id].append((list_id, digest))
    ids = _newest_first(chain.from_iterable(of_round.values()))
    lists = (
        WordList.objects.filter(size__lte=MAX_SPELLING_WORDS).defer("words", "notes").in_bulk(ids)
    )
    return [lists[list_id] for list_id in ids if list_id in lists]
