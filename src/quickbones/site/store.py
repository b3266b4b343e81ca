"""Tables and matches as rows of JSON text, in a database that all the site's tabs share.

tables/CODE                 a RoomState        matches/ID/heading       a Record without its entries
owners/CODE                 the tab it is in   matches/ID/entries/N     an Entry
formats/CODE                its FORMAT         matches/ID/finished_at   Unix seconds
results/CODE/N              a Result           voided/ID                true
nights/CODE/N               a past Night
"""

import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from quickbones import old_formats
from quickbones.match.match import Entry
from quickbones.match.record import Record, read_record
from quickbones.rooms.effects import (
    DeleteMatch,
    Save,
    SaveEntry,
    SaveMatch,
    SaveNight,
    SaveResult,
    SaveRoom,
    VoidResult,
)
from quickbones.rooms.night.results import Result
from quickbones.rooms.state import Night, RoomState

FORMAT = 2
"""Of a table's rows. One with no such row has format 1."""

T = TypeVar("T")
Change = tuple[str, str | None]
"""A key and its new text. None deletes every key that begins so."""


class Database(Protocol):
    """`web/site/database.js`. Both calls raise if the browser will not keep things."""

    read: Callable[[str], Awaitable[str]]
    """The rows whose keys begin so, as a JSON object."""
    write: Callable[[str, str, str], Awaitable[bool]]
    """Makes a JSON list of changes, all or none. If a key and a text follow, it does so only while they agree."""


class TakenOver(Exception):
    """Another tab has opened the table, so this one may save no more of it."""


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Store:
    def __init__(self, database: Database, tab: str, date: Callable[[], float] = time.time) -> None:
        self._date = date
        self._database = database
        self._tab = tab
        self._unsaved: list[Change] = []
        """What the browser would not keep. It is read as if it had, and offered again with each save."""

    @property
    def is_failing(self) -> bool:
        return bool(self._unsaved)

    async def claim(self, code: str) -> None:
        """Do this before reading a table to play it, so that no other tab changes it afterwards."""
        await self._write([(f"owners/{code}", self._tab)])

    async def save(self, code: str, effects: Iterable[Save]) -> None:
        changes: list[Change] = []
        for effect in effects:
            is_result = isinstance(effect, SaveResult)
            changes += _changes(effect, len(await self._read(f"results/{code}/")) if is_result else 0)
        if changes:
            await self._write(changes, owned=code)

    async def add_record(self, match: str, record: Record) -> None:
        entries = (SaveEntry(match, number, entry) for number, entry in enumerate(record.entries))
        effects: list[Save] = [SaveMatch("", match, replace(record, entries=())), *entries]
        await self._write([change for effect in effects for change in _changes(effect, 0)])

    async def room(self, code: str) -> RoomState | None:
        if not await self._one(f"formats/{code}", int):
            await self._upgrade(code)
        return await self._one(f"tables/{code}", RoomState)

    async def results(self, code: str) -> list[Result]:
        voided = await self._read("voided/")
        return [each for each in await self._all(f"results/{code}/", Result) if f"voided/{each.match}" not in voided]

    async def past_nights(self, code: str) -> dict[int, Night]:
        return {night.number: night for night in await self._all(f"nights/{code}/", Night)}

    async def is_void(self, match: str) -> bool:
        return bool(await self._one(f"voided/{match}", bool))

    async def finished_at(self, match: str) -> int | None:
        return await self._one(f"matches/{match}/finished_at", int)

    async def record(self, match: str) -> Record | None:
        """Also of a match that is still being played."""
        rows = await self._read(f"matches/{match}/")
        if not (heading := rows.get(f"matches/{match}/heading")):
            return None
        entries = (msgspec.json.decode(row, type=Entry) for key, row in rows.items() if "/entries/" in key)
        return replace(read_record(heading.encode()), entries=tuple(entries))

    async def _upgrade(self, code: str) -> None:
        if state := await self._one(f"tables/{code}", old_formats.Json):
            results = await self._all(f"results/{code}/", old_formats.Json)
            nights = old_formats.upgrade_table(state, results, self._date())
            rows = {f"tables/{code}": state, f"formats/{code}": 2}
            rows |= {f"nights/{code}/{night['number']:09}": night for night in nights}
            await self._write([(key, _text(value)) for key, value in rows.items()])

    async def _all(self, prefix: str, kind: type[T]) -> list[T]:
        return [msgspec.json.decode(row, type=kind) for row in (await self._read(prefix)).values()]

    async def _one(self, key: str, kind: type[T]) -> T | None:
        row = (await self._read(key)).get(key)
        return msgspec.json.decode(row, type=kind) if row else None

    async def _read(self, prefix: str) -> dict[str, str]:
        try:
            rows = msgspec.json.decode(await self._database.read(prefix), type=dict[str, str])
        except Exception:  # Pyodide's class for a JavaScript error exists only there.
            rows = {}
        for key, text in self._unsaved:
            if text is None:
                rows = {other: row for other, row in rows.items() if not other.startswith(key)}
            elif key.startswith(prefix):
                rows[key] = text
        return dict(sorted(rows.items()))

    async def _write(self, changes: list[Change], owned: str = "") -> None:
        # While saving fails, the claim may be among what is unsaved.
        guard = f"owners/{owned}" if owned and (f"owners/{owned}", self._tab) not in self._unsaved else ""
        changes = self._unsaved + changes
        try:
            is_owner = await self._database.write(_text(changes), guard, self._tab)
        except Exception:
            self._unsaved = changes
            return
        self._unsaved = []
        if not is_owner:
            raise TakenOver


def _changes(effect: Save, earlier_results: int) -> Iterator[Change]:
    match effect:
        case SaveRoom(state):
            yield f"tables/{state.code}", _text(state)
            yield f"formats/{state.code}", _text(FORMAT)
        case SaveMatch(_, match, heading):
            yield f"matches/{match}/heading", _text(heading)
        case SaveEntry(match, number, entry):
            yield f"matches/{match}/entries/{number:09}", _text(entry)
        case SaveResult(code, result):
            yield f"results/{code}/{earlier_results:09}", _text(result)
            yield f"matches/{result.match}/finished_at", _text(result.finished_at)
        case VoidResult(match):
            yield f"voided/{match}", _text(True)
        case SaveNight(code, night):
            yield f"nights/{code}/{night.number:09}", _text(night)
        case DeleteMatch(match):
            yield f"matches/{match}/", None
