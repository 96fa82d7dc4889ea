"""Finding the row that names a list's columns."""

import re

from puzzles.documents.tables import Row, most
from puzzles.words.reading.phrases import FIELD
from puzzles.words.reading.titles import is_title
from puzzles.words.rudeness import plain_letters

WORD_HEADING = re.compile(
    r"(?:(?:spelling|key|target|new|my|vocabulary) ?)?words?|spellings?|vocab(?:ulary)?|terms?"
    r"|front|word list|palabras?|mots?|(?:lern|merk)?wort(?:er)?|vokabeln?|parol[ae]|woord(?:en)?"
    r"|nouns|verbs|adjectives|nomen|verben|adjektive|einzahl|mehrzahl|noms|verbes|adjectifs"
    r"|grundform|prateritum|perfekt|sustantivos|verbos|adjetivos|singular|singulier"
    r"|infinitiv|prasens|gegenwart|vergangenheit|personalform|(?:ich|du|er|wir) form"
    r"|plural|pluriel|слово|слова|λεξη"
)
# These tell a column's words apart from the others'.
KIND_HEADING = re.compile(
    r"(?!related|similar|verwandte)(?:\w+ ){1,2}(?:words|worter)|\w{3,}worter|adverbs|pronouns"
    r"|prepositions|others?|challenge|bonus"
    r"|sonstiges?|andere|\w+stufe|positiv|[ck]omparative?|superlative?"
)
NOTE_HEADING = re.compile(
    r"(?:example |dictation )?sentences?|definitions?|meanings?|translations?|notes?|clues?|hints?"
    r"|examples?|back|frase|oracion|significado|traduccion|phrase|traduction|bedeutung"
    r"|(?:beispiel|diktat)?satze?|ubersetzung|notas?|notiz|ejemplos?|exemples?|beispiele?"
    r"|definicion|erklarung|перевод"
)
LANGUAGE_HEADING = re.compile(
    r"english|spanish|french|german|italian|welsh|latin|ingles|espanol|anglais|francais|englisch"
    r"|deutsch"
)
OTHER_HEADING = re.compile(
    r"|no|nr|n|number|id|look|say|cover|write|check|score|level|week|date|type|part of speech"
    r"|word class|pattern|rule|(?:st|nd|rd|th)? ?(?:try|attempt)|(?:mon|tues|wednes|thurs|fri)day"
    r"|nummer|numero|woche|semana|semaine|datum|fecha|wortart|artikel|articulo|article"
)
_PERSONS = {"ich", "du", "er", "er sie es", "wir"}  # Of a table of verbs.
_ROWS_SEARCHED = 10
ROWS_SAMPLED = 300


def find_heading(rows: list[Row]) -> Row | None:
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        below = rows[index + 1 : index + ROWS_SAMPLED]
        if len(row.filled) > 1 and _is_heading(row, below):
            return row
        if len(row.filled) > 1 and not any(is_title(cell) or ":" in cell for cell in row.filled):
            return None
    return None


def _is_heading(row: Row, below: list[Row]) -> bool:
    keys = [key_of(cell) for cell in row.filled]
    names = sum(bool(WORD_HEADING.fullmatch(k) or LANGUAGE_HEADING.fullmatch(k)) for k in keys)
    kinds = sum(bool(KIND_HEADING.fullmatch(k) and not WORD_HEADING.fullmatch(k)) for k in keys)
    names += kinds if below and (names or kinds > 1) else 0
    notes = sum(bool(NOTE_HEADING.fullmatch(key)) for key in keys)
    others = sum(bool(OTHER_HEADING.fullmatch(key)) for key in keys)
    others += sum(key in _PERSONS for key in keys)
    if names and names + notes + others == len(keys) and (below or not row.filled[0].islower()):
        return True
    is_capitalised = not any(cell[0].islower() for cell in row.filled)
    is_even = most(len(each.cells) == len(row.cells) for each in below)
    has_room = sum(
        bool(cell) and not any(each.cell(column) for each in below)
        for column, cell in enumerate(row.cells)
    )
    return (
        bool(below)
        and is_capitalised
        and (
            (bool(names or notes) and (is_even or has_room > 0))
            or (has_room > 1 and others > 1)
            or (is_even and all(map(_is_column_title, row.filled)))
        )
    )


def _is_column_title(cell: str) -> bool:
    return is_title(cell) and ":" not in cell[:-1] and not FIELD.match(cell)


def key_of(heading: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", plain_letters(heading[:100]).lower()))
