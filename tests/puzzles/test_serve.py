import errno
import re
import socket
from ipaddress import IPv4Interface
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest
from django.core.management import CommandError, call_command

from puzzles.serving import addresses
from scripts import environment
from scripts.environment import install_fault
from tests.site import Site, free_port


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
    site.kill()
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


def adapters_of(monkeypatch, found):
    adapters = [
        SimpleNamespace(
            nice_name=name,
            ips=[
                SimpleNamespace(
                    ip=str(each.ip), network_prefix=each.network.prefixlen, is_IPv4=True
                )
            ],
        )
        for name, each in zip(found, map(IPv4Interface, found.values()), strict=True)
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("TAP-Windows Adapter V9", "10.8.0.6/24"),
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "10.1.2.3/16"),
        ("PANGP Virtual Ethernet Adapter Secure", "10.0.0.9/24"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1/20"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("Some Vendor Secure Access", "192.168.0.7/32"),
        ("Realtek PCIe GbE Family Controller", "10.0.0.5/24"),
    ],
)
def test_wi_fi_comes_before_what_else_windows_has(monkeypatch, name, address):
    adapters_of(monkeypatch, {name: address, "Intel(R) Wi-Fi 6 AX201 160MHz": "10.20.3.4/16"})
    assert addresses.lan_addresses()[0] == "10.20.3.4"


def test_a_teacher_chooses_among_the_laptops_own_addresses(client, db, monkeypatch):
    adapters_of(monkeypatch, {"wlan0": "192.168.1.20/24", "eth0": "10.0.0.5/24"})
    monkeypatch.setenv(addresses.LAN_URL, "http://192.168.1.20:8000")

    def shared():
        return addresses.share_url(client.get("/", headers={"Host": "localhost"}).wsgi_request, "/")

    assert client.post("/address/", {"url": "http://example.org"}).status_code == 400
    assert client.post("/address/", {"url": "http://10.0.0.5:8000"}).status_code == 302
    assert shared() == "http://10.0.0.5:8000/"
    adapters_of(monkeypatch, {"wlan0": "192.168.1.20/24"})
    assert shared() == "http://192.168.1.20:8000/"


def test_a_full_disk_at_the_start_gets_a_plain_message(tmp_path, settings, db, monkeypatch):
    def fill(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr("puzzles.management.commands.serve.call_command", fill)
    with pytest.raises(CommandError, match=r"No space left on device\. Free some space"):
        call_command("serve", port=free_port())


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (
            "Retrying after NewConnectionError\nNo matching distribution found for django",
            "internet",
        ),
        ("ERROR: No matching distribution found for granian<3,>=2.8", "no ready-made granian for"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Retrying after SSLError: CERTIFICATE_VERIFY_FAILED", "proxy or filter"),
    ],
)
def test_a_failed_install_names_its_cause(printed, cause):
    assert cause in install_fault(printed)


@pytest.mark.parametrize("is_ours", [True, False])
def test_a_command_leaves_a_venv_that_someone_made_as_it_is(monkeypatch, tmp_path, is_ours):
    steps = []
    for name in ["python", "granian", "granian.exe", *["installed.txt"] * is_ours]:
        (tmp_path / name).touch(mode=0o700)
    monkeypatch.setattr("sys.prefix", environment.sys.base_prefix)
    monkeypatch.setattr(environment, "BIN", tmp_path)
    monkeypatch.setattr(environment, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(environment, "INSTALLED", tmp_path / "installed.txt")
    monkeypatch.setattr(environment, "prepare_to_serve", lambda: steps.append("prepare"))
    monkeypatch.setattr(environment, "become", lambda _arguments: steps.append("run"))
    environment.move_into_venv()
    assert steps == (["prepare", "run"] if is_ours else ["run"])
