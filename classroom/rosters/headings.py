"""Finding the columns that hold names, by the headings that school systems use."""

import re
from dataclasses import dataclass, replace

from classroom.rosters.candidates import AND, SUFFIX, could_be_name, is_title
from puzzles.documents.tables import Row, most
from puzzles.words.rudeness import plain_letters


def _key(heading: str) -> str:
    """A heading without case, accents or punctuation. Kolibri adds a code in brackets."""
    plain = plain_letters(heading[:100]).lower().replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
    qualifier = re.search(r"\((legal|preferred)\)", plain)
    return (qualifier[1] if qualifier else "") + re.sub(r"\([^()]*\)|[\W_]", "", plain)


def _keys(headings: str) -> tuple[str, ...]:
    return tuple(map(_key, headings.split()))


# Earlier headings are preferred.
_GIVEN = _keys("""
    firstname firstnames givenname givennames forename forenames first given namefirst fname
    christianname vorname vornamen prénom prénoms nombre nombres voornaam voornamen nome
    primeironome imię imiona jméno meno förnamn fornavn etunimi keresztnév utónév prenume adi ad ime
    vardas vārds eesnimi enwcyntaf имя ім'я імя име όνομα""")
_FAMILY = _keys("""
    lastname surname familyname last family namelast lname secondname nachname familienname zuname
    nomdefamille apellido apellidos primerapellido achternaam cognome cognoms sobrenome apelido
    nazwisko příjmení priezvisko efternamn efternavn etternavn sukunimi vezetéknév családnév soyadi
    soyad prezime priimek pavardė uzvārds perekonnanimi cyfenw фамилия прізвище прозвішча презиме
    επώνυμο επίθετο""")
_FAMILY_FIRST = _keys("""
    lastnamefirstname surnameforename lastfirst namevorname nachnamevorname nomprénom nometprénom
    cognomenome cognomeenome nazwiskoiimię příjmeníajméno фио фи фамилияимя фамилияимяотчество піб
    прізвищеімя""")
# Beside "Surname", one of these is the given name. Beside "Vorname", it is the family name.
_BARE = _keys("name nom naam namn navn nimi név nume enw")
_FULL = (
    *_keys("""
        fullname names displayname firstnamelastname firstnamesurname firstandlastname nomcomplet
        nombrecompleto nombreyapellidos apellidosynombre nomecompleto nomeecognome imięinazwisko
        jménoapříjmení adisoyadi adsoyad imeiprezime ονοματεπώνυμο имяифамилия
        vorundnachname vorundzuname"""),
    *_BARE,
    *_FAMILY_FIRST,
    *_keys("""
        student students pupil pupils learner child children schüler schülerin élève élèves alumno
        alumnos alumnoa estudiante alunno aluno leerling uczeń ученик ученики учень schülerinnen
        schülerinnenundschüler"""),
)
# In these languages, "Name" may head either whole names or family names.
_CALLED = _keys("rufname roepnaam prénomdusage")
_NICKNAME = (*_keys("preferredname chosenname knownas nickname goesby"), *_CALLED)
_FAMILY_PREFIX = _keys("tussenvoegsel tussenvoegsels voorvoegsel")
_GROUP = _keys("""
    group groups groupname spellinggroup readinggroup set team table grupo groupe gruppe gruppo
    lesegruppe lerngruppe tischgruppe rechtschreibgruppe
    groep grupa skupina группа група ομάδα""")
_ROLE = _keys("role roles usertype meetingrole rolle rol")
_IDENTITY = _keys("id userid sisid sourcedid username email emailaddress")
# People are called these too, so they are headings only among other headings.
_ALSO_NAMES = _keys("child first last given family nome meno ad adi ime nimi")
_ALSO_SURNAMES = _keys("schüler")  # Too usual a heading to be doubted at the top of a table.
_OTHER = re.compile(
    r"|no|nr|lp|number|age|dob|date\w*|born|birth\w*|class\w*|year\w*|form|gender|sex|notes?|status"
    r"|parents?|house|level|score|grade|teacher"
)
_OWNER = re.compile(
    r"^(?:student|pupil|learner|child)(?:s(?![ui]))?(?=.)|^schuler(?=name)|(?<=name)deskindes$"
)
_STANDING = re.compile(r"^(preferred|chosen|legal)|(preferred|legal)$")
PREFERRED, PLAIN, LEGAL = range(3)
_ROWS_SEARCHED = 30


@dataclass(frozen=True)
class Columns:
    heading: Row
    given: int | None
    family: int | None
    full: int | None
    role: int | None
    identity: int | None
    group: int | None = None
    status: int | None = None
    family_prefix: int | None = None
    # Every column of each part of a name, with its standing, the best first.
    givens: tuple[tuple[int, int], ...] = ()
    families: tuple[tuple[int, int], ...] = ()
    fulls: tuple[tuple[int, int], ...] = ()

    @property
    def certainty(self) -> tuple[bool, int]:
        """A real row of headings beats a title that happens to say "Students"."""
        return None not in (self.given, self.family), len(self.heading.filled)

    def is_family_first(self, column: int) -> bool:
        return _key(self.heading.cell(column)) in _FAMILY_FIRST


def find_columns(rows: list[Row]) -> Columns | None:
    pairs = zip([Row(0, []), *rows[:_ROWS_SEARCHED]], rows[:_ROWS_SEARCHED], strict=False)
    found = filter(None, (columns_of(row) for above, row in pairs if not _goes_on(above, row)))
    return max(found, key=lambda columns: columns.certainty, default=None)


def is_only_a_title(columns: Columns, rows: list[Row], *, is_typed: bool) -> bool:
    """Whether a lone "Pupils" heads no column of names, but their numbers or a run of them."""
    if len(columns.heading.filled) > 1:
        return False
    column = columns.heading.cells.index(columns.heading.filled[0])
    body = [row for row in rows if row.line > columns.heading.line]
    are_numbers = (row.cell(column).rstrip(".)").isdigit() for row in body)
    lines = ([part for cell in row.cells for part in AND.split(cell)] for row in body[:-1] or body)
    are_runs = (
        sum(could_be_name(part) and not SUFFIX.fullmatch(part) for part in parts) > 2
        for parts in lines
    )
    return bool(body) and (most(are_numbers) or (is_typed and most(are_runs)))


def has_other_headings(row: Row) -> bool:
    """Whether the row is one of headings, though none is for a name."""
    keys = [key for key in map(_key, row.cells) if key not in _ALSO_NAMES]
    return bool(_find(keys, _IDENTITY + _ROLE + _FAMILY))


def columns_of(row: Row) -> Columns | None:
    keys = list(map(_key, row.cells))
    givens, families, fulls = (_find(keys, headings) for headings in (_GIVEN, _FAMILY, _FULL))
    bare = [found for found in fulls[:1] if _plain(keys[found[1]])[1] in _BARE]
    if bare and bool(givens) != bool(families) and (families or givens[-1][0] != PREFERRED):
        nicknames = [found for found in bare if found[0] == PREFERRED]
        (givens if families or nicknames else families).extend(bare)
        fulls = fulls[1:]
    nicknames = [(PREFERRED, column) for _standing, column in _find(keys, _NICKNAME)]
    givens = list(dict.fromkeys([*nicknames, *givens]))
    fulls = [found for found in fulls if found not in nicknames]
    if not (givens or fulls) or _could_be_a_pupil(keys):
        return None

    def best(found: list[tuple[int, int]]) -> int | None:
        return found[0][1] if found else None

    return Columns(
        row,
        best(givens),
        best(families),
        best(fulls),
        role=best(_find(keys, _ROLE)),
        identity=best(_find(keys, _IDENTITY)),
        group=best(_find(keys, _GROUP)),
        status=best(_find(keys, ("status",))),
        family_prefix=best(_find(keys, _FAMILY_PREFIX)),
        givens=tuple(givens),
        families=tuple(families),
        fulls=tuple(fulls),
    )


def with_family_names(columns: Columns, body: list[Row]) -> Columns:
    """Beside "Rufname", a column "Name" of single words holds the family names."""
    given, full = (_key(columns.heading.cell(each)) for each in (columns.given, columns.full))
    if columns.families or given not in _CALLED or _plain(full)[1] not in _BARE:
        return columns
    names = filter(None, (row.cell(columns.full) for row in body))
    if not most(" " not in name and "," not in name for name in names):
        return columns
    return replace(columns, family=columns.full, families=columns.fulls[:1], full=None, fulls=())


def block_width(columns: Columns) -> int | None:
    """How far apart side-by-side copies of the table are, if the same name heading comes again."""
    # "Schülerinnen" beside "Schüler" is the same heading again.
    keys = [_key(cell).removesuffix("innen") for cell in columns.heading.cells]
    first = min(column for _standing, column in columns.givens + columns.fulls)
    return keys.index(keys[first], first + 1) - first if keys[first] in keys[first + 1 :] else None


def _goes_on(above: Row, row: Row) -> bool:
    """Whether the row is "Schüler, Ben", laid out as the pupil above it is."""
    is_alike = list(map(could_be_name, above.filled)) == list(map(could_be_name, row.filled))
    follows_a_pupil = is_alike and not is_title(" ".join(above.filled))
    return follows_a_pupil and _could_be_a_pupil(list(map(_key, row.cells)), _ALSO_SURNAMES)


def _could_be_a_pupil(keys: list[str], names: tuple[str, ...] = _ALSO_NAMES) -> bool:
    """Whether the row reads as "Child, Ben": one name that is also a heading, beside unknowns."""
    known = [key for key in keys if key and (_OTHER.fullmatch(key) or _find([key], _EVERY))]
    has_data = any(key.isdigit() for key in keys)
    is_alone = sum(map(bool, keys)) == 1
    return len(known) == 1 and known[0] in names and (has_data or not is_alone)


def _find(keys: list[str], headings: tuple[str, ...]) -> list[tuple[int, int]]:
    """The standing and place of each column with one of the headings, the best first."""
    found = []
    for column, key in enumerate(keys):
        standing, plain = _plain(key)
        if heading := next(
            (each for each in (key, _OWNER.sub("", key), plain) if each in headings), ""
        ):
            # "Student name" is a better match than a bare "Name", which may be the class's.
            found.append((standing, headings.index(heading), key == heading, column))
    return [(standing, column) for standing, _rank, _is_bare, column in sorted(found)]


def _plain(key: str) -> tuple[int, str]:
    key = _OWNER.sub("", key)
    if not (mark := _STANDING.search(key)):
        return PLAIN, key
    return LEGAL if "legal" in mark[0] else PREFERRED, _STANDING.sub("", key)


_EVERY = _GIVEN + _FAMILY + _FULL + _NICKNAME + _GROUP + _ROLE + _IDENTITY
