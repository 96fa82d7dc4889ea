"""Every use of Django's private API, so that a new Django has one file to break."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Lookup, Model, QuerySet, Value
from django.db.models.query import (  # type: ignore[attr-defined]
    ModelIterable,
    get_related_populators,
)
from django.db.models.sql import Query

Row = TypeVar("Row", bound=Model)


class Compiled(Generic[Row]):
    """A QuerySet's SQL, and what turns the database's records into its rows."""

    def __init__(self, rows: QuerySet[Row]) -> None:
        _check(rows)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = compiler.as_sql()
        columns, own = [each[0] for each in compiler.select], compiler.klass_info["select_fields"]
        self._model, self._compiler = rows.model, compiler
        self._own = slice(own[0], own[-1] + 1)
        self._names = [column.target.attname for column in columns[self._own]]
        self._converters = compiler.get_converters(columns)
        self._related = get_related_populators(
            compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
        )

    def rows(self, records: Sequence[Sequence[Any]]) -> Iterator[Row]:
        for record in self._compiler.apply_converters(records, self._converters):
            row = self._model.from_db(DEFAULT_DB_ALIAS, self._names, record[self._own])
            for relation in self._related:
                relation.populate(record, row)
            for name, position in self._compiler.annotation_col_map.items():
                setattr(row, name, record[position])
            yield row


def _check(rows: Any) -> None:
    if rows._iterable_class is not ModelIterable or rows._prefetch_related_lookups:
        raise TypeError("A prepared query gives whole rows: it can't use values or prefetching.")
    if any(isinstance(value, date) for value in _constants(rows.query)):
        raise TypeError("A prepared query would keep this date or time for good: use a Slot.")


def _constants(node: Any) -> Iterator[object]:
    if isinstance(node, Query):
        parts = [node.where, *node.annotations.values(), *node.combined_queries]
    elif isinstance(node, Lookup):
        parts = [node.lhs, node.rhs]
    elif isinstance(node, Value):
        parts = [node.value]
    elif isinstance(node, list | tuple | set):
        parts = list(node)
    elif hasattr(node, "get_source_expressions"):
        parts = node.get_source_expressions()
    else:
        parts = []
        yield node
    for part in parts:
        yield from _constants(part)


def wrap_every_query(connection: BaseDatabaseWrapper, wrapper: Callable[..., Any]) -> None:
    """As `connection.execute_wrapper` does, but for the connection's whole life."""
    if wrapper not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, wrapper)
