"""What a teacher asks for, and the puzzles that are made from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any, Self

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import Group, Part, Pupil, Round, SchoolClass
from classroom.models.rounds import Deal
from puzzles.refusal import Refused
from puzzles.words.entries import Entries
from stats.contracts.activities import Activity
from stats.models import WordList

USUAL_TIME_ALLOWED = timedelta(days=7)


def usual_last_day() -> date:
    """Of an assignment that is set today."""
    return timezone.localdate() + USUAL_TIME_ALLOWED


def end_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.max))


@dataclass(frozen=True)
class Share:
    """Whom one part of a round is for, and how it differs from the rest of the plan."""

    group: Group | None = None
    pupils: Sequence[Pupil] = ()
    choices: Mapping[str, Any] = field(default_factory=dict)
    word_list: WordList | None = None
    # In place of all the list's words, such as those that one pupil still has to learn.
    words: Sequence[str] | None = None
    # It repeats a part whose list has been deleted, and the plan's list is no stand-in for that.
    has_lost_list: bool = False


@dataclass(frozen=True)
class Plan:
    """What a teacher asks for. A choice that is left out takes the activity's default."""

    activity: Activity
    choices: Mapping[str, Any] = field(default_factory=dict)
    word_list: WordList | None = None
    show_podium: bool = True
    # Makes it an assignment.
    due_at: datetime | None = None
    # It repeats a round that had a list, which may have been deleted since.
    needs_list: bool = False
    shares: Sequence[Share] = ()
    # Whether pupils who have no share play too.
    is_for_all: bool = True
    # When an assignment appears, if not at once.
    starts_at: datetime | None = None
    lower_case_tiles: bool = False
    helper: bool = False

    @classmethod
    def like(cls, round_: Round) -> Self:
        def members(part: Part) -> list[Pupil]:
            """Those of a group that has been deleted are found by their allotments."""
            allotted = part.allotments.values("pupil")
            return list(Pupil.objects.filter(Q(pk__in=part.pupils.all()) | Q(pk__in=allotted)))

        shares = [
            Share(
                part.group,
                () if part.group else members(part),
                part.choices,
                part.word_list,
                has_lost_list=bool(part.list_name and not part.word_list),
            )
            for part in round_.parts.select_related("group", "word_list").defer("puzzle")
        ]
        return cls(
            round_.activity,
            round_.choices,
            round_.word_list,
            round_.show_podium,
            needs_list=bool(round_.list_name),
            shares=shares,
            is_for_all=round_.is_for_all,
            lower_case_tiles=round_.lower_case_tiles,
            helper=round_.helper,
        )

    @classmethod
    def usual(cls, school_class: SchoolClass, activity: Activity, word_list: WordList) -> Self:
        """One list for everyone, with the help that the class and each group last had."""
        plan = cls(activity, word_list=word_list, show_podium=not activity.is_spelling)
        earlier = school_class.rounds.filter(activity_slug=activity.slug, is_for_all=True)
        if (last := earlier.defer("puzzle").last()) is None:
            return plan

        def level_of(deal: Deal) -> dict[str, Any]:
            names = activity.group_choices
            return {name: deal.choices[name] for name in names if name in deal.choices}

        parts = last.parts.exclude(group=None).select_related("group").defer("puzzle")
        shares = [Share(part.group, choices=level_of(part)) for part in parts]
        return replace(
            plan,
            choices=level_of(last),
            shares=[share for share in shares if share.choices != level_of(last)],
            lower_case_tiles=last.lower_case_tiles,
            helper=last.helper,
        )

    def already_set(self, school_class: SchoolClass) -> Round | None:
        """An assignment of this game that gives some pupil the same list on the same days."""
        if not (self.due_at and self.word_list):
            return None
        alike = school_class.rounds.open().filter(
            is_live=False,
            activity_slug=self.activity.slug,
            started_at__lt=self.due_at,
            closes_at__gt=self.starts_at or timezone.now(),
        )
        pupils = list(school_class.pupils.all()) or [Pupil()]  # They may be about to join.
        for earlier in alike.defer("puzzle").order_by("-is_for_all", "-pk"):
            other = Plan.like(earlier)
            if any((own := self._list_of(each)) and own == other._list_of(each) for each in pupils):
                return earlier
        return None

    def _list_of(self, pupil: Pupil) -> WordList | None:
        by_name = (each for each in self.shares if pupil in each.pupils)
        by_group = (each for each in self.shares if each.group and each.group.pk == pupil.group_id)
        if share := next(by_name, None) or next(by_group, None):
            return share.word_list or self.word_list
        return self.word_list if self.is_for_all else None


def make_deals(school_class: SchoolClass, plan: Plan) -> list[dict[str, Any]]:
    """The fields of a `Deal` for the round, and then for each share.

    Those who are set the same get the very same puzzle.
    """
    if not plan.is_for_all and not plan.shares:
        raise Refused(_("Choose who this is for."))
    if any(share.has_lost_list for share in plan.shares):
        raise Refused(_("A list that some pupils had has been deleted. Choose another for them."))
    own = Share() if plan.is_for_all else plan.shares[0]
    asked = [_asked_for(plan, share) for share in (own, *plan.shares)]
    deals: list[dict[str, Any]] = []
    for number, each in enumerate(asked):
        first = asked.index(each)
        deals.append(deals[first] if first < number else _deal(school_class, plan, each))
    return deals


def _asked_for(plan: Plan, share: Share) -> Share:
    """A share with the plan's choices filled in, and without whom it is for."""
    activity = plan.activity
    defaults = {each.name: each.initial for each in activity.form()}
    return Share(
        choices={**defaults, **plan.choices, **share.choices},
        word_list=None if activity.word_list == "unused" else share.word_list or plan.word_list,
        words=share.words,
    )


def _deal(school_class: SchoolClass, plan: Plan, asked: Share) -> dict[str, Any]:
    activity, vocabulary, word_list = plan.activity, school_class.vocabulary, asked.word_list
    if (plan.needs_list or activity.word_list == "required") and not (word_list or asked.words):
        raise Refused(_("Choose a word list for this game."))
    form = activity.form_for(school_class.teacher.player, asked.choices)
    if not form.is_valid():
        raise Refused(_("Those settings no longer work. Please choose them again."))
    words = Entries.of(asked.words or (word_list.entries if word_list else ()))
    words, vocabulary = words.without_blocked(vocabulary), vocabulary.in_language(words.language)
    puzzle = activity.make_puzzle(form.cleaned_data, words, vocabulary, Random())
    return {
        "choices": asked.choices,
        "word_list": word_list,
        "list_name": word_list.name if word_list else "",
        "list_digest": word_list.digest if word_list else "",
        "puzzle": puzzle.data,
        "summary": puzzle.summary,
        "teachers_note": puzzle.note,
        "left_out": list(puzzle.left_out),
    }
