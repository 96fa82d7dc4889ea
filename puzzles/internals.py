"""Every shortcut through Django's private API, so that a new Django has one file to break.

Each spares a move or a poll some work. tests/puzzles holds each to what Django itself would do.
Beyond these, only puzzles/backups leans on undocumented parts: those behind `migrate` and `flush`.
"""

import json
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.conf import LazySettings, settings
from django.contrib.messages.storage.base import BaseStorage
from django.contrib.messages.storage.cookie import CookieStorage
from django.core import signing
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3 import base as sqlite
from django.db.backends.utils import CursorWrapper
from django.db.models import JSONField, Lookup, Model, QuerySet, Value
from django.db.models.base import ModelState
from django.db.models.expressions import Col
from django.db.models.query import (  # type: ignore[attr-defined]
    ModelIterable,
    get_related_populators,
)
from django.db.models.sql import Query
from django.http import HttpRequest
from django.urls import ResolverMatch, resolve
from django.urls import base as urls
from django.utils import timezone
from django.utils.translation import trans_real

Row = TypeVar("Row", bound=Model)

REMEMBERED_VALUES = 1024  # Of each column.
REMEMBERED_QUERIES = 512
REMEMBERED_PATHS = 4096
REMEMBERED_SENTENCES = 2048
MAX_QUERY_LENGTH = 4096
MAX_PATH_LENGTH = 200
IMMUTABLE_FIELDS = {"BooleanField", "DateField", "DateTimeField", "DurationField", "UUIDField"}

_decode_json = json.JSONDecoder().raw_decode


class Compiled(Generic[Row]):
    """A QuerySet's SQL, and what turns the database's records into its rows."""

    def __init__(self, rows: QuerySet[Row]) -> None:
        _check(rows)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = compiler.as_sql()
        columns, own = [each[0] for each in compiler.select], compiler.klass_info["select_fields"]
        self._model, self._annotations = rows.model, compiler.annotation_col_map
        self._own = slice(own[0], own[-1] + 1)
        self._names = [column.target.attname for column in columns[self._own]]
        self._converters = [
            (position, _converter(steps, column, compiler.connection))
            for position, (steps, column) in compiler.get_converters(columns).items()
        ]
        self._related = get_related_populators(
            compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
        )

    def rows(self, records: Sequence[Sequence[Any]]) -> Iterator[Row]:
        for record in map(list, records):
            for position, convert in self._converters:
                record[position] = convert(record[position])
            row = _restored(self._model, zip(self._names, record[self._own], strict=True))
            for relation in self._related:
                relation.populate(record, row)
            for name, position in self._annotations.items():
                setattr(row, name, record[position])
            yield row


def _converter(steps: list[Any], column: Any, connection: Any) -> Callable[[Any], Any]:
    """From a column's stored value to its field's. Most of a row is the same at every move."""

    def convert(value: Any) -> Any:
        for step in steps:
            value = step(value, column, connection)
        return value

    field = column.output_field
    if isinstance(column, Col) and type(field) is JSONField and field.decoder is None:
        return lambda text: text and _decode_json(text)[0]
    if field.get_internal_type() in IMMUTABLE_FIELDS:
        return lru_cache(REMEMBERED_VALUES)(convert)
    return convert


def _restored(model: type[Row], values: Iterable[tuple[str, Any]]) -> Row:
    """As a row is unpickled. `from_db` would set each field in turn, and send two signals."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db, state.fields_cache = False, DEFAULT_DB_ALIAS, {}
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


def remember_translations() -> None:
    """Django would look for each English sentence in five catalogues, none of which has it."""
    catalogue: Any = trans_real.DjangoTranslation
    catalogue.gettext = lru_cache(REMEMBERED_SENTENCES)(catalogue.gettext)


def wrap_every_query(connection: BaseDatabaseWrapper, wrapper: Callable[..., Any]) -> None:
    """As `connection.execute_wrapper` does, but for the connection's whole life."""
    if wrapper not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, wrapper)


class SQLiteCursor(sqlite.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Sequence[str] | None = None) -> str:
        """Django would search the same few queries for `%s` at every move."""
        if param_names is None and len(query) <= MAX_QUERY_LENGTH:
            return _with_question_marks(query)
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


@lru_cache(REMEMBERED_QUERIES)
def _with_question_marks(query: str) -> str:
    return str(sqlite.FORMAT_QMARK_REGEX.sub("?", query).replace("%%", "%"))


class SQLite(sqlite.DatabaseWrapper):
    def cursor(self) -> CursorWrapper:
        """A file that is open needs none of the checks that a server's connection does."""
        if self.connection is None or self.closed_in_transaction or self.queries_logged:
            return super().cursor()
        return CursorWrapper(self.create_cursor(), self)

    def create_cursor(self, name: str | None = None) -> SQLiteCursor:
        cursor: SQLiteCursor = self.connection.cursor(factory=SQLiteCursor)
        return cursor


class Request(WSGIRequest):
    def get_host(self) -> str:
        return _allowed_host(self._get_raw_host())  # type: ignore[attr-defined]


@lru_cache(maxsize=16)
def _allowed_host(host: str) -> str:
    """Django's verdict, remembered: a whole class comes by one address."""
    asking = HttpRequest()
    asking.META["HTTP_HOST"] = host
    return asking.get_host()


class Handler(WSGIHandler):
    request_class = Request

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = route = route_of(request.path_info)
        return route

    def make_view_atomic(self, view: Callable[..., Any]) -> Callable[..., Any]:
        """Each change opens its own transaction, so ATOMIC_REQUESTS is never set."""
        return view


def route_of(path: str) -> ResolverMatch:
    """As `resolve`, but remembered: an open page asks for the same two paths again and again."""
    return _route(path, settings.ROOT_URLCONF) if len(path) <= MAX_PATH_LENGTH else resolve(path)


@lru_cache(REMEMBERED_PATHS)
def _route(path: str, urlconf: str) -> ResolverMatch:
    route = resolve(path, urlconf)
    route.tried = None  # Only a debugging page reads it, and it is most of a route's size.
    return route


class Messages(CookieStorage):
    """Makes its signer only for a request that reads or writes a message. Few do."""

    def __init__(self, request: HttpRequest) -> None:
        BaseStorage.__init__(self, request)

    @cached_property
    def signer(self) -> signing.Signer:
        return signing.get_cookie_signer(salt=self.key_salt)  # type: ignore[attr-defined]
