"""The addresses at which phones might reach this machine."""

import re

import ifaddr

from quickbones.protocol.owner import LanAddress

_VIRTUAL = re.compile(
    # Linux and macOS give short names. macOS numbers the bridges of virtual machines from 100.
    r"^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vmenet|vnic|vbox|bridge\d{3}|u?tun|tap|wg|ppp|ipsec|zt|feth)"
    # Windows gives descriptions.
    r"|virtual|vmware|hyper-v|parallels|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)


def lan_addresses() -> list[LanAddress]:
    """This machine's IPv4 addresses, the likeliest to be on a home network first."""
    found = (
        LanAddress(ip.ip, adapter.nice_name, is_virtual=bool(_VIRTUAL.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.", "0."))
    )
    return sorted(found, key=_unlikeliness)


def _unlikeliness(each: LanAddress) -> tuple[bool, bool, bool, str]:
    # On a real network .1 is the router. On a made-up one it is this machine, whatever the adapter is called.
    return each.is_virtual, each.address.endswith(".1"), not each.address.startswith("192.168."), each.address
