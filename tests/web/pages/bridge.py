"""The real server on the virtual clock, for the tests of pages, which run in Node. See world.js.

Each line in holds orders and the time to let pass after them. Each line out holds all that happened meanwhile.
"""

import asyncio
import json
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
import msgspec

from benchmarks.load_players import MOVES
from quickbones.store import backup
from tests.server import network
from tests.simulation.internals import Loop, taking_turns
from tests.simulation.server import Server


class Bridge:
    def __init__(self, folder):
        self.folder, self.server, self.events, self.links, self.tasks = folder, None, [], {}, set()

    async def afresh(self):
        """A new server, with no tables."""
        await self.stop()
        await asyncio.gather(*self.tasks)
        self.events.clear()
        self.server = Server(Path(tempfile.mkdtemp(dir=self.folder)) / "data", Random(0))
        await self.start()

    async def start(self):
        await self.server.start()
        self.events.append(["key", self.server.insides.key])

    async def stop(self):
        if self.server:
            await self.server.stop()

    async def back_up(self, name):
        backup.back_up(self.server.data, self.server.data / name)

    async def restore(self, name):
        backup.restore(self.server.data, self.server.data / name)

    async def skip_days(self, days):
        self.server.days_skipped += days

    async def open(self, number):
        try:
            link = self.links[number] = await self.server.session.ws_connect(f"{self.server.url}ws", max_msg_size=0)
        except (RuntimeError, aiohttp.ClientError):  # The server has stopped.
            self.events.append(["closed", number])
            return
        self.events.append(["opened", number])
        self._spawn(self._read(number, link))

    async def send(self, number, text):
        with suppress(KeyError, ConnectionError):
            await self.links[number].send_str(text)

    async def close(self, number):
        if link := self.links.pop(number, None):
            self._spawn(link.close())

    async def move(self, number, game, view, chair):
        """A good move, in the name of whoever has that socket."""
        decoder, choose = MOVES[game]
        if action := choose(decoder.decode(json.dumps(view)), chair)[0]:
            await self.send(number, msgspec.json.encode({"type": "act", "seat": chair, "action": action}).decode())

    async def fetch(self, number, path, method, headers, body):
        try:
            async with self.server.session.request(method, self.server.url + path, headers=headers, data=body) as reply:
                self.events.append(["answer", number, reply.status, (await reply.read()).decode()])
        except (RuntimeError, aiohttp.ClientError):
            self.events.append(["answer", number, 0, ""])

    async def _read(self, number, link):
        async for received in link:
            if received.type is aiohttp.WSMsgType.TEXT:
                self.events.append(["text", number, received.data])
        self.events.append(["closed", number])

    def _spawn(self, work):
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)


async def serve(folder):
    bridge = Bridge(folder)
    for line in sys.stdin:  # It blocks the loop, so no time passes between lines.
        orders, ms = json.loads(line)
        for name, *arguments in orders:
            await getattr(bridge, name)(*arguments)
        await asyncio.sleep(ms / 1000 or 1e-6)
        print(json.dumps(bridge.events), flush=True)
        bridge.events.clear()
    await bridge.stop()


if __name__ == "__main__":
    os.environ["PATH"] = ""  # So that cloudflared is never found.
    exec(network.PRELUDE, {})
    with tempfile.TemporaryDirectory() as name, taking_turns(), asyncio.Runner(loop_factory=Loop) as runner:
        runner.run(serve(name))
