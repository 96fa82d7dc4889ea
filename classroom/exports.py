"""Everything that is stored about pupils and classes, as JSON. Keys and secrets stay out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.apps import apps
from django.db.models import ForeignObjectRel, Q, QuerySet

from classroom.models import Allotment, Entry, MissedSpelling, Part, Pupil, SchoolClass
from stats.models import Game, Pairing, Player, WordList


def class_data(school_class: SchoolClass, pupils: Sequence[Pupil]) -> dict[str, Any]:
    policy = school_class.word_policy
    return {
        "name": school_class.name,
        "language": school_class.language,
        "allowed_words": policy.allowed,
        "blocked_words": policy.blocked,
        "groups": list(school_class.groups.values("id", "name")),
        "word_lists": list(_lists(school_class).values("id", "name", "language", "words", "notes")),
        "rounds": list(school_class.rounds.order_by("pk").values()),
        "parts": list(Part.objects.filter(round__school_class=school_class).values()),
        "pupils": pupil_data(pupils),
        "pupils_who_moved_on": _leavers_data(school_class),
    }


def _lists(school_class: SchoolClass) -> QuerySet[WordList]:
    """Those made for the class, and any other that it was set."""
    rounds = school_class.rounds
    return WordList.objects.filter(
        Q(wordlist__school_class=school_class)
        | Q(pk__in=rounds.values("word_list"))
        | Q(pk__in=rounds.values("parts__word_list"))
    ).order_by("pk")


def _leavers_data(school_class: SchoolClass) -> list[dict[str, Any]]:
    """Only their part in this class's rounds. The rest of their history went with them."""
    leavers = school_class.leavers.select_related("player").order_by("pk")
    tables = [
        (Allotment.objects.filter(round__school_class=school_class), "pupil__player"),
        (entries := Entry.objects.filter(round__school_class=school_class), "pupil__player"),
        (MissedSpelling.objects.filter(entry__in=entries), "entry__pupil__player"),
    ]
    return _with_rows({pupil.player_id: {"name": pupil.name} for pupil in leavers}, tables)


def pupil_data(pupils: Sequence[Pupil]) -> list[dict[str, Any]]:
    """Follows every relation to a player, so a new game's tables are exported without a word."""
    by_player: dict[int, dict[str, Any]] = {
        pupil.player_id: {
            "name": pupil.name,
            "extra_time_percent": pupil.extra_time,
            "group": pupil.group and pupil.group.name,
            "joined_at": pupil.joined_at,
            "last_seen": pupil.player.last_seen,
        }
        for pupil in pupils
    }
    tables = [
        (Allotment, "pupil__player"),
        (Entry, "pupil__player"),
        (MissedSpelling, "entry__pupil__player"),
        (Part, "pupils__player"),
    ]
    every = [(model._base_manager.all(), path) for model, path in [*tables, *_players_tables()]]
    data = _with_rows(by_player, every)
    _add_shared_games(by_player)
    return data


def _add_shared_games(by_player: dict[int, dict[str, Any]]) -> None:
    """A pair's game is stored as the first one's, and is their partner's too."""
    pairings = Pairing.objects.filter(partner__in=by_player).order_by("pk")
    pairs = list(pairings.values_list("partner", "game_id"))
    for model in apps.get_models():
        if issubclass(model, Game):
            shared = model._base_manager.filter(pk__in=pairings.values("game_id"))
            columns = [name for name in _columns(model) if name not in model.private_fields]
            games = {row["id"]: row for row in shared.values(*columns)}
            for partner, game in ((who, games[pk]) for who, pk in pairs if pk in games):
                table = by_player[partner].setdefault(model._meta.label, [])
                if all(row["id"] != game["id"] for row in table):
                    table.append(game)


def _columns(model: Any) -> list[str]:
    """All but a table's code, which lets anyone join it."""
    return [column.attname for column in model._meta.concrete_fields if column.attname != "code"]


def _with_rows(
    by_player: dict[int, dict[str, Any]], tables: Iterable[tuple[QuerySet[Any], str]]
) -> list[dict[str, Any]]:
    """Add each player's rows. A table comes with the path from its rows to their player."""
    for rows, path in tables:
        columns = _columns(rows.model)
        theirs = rows.filter(**{f"{path}__in": by_player}).order_by("pk")
        for player_id, *values in theirs.values_list(path, *columns).distinct():
            table = by_player[player_id].setdefault(rows.model._meta.label, [])
            table.append(dict(zip(columns, values, strict=True)))
    _correct_places(row for data in by_player.values() for row in data.get("classroom.Entry", ()))
    return list(by_player.values())


def _correct_places(entries: Iterable[dict[str, Any]]) -> None:
    """Give them as the reports do, among the pupils who are still there."""
    placed = [entry for entry in entries if entry["place"]]
    everyone = Entry.objects.filter(round__in={entry["round_id"] for entry in placed})
    kept = defaultdict(list)
    for round_id, place in everyone.exclude(place=None).values_list("round_id", "place"):
        kept[round_id].append(place)
    for entry in placed:
        entry["place"] = 1 + sum(place < entry["place"] for place in kept[entry["round_id"]])


def _players_tables() -> list[tuple[Any, str]]:
    own: list[tuple[Any, str]] = [
        (relation.related_model, relation.field.name)
        for relation in Player._meta.get_fields(include_hidden=True)
        # An entry that a player leads is their partner's.
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in (Pupil, Entry)
    ]
    # A game of several players, such as a Scrabble table, is theirs by way of their seat.
    return own + [
        (field.related_model, f"{field.related_query_name()}__{path}")
        for model, path in own
        for field in model._meta.concrete_fields
        if field.is_relation and issubclass(field.related_model, Game)
    ]
