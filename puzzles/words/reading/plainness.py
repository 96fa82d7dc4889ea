"""Whether pasted words need no reading: anything else is shown to its owner before it is used.

No set of rules fits every layout, so the rules are trusted only where they had nothing to do.
"""

import re
from collections.abc import Sequence

from puzzles.documents.drafts import DraftRow
from puzzles.words.grammar import GERMAN, is_one_word
from puzzles.words.languages import DAYS_AND_MONTHS
from puzzles.words.reading.titles import may_hold_words

_NUMBER_OR_BULLET = re.compile(r"(?:\d+[.)]|[-•*]) ")


def is_plain(text: str, rows: Sequence[DraftRow], language: str) -> bool:
    """A word on each line, or one line with commas, perhaps below a title. None stands out."""
    text = text.strip()
    if rows and is_sure_title(rows[0]):
        rows, text = rows[1:], text.partition("\n")[2].strip()
    lines = text.splitlines()
    parts = lines if len(lines) > 1 else text.split(",")
    typed = [_NUMBER_OR_BULLET.sub("", part.strip(), count=1).strip() for part in parts]
    # An odd capital may begin a heading or a signature. German has them all over.
    ordinary = (word for word in typed if word != "I" and word not in DAYS_AND_MONTHS)
    capitals = {word[:1].isupper() for word in ordinary if language != GERMAN}
    return (
        typed == [row.cells[0] for row in rows]
        and all(is_one_word(row.cells[0]) and not any(row.cells[1:]) for row in rows)
        and all(row.is_quiet or not row.remark for row in rows)
        and len(capitals) < 2
    )


def is_sure_title(row: DraftRow) -> bool:
    return row.is_title and not (row.is_doubtful or may_hold_words(row.cells[0]))
