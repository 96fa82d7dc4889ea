"""How urgent a view is. The gateway answers moves first, then polls, then all other pages."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from django.urls import Resolver404

from puzzles.internals import route_of

Priority = Literal["move", "poll", "page"]
View = TypeVar("View", bound=Callable[..., Any])


def move(view: View) -> View:
    """A player is waiting to see what their input did."""
    vars(view)["priority"] = "move"
    return view


def poll(view: View) -> View:
    """An open page is asking for news."""
    vars(view)["priority"] = "poll"
    return view


def of_path(path: str) -> Priority:
    try:
        return getattr(route_of(path).func, "priority", "page")
    except Resolver404:
        return "page"
