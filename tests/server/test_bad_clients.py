"""What a broken or vanishing client does must not look like a crash in the owner's terminal."""

import socket
import struct
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

POST = b"POST /api/games/loop/practice HTTP/1.1\r\nHost: a\r\n"
GET = b"GET / HTTP/1.1\r\nHost: a\r\n"
UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
REQUESTS = [
    POST + b"Content-Length: 100\r\n\r\n{",
    POST + b"Content-Length: 100\r\nExpect: 100-continue\r\n\r\n",
    POST + b"Content-Length: many\r\n\r\n",
    POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n",
    POST + b"Content-Encoding: br\r\nContent-Length: 2\r\n\r\n{}",
    POST + b"Expect: \xff\r\n\r\n",
    POST + b"Content-Encoding: gzip\r\nContent-Length: 9\r\n\r\nnot gzip!",
    GET + b"Cookie: " + b"a" * 20_000 + b"\r\n\r\n",
    GET + b"Content-Encoding: gzip\r\nContent-Length: 9\r\n\r\nnot gzip!",
    GET + b"If-None-Match: \xff\r\nX-Forwarded-For: \xff\r\n\r\n",
    GET + b"no colon\r\n\r\n",
    GET + b"\r\nnonsense\r\n\r\n",
    b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n",
    b"GET / HTTP/1.1\r\n\r\n",
    b"GET / HTTP/1.1\r\nHost: [\xff:x\r\n\r\n",
    b"GET http://[/ HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET http://a:x/ HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET /web/%ff%00 HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET /api/matches/\xff/summary HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET /api/tables/\xff HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET /api/origin?origin=\xff HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET /api/owner/reach HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer \xff\r\n\r\n",
    b"CONNECT a:443 HTTP/1.1\r\nHost: a\r\n\r\n",
    b"OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n",
    b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    b"\x16\x03\x01\x02\x00\x01\x00",
    UPGRADE + b"\r\n",
    UPGRADE + b"Sec-WebSocket-Protocol: chat\r\n\r\n",
    UPGRADE.replace(b"13", b"\xff") + b"\r\n",
    UPGRADE.replace(b"AAAA", b"\xff") + b"\r\n",
    UPGRADE.replace(b"Upgrade: websocket", b"Upgrade: \xff") + b"\r\n",
]
WINDOWS_RESETS = """
import asyncio
from quickbones.cli import greeting
def fail(error, code):
    error.winerror = code
    raise error
def greet(*arguments, real=greeting.greet, **options):
    loop = asyncio.get_running_loop()
    loop.call_soon(fail, ConnectionResetError("forcibly closed by the remote host"), 10054)
    loop.call_soon(fail, OSError("network name is no longer available"), 64)
    loop.call_soon(fail, OSError("an invalid argument was supplied"), 10022)
    loop.call_soon(fail, OSError("a fault of our own"), 5)
    real(*arguments, **options)
greeting.greet = greet
"""


def send(server, request: bytes, *, resets: bool) -> None:
    address = "127.0.0.1", urlsplit(server.url).port
    with socket.create_connection(address, timeout=20) as client, suppress(ConnectionError):
        client.sendall(request)
        if resets:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        else:
            client.shutdown(socket.SHUT_WR)
            client.makefile("rb").read()


def status_of(server, method: str, path: str, **details) -> int:
    with closing(HTTPConnection(urlsplit(server.url).netloc)) as client:
        client.request(method, path, **details)
        return client.getresponse().status


def terminal_after(servers, requests=(), *, resets: bool = False, prelude: str = "") -> str:
    """By way of a file, since a pipe that filled with tracebacks would stop the server."""
    server = servers.start(prelude=f"import sys; sys.stderr = open('terminal', 'w', buffering=1)\n{prelude}")
    for request in requests:
        send(server, request, resets=resets)
    assert status_of(server, "GET", "/healthz") == 200
    return (servers.folder / "terminal").read_text()


@pytest.mark.parametrize("resets", [False, True])
def test_requests_that_are_malformed_or_cut_short_print_no_traceback(servers, resets):
    assert terminal_after(servers, REQUESTS, resets=resets) == ""


def test_a_reset_as_windows_reports_it_is_not_printed_but_our_own_faults_are(servers):
    """There, asyncio's own callbacks raise these as they close or accept a socket."""
    terminal = terminal_after(servers, prelude=WINDOWS_RESETS)
    assert terminal.count("Traceback") == 1 and "a fault of our own" in terminal


def test_a_body_that_cannot_be_unpacked_is_the_clients_mistake(servers):
    details = {"body": b"not gzip!", "headers": {"Content-Encoding": "gzip"}}
    assert status_of(servers.start(), "POST", "/api/games/loop/practice", **details) == 400
