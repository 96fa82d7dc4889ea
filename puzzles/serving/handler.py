"""Django's handler, without the work that it would repeat for every request."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest
from django.urls import ResolverMatch, resolve

REMEMBERED_PATHS = 4096
MAX_PATH_LENGTH = 200


class Handler(WSGIHandler):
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
