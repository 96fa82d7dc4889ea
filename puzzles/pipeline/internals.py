"""Every use of Django's private API, so that a new Django has one file to break."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import Any, Generic, TypeVar

from django.conf import LazySettings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Lookup, Model, QuerySet, Value
from django.db.models.base import ModelState
from django.db.models.query import (  # type: ignore[attr-defined]
    ModelIterable,
    get_related_populators,
)
from django.db.models.sql import Query
from django.urls import base as urls
from django.utils import timezone
from django.utils.translation import trans_real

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
            row = _restored(self._model, zip(self._names, record[self._own], strict=True))
            for relation in self._related:
                relation.populate(record, row)
            for name, position in self._compiler.annotation_col_map.items():
                setattr(row, name, record[position])
            yield row


def _restored(model: type[Row], values: Iterable[tuple[str, Any]]) -> Row:
    """As a row is unpickled. `from_db` would set each field in turn, and send two signals."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(row).update(values, _state=state)
    return row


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


# Where Django keeps what belongs to the request in hand.
REQUEST_STATE = (
    (connections, "_connections"),
    (trans_real, "_active"),
    (timezone, "_active"),
    (urls, "_prefixes"),
    (urls, "_urlconfs"),
)


def keep_state_by_thread() -> None:
    """Django's `Local` can follow a request into async code, at ten times the cost of a look-up.

    Each query, translated sentence and URL makes some, and the site has no async view.
    """
    for holder, name in REQUEST_STATE:
        setattr(holder, name, threading.local())


def read_settings_directly() -> None:
    """A lazy object runs Python code for each attribute, only to hide methods that it can't offer.

    Django reads some fifty settings in a request, and asks `settings` for none of those methods.
    """
    LazySettings.__getattribute__ = object.__getattribute__  # type: ignore[method-assign]


def wrap_every_query(connection: BaseDatabaseWrapper, wrapper: Callable[..., Any]) -> None:
    """As `connection.execute_wrapper` does, but for the connection's whole life."""
    if wrapper not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, wrapper)
