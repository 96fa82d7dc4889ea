"""Helpers for tests that go through Django's test client."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

from django.db import connection
from django.test import Client
from django.urls import get_resolver, reverse

from stats.identity.visitors import COOKIE

_numbers = count(1)


def client_of(player):
    client = Client()
    client.cookies[COOKIE] = player.key
    return client


def send_move(client, url, **values):
    """Post as static/js/moves.js does. Pass `move` to repeat one, and `version` to be in step."""
    values.setdefault("move", f"test{next(_numbers)}.1")
    return client.post(url, values, headers={"HX-Request": "true"})


def said(response):
    """The message that an htmx answer shows."""
    return json.loads(response.get("HX-Trigger", "{}")).get("say", {}).get("text", "")


def race(*calls):
    """Run the calls at the same moment, each on its own connection. Needs `transactional_db`."""
    together = Barrier(len(calls))

    def run(call):
        together.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def routes(patterns=None, app="", parameters=()):
    """Each route's full name, with the names of its parameters."""
    for each in patterns or get_resolver().url_patterns:
        own = (*parameters, *each.pattern.regex.groupindex)
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, each.namespace or app, own)
        else:
            yield f"{app}:{each.name}".lstrip(":"), own


def path_of(route, parameters, arguments):
    """A key of `arguments` that begins with an app or a route is for that alone."""
    app, values = route.partition(":")[0], {}
    for name in parameters:
        keys = [key for key in (f"{route}:{name}", f"{app}:{name}", name) if key in arguments]
        assert keys, f"This test needs a value for {name}, to reach {route}."
        values[name] = arguments[keys[0]]
    return reverse(route, kwargs=values)
