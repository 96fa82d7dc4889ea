"""The few queries that run at every move and poll, with their SQL written only once.

Django builds a query's SQL afresh each time, which for these was half of the server's work.
Anywhere else, use an ordinary QuerySet.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, Self, TypeVar

from django.core.exceptions import MultipleObjectsReturned, ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, JSONField, Model, QuerySet

from puzzles.internals import Compiled

Row = TypeVar("Row", bound=Model)

KEYS_AT_A_TIME = 16


class Slot(Expression):
    """Stands in a filter for a value that is given later, by name."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def fill(self, values: dict[str, Any], database: Any = connection) -> Any:
        return self.output_field.get_db_prep_value(values[self.name], database)


class Prepared(Generic[Row]):
    """A query for rows, with slots. Raises TypeError for one that it would get wrong."""

    def __init__(self, build: Callable[[], QuerySet[Row]]) -> None:
        self.build = build

    def where(self, **values: Any) -> "Filled[Row]":
        return Filled(self, values)

    @cached_property
    def locking(self) -> Self:
        return type(self)(lambda: self.build().select_for_update(of=["self"]))

    @cached_property
    def _compiled(self) -> Compiled[Row]:
        return Compiled(self.build())

    def fetch(self, **values: Any) -> list[Row]:
        query, database = self._compiled, connections[DEFAULT_DB_ALIAS]
        filled = [
            each.fill(values, database) if isinstance(each, Slot) else each
            for each in query.parameters
        ]
        with database.cursor() as cursor:
            cursor.execute(query.sql, filled)
            return list(query.rows(cursor.fetchall()))

    def first(self, **values: Any) -> Row | None:
        rows = self.fetch(**values)
        return rows[0] if rows else None


@dataclass(frozen=True)
class Filled(Generic[Row]):
    """A prepared query for one row, with its values. The move pipeline takes it for a QuerySet."""

    query: Prepared[Row]
    values: dict[str, Any]

    def select_for_update(self, *, of: object) -> Self:
        return type(self)(self.query.locking, self.values)

    def get(self) -> Row:
        rows = self.query.fetch(**self.values)
        if len(rows) != 1:
            raise MultipleObjectsReturned if rows else ObjectDoesNotExist
        return rows[0]


def among(model: type[Row], keys: Collection[Any]) -> list[Row]:
    """The rows with these primary keys, in no order."""
    listed = list(keys)
    listed += listed[:1] * (-len(listed) % KEYS_AT_A_TIME)  # So that few lengths need a query.
    query: Prepared[Row] = _among(model, len(listed))
    return query.fetch(**{str(place): key for place, key in enumerate(listed)}) if listed else []


@cache
def _among(model: type[Model], count: int) -> Prepared[Any]:
    slots = [Slot(str(place), model._meta.pk) for place in range(count)]
    return Prepared(lambda: model._default_manager.filter(pk__in=slots))


def update(row: Model, loaded: Mapping[str, Any] | None = None) -> None:
    """Save a row that exists. Unlike `save`, it sends no signal.

    With `loaded`, a copy of `vars(row)` as it was read, fields that are untouched are left out.
    """
    now = vars(row)
    if not now.keys() >= _columns_of(type(row)):
        raise TypeError("A prepared update writes every field, so load the whole row.")
    touched = (
        None if loaded is None else frozenset([k for k in loaded if now.get(k) is not loaded[k]])
    )
    sql, fields = _update_of(type(row), touched)
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every field.
    values = [field.get_db_prep_save(field.pre_save(row, False), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)


@cache
def _columns_of(model: type[Model]) -> frozenset[str]:
    return frozenset(field.attname for field in model._meta.concrete_fields)


@cache
def _update_of(
    model: type[Model], touched: frozenset[str] | None
) -> tuple[str, list["Field[Any, Any]"]]:
    options, quote = model._meta, connection.ops.quote_name
    fields = [
        field
        for field in sorted(options.concrete_fields, key=lambda field: field.primary_key)
        if touched is None
        or field.attname in touched
        or field.primary_key
        or _changes_unseen(field)
    ]
    *changes, match = (f"{quote(str(field.column))} = %s" for field in fields)
    return f"UPDATE {quote(options.db_table)} SET {', '.join(changes)} WHERE {match}", fields


def _changes_unseen(field: "Field[Any, Any]") -> bool:
    """Whether it can change with no assignment: in place, or as it is saved."""
    if isinstance(field, JSONField):
        return field.name not in getattr(field.model, "fixed_fields", ())
    return getattr(field, "auto_now", False)
