import subprocess

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import conftest as in_chromium
from tests.browser.support import launch_chromium

new_page, page = in_chromium.new_page, in_chromium.page


@pytest.fixture(scope="module")
def browser():
    """By module, since the network's test starts Playwright for itself."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def scan():
    """Reads a picture's QR codes, as a tablet's camera would."""

    def codes_in(picture):
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.split()

    return codes_in
