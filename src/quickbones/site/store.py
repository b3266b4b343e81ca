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
from quickbones.core.errors import RecordError
from quickbones.core.wording import phrase
from quickbones.match.match import Entry
from quickbones.match.record import Record, read_record
from quickbones.protocol.messages import Denied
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
from quickbones.service.storage import SavedMatch, SavedTable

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
        results = f"results/{code}/"
        for effect in effects:
            earlier = 0
            if isinstance(effect, SaveResult):  # Matches side by side can end together.
                earlier = len(await self._read(results)) + sum(key.startswith(results) for key, _ in changes)
            changes += _changes(effect, earlier)
        if changes:
            await self._write(changes, owned=code)

    async def add_record(self, match: str, record: Record) -> None:
        entries = (SaveEntry(match, number, entry) for number, entry in enumerate(record.entries))
        effects: list[Save] = [SaveMatch("", match, replace(record, entries=())), *entries]
        await self._write([change for effect in effects for change in _changes(effect, 0)])

    async def has_table(self, code: str) -> bool:
        return f"tables/{code}" in await self._read(f"tables/{code}")

    async def table(self, code: str) -> SavedTable:
        if not await self._one(f"formats/{code}", int):
            await self._upgrade(code)
        if not (state := await self._one(f"tables/{code}", RoomState)):
            raise Denied("no_table", phrase("That table is not in this browser. This page cannot join other devices."))
        nights = {night.number: night for night in await self._all(f"nights/{code}/", Night)}
        return SavedTable(state, False, nights, await self._results(f"results/{code}/"))

    async def match(self, match: str) -> SavedMatch:
        rows = await self._read(f"matches/{match}/")
        if not (heading := rows.get(f"matches/{match}/heading")):
            why = phrase("That game is not in this browser. To move one, download its moves and open the file.")
            raise Denied("no_match", why)
        entries = [row for key, row in rows.items() if "/entries/" in key]
        return SavedMatch(
            read_record(heading.encode()),
            len(entries),
            lambda start: (msgspec.json.decode(row, type=Entry) for row in entries[start:]),
            await self._one(f"matches/{match}/finished_at", int),
            bool(await self._one(f"voided/{match}", bool)),
        )

    async def result(self, match: str) -> Result | None:
        return next((result for result in await self._results("results/") if result.match == match), None)

    async def _results(self, prefix: str) -> list[Result]:
        voided = await self._read("voided/")
        return [each for each in await self._all(prefix, Result) if f"voided/{each.match}" not in voided]

    async def _upgrade(self, code: str) -> None:
        if not (state := await self._one(f"tables/{code}", old_formats.Json)):
            return
        rows = {key: msgspec.json.decode(row) for key, row in (await self._read(f"results/{code}/")).items()}
        try:
            nights = old_formats.upgrade_table(state, list(rows.values()), self._date())
            for result in rows.values():
                result["placings"] = list(map(old_formats.upgrade_placing, result["placings"]))
        except (LookupError, TypeError, AttributeError) as error:
            raise RecordError(f"This table cannot be upgraded: {error!r}") from None
        rows |= {f"nights/{code}/{night['number']:09}": night for night in nights}
        rows |= {f"tables/{code}": state, f"formats/{code}": 2}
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
