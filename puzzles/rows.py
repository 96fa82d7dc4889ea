"""What every app does with rows, outside the move pipeline."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


def lock(row: Row) -> Row:
    """Make others who lock the row wait until this transaction ends. Gives it as it is now."""
    return type(row)._default_manager.select_for_update().get(pk=row.pk)


def unused(draw: Callable[[], str], rows: QuerySet[Any], field: str) -> str:
    """A drawn value, such as a code, that none of the rows has in that field."""
    while rows.filter(**{field: (value := draw())}).exists():
        pass
    return value
