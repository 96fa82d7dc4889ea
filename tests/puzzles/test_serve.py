import re
import signal
import socket
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from puzzles.serving import addresses
from tests.site import Site


def refusal(done):
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def test_serve_makes_a_production_site_that_survives_being_killed(site):
    assert f"{site.url}/" in site.start()
    assert site.get("/healthz").status == 200

    stylesheet = re.search(r'href="(/static/css/[^"]+)"', site.get("/").read().decode())[1]
    assert "immutable" in site.get(stylesheet).headers["Cache-Control"]
    with pytest.raises(HTTPError) as missing:
        site.get("/nowhere/")
    assert "DEBUG" not in missing.value.read().decode()

    key = (site.data / "secret-key").read_text(encoding="utf-8")
    site.stop(signal.SIGKILL)
    site.start()
    assert (site.data / "secret-key").read_text(encoding="utf-8") == key
    assert len(key) >= 50


def test_a_port_in_use_gets_a_plain_message(site):
    with socket.create_server(("127.0.0.1", site.port)):
        assert "already in use" in refusal(site.run("serve", "--port", site.port))


def test_an_unwritable_data_folder_gets_a_plain_message(site):
    site.data.write_text("a file, where the folder should be", encoding="utf-8")
    assert "Can't write to the data folder" in refusal(site.run("serve", "--port", site.port))


def test_the_deployment_check_is_clean_with_https(tmp_path):
    site = Site(tmp_path, PUZZLES_URL="https://puzzles.example.org")
    done = site.run("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in done.stdout, done.stderr
    assert not site.data.exists()


def test_the_classroom_network_comes_before_virtual_ones(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


def test_a_link_shared_from_localhost_uses_the_network_address(rf, monkeypatch):
    request = rf.get("/", headers={"Host": "localhost:8000"})
    assert not addresses.others_can_reach(request)
    monkeypatch.setenv(addresses.LAN_URL, "http://192.168.1.20:8000")
    assert addresses.share_url(request, "/join/") == "http://192.168.1.20:8000/join/"
