"""`kill -9`, again and again, while games are being played flat out."""

import asyncio
from random import Random

import aiohttp
import pytest

from tests.server.club import joined
from tests.server.processes import enter
from tests.server.virtual_time import until

KILLS = 50
MOST_MOVES_A_LIFE = 100
SETTINGS = {
    "loop": {"top": 6, "flipper": "player"},
    "shove": {"wins": 1, "reach_ms": 0, "start_ms": 0, "goal": 4},
}


def public(view):
    hands = [hand | {"tiles": []} for hand in view.get("hands", ())]
    return view | {"hands": hands}


def moves(frames):
    return [(frame["at"], frame["events"], public(frame["view"])) for frame in frames if frame["events"]]


class Pair:
    """Two people who keep a table going through it all, and remember everything that they were shown."""

    def __init__(self, game):
        self.game = game
        self.clients = []
        self.shown = {}
        """By match, each client's frames."""

    async def sit(self, session, url):
        if self.clients:
            await self._return(session, url)
        else:
            host = await enter(session, url, "create", game=self.game)
            self.clients = [host, await enter(session, url, "join", code=host.code)]
            await host.post("configure", settings=SETTINGS[self.game])
        if not (match := self.clients[0].match) or match["outcome"]:
            await self.clients[0].post("start")
        await until(lambda: all(map(is_playing, self.clients)), step=0.002)

    async def _return(self, session, url):
        before, self.clients = self.clients, []
        for old in before:
            self.clients.append(back := await enter(session, url, "join", code=old.code, token=old.token))
            assert (back.member, back.match["id"]) == (old.member, old.match["id"])
            assert back.frame["at"] >= max(client.frame["at"] for client in before)
            if old is before[0]:
                assert back.match["outcome"] or back.pause == "restart"

    async def play(self):
        await asyncio.gather(*(client.play(seat, pace=0.01) for seat, client in enumerate(self.clients)))

    def remember(self):
        for seat, client in enumerate(self.clients):
            for message in client.messages:
                if message["type"] == "room" and message["match"]:
                    frames = self.shown.setdefault(message["match"]["id"], ([], []))[seat]
                elif message["type"] == "frame":
                    frames.append(message)


def is_playing(client):
    return client.match and not (client.match["outcome"] or client.pause) and client.kinds()[-1] == "frame"


async def until_shown(pairs, count, playing):
    """By moves and not by time, so that a busy machine checks as many of them as an idle one."""
    clients = [client for pair in pairs for client in pair.clients]
    await until(lambda: playing.done() or sum(len(moves(each.all("frame"))) for each in clients) >= count, step=0.002)


@pytest.mark.sweep
@pytest.mark.timeout(600)
async def test_fifty_kills_take_back_nothing_that_anyone_saw(servers, monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Or every start compiles the package again.
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "bytecode"))
    chance, pairs = Random(9), [Pair(game) for game in [*SETTINGS] * 2]
    async with aiohttp.ClientSession() as session:
        for kills in range(KILLS + 1):
            server = servers.start()
            await asyncio.gather(*(pair.sit(session, server.url) for pair in pairs))
            playing = asyncio.gather(*(pair.play() for pair in pairs))
            if kills < KILLS:
                await until_shown(pairs, chance.randint(1, MOST_MOVES_A_LIFE), playing)
                assert server.kill() == ""
                await asyncio.gather(*(client.reading for pair in pairs for client in pair.clients))
            await playing
            for pair in pairs:
                pair.remember()

        checked = 0
        for match, screens in (item for pair in pairs for item in pair.shown.items()):
            link = f"{server.url}api/matches/{match}"
            pages = len((await (await session.get(f"{link}/summary")).json())["page_times"])
            kept = moves(joined([await (await session.get(f"{link}/pages/{page}")).json() for page in range(pages)]))
            for frames in screens:
                remaining = iter(kept)
                seen = [move for move in moves(frames) if move[1][0]["type"] != "race"]
                assert all(move in remaining for move in seen)
                checked += len(seen)
        assert checked > 10 * KILLS
