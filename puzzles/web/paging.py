from typing import Any

from django.core.paginator import Page, Paginator
from django.http import QueryDict

PAGE_SIZE = 20


def page_of(
    rows: Any, query: QueryDict, size: int = PAGE_SIZE, count: int | None = None
) -> "Page[Any]":
    """The page that `?page=` asks for, or the nearest. parts/pager.html links to the others."""
    paginator = Paginator(rows, size)
    if count is not None:  # The caller knows it, which saves a query.
        paginator.count = count
    return paginator.get_page(query.get("page"))
