"""Closing tables, and deleting them and their matches: for the owner, and when they have been kept long enough."""

import asyncio
import logging
from contextlib import suppress

from quickbones.core.errors import StorageError
from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied
from quickbones.rooms.night import progress
from quickbones.server.http.answers import HttpError
from quickbones.server.registry import RoomRegistry
from quickbones.service.opening import table_closed
from quickbones.service.storage import DAMAGE
from quickbones.store import erasing, schema
from quickbones.store.reader import Reader
from quickbones.store.schema import Write

TIDY_EVERY_SECONDS = 3600
DAY_SECONDS = 86_400

log = logging.getLogger(__name__)


async def set_closed(registry: RoomRegistry, code: str, is_closed: bool) -> None:
    """A closed table keeps everything, and lets nobody in."""
    store = registry.store
    async with registry.lock(code):
        if store.trouble:
            raise HttpError(503, store.trouble)
        if is_closed:
            registry.unload(code, table_closed())
        await store.write([schema.closed_row(code, is_closed)] if store.reader.has_table(code) else [])
        if store.trouble:
            raise HttpError(503, store.trouble)


async def delete_table(registry: RoomRegistry, code: str) -> None:
    async with registry.lock(code):
        await registry.store.make_room(removal := erasing.table_removal(code))
        registry.unload(code, Denied("no_table", phrase("Whoever runs this server has deleted this table.")))
        await registry.store.delete(removal)


async def delete_match(registry: RoomRegistry, match: str) -> None:
    """Its table's standings and bracket go on without it."""
    store, code = registry.store, registry.store.reader.table_of(match) or ""
    async with registry.lock(code):
        if code in registry.rooms and registry.rooms[code].room.context.live:
            raise HttpError(409, phrase("A game is being played at that table. Let it end, or close the table first."))
        await registry.wait_until_saved(code)
        removal = erasing.match_removal(match)
        if code not in registry.rooms:
            removal += _without_match(store.reader, code, match)
        await store.make_room(removal)
        if driver := registry.rooms.get(code):
            driver.carry_out(driver.room.match_deleted(match, registry.clock.now()))
        await store.delete(removal)


async def keep_tidy(registry: RoomRegistry) -> None:
    """Prunes, and finishes any scrubbing that a full disk or a backup has held up."""
    while True:
        try:
            if days := registry.config.keep_days:
                await _prune(registry, registry.config.date() - days * DAY_SECONDS)
        except (StorageError, HttpError) as error:
            log.error("Old games could not be deleted: %s", error)
        if not any(driver.room.context.live and driver.room.connections for driver in registry.rooms.values()):
            await registry.store.scrub()
        await asyncio.sleep(TIDY_EVERY_SECONDS)


def _without_match(reader: Reader, code: str, match: str) -> list[Write]:
    with suppress(*DAMAGE):
        if state := reader.room(code):
            progress.forget_match(state, list(reader.results(code)), match)
            return [schema.state_change(state)]
    return []


async def _prune(registry: RoomRegistry, date: float) -> None:
    """One at a time, so that play never waits for a large commit. A table that is in use waits for the next round."""
    reader = registry.store.reader
    tables, matches = await asyncio.to_thread(erasing.older_than, registry.store.path, date)
    for code in tables:
        if not registry.is_in_use(code) and (reader.used_at(code) or 0) < date:
            await delete_table(registry, code)
    for match in matches:
        if reader.is_finished(match) and not registry.is_in_use(reader.table_of(match) or ""):
            await delete_match(registry, match)
