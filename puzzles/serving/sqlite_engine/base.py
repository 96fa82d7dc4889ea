from collections.abc import Sequence
from functools import lru_cache

from django.db.backends.sqlite3 import base

REMEMBERED_QUERIES = 512
MAX_QUERY_LENGTH = 4096


class Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Sequence[str] | None = None) -> str:
        """Django would search the same few queries for `%s` at every move."""
        if param_names is None and len(query) <= MAX_QUERY_LENGTH:
            return _with_question_marks(query)
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


@lru_cache(REMEMBERED_QUERIES)
def _with_question_marks(query: str) -> str:
    return str(base.FORMAT_QMARK_REGEX.sub("?", query).replace("%%", "%"))


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        return cursor
