"""A class's way through its weeks of words. A week has one list, or one for each group."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

from classroom.history import SAME_WEEK, History
from puzzles.words.reading.naming import week_number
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

    @property
    def saved_at(self) -> datetime:
        return self.lists[0].changed_at

    def follows(self, weeks: Sequence[Lists]) -> bool:
        """Whether it goes on from them, and is neither in their place nor an extra."""
        own, theirs = _numbers(self.weeks), _numbers(weeks)
        if len(self.weeks) > 1:
            return own.isdisjoint(theirs)
        return bool(own and theirs) and min(own) > max(theirs)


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
        new = self._new
        return [week for each in new for week in each.weeks] + self._waiting(but_for=new)

    def next_for(self, slug: str) -> Lists:
        """The first week that isn't over, and that this game hasn't had."""
        is_planning_ahead = self.this_week and all(len(each.weeks) > 1 for each in self._new)
        has_aged = self.coming and self.history.began_last_week(self.current)
        is_over = has_aged or (self._new and not is_planning_ahead)
        weeks = self.coming if is_over else [self.current, *self.coming]
        return next((week for week in weeks if week and not self.history.has_had(week, slug)), ())

    @cached_property
    def _in_use(self) -> list[Paste]:
        return [each for each in self.pastes if not self.history.has_left(each.weeks)]

    @cached_property
    def _played(self) -> list[Paste]:
        """The latest first."""
        played = {when: each for each in self._in_use if (when := self.history.last_on(each.weeks))}
        return [played[when] for when in sorted(played, reverse=True)]

    @property
    def _last_played(self) -> Paste | None:
        return next(iter(self._played), None)

    @cached_property
    def _new(self) -> list[Paste]:
        """Those saved since the class last played, unless planned ahead or overtaken since."""
        own = self._last_played
        played = self.history.last_on(own.weeks) if own else None
        later = self._in_use[self._in_use.index(own) + 1 :] if own else self._in_use
        unplayed = (each for each in later if not self._weeks_begun(each))
        new = [each for each in unplayed if not played or each.saved_at > played]
        if played and (due := self._waiting(but_for=new)):
            in_term = (each for each in new if each.saved_at < played + timedelta(weeks=1))
            ahead = [each for each in in_term if each.follows(due)]
            new = [each for each in new if each not in ahead]
        overtaken = (at for at, pair in enumerate(pairwise(new), 1) if _is_overtaken(*pair))
        return sorted(new[max(overtaken, default=0) :], key=attrgetter("is_in_order"))

    def _waiting(self, but_for: Sequence[Paste]) -> list[Lists]:
        own = self._last_played
        others = (e for e in self._in_use if e not in (own, *but_for) and self._waits(e))
        pastes = [*filter(None, [own]), *others]
        return [week for each in pastes for week in each.weeks[self._weeks_begun(each) :]]

    def _waits(self, paste: Paste) -> bool:
        """A single week that was passed over does not, but a term's plan outlasts a break."""
        own = next((each for each in self._played if not each.is_one_off), self._last_played)
        is_later = own is not None and paste.lists[0].pk > own.lists[0].pk
        is_plan = len(paste.weeks) > 1
        return not paste.is_one_off and (is_plan or is_later)

    def _weeks_begun(self, paste: Paste) -> int:
        begun = (at for at, week in enumerate(paste.weeks, 1) if self.history.has_begun(week))
        return max(begun, default=0)


def _numbers(weeks: Sequence[Lists]) -> set[int]:
    return {number for week in weeks if (number := week_number(week[0].name)) is not None}


def _is_overtaken(paste: Paste, following: Paste) -> bool:
    gap = following.saved_at - paste.saved_at
    return not paste.is_in_order or gap > SAME_WEEK
