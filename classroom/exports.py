"""Everything that is stored about pupils and classes, as JSON. Keys and secrets stay out."""

from collections.abc import Sequence
from typing import Any

from django.db.models import ForeignObjectRel

from classroom.models import Entry, MissedSpelling, Pupil, SchoolClass
from stats.models import Player


def class_data(school_class: SchoolClass, pupils: Sequence[Pupil]) -> dict[str, Any]:
    policy = school_class.word_policy
    return {
        "name": school_class.name,
        "allowed_words": policy.allowed,
        "blocked_words": policy.blocked,
        "word_lists": list(school_class.word_lists.values("name", "language", "words", "notes")),
        "rounds": list(school_class.rounds.order_by("pk").values()),
        "pupils": pupil_data(pupils),
    }


def pupil_data(pupils: Sequence[Pupil]) -> list[dict[str, Any]]:
    """Follows every relation to a player, so a new game's tables are exported without a word."""
    by_player: dict[int, dict[str, Any]] = {
        pupil.player_id: {
            "name": pupil.name,
            "extra_time_percent": pupil.extra_time,
            "last_seen": pupil.player.last_seen,
        }
        for pupil in pupils
    }
    tables = [(Entry, "pupil__player"), (MissedSpelling, "entry__pupil__player")]
    for model, path in [*tables, *_players_tables()]:
        columns = [column.attname for column in model._meta.concrete_fields]
        rows = model._base_manager.filter(**{f"{path}__in": by_player}).order_by("pk")
        for player_id, *values in rows.values_list(path, *columns):
            table = by_player[player_id].setdefault(model._meta.label, [])
            table.append(dict(zip(columns, values, strict=True)))
    return list(by_player.values())


def _players_tables() -> list[tuple[Any, str]]:
    return [
        (relation.related_model, relation.field.name)
        for relation in Player._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel) and relation.related_model is not Pupil
    ]
