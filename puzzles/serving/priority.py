"""How urgent a view is. The gateway answers moves first, then polls, then all other pages."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, TypeVar

from django.urls import Resolver404, resolve

Priority = Literal["move", "poll", "page"]
View = TypeVar("View", bound=Callable[..., Any])

REMEMBERED_PATHS = 8192
MAX_PATH_LENGTH = 200


def move(view: View) -> View:
    """A player is waiting to see what their input did."""
    vars(view)["priority"] = "move"
    return view


def poll(view: View) -> View:
    """An open page is asking for news."""
    vars(view)["priority"] = "poll"
    return view


def of_path(path: str) -> Priority:
    return _declared(path) if len(path) <= MAX_PATH_LENGTH else "page"


@lru_cache(REMEMBERED_PATHS)
def _declared(path: str) -> Priority:
    try:
        return getattr(resolve(path).func, "priority", "page")
    except Resolver404:
        return "page"
