import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import LAPTOP, launch_chromium

# Playwright keeps an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    """Closed before any other test runs, since that may want an event loop of its own."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser, live_server, transactional_db):
    """Opens a page as a new visitor, on a host that is not a secure context, as in a classroom.

    The test fails on any script error or breach of the content security policy.
    """
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        base_url = f"http://puzzles.test:{live_server.thread.port}"
        defaults = {"base_url": base_url, "viewport": LAPTOP, "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", note_breach)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
