"""Which seat is whose, when a pair's tablet has several. Only the names typed can tell."""

import re
from collections.abc import Sequence


def named_seats(names: Sequence[str], typed: Sequence[str]) -> list[int | None]:
    """For each child, the place in `typed` that names them. The tablet's own player comes first."""
    # The form offers the names in this order, which is all that tells two Sams apart.
    if list(typed[:2]) == list(names):
        return [0, 1]
    exact = _exact_seats(names, typed)
    seats = []
    for name, own in zip(names, exact, strict=True):
        taken = set(exact) - {own}  # Or "Sam K" would pass for Sam B's name too.
        free = ["" if place in taken else text for place, text in enumerate(typed)]
        seats.append(_best_fit(name, free))
    if seats[0] is None and not typed[0]:  # With no name typed, it shows its player's.
        seats[0] = 0
    return seats


def seats_of(names: Sequence[str], typed: Sequence[str]) -> list[int | None]:
    """As `named_seats`, but a child who was renamed or came later has the one seat left over."""
    seats = named_seats(names, typed)
    if all(seat is None for seat in seats):  # The first seat is the player's, as on any device.
        seats[0] = 0
    spare = [place for place in range(len(typed)) if place not in seats]
    return [spare[0] if seat is None and len(spare) == 1 else seat for seat in seats]


def _exact_seats(names: Sequence[str], typed: Sequence[str]) -> list[int | None]:
    """For each child, a place that holds their whole name and no more. Namesakes get one each."""
    seats: list[int | None] = []
    for name in names:
        same = (place for place, text in enumerate(typed) if _words_in(text) == _words_in(name))
        seats.append(next((place for place in same if place not in seats), None))
    return seats


def _best_fit(name: str, typed: Sequence[str]) -> int | None:
    fits = [_fit(each, name) for each in typed]
    best = max(fits)
    return fits.index(best) if best and fits.count(best) == 1 else None


def _fit(typed: str, name: str) -> int:
    """How many words of a name were typed. Without the first name, none counts."""
    found = [word in _words_in(typed) for word in _words_in(name)]
    return sum(found) if any(found[:1]) else 0


def _words_in(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())
