"""A class's way through its weeks of words. A week has one list, or one for each group."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

from classroom.history import SAME_WEEK, History
from stats.models import WordList

Lists = tuple[WordList, ...]  # One week's.


@dataclass(frozen=True)
class Paste:
    """Weeks that were saved together, in their order."""

    weeks: Sequence[Lists]
    # Such as topic words. The class doesn't come to them in their turn.
    is_one_off: bool = False
    # A list that is only named for its day has no place among others that are waiting.
    is_in_order: bool = True

    @property
    def lists(self) -> list[WordList]:
        return [each for week in self.weeks for each in week]


@dataclass
class Course:
    history: History
    pastes: Sequence[Paste]  # The oldest first.

    @cached_property
    def current(self) -> Lists:
        """The furthest week of the paste that was last played. Revision takes no class back."""
        paste = self._last_played
        return paste.weeks[self._weeks_begun(paste) - 1] if paste else ()

    @property
    def this_week(self) -> Lists:
        """The `current`, while it is a week that is still going on."""
        paste = self._last_played
        is_on = paste and not (paste.is_one_off or self.history.began_last_week(self.current))
        return self.current if is_on else ()

    @cached_property
    def coming(self) -> list[Lists]:
        """What has just been saved, then the rest of the class's paste, then any other's."""
        own, new = self._last_played, self._new
        waiting = [each for each in self._in_use if each not in (own, *new) and self._waits(each)]
        pastes = [*new, *filter(None, [own]), *waiting]
        return [week for each in pastes for week in each.weeks[self._weeks_begun(each) :]]

    def next_for(self, slug: str) -> Lists:
        """The first week that isn't over, and that this game hasn't had."""
        is_planning_ahead = self.this_week and all(len(each.weeks) > 1 for each in self._new)
        has_aged = self.coming and self.history.began_last_week(self.current)
        is_over = has_aged or (self._new and not is_planning_ahead)
        weeks = self.coming if is_over else [self.current, *self.coming]
        return next((week for week in weeks if week and not self.history.has_had(week, slug)), ())

    @cached_property
    def _in_use(self) -> list[Paste]:
        return [each for each in self.pastes if not self.history.has_left(each.lists)]

    @cached_property
    def _last_played(self) -> Paste | None:
        begun = [each for each in reversed(self._in_use) if self._weeks_begun(each)]
        whole = self.history.latest
        played = {
            at: (any(one.pk in whole.list_ids for one in each.lists) if whole else False, when)
            for at, each in enumerate(begun)
            if (when := self.history.last_played(each.lists))
        }
        return begun[max(played, key=played.__getitem__)] if played else None

    @cached_property
    def _new(self) -> list[Paste]:
        """Those saved since the class last played, without any that a later one has overtaken."""
        own = self._last_played
        played = self.history.last_played(own.lists) if own else None
        later = self._in_use[self._in_use.index(own) + 1 :] if own else self._in_use
        unplayed = (each for each in later if not self._weeks_begun(each))
        new = [each for each in unplayed if not played or each.lists[0].changed_at > played]
        overtaken = (at for at, pair in enumerate(pairwise(new), 1) if _is_overtaken(*pair))
        return sorted(new[max(overtaken, default=0) :], key=attrgetter("is_in_order"))

    def _waits(self, paste: Paste) -> bool:
        """A single week that was passed over does not, but a term's plan outlasts a break."""
        own = self._last_played
        is_later = own is not None and paste.lists[0].pk > own.lists[0].pk
        is_plan = len(paste.weeks) > 1
        return not paste.is_one_off and (is_plan or is_later)

    def _weeks_begun(self, paste: Paste) -> int:
        begun = (at for at, week in enumerate(paste.weeks, 1) if self.history.has_begun(week))
        return max(begun, default=0)


def _is_overtaken(paste: Paste, following: Paste) -> bool:
    gap = following.lists[0].changed_at - paste.lists[0].changed_at
    return not paste.is_in_order or gap > SAME_WEEK
