"""Who is told of a change, and when.

In a crowd, N arrivals, each told to N screens in a message that lists N people, would cost N cubed. So there, changes
are gathered, and an onlooker's coming and going is told only to those who can take it cheaply or need to know.
"""

from collections.abc import Iterable

from quickbones.core.play import NEVER, Ms
from quickbones.protocol.messages import RoomInfo
from quickbones.rooms.context import RoomContext
from quickbones.rooms.describe import room_infos
from quickbones.rooms.effects import Connection, Send

CROWD = 16
"""With more screens than this, changes are announced together, after CROWD_MS_EACH for each screen."""
CROWD_MS_EACH = 4
STALE_MS = 250
"""How far behind an arena's clock may be told."""


class Announcer:
    def __init__(self, room: RoomContext) -> None:
        self.due: Ms = NEVER
        self._room = room
        self._is_for_everyone = False
        self._infos: dict[str | None, RoomInfo] | None = None
        self._made_at: Ms = 0

    def infos(self, now: Ms) -> dict[str | None, RoomInfo]:
        """By match. They are made once for each change, however many ask, unless a clock in them has moved on."""
        room, age = self._room, now - self._made_at
        is_stale = (room.ticking_since is not None and age > STALE_MS) or (
            age and any(match.interruption for match in room.matches.values())
        )
        if not self._infos or is_stale:
            self._infos, self._made_at = room_infos(room, now), now
        return self._infos

    def note_change(
        self, now: Ms, owed: Iterable[Connection] = (), *, is_urgent: bool = False, is_minor: bool = False
    ) -> None:
        """Those who are `owed` get the room and a frame at once."""
        present, self._infos = self._room.present, None
        is_small = len(present) <= CROWD
        self._is_for_everyone |= is_small or is_urgent or not is_minor
        if is_small or is_urgent:
            self.announce(now)
            self._send_frames(owed, now)
        else:
            self.due = min(self.due, now + CROWD_MS_EACH * len(present))
            self.show(owed, now)

    def announce(self, now: Ms) -> None:
        room = self._room
        screens = [
            connection
            for screen, connection in room.present.items()
            if self._is_for_everyone or connection.takes_changes or screen in room.roles
        ]
        self.due, self._is_for_everyone = NEVER, False
        self._send_rooms([*screens, *(bot for match in room.matches.values() for bot in match.hosted_bots)], now)

    def show(self, recipients: Iterable[Connection], now: Ms) -> None:
        self._send_rooms(recipients := list(recipients), now)
        self._send_frames(recipients, now)

    def _send_rooms(self, recipients: Iterable[Connection], now: Ms) -> None:
        groups = _by_match(recipients)
        infos = self.infos(now) if groups else {}
        self._room.effects += (Send(infos[match], attached) for match, attached in groups.items())

    def _send_frames(self, recipients: Iterable[Connection], now: Ms) -> None:
        for match, attached in _by_match(recipients).items():
            if match:
                self._room.matches[match].show(attached, now)


def _by_match(connections: Iterable[Connection]) -> dict[str | None, list[Connection]]:
    groups: dict[str | None, list[Connection]] = {}
    for connection in dict.fromkeys(connections):
        groups.setdefault(connection.match, []).append(connection)
    return groups
