"""The address at which other devices reach this site."""

import os
import re
from ipaddress import IPv4Address, IPv4Network
from typing import Any
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# `serve --lan` tells its workers their address on the network through this variable.
LAN_URL = "PUZZLES_LAN_URL"
CHOSEN_URL_COOKIE = "lan_url"

LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]"}
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "vir", "vm", "vbox", "hyper-v", "tun", "utun", "wg")
# Windows names an adapter by its driver, so these can stand anywhere in the name.
TUNNEL = re.compile(
    r"vpn|virtual|tunnel|tap-|wintun|wireguard|tailscale|zerotier|anyconnect|pangp|forti|juniper"
    r"|sonicwall|check point|zscaler|warp|hamachi|loopback|bluetooth|ipsec|^ppp|^zt|^tap"
)
WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl|^en0$")
HOTSPOT = "wi-fi direct"  # Called virtual, but it is the network that the laptop itself offers.
HOME_NETWORKS = IPv4Network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest one for a classroom first. Sends nothing."""
    return list(adapter_names())


def adapter_names() -> dict[str, str]:
    """The adapter of each of `lan_addresses`, in that order."""
    found = [
        (_rank(adapter.nice_name, ip), str(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not IPv4Address(ip.ip).is_loopback
    ]
    return {address: name for _order, address, name in sorted(found)}


def _rank(name: str, ip: Any) -> tuple[bool, ...]:
    address, name = IPv4Address(ip.ip), name.lower()
    # A tunnel has no neighbours, and so no room for them in its network.
    has_neighbours = getattr(ip, "network_prefix", 24) < 30
    is_real = has_neighbours and not name.startswith(VIRTUAL_ADAPTERS) and not TUNNEL.search(name)
    return (
        address.is_link_local,
        not (is_real or HOTSPOT in name),
        not address.is_private,
        not WIRELESS.search(name),
        address not in HOME_NETWORKS,
    )


def lan_urls() -> dict[str, str]:
    """Under `serve --lan`, each address that the site has now, with its adapter's name."""
    if LAN_URL not in os.environ or settings.PUBLIC_URL:
        return {}
    port = urlsplit(os.environ[LAN_URL]).port
    return {f"http://{address}:{port}": name for address, name in adapter_names().items()}


def share_url(request: HttpRequest, path: str) -> str:
    """A link for another device, also when the person sharing it is looking at localhost."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if (chosen := request.COOKIES.get(CHOSEN_URL_COOKIE)) and chosen in lan_urls():
        return f"{chosen}{path}"
    if _is_loopback(request) and LAN_URL in os.environ:
        return f"{os.environ[LAN_URL]}{path}"
    return request.build_absolute_uri(path)


def others_can_reach(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL) or LAN_URL in os.environ or not _is_loopback(request)


def _is_loopback(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in LOOPBACK_NAMES
