"""Giving a group the words that it builds on, where its own begin "as above plus"."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from puzzles.translation import gettext as _
from puzzles.words.reading.groups import groups_in
from puzzles.words.reading.items import is_run, split_note
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.naming import names_a_week, stays_with_others
from puzzles.words.reading.phrases import EVERYONE, IN_ADDITION, ON_TOP, OTHERS
from puzzles.words.reading.reference_wording import Reference, reference_in
from puzzles.words.reading.titles import LONGEST_TITLE, is_title, may_head_words

# Each reference repeats what it names, so a paste could otherwise grow by its square.
_MOST_REPEATED = 30_000  # Characters.
_MOST_SECTIONS = 40  # In a week. Each is compared with all the others.


@dataclass(eq=False)
class _Section:
    title: Line | None = None
    groups: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    is_for_all: bool = False
    is_core: bool = False  # It is for everyone, though its title doesn't say so.


def spelt_out(lines: list[Line], known: Collection[str]) -> list[Line]:
    """With the words that a group's first line refers to in its place, whatever the layout was."""
    if len(lines) > LINES_SAMPLED or not any(_may_refer(line.text, known) for line in lines):
        return lines
    weeks, room = _weeks(lines, known), _MOST_REPEATED
    for week in (each for each in weeks if len(each) <= _MOST_SECTIONS):
        waiting = {each: found for each in week if (found := _reference_of(each, week, known))}
        while waiting:
            sources = {each: _sources(each, waiting[each], week) for each in waiting}
            ready = next((each for each in waiting if not waiting.keys() & sources[each]), None)
            meant = sources[ready] if ready else []  # Or else they refer to each other.
            section = ready or next(iter(waiting))
            room -= sum(len(line.text) for source in meant for line in source.lines)
            _build_on(section, meant if room > 0 else [], waiting.pop(section))
    return [line for week in weeks for section in week for line in _lines_of(section)]


def _may_refer(text: str, known: Collection[str]) -> bool:
    title = text[:LONGEST_TITLE].removesuffix(":")
    adds = known and ON_TOP.search(title) and (groups_in(title, known) or OTHERS.fullmatch(title))
    return bool(adds or reference_in(text, known))


def _weeks(lines: list[Line], known: Collection[str]) -> list[list[_Section]]:
    """A week ends at the next one's title, or where a group comes again."""
    weeks = [[_Section()]]
    for line in lines:
        head, rest = split_note(line.text[:LONGEST_TITLE])
        is_whose = EVERYONE.fullmatch(head) or groups_in(head, known)
        is_label = is_run(rest) and (may_head_words(head) or is_whose)
        title = (head if is_label else line.text).removesuffix(":")
        is_heading = is_label or line.is_title or is_title(line.text) or EVERYONE.fullmatch(title)
        above = weeks[-1][-1]
        if not is_heading or reference_in(line.text, known):
            above.lines.append(line)
            continue
        groups = [title] if OTHERS.fullmatch(title) else groups_in(title, known)
        is_again = groups and any(groups == each.groups for each in weeks[-1])
        if (is_again and not IN_ADDITION.search(title)) or (names_a_week(title) and not groups):
            weeks.append([])
        elif not groups and stays_with_others(title):
            groups = above.groups
        section = _Section(line, groups, is_for_all=bool(EVERYONE.fullmatch(title)))
        if is_label:
            section.title = replace(line, text=f"{head}:")
            section.lines.append(replace(line, text=split_note(line.text)[1]))
        weeks[-1].append(section)
    return weeks


def _reference_of(
    section: _Section, week: list[_Section], known: Collection[str]
) -> Reference | None:
    """That of its first line, or of a title like "Wrens also" if they have nothing to add to."""
    if not (section.title and section.groups and section.lines):
        return None
    if found := reference_in(section.lines[0].text, known):
        return found
    above = [each for each in week[: week.index(section)] if _words(each)]
    are_others = all(each.groups and not _share_a_group(each, section.groups) for each in above)
    is_extra = above and are_others and ON_TOP.search(section.title.text)
    return Reference(section.lines[0].text) if is_extra else None


def _sources(section: _Section, reference: Reference, week: list[_Section]) -> list[_Section]:
    """A group's words may stand under several headings."""
    worded = [each for each in week if each is section or each.groups or _words(each)]
    above = worded[: worded.index(section)]
    if reference.groups:
        others = (each for each in worded if each is not section)
        return [each for each in others if _share_a_group(each, reference.groups)]
    if reference.is_elsewhere or not above:
        return []
    if reference.is_all_above:
        return above
    if reference.is_extra and not above[0].groups:
        return above[:1]
    last = above[-1]
    return [each for each in above if each is last or _share_a_group(each, last.groups)]


def _share_a_group(section: _Section, groups: Collection[str]) -> bool:
    return not {*section.groups}.isdisjoint(groups)


def _build_on(section: _Section, sources: list[_Section], reference: Reference) -> None:
    first, *rest = section.lines
    own = [replace(first, text=reference.more), *rest] if reference.more else rest
    if not (sources := [each for each in sources if _words(each)]):
        said = first.text.removesuffix(reference.more).strip()
        section.lines = [replace(first, text=said, is_unresolved=True), *own]
        return
    for source in sources:
        source.is_core = not (source.groups or source.is_for_all)
    section.lines = [replace(line) for each in sources if each.groups for line in _words(each)]
    section.lines += own


def _words(section: _Section) -> list[Line]:
    lines = (line for line in section.lines if line.text and not line.is_unresolved)
    return [line for line in lines if not (line.is_heading or is_sentence(line.text))]


def _lines_of(section: _Section) -> list[Line]:
    titles = [section.title] if section.title else []
    if section.is_core:
        titles.append(Line(section.lines[0].number, _("Everyone"), is_title=True))
    return [*titles, *section.lines]
