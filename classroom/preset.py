"""What a round's form starts with: the lobby that is being changed, or what the class last had."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from classroom.forms.sharing import SharingForm
from classroom.group_lists import Week
from classroom.lists import as_number
from classroom.models import Round, SchoolClass
from classroom.shelf import Shelf
from stats.contracts.activities import Activity
from stats.models import WordList


class Preset:
    """The page's query may name a lobby (`like`), a `list`, or a list of some groups' `week`."""

    def __init__(
        self, school_class: SchoolClass, activity: Activity, query: Mapping[str, Any]
    ) -> None:
        self.school_class, self.activity, self.query = school_class, activity, query
        self.shelf = Shelf(school_class)
        # Practice for a few pupils says nothing of what the others should get.
        own = school_class.rounds.filter(activity_slug=activity.slug).order_by("is_for_all", "pk")
        self.changing = own.filter(pk=as_number(query.get("like", ""))).last()
        self.last = self.changing or own.last()
        takes_a_list = activity.word_list == "required" or bool(self.last and self.last.list_name)
        self._moves_on = takes_a_list and not (self.changing or "list" in query)

    @cached_property
    def by_group(self) -> Week:
        """Those of the button that she came by, or else the next that this game hasn't had."""
        if self.changing or self.activity.word_list == "unused" or "list" in self.query:
            return {}
        asked = self.shelf.week_with(as_number(self.query.get("week", "")))
        return asked or (self.shelf.next_week(self.activity.slug) if self._moves_on else {})

    @cached_property
    def lists_from(self) -> Round | None:
        """Lists that she has just chosen for her groups follow them from game to game."""
        if not self._moves_on or self.by_group or (self.last and not self.last.lists_differ):
            return self.last
        latest = self.shelf.history.latest
        if not (latest and latest.lists_differ):
            return self.last
        due = self.shelf.next_list(self.activity.slug)
        has_newer = not self.last and due and due.pk not in latest.list_ids
        return self.last if has_newer else Round.objects.filter(pk=latest.round_id).first()

    @property
    def of_round(self) -> dict[str, Any]:
        initial = {"word_list": self.query.get("list") or self._list_id}
        if last := self.last:
            initial |= {"lower_case_tiles": last.lower_case_tiles, "helper": last.helper}
            initial |= {} if last.is_mixed else {"show_podium": last.show_podium}
        return initial

    @property
    def of_game(self) -> dict[str, Any]:
        return self.last.choices if self.last else {}

    @property
    def of_groups(self) -> dict[str, Any]:
        initial = SharingForm.initial_from(self.last) if self.last else {}
        if self.lists_from and self.lists_from != self.last:
            lists = SharingForm.initial_from(self.lists_from).items()
            initial = {key: each for key, each in initial.items() if not key.endswith("word_list")}
            initial |= {key: each for key, each in lists if key.endswith("word_list")}
        return initial

    @property
    def moved_on_from(self) -> Round | None:
        """What they last played, if other words were chosen for her: that is only a guess."""
        if not self._moves_on or "week" in self.query:
            return None
        last = self.shelf.history.last_of(self.activity.slug)
        offered = {self._list_id, *(each.pk for each in self.by_group.values())}
        if last is None or not offered.isdisjoint(last.list_ids):
            return None
        return Round.objects.filter(pk=last.round_id).first()

    def query_to_repeat(self, earlier: Round) -> str:
        """Of a round for some pupils, only the words are wanted."""
        if earlier.is_for_all:
            return f"like={earlier.pk}"
        list_id = earlier.word_list_id or 0
        return f"week={list_id}" if self.shelf.week_with(list_id) else f"list={list_id}"

    def may_leave_groups_behind(self, chosen: WordList) -> bool:
        source = self.lists_from
        return bool(self.by_group or (source and chosen.pk != source.word_list_id))

    @property
    def _list_id(self) -> int | None:
        if self.by_group:
            return next(iter(self.by_group.values())).pk  # For anyone in no group.
        source = self.lists_from
        is_for_class = self._moves_on and not (source and source.lists_differ)
        due = self.shelf.next_list(self.activity.slug) if is_for_class else None
        return due.pk if due else source.word_list_id if source else None
