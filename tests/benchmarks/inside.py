"""For benchmarks that time Django itself: a scratch site in this process, with no network."""

import os
import time
import zlib
from contextlib import closing, contextmanager
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import django
from django.core.management import call_command
from django.db import connections
from django.test import RequestFactory

from puzzles.internals import Handler
from puzzles.serving.tuning import tune
from tests.benchmarks.classroom.browser import GZIP, Answer
from tests.site import scratch_site

CSRF_TOKEN = "x" * 32


@contextmanager
def site_in_this_process():
    """Set Django up with the production settings. Import models only inside this."""
    with scratch_site() as site:
        site.data.mkdir()
        os.environ.update(site.environment)
        django.setup()
        tune()
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        try:
            yield
        finally:
            connections.close_all()


class Stopwatch:
    """Sends requests through all of the middleware, and times the server's part alone."""

    def __init__(self, **cookies):
        self.application = Handler()
        headers = {"Accept-Encoding": "gzip", "X-CSRFToken": CSRF_TOKEN}
        self.factory = RequestFactory(headers=headers)
        self.factory.cookies = SimpleCookie(cookies | {"csrftoken": CSRF_TOKEN})

    def get(self, path, headers=None):
        return self._time(self.factory.get(path, headers=headers))

    def post(self, path, form):
        form_type, htmx = "application/x-www-form-urlencoded", {"HX-Request": "true"}
        return self._time(self.factory.post(path, urlencode(form), form_type, headers=htmx))

    def _time(self, request):
        """The answer, and the milliseconds that it took."""
        start = time.perf_counter()
        with closing(self.application(request.environ, lambda *_head: None)) as response:
            body = b"".join(response)
        ms = (time.perf_counter() - start) * 1000
        assert response.status_code in (200, 204), f"{response.status_code} from {request.path}"
        if response.get("Content-Encoding") == "gzip":
            body = zlib.decompress(body, GZIP)
        headers = {name.lower(): value for name, value in response.items()}
        return Answer(request.path, response.status_code, headers, body.decode()), ms
