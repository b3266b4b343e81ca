"""Users' code, as the release's docs gave it."""

import aiohttp

from quickbones import Bot, Plan
from quickbones.games.shove import Draw, Options, Start, View


async def play(url):
    async with aiohttp.ClientSession() as session, session.ws_connect(url + "ws") as socket:
        await socket.send_json({"type": "create", "game": "shove", "mode": "bot", "preset": "quick", "bot": "hard"})
        async for received in socket:
            message = received.json()
            if message["type"] == "room" and message["match"]["outcome"]:
                return message["match"]["outcome"]
            if message["type"] == "frame":
                hand = message["view"]["hands"][0]
                if hand["move"] == "draw":
                    await socket.send_json({"type": "act", "seat": 0, "action": {"type": "draw"}})
                for tile, live, _ in hand["tiles"]:
                    action = {"type": "start", "tile": tile, "live": live}
                    await socket.send_json({"type": "act", "seat": 0, "action": action})
    return None


class MyBot(Bot[Options, View]):
    """Plays on the longest chain that fits: its own grows, and a rival's falls."""

    def decide(self, view: View, now: int, pending: Plan | None) -> Plan | None:
        hand = view.hands[self.seat]
        if pending:
            return pending
        if hand.move == "draw":
            return Plan(now + 300, Draw(view.open_box[0].id if view.open_box else None))
        if hand.move != "play" or not hand.tiles:
            return None
        tile = hand.tiles[0]
        fits = list(view.matches(tile))
        if not fits:
            return Plan(now + 1000, Start(tile.id, live=tile.a))
        chain, end = max(fits, key=lambda fit: len(fit[0].tiles))
        return Plan(now + 1000, chain.play(tile, end))


class Broken(Bot):
    def decide(self, view, now, pending):
        raise RuntimeError("This bot always fails.")
