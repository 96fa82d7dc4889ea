"""The projector's list of pupils. It is polled all lesson, so each item is drawn only once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.template import Context, Engine
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from classroom.models import Round
from classroom.results import Standing

REMEMBERED_ITEMS = 4096


class Name(NamedTuple):
    round_id: int
    entry_id: int
    pupil_id: int
    name: str


class Card(NamedTuple):
    entry_id: int
    name: str
    is_finished: bool
    summary: str = ""
    # Shown only in a game with no end to measure against, which is a race against the leader.
    score: int | None = None
    percent: int | None = None


def lobby_names(round_: Round, rows: Sequence[Standing]) -> SafeString:
    return _draw("name", [Name(round_.pk, r.entry.pk, r.entry.pupil_id, r.name) for r in rows])


def player_cards(round_: Round, rows: Sequence[Standing], best: int) -> SafeString:
    return _draw("card", [_card(row, best, round_.show_podium) for row in rows])


def _card(row: Standing, best: int, shows_scores: bool) -> Card:
    who, done = (row.entry.pk, row.name, row.is_finished), row.progress
    if done is None or not shows_scores:
        return Card(*who)
    if done.fraction is None:
        return Card(*who, done.summary, done.score, 100 * max(done.score, 0) // max(best, 1))
    return Card(*who, done.summary, percent=round(100 * done.fraction))


def _draw(template: str, items: Sequence[Name | Card]) -> SafeString:
    language = get_language()
    return mark_safe("".join(_drawn(template, item, language) for item in items))


@lru_cache(REMEMBERED_ITEMS)
def _drawn(template: str, item: Name | Card, language: str) -> str:
    found = Engine.get_default().get_template(f"classroom/projector/{template}.html")
    return found.render(Context(item._asdict(), use_l10n=False))
