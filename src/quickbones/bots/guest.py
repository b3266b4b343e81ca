"""A bot that joins a table over a WebSocket, as anyone's browser does."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import msgspec
from msgspec.structs import replace

from quickbones.bots.player import RemotePlayer
from quickbones.core.errors import QuickbonesError
from quickbones.core.play import NEVER
from quickbones.protocol.requests import Echo, Join, Leave, Request

RETRY_SECONDS = 1
PATIENCE_SECONDS = 120


class TableError(QuickbonesError):
    """A table that cannot be reached, or will not have the bot."""


def socket_url(address: str) -> str:
    """From the server's address, or from any link to one of its pages."""
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        if parts.scheme in ("http", "https", "ws", "wss") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('/ws').rstrip('/')}/ws"
    except ValueError:
        pass
    raise TableError(f"'{address[:80]}' is not a server's address, such as http://127.0.0.1:8765/.")


class Guest:
    def __init__(self, player: RemotePlayer, code: str, label: str, name: str, report: Callable[[str], None]) -> None:
        self._player = player
        self._join = Join(code, name, secrets.token_urlsafe(18), if_unknown="use_token", bot=label, echoes=True)
        self._report = report
        self._heard = asyncio.Event()
        self._lost_at: float | None = None
        self._joined = False

    async def play(self, address: str) -> None:
        """Every match, through restarts of the server, until it is cancelled or fails. Then it leaves the table."""
        url, loop = socket_url(address), asyncio.get_running_loop()
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(sock_connect=10)) as session:
            while True:
                try:
                    async with session.ws_connect(url, heartbeat=15, max_msg_size=0) as socket:
                        await self._visit(socket)
                    why = "it closed the connection"
                except aiohttp.ClientConnectorCertificateError as error:
                    why = getattr(error.certificate_error, "verify_message", "it cannot be checked")
                    raise TableError(
                        f"The certificate of {address} is not trusted: {why.rstrip('.')}. "
                        "If it is your own, name its authority's file in SSL_CERT_FILE."
                    ) from None
                except aiohttp.ClientSSLError:
                    why = "no secure connection could be made. It may speak only http, or have no certificate yet"
                except aiohttp.WSServerHandshakeError as error:
                    why = (
                        f"its answer to a WebSocket was {error.status}. Check the path, and that any proxy passes them"
                    )
                except (aiohttp.ClientError, OSError) as error:
                    why = str(error) or type(error).__name__
                self._lost_at = self._lost_at or loop.time()
                if not self._joined or loop.time() - self._lost_at > PATIENCE_SECONDS:
                    raise TableError(f"No Quickbones answers at {address}: {why}.")
                await asyncio.sleep(RETRY_SECONDS)

    async def _visit(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        await _send(socket, self._join)
        listening = asyncio.create_task(self._listen(socket))
        listening.add_done_callback(lambda task: self._heard.set())
        try:
            while not listening.done():
                for act in self._player.run(_now()):
                    await _send(socket, self._player.timed(act, _now()))
                wake = self._player.next_wake
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(None if wake >= NEVER // 2 else (wake + 0.5) / 1000):
                        await self._heard.wait()
                self._heard.clear()
        except (asyncio.CancelledError, QuickbonesError):
            with suppress(aiohttp.ClientError, OSError):
                await _send(socket, Leave())
            raise
        finally:
            listening.cancel()
        listening.result()

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for received in socket:
            if received.type is not aiohttp.WSMsgType.TEXT:
                continue
            try:
                message = received.json()
                kind = message["type"]
                if kind == "echo":
                    with suppress(ConnectionError):
                        await _send(socket, Echo(message["nonce"]))
                    continue
                self._player.hear(received.data, _now())
            except (ValueError, LookupError, TypeError, msgspec.DecodeError) as error:
                raise TableError(f"The server is another version, or not Quickbones: {error}.") from None
            self._heard.set()
            if kind == "welcome":
                self._report(f"{'Back at' if self._joined else 'Joined'} table {message['code']}.")
                self._join, self._joined, self._lost_at = replace(self._join, if_unknown="refuse"), True, None
            elif kind == "error" and message["fatal"]:
                raise TableError(message["message"])
            elif kind == "notice":
                self._report(message["message"])


def _now() -> int:
    return int(asyncio.get_running_loop().time() * 1000)


async def _send(socket: aiohttp.ClientWebSocketResponse, request: Request) -> None:
    await socket.send_str(msgspec.json.encode(request).decode())
