"""Opening a new room, and reading a saved one back."""

from collections.abc import Awaitable, Callable, Iterable
from random import Random
from typing import Any

from msgspec.structs import replace

from quickbones.core.wording import Wording, phrase
from quickbones.games import ALL_GAMES
from quickbones.match.record import Replayer
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import Create
from quickbones.rooms.codes import CODE_LENGTH, CODE_LETTERS
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Log
from quickbones.rooms.night.results import Results
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.room import Room
from quickbones.service.storage import DAMAGE, DAMAGED_TABLE, Storage

Feed = Callable[[Iterable[Any], Callable[[Any], object]], Awaitable[None]]
"""Passes each item to a function. A server's lets other tables have their turn meanwhile."""


def table_closed() -> Denied:
    return Denied("closed", phrase("Whoever runs this server has closed this table."))


def new_room(config: RoomConfig, request: Create) -> Room:
    """Its code is random. The caller asks again if that one is taken."""
    code = "".join(Random(config.new_token()).choices(CODE_LETTERS, k=CODE_LENGTH))
    return Room(config, new_table(config, code, request))


async def _at_once(items: Iterable[Any], take: Callable[[Any], object]) -> None:
    for item in items:
        take(item)


async def restore(
    config: RoomConfig, storage: Storage, code: str, feed: Feed = _at_once, trouble: Wording | None = None
) -> Room:
    """Raises Denied. A match that is damaged is left out."""
    results, replayed, complaints = Results(), {}, []
    try:
        table = await storage.table(code)
        if table.is_closed:
            raise table_closed()
        await feed(table.results(), results.add)
    except DAMAGE as error:
        raise Denied("storage", DAMAGED_TABLE) from error
    for key, state in table.state.matches.items():
        try:
            saved = await storage.match(key)
            # The room knows the latest stand-ins, and the heading only those of the last pause.
            replayer = Replayer(replace(saved.heading, players=state.players()), ALL_GAMES)
            await feed(saved.entries_from(0), replayer.play)
            replayer.check_ending()
            replayed[key] = replayer
        except (Denied, *DAMAGE) as error:
            complaints.append(Log(f"Table {code} opens without its match {key}, which is damaged: {error}"))
    room = Room(config, table.state, results, replayed, trouble)
    room.context.effects += complaints
    return room
