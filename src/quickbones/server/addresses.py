"""Where a request comes from, and where this machine can be reached."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

THIS_MACHINE = "this machine"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale")


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = _parse(host)
    return bool(address and address.is_loopback)


def client_address(request: web.Request) -> str:
    """What limits are counted by. Only a proxy on this machine is believed, and only for the hop that it saw."""
    peer = request.remote or ""
    if is_loopback(peer):
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        if not forwarded:
            return THIS_MACHINE
        peer = forwarded.rpartition(",")[2]
    address = _parse(peer)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address) >> 64 << 64, 64)))  # One home has a whole /64.
    return str(address)


def is_same_origin(request: web.Request) -> bool:
    """Browsers always send an Origin, so a request with none comes from no other site's page."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]
