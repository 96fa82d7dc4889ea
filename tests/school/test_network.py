"""A class joins a laptop from other hosts, each a network namespace that this test makes."""

import ctypes
import re
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import LAPTOP, button, chromium_path, wait_until_saved
from tests.site import Site

WI_FI, VPN = "192.168.77.1", "10.8.0.6"
TABLETS = {"Ada": "192.168.77.2", "Ben": "192.168.77.3"}
PASSWORD = "conkers in autumn"


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


@pytest.fixture
def hosts():
    """A laptop on Wi-Fi and on a VPN, and tablets on the Wi-Fi. None can reach anything else."""
    names = {host: f"puzzles-{uuid4().hex[:8]}" for host in ["laptop", *TABLETS]}
    with ExitStack() as made:
        for name in names.values():
            ip(f"netns add {name}")
            made.callback(ip, f"netns delete {name}")
            ip(f"-n {name} link set lo up")
        laptop = f"-n {names['laptop']}"
        for adapter, address in {"wlan0": WI_FI, "corpvpn": VPN}.items():
            ip(f"{laptop} link add {adapter} up type bridge")
            ip(f"{laptop} address add {address}/24 dev {adapter}")
        for tablet, address in TABLETS.items():
            far_end = f"peer wlan0 netns {names[tablet]}"
            ip(f"{laptop} link add {tablet} up master wlan0 type veth {far_end}")
            ip(f"-n {names[tablet]} address add {address}/24 dev wlan0")
            ip(f"-n {names[tablet]} link set wlan0 up")
        yield names


@contextmanager
def inside(namespace):
    """This thread, and each process that it starts meanwhile, is on that host."""
    join = ctypes.CDLL(None).setns
    with (
        Path("/proc/thread-self/ns/net").open("rb") as home,
        Path("/run/netns", namespace).open("rb") as there,
    ):
        assert join(there.fileno(), 0) == 0
        try:
            yield
        finally:
            assert join(home.fileno(), 0) == 0


@pytest.fixture
def page_on(hosts, tmp_path):
    """Opens a page in a Chromium that runs on the given host."""
    with sync_playwright() as playwright:

        def open_page(host):
            program = chromium_path() or playwright.chromium.executable_path
            launcher = tmp_path / f"chromium-on-{host}"
            script = f'#!/bin/sh\nexec ip netns exec {hosts[host]} "{program}" "$@"\n'
            launcher.write_text(script, encoding="utf-8")
            launcher.chmod(0o700)
            browser = playwright.chromium.launch(
                executable_path=launcher, args=["--no-proxy-server"]
            )
            return browser.new_page(viewport=LAPTOP)

        yield open_page


def test_pupils_join_by_the_address_in_the_projectors_qr_code(hosts, page_on, scan, tmp_path):
    teacher, tablets = page_on("laptop"), {name: page_on(name) for name in TABLETS}

    def scan_the_projector():
        teacher.screenshot(path=tmp_path / "projector.png")
        [link] = scan(tmp_path / "projector.png")
        return link

    with inside(hosts["laptop"]), Site(tmp_path / "site") as site:
        printed = site.start("--lan")
        assert f"Pupils open http://{WI_FI}:{site.port}/" in printed
        teacher.goto(re.search(r"\S+token=\S+", printed)[0])
        teacher.get_by_label("Username").fill("Ms Rowan")
        for field in teacher.get_by_label("Password").all():
            field.fill(PASSWORD)
        button(teacher, "Create account").click()
        teacher.get_by_label("Class name").fill("Otters")
        button(teacher, "Create class").click()
        teacher.get_by_role("link", name="Sudoku", exact=True).click()
        button(teacher, "Open the lobby").click()

        for address in (VPN, WI_FI):
            button(teacher, "Can’t they join?").click()
            teacher.get_by_role("button", name=address).click()
            expect(teacher.locator(".address")).to_contain_text(address)
            link = scan_the_projector()
            assert link.startswith(f"http://{address}:{site.port}/")

        for name, tablet in tablets.items():
            tablet.goto(link)
            tablet.get_by_label("Your name").fill(name)
            button(tablet, "Join").click()
        expect(teacher.get_by_text("2 pupils are here")).to_be_visible()
        button(teacher, "Start").click()
        for tablet in tablets.values():
            wait_until_saved(tablet)
            button(tablet, "Hint").click()
            expect(tablet.locator("#hints")).to_have_text("1")
