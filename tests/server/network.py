"""A made-up set of network adapters, whose addresses are all really on loopback."""

import socket

import pytest

WIFI, CABLE = "127.0.0.2", "127.0.0.3"
PRELUDE = f"""
from quickbones.server.sharing import adapters, reach
adapters.lan_addresses = lambda: [
    adapters.LanAddress("{WIFI}", "Wi-Fi", False), adapters.LanAddress("{CABLE}", "VirtualBox Host-Only Adapter", True)
]
"""


def _can_listen() -> bool:
    try:
        socket.create_server((CABLE, 0)).close()
    except OSError:
        return False
    return True


several_loopbacks = pytest.mark.skipif(not _can_listen(), reason=f"It needs {WIFI} and {CABLE}, which macOS lacks.")
