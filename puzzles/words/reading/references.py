"""A group's line that builds on another's: "Wrens: as above plus badge, edge"."""

import re
from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.reading.groups import groups_in, is_called

# Each such line repeats the one before, so a paste could otherwise grow by its square.
_LONGEST, _MOST_ROWS = 5000, 200
_REFERENCE = re.compile(
    r"(?:(?:(?:the )?same (?:words )?)?as (?P<like>above|\w+)|wie (?:die )?(?P<wie>\w+)"
    r"|(?P<whose>\w+)['’]s? words|(?:all (?:of )?the|the) above|alle Wörter)"
    r"(?:,? ?(?:plus|and|und|dazu|\+):? ?(?P<more>.+)|\.?)",
    re.I,
)


def spelt_out(rows: list[Row], known: Collection[str]) -> list[Row]:
    """With the words that such a line refers to in its place."""
    if len(rows) > _MOST_ROWS:
        return rows
    words_of: dict[str, str] = {}
    found, above = [], ""
    for row in rows:
        head, _colon, rest = row.cells[0].partition(": ") if len(row.cells) == 1 else ("", "", "")
        if not (rest and len(rest) < _LONGEST and is_called(head, known)):
            found.append(row)
            continue
        if reference := _REFERENCE.fullmatch(rest):
            name = reference["like"] or reference["wie"] or reference["whose"] or "above"
            named = (words_of.get(each, "") for each in groups_in(name, known))
            earlier = above if name.lower() in {"above", "oben"} else next(named, "")
            if 0 < len(earlier) < _LONGEST:
                rest = ", ".join(filter(None, [earlier, reference["more"]]))
        above = rest
        words_of |= dict.fromkeys(groups_in(head, known), rest)
        found.append(row._replace(cells=[f"{head}: {rest}"]))
    return found
