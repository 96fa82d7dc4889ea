"""Finding the columns that hold names, by the headings that school systems use."""

import re
from dataclasses import dataclass

from classroom.rosters.tables import Row
from puzzles.words.rudeness import plain_letters

# Headings are compared without case, accents or punctuation. Earlier ones are preferred.
_GIVEN = (
    "firstname", "firstnames", "givenname", "givennames", "forename", "forenames", "first", "given",
    "namefirst", "fname", "christianname", "preferredname", "vorname", "prenom", "nombre",
    "nombres", "voornaam", "nome",
)  # fmt: skip
_FAMILY = (
    "lastname", "surname", "familyname", "last", "family", "namelast", "lname", "secondname",
    "nachname", "familienname", "nomdefamille", "apellido", "apellidos", "achternaam", "cognome",
)  # fmt: skip
_FULL = (
    "fullname", "name", "names", "displayname", "firstnamelastname", "firstnamesurname",
    "lastnamefirstname", "surnameforename", "lastfirst", "firstandlastname", "nombrecompleto",
    "nomcomplet", "nom", "naam", "student", "students", "pupil", "pupils", "learner", "child",
)  # fmt: skip
_ROLE = ("role", "roles", "usertype")
_IDENTITY = ("id", "userid", "sisid", "sourcedid", "username", "email", "emailaddress")
_QUALIFIERS = re.compile(r"^(?:(?:student|pupil|learner|child)(?:s(?![ui]))?)?(?:legal|preferred)?")
_ROWS_SEARCHED = 30


@dataclass(frozen=True)
class Columns:
    heading: Row
    given: int | None
    family: int | None
    full: int | None
    role: int | None
    identity: int | None

    @property
    def certainty(self) -> tuple[bool, int]:
        """A real row of headings beats a title that happens to say "Students"."""
        return None not in (self.given, self.family), sum(map(bool, self.heading.cells))


def find_columns(rows: list[Row]) -> Columns | None:
    found = filter(None, map(_columns, rows[:_ROWS_SEARCHED]))
    return max(found, key=lambda columns: columns.certainty, default=None)


def has_other_headings(row: Row) -> bool:
    """Whether the row is one of headings, though none is for a name."""
    return _find(row, _IDENTITY + _ROLE + _FAMILY) is not None


def _columns(row: Row) -> Columns | None:
    given, family, full = (_find(row, headings) for headings in (_GIVEN, _FAMILY, _FULL))
    if full is not None and _key(row.cells[full]) in {"name", "nom", "naam"}:
        # Beside "Surname", "Name" is the given name. Beside "Vorname", it is the family name.
        if given is None and family is not None:
            given, full = full, None
        elif family is None and given is not None and "preferred" not in _key(row.cells[given]):
            family, full = full, None
    if given is None and full is None:
        return None
    return Columns(row, given, family, full, _find(row, _ROLE), _find(row, _IDENTITY))


def _find(row: Row, headings: tuple[str, ...]) -> int | None:
    keys = [_key(cell) for cell in row.cells]
    unqualified = [_QUALIFIERS.sub("", key) for key in keys]
    for heading in headings:
        # "Student name" is a better match than a bare "Name", which may be the class's.
        for column, key in sorted(enumerate(keys), key=lambda pair: pair[1] == heading):
            if heading in (key, unqualified[column]):
                return column
    return None


def _key(heading: str) -> str:
    # Kolibri adds a code in brackets: "Full name (FULL_NAME)".
    return re.sub(r"\([^()]*\)|[\W_]", "", plain_letters(heading).lower())
