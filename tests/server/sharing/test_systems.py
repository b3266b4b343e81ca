"""What macOS and Windows do differently, with their behaviour mocked."""

import asyncio
import errno
import socket
from pathlib import PureWindowsPath
from types import SimpleNamespace

import ifaddr
import pytest

from quickbones.server.sharing import adapters, ports
from quickbones.store import files


def mock_adapters(monkeypatch, addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize(
    "virtual",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Hyper-V Virtual Ethernet Adapter #2",
        "TAP-Windows Adapter V9",
        "Wintun Userspace Tunnel",
        "bridge100",
        "utun4",
        "docker0",
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "wlp3s0"])
def test_the_real_network_comes_first_and_the_other_is_still_offered(monkeypatch, virtual, real):
    mock_adapters(monkeypatch, {virtual: "192.168.0.2", real: "10.0.0.23", "lo": "127.0.0.1", "off": "169.254.3.4"})
    found = [(each.adapter, each.is_virtual) for each in adapters.lan_addresses()]
    assert found == [(real, False), (virtual, True)]


def test_an_adapter_that_is_its_own_router_comes_later_whatever_it_is_called(monkeypatch):
    mock_adapters(monkeypatch, {"Ethernet 3": "192.168.56.1", "Ethernet": "192.168.86.40"})
    assert adapters.lan_addresses()[0].adapter == "Ethernet"


@pytest.mark.parametrize(
    ("first", "second"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1"), ("10.0.0.23", "0.0.0.0"), ("::", "::1")]
)
def test_a_port_that_another_server_has_on_an_overlapping_address_is_busy(monkeypatch, first, second):
    taken = {(first, ports.DEFAULT_PORT)}

    class Socket:
        """It refuses only the very same address, as macOS and Windows do. Nothing real is opened."""

        def __init__(self, *_): ...
        def __enter__(self):
            return self

        def __exit__(self, *_): ...
        def setsockopt(self, *_): ...
        def listen(self, *_): ...
        def close(self): ...

        def bind(self, address):
            if address in taken:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self.address = address

    mock_adapters(monkeypatch, {"en0": "10.0.0.23"})
    monkeypatch.setattr(socket, "socket", Socket)
    monkeypatch.setattr(ports, "ALLOWS_OVERLAP", False)
    assert ports.take_port(second, None).address == (second, ports.DEFAULT_PORT), "the mock allows the fault"
    monkeypatch.setattr(ports, "ALLOWS_OVERLAP", True)
    assert ports.take_port(second, None).address == (second, ports.DEFAULT_PORT + 1)
    with pytest.raises(ports.ListenError, match="is in use"):
        ports.take_port(second, ports.DEFAULT_PORT)


@pytest.mark.parametrize("code", [errno.EINVAL, errno.ECONNRESET, errno.EMFILE])
async def test_the_server_listens_on_after_a_connection_fails_as_it_is_accepted(club, monkeypatch, code):
    loop, failures = asyncio.get_running_loop(), [OSError(code, "The specified network name is no longer available")]
    accept = loop.sock_accept

    async def flaky(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", flaky)
    await club.open()
    assert (await club.create()).code and not failures


def test_a_database_on_a_windows_share_gets_an_address_that_sqlite_takes(monkeypatch):
    opened = []
    monkeypatch.setattr("sqlite3.connect", lambda address, **_: opened.append(address))
    for path in (r"\\school\homes\ann\quickbones.db", r"C:\Users\Zoë B\quickbones.db"):
        files.open_to_read(SimpleNamespace(resolve=lambda path=path: PureWindowsPath(path)))
    assert opened == [
        "file:////school/homes/ann/quickbones.db?mode=ro",
        "file:///C:/Users/Zo%C3%AB%20B/quickbones.db?mode=ro",
    ]
