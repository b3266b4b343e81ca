"""Carries out one room's effects. This is the one place where messages are made to wait for the disk.

The store gathers every room's saves into a batch, and commits batches in order. A room remembers the gate of its latest
save: that batch's commit or, for a result, the flush after it. What it wants sent waits, in order, behind that gate.
"""

import logging
from collections.abc import Sequence
from typing import Any

from quickbones.core.play import NEVER, Ms
from quickbones.protocol.requests import Ready, Request, Start
from quickbones.rooms.effects import (
    Close,
    Connection,
    Effect,
    Log,
    ReportSent,
    SaveResult,
    Send,
    SendNow,
    ShowPaused,
    StartBot,
)
from quickbones.rooms.room import Room
from quickbones.server.clock import Clock
from quickbones.server.workers.bot_processes import BotProcesses
from quickbones.service.delivery import Courier
from quickbones.store.writer import Gate, Store

_AFTER_SAVES = frozenset((Send, ReportSent, Close, StartBot))

log = logging.getLogger(__name__)


class RoomDriver:
    def __init__(self, room: Room, store: Store, clock: Clock, bots: BotProcesses) -> None:
        self.room = room
        self.clock = clock
        self.wake_tick: Ms = NEVER
        self._store = store
        self._bots = bots
        self._courier = Courier(room, clock.peek)
        self.latest_save: Gate | None = None
        self._held: list[tuple[Gate, list[Effect]]] = []

    @property
    def is_idle(self) -> bool:
        return not self.room.connections and (not self.latest_save or self.latest_save.is_open)

    def carry_out(self, effects: Sequence[Any]) -> None:
        later, has_result = [], False
        for effect in effects:
            kind = type(effect)
            if kind in _AFTER_SAVES:
                later.append(effect)
            elif kind is SendNow or kind is ShowPaused:
                self._courier.deliver([effect])
            elif kind is Log:
                log.error("%s", effect.text, exc_info=effect.cause)
            else:
                self.latest_save = self._store.save(effect)
                has_result = has_result or kind is SaveResult
        if has_result:
            self.latest_save = self._store.flushed()
        if (later or has_result) and (gate := self.latest_save) and (self._held or not gate.is_open):
            self._held.append((gate, later))
            if not gate.is_open:
                gate.waiting.append(self._release)
        elif later:
            self._deliver(later)
        self.clock.set_wake(self, self.room.next_wake)

    def receive(self, connection: Connection, request: Request, now: Ms) -> None:
        """Raises Denied."""
        if isinstance(request, Start | Ready):
            self._store.check_room()
        self.carry_out(self.room.receive(connection, request, now))

    def wake(self, now: Ms) -> None:
        self.carry_out(self.room.wake(now))

    def close(self, *, by_owner: bool = False) -> None:
        self.carry_out(self.room.close(by_owner=by_owner))
        self.clock.set_wake(self, NEVER)

    def _release(self) -> None:
        while self._held and self._held[0][0].is_open:
            self._deliver(self._held.pop(0)[1])

    def _deliver(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if type(effect) is StartBot:  # First, since the sends that follow may be for it.
                self._bots.start(effect, self)
        self._courier.deliver(effects)
