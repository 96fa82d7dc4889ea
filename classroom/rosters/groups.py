"""Which titles on a roster name a group of pupils."""

import re

from puzzles.documents.tables import Row

_COLOUR = re.compile(
    "red|blue|green|yellow|orange|purple|pink|white|black|brown|grey|gold|silver|turquoise"
    "|lila|türkis|(?:rot|blau|grün|gelb)(?:e[rs]?)?",
    re.I,
)
_MARK = re.compile(rf"{_COLOUR.pattern}|gray|\d\d?|[a-f]", re.I)  # Alone, Gray is a name.
_BESIDE = re.compile(r"(.{1,100})(?: [-–—] | \()([^()]{1,40})\)?")
FORM_OF_ADDRESS = "(?:Mrs?|Ms|Miss|Frau|Herr)"
ITS_ADULT = re.compile(rf" \({FORM_OF_ADDRESS}\b[^()\t\n]{{1,40}}\)")
GROUP_WORDS = {"group", "gruppe"}
_WEAK_GROUP_WORDS = {"table", "team", "set", "tisch", "gruppentisch"}  # Anna Tisch is a pupil.
# A "Tutor group" is the whole class.
_OF_A_CLASS = {"year", "tutor", "registration", "reg", "form", "class", "list"}


def group_in(title: str) -> str:
    """The group that a title such as "Red group", "Table 2" or "Red:" names, if it names one."""
    name = ITS_ADULT.sub("", title.rstrip(":"))
    words = name.lower().replace(":", "").split()
    if len(words) == 1:
        return name if name != title and _COLOUR.fullmatch(name) else ""
    if len(words) > (2 if ":" in name else 3) or _OF_A_CLASS.intersection(words):
        return ""
    if any(map(_MARK.fullmatch, words)):
        is_compound = any(word.endswith("gruppe") for word in words)  # As "Lesegruppe 1" is.
        return name if is_compound or (GROUP_WORDS | _WEAK_GROUP_WORDS).intersection(words) else ""
    return name if len(words) == 2 and GROUP_WORDS.intersection(words) else ""


def as_title(label: str) -> str:
    """The label as a teacher would write it to leave no doubt that it is no pupil."""
    return f"{label}:"


def is_group_label(label: str) -> bool:
    """Whether it names a group where it stands beside names, as a plain colour does."""
    return bool(group_in(as_title(label)))


def begins_like_a_group(text: str) -> bool:
    """As "The Foxes", "Die Eulen" and "Red Kites" do."""
    first = text.partition(" ")[0]
    return first.lower() in {"the", "die"} or bool(_COLOUR.fullmatch(first))


def are_groups(cells: list[str]) -> bool:
    """Whether a column with no heading sorts pupils. The Green and Gold twins are too few."""
    return 1 < len(set(cells)) < len(cells) - 2 and all(is_group_label(cell) for cell in cells)


def as_names_and_groups(rows: list[Row]) -> list[Row] | None:
    """Two columns, if the lines are like "Mia Oak, Red", "Mia (Red)" or "Red - Mia"."""
    parted = list(map(_group_apart, rows))
    pairs = [row.cells for row in parted if len(row.filled) > 1]
    if any(len(cells) != 2 for cells in pairs):
        return None
    if are_groups([first for first, _second in pairs]):
        return [row._replace(cells=row.filled[::-1]) for row in parted]
    return parted if are_groups([second for _first, second in pairs]) else None


def with_colours_as_titles(rows: list[Row]) -> list[Row]:
    """Rows of nothing but colours get a title's colon. One colour alone may be a child's name."""
    own = {row.line: row.filled for row in rows if all(map(_COLOUR.fullmatch, row.filled))}
    if len({colour for colours in own.values() for colour in colours}) < 2:
        return rows
    return [
        row._replace(cells=[cell and as_title(cell) for cell in row.cells])
        if row.line in own
        else row
        for row in rows
    ]


def _group_apart(row: Row) -> Row:
    """A line that names no group stays whole, as "Year 3 (Mrs Green)" or "Kai (EAL)" do."""
    found = _BESIDE.fullmatch(row.cells[0]) if len(row.cells) == 1 else None
    halves = list(found.groups()) if found else []
    return row._replace(cells=halves) if any(is_group_label(half) for half in halves) else row
