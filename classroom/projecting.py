"""The projector's list of pupils, which is polled all lesson. No item is drawn twice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.template import Context, Engine
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from classroom.glancing import Glance
from classroom.models import Round

REMEMBERED_ITEMS = 4096


def lobby_names(round_: Round, rows: Sequence[Glance]) -> SafeString:
    language = get_language()
    names = (
        _drawn("name", language, round=round_.pk, entry=r.entry_id, pupil=r.pupil_id, name=r.name)
        for r in rows
    )
    return mark_safe("".join(names))


def player_cards(round_: Round, rows: Sequence[Glance], best: int) -> SafeString:
    """A card's name seldom changes, and its progress is mostly one that a classmate has had."""
    language, cards = get_language(), []
    for row in rows:
        who = _drawn("who", language, entry=row.entry_id, name=row.name, finished=row.is_finished)
        cards.append(f"{who}{_progress(row, best, language) if round_.show_podium else ''}</li>")
    return mark_safe("".join(cards))


def _progress(row: Glance, best: int, language: str) -> str:
    if (done := row.progress) is None:
        return ""
    if done.fraction is not None:
        return _drawn("bar", language, summary=done.summary, percent=round(100 * done.fraction))
    # A game with no end to measure against is a race against the leader.
    percent = 100 * max(done.score, 0) // max(best, 1)
    return _drawn("bar", language, summary=done.summary, percent=percent, score=str(done.score))


@lru_cache(REMEMBERED_ITEMS)
def _drawn(partial: str, language: str, **values: Any) -> str:
    template = Engine.get_default().get_template(f"classroom/projector/items.html#{partial}")
    return template.render(Context(values, use_l10n=False))
