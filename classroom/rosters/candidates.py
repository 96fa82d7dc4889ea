"""What may be a pupil's name, and how to tell one from a title or other data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from classroom.rosters.groups import FORM_OF_ADDRESS, GROUP_WORDS, group_in
from classroom.rosters.notes import NEED, may_hold_a_note
from puzzles.documents.tables import Row
from puzzles.translation import gettext as _

# "Sam 2" is a name; "4B" is not.
_NOT_IN_A_NAME = re.compile(r"[@:=/%]|``|\d(?!\d?$)|(?<![\s\d])\d")
_TITLE_WORDS = {
    "class", "roster", "register", "students", "pupils", "learners", "total", "totals", "average",
    "exported", "generated", "printed", "report", "school", "teacher", "possible", "meeting",
    "participants", "group", "klasse", "klassenliste", "schülerliste", "namensliste", "gruppe",
    "klassenleitung", "klassenlehrer", "klassenlehrerin", "grundschule", "groups", "gruppen",
    "gruppeneinteilung", "lesegruppen", "lerngruppen", "tischgruppen", "term",
}  # fmt: skip
# These are also surnames, so they make a title only among themselves.
_WEAK_TITLE_WORDS = {
    "date", "due", "points", "page", "of", "year", "grade", "room", "list", "count", "mean", "sum",
    "end", "period", "boys", "girls", "summary", "name", "names", "rows", "records", "jungen",
    "buben", "mädchen", "children", "kinder",
}  # fmt: skip
_ADULT = re.compile(rf"{FORM_OF_ADDRESS}\.? (?:\w\.? )?\S+")
_OTHER_DATA = re.compile("m|f|male|female|boy|girl|yes|no|true|false|active|student|pupil", re.I)
MOST_WORDS_IN_A_NAME = 5
SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?")
AND = re.compile(r"(?:^| )(?:and|(?<!von )und|&) ")  # "Von und zu" is part of a surname.


@dataclass
class Candidate:
    """Someone on a roster, or a row that turned out to be nobody."""

    row: Row
    given: str  # Or the whole name.
    family: str = ""
    group: str = ""
    others: Sequence[str] = ()  # Cells that the teacher may yet call a name or a group.
    fault: str = ""
    doubt: str = ""
    is_heading: bool = False
    may_name_a_group: bool = False
    column: int | None = None  # Where groups may stand side by side.

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()

    def judged(self) -> "Candidate":
        hidden = _("It is hidden in the spreadsheet.") if self.row.is_hidden else ""
        self.fault = hidden or self.fault or _fault(self.name)
        self.may_name_a_group |= _is_a_label(self.name)
        may_be_several = AND.search(self.name) or self.name.count(" ") >= MOST_WORDS_IN_A_NAME
        if not self.fault and (may_hold_a_note(self.name) or may_be_several):
            self.doubt = _("Is all of this the name? The whole class will see it.")
        return self


def given_first(name: str) -> str:
    """The usual order of a name that may be written as "Last, First"."""
    parts = [part for part in map(str.strip, name.split(",")) if part]
    suffixes = [part for part in parts if SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    return " ".join(parts[1:] + parts[:1] + suffixes)


def could_be_name(cell: str) -> bool:
    has_letters = any(map(str.isalpha, cell))
    return has_letters and not _NOT_IN_A_NAME.search(cell) and not _OTHER_DATA.fullmatch(cell)


def is_title(text: str) -> bool:
    words = words_in(text)
    return bool(words & _TITLE_WORDS or (words and words <= _WEAK_TITLE_WORDS) or group_in(text))


def is_adult(name: str) -> bool:
    return bool(_ADULT.fullmatch(name))


def is_class_title(text: str) -> bool:
    return is_title(text) and not (group_in(text) or words_in(text) & GROUP_WORDS)


def invented_groups(rows: list[Row], fewest: int = 2) -> dict[str, str]:
    """Titles such as "Foxes:" and "Owls:", each with its group. One alone heads the whole list."""
    titled = (row.filled for row in rows if all(cell.endswith(":") for cell in row.filled))
    names = {title: title.rstrip(":") for titles in titled for title in titles}
    groups = {
        title: name
        for title, name in names.items()
        if could_be_name(name) and len(name.split()) < 5 and not NEED.search(name)
        if group_in(title) or not is_class_title(name)
    }
    return groups if len(groups) >= fewest else {}


def is_worth_offering(cells: list[str]) -> bool:
    """Whether a column could be names or groups. Birthdays and addresses are not even shown."""
    return bool(cells) and all(
        len(cell) <= 40 and any(map(str.isalpha, cell)) and not re.search(r"@|\d{3}", cell)
        for cell in cells
    )


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def _is_a_label(name: str) -> bool:
    return name.endswith(":") and could_be_name(name[:-1])


def _fault(name: str) -> str:
    if not (words := words_in(name)):
        return _("There is no name in it.")
    # Canvas adds a test student to every course.
    if words == {"test", "student"} or is_adult(name):
        return _("This person is not a pupil.")
    if is_title(name):
        return _("It looks like a title or a total.")
    if _is_a_label(name):
        return _("If this names a group, tick “Is a group”.")
    label, _colon, rest = name.partition(": ")
    if could_be_name(label) and could_be_name(rest):  # "Owls: Zara" is like "Note: Bring glasses".
        return _("If this is a pupil, leave only the name, type the group beside it, and tick it.")
    return _("It doesn’t look like a name.") if _NOT_IN_A_NAME.search(name) else ""
