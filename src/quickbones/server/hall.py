"""All the rooms: opening them, finding them by code, and letting idle ones leave memory."""

import asyncio
import logging
import secrets
from datetime import UTC, datetime

import msgspec

from quickbones.core.errors import RecordError
from quickbones.games import find_game
from quickbones.server.addresses import THIS_MACHINE
from quickbones.server.connection import Connection
from quickbones.server.database import StorageError
from quickbones.server.house import House
from quickbones.server.limits import Allowances, Denied
from quickbones.server.lineup import Lineup, clean_name
from quickbones.server.play import TEACHER
from quickbones.server.protocol import Create, Join
from quickbones.server.room import Room, RoomState
from quickbones.server.store import Store

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No digits to mistake for letters, and no vowels to spell words with."""
CODE_LENGTH = 6
HEARTBEAT_SECONDS = 5

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.store = Store(house.data)
        self.store.on_trouble = self._heed_store
        self.rooms: dict[str, Room] = {}
        self._loop = asyncio.get_running_loop()
        self._new_tables = Allowances(house.limits.new_tables)
        self._wrong_codes = Allowances(house.limits.wrong_codes)

    def create(self, connection: Connection, address: str, request: Create) -> Room:
        if self.store.trouble:
            raise Denied("storage", self.store.trouble)
        name = clean_name(request.name, self.house.limits.name_length)
        game = find_game(request.game)
        preset = game.setup.presets[0] if request.preset is None else game.preset(request.preset)
        if request.mode in ("bot", "daily"):
            self.house.bot(game, request.bot)
        if address != THIS_MACHINE and not self._new_tables.spend(address, self._loop.time()):
            raise Denied("slow_down", "Too many tables have been opened from your address. Try again in a minute.")
        self._make_space()

        lineup = Lineup(game.name, dict(game.lesson.settings if request.mode == "lesson" else preset.settings))
        day = datetime.now(UTC).date().isoformat() if request.mode == "daily" else None
        room = Room(self.house, self.store, RoomState(self._spare_code(), request.mode, lineup, day))
        member, token = room.enrol(name, "play")
        if request.mode == "lesson":
            lineup.official = lineup.add("Coach", bot=TEACHER).id
        elif request.mode != "friends":
            for _ in range(preset.seats - 1):
                lineup.add(bot=request.bot)
        self._keep(room)
        room.connect(connection, member, token, then_start=request.mode != "friends")
        return room

    def join(self, connection: Connection, address: str, request: Join) -> Room:
        code, now = request.code.strip().upper(), self._loop.time()
        state = self.rooms[code].state if code in self.rooms else self._saved_state(code)
        member = state.member_with(request.token) if state else None
        # Right codes are refused too, or a guesser could still tell them from wrong ones.
        if not member and self._wrong_codes.exhausted(address, now):
            raise Denied("slow_down", "Too many wrong codes have come from your address. Try again in a minute.")
        if not state:
            self._wrong_codes.spend(address, now)
            raise Denied("no_table", f"There is no table with the code {code[:12]}.")
        room = self.rooms.get(code) or self._restore(state)
        if member and request.token:
            room.connect(connection, member, request.token)
        elif room.is_private:
            raise Denied("not_allowed", "That table is for one player.")
        elif self.store.trouble:
            raise Denied("storage", self.store.trouble)
        else:
            room.connect(connection, *room.enrol(clean_name(request.name, self.house.limits.name_length), request.role))
        return room

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
            room.present.clear()
        self.rooms.clear()
        self.store.close()

    def _spare_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if code not in self.rooms and not self.store.table(code):
                return code

    def _saved_state(self, code: str) -> RoomState | None:
        saved = self.store.table(code)
        try:
            return msgspec.json.decode(saved, type=RoomState) if saved else None
        except (msgspec.DecodeError, UnicodeError) as error:
            raise self._damaged(code, error) from None

    def _restore(self, state: RoomState) -> Room:
        self._make_space()
        try:
            room = Room(self.house, self.store, state)
        except (RecordError, msgspec.DecodeError, UnicodeError) as error:
            raise self._damaged(state.code, error) from None
        self._keep(room)
        return room

    def _damaged(self, code: str, error: Exception) -> StorageError:
        log.error("Table %s in %s is damaged: %s", code, self.store.path, error)
        return StorageError("This table's saved game is damaged, so it cannot be opened.")

    def _keep(self, room: Room) -> None:
        self.rooms[room.state.code] = room
        self._loop.call_later(HEARTBEAT_SECONDS, self._heartbeat, room.state.code, room)

    def _heartbeat(self, code: str, room: Room) -> None:
        now = self._loop.time()
        if self.rooms.get(code) is not room:
            return
        if _is_idle(room) and now - room.empty_since >= self.house.limits.idle_seconds:
            self.rooms.pop(code).close()
            return
        pings = room.pings()
        for connection in room.present.values():
            connection.ping(now, pings)
        self._keep(room)

    def _make_space(self) -> None:
        if len(self.rooms) >= self.house.limits.tables:
            idle = next((code for code, room in self.rooms.items() if _is_idle(room)), None)
            if idle is None:
                raise Denied("busy", "This server has all the tables that it can hold. Try again later.")
            self.rooms.pop(idle).close()

    def _heed_store(self) -> None:
        for room in self.rooms.values():
            room.heed_store()


def _is_idle(room: Room) -> bool:
    return not room.present and not room.outbox.is_waiting
