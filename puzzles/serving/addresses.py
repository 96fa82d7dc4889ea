"""The address at which other devices reach this site."""

import os
from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# `serve --lan` tells its workers their address on the network through this variable.
LAN_URL = "PUZZLES_LAN_URL"

LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]"}
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "vir", "vm", "vbox", "hyper-v", "tun", "utun", "wg")


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest one for a classroom first. Sends nothing."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                rank = (address.is_link_local, is_virtual, not address.is_private)
                ranked.append((rank, str(address)))
    return [address for _rank, address in sorted(ranked)]


def share_url(request: HttpRequest, path: str) -> str:
    """A link for another device, also when the person sharing it is looking at localhost."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if _is_loopback(request) and LAN_URL in os.environ:
        return f"{os.environ[LAN_URL]}{path}"
    return request.build_absolute_uri(path)


def others_can_reach(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL) or LAN_URL in os.environ or not _is_loopback(request)


def _is_loopback(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in LOOPBACK_NAMES
