"""Bots with flawless sight, to measure against."""

from quickbones.core.bot import Bot, Plan
from quickbones.core.chance import Chance
from quickbones.core.play import Ms
from quickbones.games.loop.finder import longest_ring
from quickbones.games.loop.model import Call, Flip, GiveUp, Link
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View

LINK_MS = 100


class Perfect(Bot[Options, View]):
    def __init__(self, seat: int, options: Options, chance: Chance, reaction: Ms) -> None:
        super().__init__(seat, options, chance)
        self.reaction = reaction

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        if view.build and view.build.seat == self.seat:
            linked = view.build.ring.order
            tile = next((tile for tile in longest_ring(view.tiles) if tile.id not in linked), None)
            return pending or Plan(now + LINK_MS, Link(tile.id) if tile else GiveUp())
        if view.may_call(self.seat) and longest_ring(view.tiles):
            call = Call(view.taken)
            return pending if pending and pending.action == call else Plan(now + self.reaction, call)
        if view.flipper == self.seat and view.stock and not (view.tempo or view.build or view.dispute):
            return pending or Plan(now + self.options.beat_ms, Flip())
        return None
