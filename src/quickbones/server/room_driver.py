"""Carries out one room's effects. This is the one place where messages are made to wait for the disk.

The store gathers every room's saves into a batch, and commits batches in order. A room remembers the batch that
holds its latest save. Whatever it wants sent joins that batch's queue, or goes at once if the batch is committed.
"""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from quickbones.core.play import NEVER, Ms
from quickbones.rooms.effects import Close, Effect, Log, ReportSent, Send, SendNow, StartBot
from quickbones.rooms.room import Room
from quickbones.server.bot_processes import BotProcesses
from quickbones.server.clock import Clock
from quickbones.store.writer import Batch, Store

_AFTER_SAVES = frozenset((Send, ReportSent, Close, StartBot))

log = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode


class RoomDriver:
    def __init__(self, room: Room, store: Store, clock: Clock, bots: BotProcesses) -> None:
        self.room = room
        self.clock = clock
        self.wake_tick: Ms = NEVER
        self._store = store
        self._bots = bots
        self._latest: Batch | None = None

    @property
    def is_idle(self) -> bool:
        return not self.room.connections and (not self._latest or self._latest.saved)

    def carry_out(self, effects: Sequence[Any]) -> None:
        later = []
        for effect in effects:
            kind = type(effect)
            if kind in _AFTER_SAVES:
                later.append(effect)
            elif kind is SendNow:
                self._deliver([Send(effect.message, effect.to)])
            elif kind is Log:
                log.error("%s", effect.text, exc_info=effect.cause)
            else:
                self._latest = self._store.save(effect)
        if later and self._latest and not self._latest.saved:
            self._latest.waiting.append(partial(self._deliver, later))
        elif later:
            self._deliver(later)
        self.clock.set_wake(self, self.room.next_wake)

    def wake(self, now: Ms) -> None:
        self.carry_out(self.room.wake(now))

    def close(self) -> None:
        self.carry_out(self.room.close())
        self.clock.set_wake(self, NEVER)

    def _deliver(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if type(effect) is Send:
                payload = _encode(effect.message)
                for connection in effect.to:
                    connection.peer.send(payload)
            elif type(effect) is ReportSent:
                self.room.frame_left(effect, self.clock.peek())
            elif type(effect) is Close:
                effect.connection.peer.close()
            elif type(effect) is StartBot:
                self._bots.start(effect, self)
