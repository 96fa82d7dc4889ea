"""What a term's plan says in place of a week's new words: "Half term", "Revision"."""

import re

from puzzles.words.reading.lines import LINES_SAMPLED, Line
from puzzles.words.reading.naming import is_revision, names_a_week

_NO_WORDS = re.compile(
    r"\W*(?:no (?:new )?(?:spellings?|words|test|list|school|homework)|keine (?:neuen )?\w*wörter"
    r"|(?:\w+ )?half[- ]term|(?:\w+ )?(?:holidays?|break)$|(?:assessment|test|sats) week"
    r"|\w*ferien$|projektwoche|klassenfahrt|vacances|vacaciones)",
    re.I,
)


def mark_breaks(lines: list[Line]) -> None:
    """As titles. Among a week's single words, "Herbstferien" may well be one of them."""
    lines = [line for line in lines[:LINES_SAMPLED] if line.text]
    weeks = {at for at, line in enumerate(lines) if names_a_week(line.text)}
    if len(weeks) < 2:
        return
    for at, line in enumerate(lines[1:], 1):
        before, after = lines[at - 1], lines[at + 1 : at + 2]
        ends_week = at + 1 in weeks or all(each.is_title for each in after)
        stands_apart = before.is_title or at - 1 in weeks or "," in before.text
        is_plain = not line.note and "," not in line.text and not line.text.islower()
        is_break = is_revision(line.text) or (ends_week and _NO_WORDS.match(line.text))
        if stands_apart and is_plain and is_break:
            line.is_title = True
