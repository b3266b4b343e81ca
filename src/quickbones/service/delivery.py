"""Sending what a room has asked to be sent, once its driver has saved what came before."""

from collections.abc import Callable, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from quickbones.core.play import Ms
from quickbones.protocol.messages import PauseInfo, RoomInfo
from quickbones.rooms.announcer import CROWD
from quickbones.rooms.effects import Close, Connection, Effect, ReportSent, Send, SendNow, ShowPaused
from quickbones.rooms.room import Room
from quickbones.service.changes import Differ

_encode = msgspec.json.Encoder().encode


class Courier:
    def __init__(self, room: Room, now: Callable[[], Ms]) -> None:
        self._room = room
        self._now = now
        self._saved = dict(room.announcer.infos(0)) if room.context.trouble else {}
        """By match, the latest `room` message to have left, which shows nothing that is not saved."""
        self._whole: tuple[RoomInfo, bytes] | None = None
        """In a crowd, the same one is often asked for again."""

    def deliver(self, effects: Iterable[Effect]) -> None:
        """It passes over saves, logs and bots, which are the driver's."""
        differ = None
        for effect in effects:
            if type(effect) is Send and type(message := effect.message) is RoomInfo:
                if not differ:
                    differ = Differ()
                    self._saved = {each.id: info for each in message.matches if (info := self._saved.get(each.id))}
                self._saved[message.match.id if message.match else None] = message
                self._send_room(message, effect.to, differ)
            elif type(effect) is Send or type(effect) is SendNow:
                payload = _encode(effect.message)
                for connection in effect.to:
                    connection.peer.send(payload)
            elif type(effect) is ReportSent:
                self._room.frame_left(effect, self._now())
            elif type(effect) is Close:
                effect.connection.peer.close()
            elif type(effect) is ShowPaused:
                self._show_paused(effect.to)

    def _send_room(self, info: RoomInfo, recipients: Sequence[Connection], differ: Differ) -> None:
        is_crowd = len(info.people) > CROWD
        payloads: dict[int, bytes] = {}
        """By the identity of what a connection was told last."""
        for connection in recipients:
            before = connection.told if is_crowd else None
            if id(before) not in payloads:
                payloads[id(before)] = _encode(differ.changes(before, info)) if before else self._encode_whole(info)
            connection.peer.send(payloads[id(before)])
        for connection in recipients:
            connection.told = info if is_crowd and connection.takes_changes else None
        self._whole = self._whole if is_crowd else None

    def _encode_whole(self, info: RoomInfo) -> bytes:
        if not self._whole or self._whole[0] is not info:
            self._whole = info, _encode(info)
        return self._whole[1]

    def _show_paused(self, recipients: Sequence[Connection]) -> None:
        for key, info in self._saved.items():
            if info.match and not info.match.outcome:
                paused = replace(info.match, pause=PauseInfo(reason="storage", awaited=[], ends_in=None))
                attached = [each for each in recipients if each.match == key]
                self._send_room(replace(info, match=paused), attached, Differ())
