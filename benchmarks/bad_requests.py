"""The server's memory over many good and bad requests, over loopback, while one player stays connected.

    python -m benchmarks.bad_requests [--requests 100000]

Some clients fall silent and never hang up. So that the run need not outlast the server's patience many times over,
it waits 2 s for a request or a greeting.
"""

import argparse
import asyncio
from contextlib import suppress
from functools import partial

import msgspec
import psutil

from benchmarks import load_servers
from benchmarks.load_players import Socket
from quickbones.server.limits import Limits

AT_ONCE = 8
READINGS = 10
PATIENCE_SECONDS = 2
SILENT_EVERY = 50

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n"
UPGRADE = GET.replace(b"/ ", b"/ws ") + (
    b"Upgrade: websocket\r\nConnection: upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
HALF_A_POST = b"POST /api/games/loop/practice HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{"
ANSWERED = [
    GET + b"\r\n",
    GET.replace(b"/ ", b"/nowhere ") + b"\r\n",
    GET + b"Cookie: " + b"a" * 60_000 + b"\r\n\r\n",
    GET + b"".join(b"Filler-%d: %s\r\n" % (number, b"a" * 6000) for number in range(10)) + b"\r\n",
    b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03" + bytes(500),  # The start of TLS.
    UPGRADE + b"\x83\x80\0\0\0\0",  # An unknown kind of frame.
    UPGRADE + b"\x81\xff" + (2**30).to_bytes(8),  # A message of 1 GB.
]
UNFINISHED = [b"", GET, HALF_A_POST, UPGRADE + b"\x81\xfe\x10\x00"]


class Guest(Socket):
    def __init__(self) -> None:
        super().__init__("/ws")
        self._answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def take(self, message: bytes) -> None:
        if not self._answer.done():
            self._answer.set_result(message)

    async def enter(self, port: int, **greeting: str) -> str:
        """Returns the table's code."""
        await self.open(port)
        self.send(msgspec.json.encode(greeting))
        return str(msgspec.json.decode(await self._answer)["code"])


async def send(port: int, data: bytes, *, bytes_to_read: int) -> None:
    """With -1 it reads until the server hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(data)
    with suppress(ConnectionError):
        await reader.read(bytes_to_read)
    writer.close()


async def measure(port: int, server: psutil.Process, requests: int) -> list[float]:
    player, readings = Guest(), []
    code = await player.enter(port, type="create", game="loop")
    silent: list[asyncio.Task[None]] = []

    async def keep_sending(numbers: range) -> None:
        for number in numbers:
            kind = number % (len(ANSWERED) + len(UNFINISHED) + 1)
            if number % SILENT_EVERY == 0:
                start = UNFINISHED[len(silent) % len(UNFINISHED)]
                silent.append(asyncio.create_task(send(port, start, bytes_to_read=-1)))
            elif kind < len(ANSWERED):
                await send(port, ANSWERED[kind], bytes_to_read=1)
            elif kind < len(ANSWERED) + len(UNFINISHED):
                await send(port, UNFINISHED[kind - len(ANSWERED)], bytes_to_read=0)
            else:
                await (watcher := Guest()).enter(port, type="join", code=code, role="watch")
                watcher.transport.close()

    step = requests // READINGS
    for first in range(0, step * READINGS, step):
        await asyncio.gather(*(keep_sending(range(first + lane, first + step, AT_ONCE)) for lane in range(AT_ONCE)))
        readings.append(server.memory_info().rss / 1e6)
        print(f"{first + step:7} requests {readings[-1]:7.1f} MB", flush=True)
    _, held = await asyncio.wait(silent, timeout=PATIENCE_SECONDS + 20)
    print(f"Of {len(silent)} connections that fell silent, the server still holds {len(held)}.")
    if player.transport.is_closing():
        raise SystemExit("The run does not count: the player was dropped.")
    player.transport.close()
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--requests", type=int, default=100_000)
    requests = parser.parse_args().requests
    limits = Limits(request_seconds=PATIENCE_SECONDS, greeting_seconds=PATIENCE_SECONDS)
    with load_servers.running(partial(load_servers.quickbones, limits=limits)) as (port, server, _):
        readings = asyncio.run(measure(port, server, requests))
    print(f"Memory at the end is {readings[-1] / readings[1]:.2f} of that after a fifth of the requests.")


if __name__ == "__main__":
    main()
