"""A group's words that build on another's: "as above plus badge, edge"."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from puzzles.translation import gettext as _
from puzzles.words.reading.groups import groups_in
from puzzles.words.reading.items import is_run, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.naming import names_a_week
from puzzles.words.reading.phrases import EVERYONE
from puzzles.words.reading.titles import LONGEST_TITLE, is_title, may_head_words

# Each reference repeats what it names, so a paste could otherwise grow by its square.
_MOST_REPEATED = 30_000  # Characters.
_LONGEST = 5000
_PLUS = r"(?:plus|and|und|dazu|zusätzlich|außerdem|\+)"
_LIKE = re.compile(
    r"(?:(?P<same>(?:the )?same (?:words |list )?)?as (?:the |for )?(?P<like>last week|\w+)"
    r"|wie (?:die )?(?P<wie>\w+)|(?:the )?(?P<whose>\w+)['’]s? (?:words|list)"
    r"|(?:all (?:of )?the|the) above|alle Wörter)"
    rf"(?:,? ?{_PLUS}(?: {_PLUS})?(?:[: ] ?(?P<more>.*))?|\.?)",
    re.I,
)
_EXTRAS = re.compile(r"(?:plus|zusätzlich|außerdem|dazu|\+):? (?P<more>.+)", re.I)
_ABOVE = {"above", "oben"}


@dataclass(frozen=True)
class Reference:
    more: str
    groups: Collection[str] = ()  # With none, it is to the words above.
    is_extra: bool = False  # "plus badge" adds to everyone's words, if there are any.
    is_elsewhere: bool = False


@dataclass(eq=False)
class _Section:
    title: Line | None = None
    groups: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    is_for_all: bool = False
    is_core: bool = False  # It is for everyone, though its title doesn't say so.


def reference_in(text: str, known: Collection[str]) -> Reference | None:
    """None for "as well" and "wie viel", which are words to learn."""
    if not known or len(text) > _LONGEST:
        return None
    if found := _EXTRAS.fullmatch(text):
        return Reference(found["more"], is_extra=True)
    if not (found := _LIKE.fullmatch(text)):
        return None
    name, more = found["like"] or found["wie"] or found["whose"] or "above", found["more"] or ""
    if (groups := groups_in(name, known)) or name.lower() in _ABOVE:
        return Reference(more, groups)
    is_elsewhere = found["same"] or name == "last week"
    return Reference(more, is_elsewhere=True) if is_elsewhere else None


def spelt_out(lines: list[Line], known: Collection[str]) -> list[Line]:
    """With the words that a group's first line refers to in its place, whatever the layout was."""
    if len(lines) > LINES_SAMPLED or not any(reference_in(line.text, known) for line in lines):
        return lines
    weeks, room = _weeks(lines, known), _MOST_REPEATED
    for week in weeks:
        waiting = {
            each: reference
            for each in week
            if each.groups and each.lines
            if (reference := reference_in(each.lines[0].text, known))
        }
        while waiting:
            sources = {each: _source(each, waiting[each], week) for each in waiting}
            section = next((each for each in waiting if sources[each] not in waiting), None)
            source = sources[section] if section else None  # Or else they refer to each other.
            section = section or next(iter(waiting))
            room -= sum(len(line.text) for line in source.lines) if source else 0
            _build_on(section, source if room > 0 else None, waiting.pop(section).more)
    return [line for week in weeks for section in week for line in _lines_of(section)]


def _weeks(lines: list[Line], known: Collection[str]) -> list[list[_Section]]:
    """A week ends at the next one's title, or where a group comes again."""
    weeks = [[_Section()]]
    for line in lines:
        head, rest = split_note(line.text[:LONGEST_TITLE])
        is_label = is_run(rest) and (may_head_words(head) or EVERYONE.fullmatch(head))
        title = head if is_label else line.text
        is_heading = is_label or line.is_title or is_title(title) or EVERYONE.fullmatch(title)
        if not is_heading or reference_in(line.text, known):
            weeks[-1][-1].lines.append(line)
            continue
        groups = groups_in(title.removesuffix(":"), known)
        is_again = groups and any(groups == each.groups for each in weeks[-1])
        if is_again or (names_a_week(title) and not groups):
            weeks.append([])
        section = _Section(line, groups, is_for_all=bool(EVERYONE.fullmatch(title)))
        if is_label:
            section.title = replace(line, text=f"{head}:")
            section.lines.append(replace(line, text=split_note(line.text)[1]))
        weeks[-1].append(section)
    return weeks


def _source(section: _Section, reference: Reference, week: list[_Section]) -> _Section | None:
    worded = [each for each in week if each is section or each.groups or _words(each)]
    if reference.is_elsewhere:
        return None
    if reference.groups:
        others = (each for each in worded if each is not section)
        return next((each for each in others if {*reference.groups} & {*each.groups}), None)
    above = worded[: worded.index(section)]
    if reference.is_extra and above and not above[0].groups:
        return above[0]
    return above[-1] if above else None


def _build_on(section: _Section, source: _Section | None, more: str) -> None:
    first, *rest = section.lines
    own = [replace(first, text=more)] if more else []
    if source is None or not _words(source):
        said = first.text.removesuffix(more).strip()
        section.lines = [replace(first, text=said, is_unresolved=True), *own, *rest]
    elif source.groups:
        section.lines = [*map(replace, _words(source)), *own, *rest]
    else:
        source.is_core = not source.is_for_all
        section.lines = [*own, *rest]


def _words(section: _Section) -> list[Line]:
    lines = (line for line in section.lines if line.text and not line.is_unresolved)
    return [line for line in lines if not (line.is_heading or is_sentence(line.text))]


def _lines_of(section: _Section) -> list[Line]:
    titles = [section.title] if section.title else []
    if section.is_core:
        titles.append(Line(section.lines[0].number, _("Everyone"), is_title=True))
    return [*titles, *section.lines]
