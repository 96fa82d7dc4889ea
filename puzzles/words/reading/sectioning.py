"""Parting a list's table at its titles, into a list for each week and group."""

from collections.abc import Collection
from itertools import takewhile

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.words.entries import Entries
from puzzles.words.names import MAX_NAME_LENGTH, shortened
from puzzles.words.reading import checking
from puzzles.words.reading.groups import excepted, groups_in, is_for_many
from puzzles.words.reading.naming import (
    adds_nothing_to,
    is_revision,
    names_a_week,
    stays_with_others,
    week_before,
    week_number,
    week_within,
)
from puzzles.words.reading.phrases import EVERYONE, HEADING, IN_ADDITION, OTHERS

_WORDS_IN_A_TOPIC = 4
_ROOM_AFTER_A_WEEK = MAX_NAME_LENGTH - len("27 September: ")
_EVERYONE = "Everyone"  # The groups' names take its place.
_OTHERS = "Everyone else"
_Section = tuple[str, list[DraftRow]]  # A title, and the rows under it.


def sections(
    draft: Draft, language: str, groups: Collection[str] = ()
) -> list[tuple[str, Entries]]:
    """The entries under each title that has any. With several weeks, each keeps its own parts."""
    wholes = _under_titles(draft, language, with_parts=False, groups=groups)
    return wholes if len(wholes) > 1 else _under_titles(draft, language, with_parts=True)


def only_title(draft: Draft, language: str) -> str:
    """Empty unless all the words are under one title, or under its parts."""
    wholes, parts = (_under_titles(draft, language, with_parts) for with_parts in (False, True))
    if len(wholes) == 1 and wholes[0][0] and not stays_with_others(wholes[0][0]):
        return wholes[0][0]
    return parts[0][0] if len(parts) == 1 else ""


def _under_titles(
    draft: Draft, language: str, with_parts: bool, groups: Collection[str] = ()
) -> list[tuple[str, Entries]]:
    found: list[_Section] = [("", [])]
    for row in draft.rows:
        if row.is_title:
            title = next(filter(None, row.cells), "").strip(" #:=*_")
            title = title.capitalize() if EVERYONE.fullmatch(title.capitalize()) else title
            above, words = found[-1]
            is_its_topic = groups_in(above, groups) and not _begins_a_list(title, groups)
            adds_nothing = not words and (is_its_topic or adds_nothing_to(above, title))
            is_first = found == [("", [])]  # It is no part of anything above it.
            if not adds_nothing and (with_parts or is_first or not stays_with_others(title)):
                found.append((title, []))
        elif row.is_used:
            found[-1][1].append(row)
    named = (
        each
        for week in _by_week(_with_core_words(_weeks_first(found, groups), groups))
        for each in _of_groups(_with_others_named(week, groups), groups)
    )
    return [(title, checking.collected(draft, rows, language)) for title, rows in named if rows]


def _begins_a_list(title: str, groups: Collection[str]) -> bool:
    return bool(names_a_week(title) or groups_in(title, groups) or is_for_many(title))


def _weeks_first(found: list[_Section], groups: Collection[str]) -> list[_Section]:
    """Where each group's name heads all its weeks, each week comes to head its groups."""
    weeks: dict[str, list[_Section]] = {}
    whose = ""
    for title, rows in found:
        if not rows and groups_in(title, groups):
            whose = title
        elif rows and whose and names_a_week(title) and not groups_in(title, groups):
            weeks.setdefault(title, []).append((whose, rows))
        elif rows:
            return found
    in_order = sorted(weeks, key=lambda title: week_number(title) or 0)
    return [each for title in in_order for each in ((title, []), *weeks[title])] or found


def _with_core_words(found: list[_Section], groups: Collection[str]) -> list[_Section]:
    """The words above "Swifts only" are for everyone, and those above "Swifts" for the others."""
    parts: list[_Section] = []
    for at, (title, rows) in enumerate(found):
        is_unassigned = not (groups_in(title, groups) or EVERYONE.fullmatch(title))
        below = [each for each, _rows in found[at + 1 : at + 2 + len(groups)]]
        if not (rows and is_unassigned and below and groups_in(below[0], groups)):
            parts.append((title, rows))
        elif IN_ADDITION.search(below[0]) or excepted(below[0], groups):
            parts += [(title, []), (_EVERYONE, rows)]
        elif _is_unfinished_week(title, rows, below, groups):
            parts += [(title, []), (_OTHERS, rows)]
        else:
            parts.append((title, rows))
    return parts


def _is_unfinished_week(
    title: str, rows: list[DraftRow], below: list[str], groups: Collection[str]
) -> bool:
    """Whether the groups below it are its own, and leave a group out."""
    own = list(takewhile(lambda each: not names_a_week(each), below))
    named = {name for each in own for name in groups_in(each, groups)}
    is_main = len(rows) > 2 and not OTHERS.fullmatch(title)
    return is_main and 0 < len(named) < len(groups) and not any(map(EVERYONE.fullmatch, own))


def _with_others_named(week: list[_Section], groups: Collection[str]) -> list[_Section]:
    """For "Everyone else". They come first, since the first list is also for those in no group."""
    named = {name for title, rows in week if rows for name in groups_in(title, groups)}
    for at, (title, rows) in enumerate(week):
        if named and rows and OTHERS.fullmatch(title):
            others = [(name, rows) for name in groups if name not in named]
            rest = [*week[:at], *week[at + 1 :]]
            first = next((index for index, each in enumerate(rest) if each[1]), len(rest))
            return [*rest[:first], *others, *rest[first:]] if others else week
    return week


def _by_week(found: list[_Section]) -> list[list[_Section]]:
    """Each begins at a week's title that has no words of its own, but more titles.

    A week that has one list for everybody ends the one before it too.
    """
    weeks: list[list[_Section]] = [[]]
    for index, (title, rows) in enumerate(found):
        before, after = weeks[-1], found[index + 1 : index + 2]
        if _follows_groups(title, before) if rows else _begins_a_week(title, before, after):
            weeks.append([])
        weeks[-1].append((title, rows))
    return [week for week in weeks if week]


def _follows_groups(title: str, before: list[_Section]) -> bool:
    worded = [each for each, rows in before if rows]
    if not worded or any(map(names_a_week, worded)):
        return False
    return names_a_week(title) or (is_revision(title) and names_a_week(before[0][0]))


def _begins_a_week(title: str, before: list[_Section], after: list[_Section]) -> bool:
    """Between two groups' words, a remark such as "Test on Friday" begins nothing."""
    if names_a_week(title):
        return True
    if worded := [each for each, rows in before if rows and each]:
        return _tells_weeks_apart(title) and any(each in worded for each, _rows in after)
    return _tells_weeks_apart(title) and not (len(before) == 1 and before[0][0])


def _of_groups(week: list[_Section], groups: Collection[str]) -> list[_Section]:
    """Groups get the words that are for everyone, and their week's name, since they come again."""
    own = [(title, rows) for title, rows in week if rows and not EVERYONE.fullmatch(title)]
    shared = [row for title, rows in week if EVERYONE.fullmatch(title) for row in rows]
    own = [
        (name, rows)
        for title, rows in _one_for_each_group(own, groups)
        for name in _names_for(title, groups)
    ]
    if shared and own:
        own = [*((title, []) for title in _without_extras(week, groups)), *own]
    titles = [title for title, _rows in own]
    heading, words = week[0]
    is_headed = names_a_week(heading) and not words
    if is_headed and not own:
        return [(heading, shared)]
    if any(map(stays_with_others, titles)) or (len(own) < 2 and not is_headed):
        return week
    if _tells_weeks_apart(heading) and not (words or any(map(names_a_week, titles))):
        titles = [f"{week_before(heading, titles)}: {title}" for title in titles]
    is_shared_first = bool(shared) and next(rows for _title, rows in week if rows)[0] is shared[0]
    return [
        (title, shared + rows if is_shared_first else rows + shared)
        for title, (_old, rows) in zip(titles, own, strict=True)
    ]


def _one_for_each_group(own: list[_Section], groups: Collection[str]) -> list[_Section]:
    """Where "Wrens and Swifts also" is followed by "Swifts only"."""
    named = [groups_in(title, groups) for title, _rows in own]
    names = [name for each in named for name in each]
    # Where the same groups simply come again, those are another week's words.
    plain = [groups_in(title, groups) for title, _rows in own if not IN_ADDITION.search(title)]
    are_tiers = len({frozenset(each) for each in plain}) == len(plain)
    has_weeks = any(names_a_week(title) for title, _rows in own)
    if has_weeks or not (all(named) and are_tiers and len(set(names)) < len(names)):
        return own
    return [
        (name, [row for at, each in enumerate(named) if name in each for row in own[at][1]])
        for name in dict.fromkeys(names)
    ]


def _names_for(title: str, groups: Collection[str]) -> list[str]:
    """The groups' own, if their list has more than it says, or a cut would lose one of them."""
    named, has_week = groups_in(title, groups), names_a_week(title)
    kept = shortened(title, MAX_NAME_LENGTH if has_week else _ROOM_AFTER_A_WEEK)
    is_plain = not (IN_ADDITION.search(title) or excepted(title, groups))
    if not named or (is_plain and groups_in(kept, groups) == named):
        return [title]
    return [f"{week_within(title, 0)}: {name}" for name in named] if has_week else named


def _without_extras(week: list[_Section], groups: Collection[str]) -> list[str]:
    """Those who get only the words that are for everyone."""
    titles = [title for title, rows in week if rows]
    if named := {name for title in titles for name in groups_in(title, groups)}:
        return [name for name in groups if name not in named]
    return list(filter(EVERYONE.fullmatch, titles))[:1] if len(titles) == 2 else []


def _tells_weeks_apart(title: str) -> bool:
    """As "Lernwörter 12" and "Silent letters" do, unlike "Spellings" or a letter's lead-in."""
    if names_a_week(title) or any(map(str.isdigit, title)):
        return True
    first, *rest = title.replace(":", " ").split() or [""]
    is_topic = len(rest) < _WORDS_IN_A_TOPIC * (2 if HEADING.fullmatch(first) else 1)
    return is_topic and bool(title) and not (HEADING.fullmatch(title) or EVERYONE.fullmatch(title))
