"""A slow network on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress
from random import Random

JITTER_MS = 20


@asynccontextmanager
async def slow_link(port: int, round_trip_ms: int):
    """A port that leads to `port`, with half the round trip and some jitter added each way."""
    loop, chance, pipes = asyncio.get_running_loop(), Random(round_trip_ms), []

    async def pipe(reader, writer):
        lands = 0.0
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                delay = (round_trip_ms / 2 + chance.uniform(0, JITTER_MS)) / 1000
                lands = max(lands + 1e-5, loop.time() + delay)  # TCP keeps the order.
                loop.call_at(lands, lambda data=data: writer.is_closing() or writer.write(data))

    async def accept(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        for reader, writer in ((near_reader, far_writer), (far_reader, near_writer)):
            pipes.append((asyncio.create_task(pipe(reader, writer)), writer))

    server = await asyncio.start_server(accept, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task, writer in pipes:
            task.cancel()
            writer.close()
