"""How a round is going, for the projector's poll. It reads only the games that have changed."""

from collections import OrderedDict
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.apps import apps
from django.db.models import BigIntegerField, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import get_language

from classroom.models import Entry, Round
from classroom.models.classes import label_of, name_order
from puzzles.pipeline.prepared import Prepared, Slot
from stats.contracts.activities import Progress
from stats.models import Game

REMEMBERED_ROUNDS = 256


class Glance(NamedTuple):
    """As much of a `Standing` as the projector shows before the end."""

    entry_id: int
    pupil_id: int
    name: str
    progress: Progress | None

    @property
    def is_finished(self) -> bool:
        return self.progress is not None and self.progress.finished


class _Key(NamedTuple):
    """All that a pupil's progress depends on, while the round's clock runs."""

    game_id: UUID
    version: int
    player_id: int
    language: str


_seen: OrderedDict[int, dict[_Key, Progress | None]] = OrderedDict()


def _entries() -> QuerySet[Any]:
    versions = [
        Subquery(model._default_manager.filter(pk=OuterRef("game_id")).values("version"))
        for model in apps.get_models()
        if issubclass(model, Game)
    ]
    entries = Entry.objects.filter(round=Slot("round", BigIntegerField()), is_removed=False)
    return entries.only("pupil", "game_id").annotate(
        name=F("pupil__player__name"),
        namesake=F("pupil__namesake"),
        owner_id=Coalesce("led_by", "pupil__player", output_field=BigIntegerField()),
        version=Coalesce(*versions),
    )


_ENTRIES = Prepared(_entries)


def glance(round_: Round) -> list[Glance]:
    """Everyone in a round that is not over, by name."""
    entries, language = _ENTRIES.fetch(round=round_.pk), get_language()
    entries.sort(key=lambda entry: (name_order(entry.name), entry.pupil_id))
    keys = {e.pk: _Key(e.game_id, e.version, e.owner_id, language) for e in entries if e.game_id}
    progress = _progress(round_, list(keys.values()))
    return [
        Glance(
            each.pk,
            each.pupil_id,
            label_of(each.name, each.namesake),
            progress[keys[each.pk]] if each.game_id else None,
        )
        for each in entries
    ]


def _progress(round_: Round, keys: list[_Key]) -> dict[_Key, Progress | None]:
    seen = _seen.pop(round_.pk, {})
    if round_.time_left == timedelta():  # From now on a game can finish with no change to its row.
        seen = {}
    changed = {key.game_id for key in keys if key not in seen}
    fresh = round_.activity.progress(changed) if changed else {}
    now = {key: seen[key] if key in seen else fresh.get(key.player_id) for key in keys}
    _seen[round_.pk] = now
    if len(_seen) > REMEMBERED_ROUNDS:
        _seen.popitem(last=False)
    return now
