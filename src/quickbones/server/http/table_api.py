"""The HTTP routes of a table's past. Wrong codes count as a join's do."""

import secrets

from aiohttp import web

from quickbones.core.errors import StorageError
from quickbones.core.wording import phrase
from quickbones.protocol.http import Played
from quickbones.protocol.messages import Denied
from quickbones.rooms.people.arrivals import check_reader
from quickbones.server.http.answers import UNCACHED, HttpError, bearer, count_call, read_json
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.workers import table_jobs
from quickbones.server.workers.pool import Worker
from quickbones.store.reader import DAMAGE

_STATUSES = {"slow_down": 429, "no_table": 404}


class TableApi:
    def __init__(self, registry: RoomRegistry, quick: Worker, slow: Worker, calls: Allowances, owner_key: str) -> None:
        self._registry = registry
        self._path = registry.store.path
        self._quick, self._slow = quick, slow
        self._calls = calls
        self._owner_key = owner_key

    async def club(self, request: web.Request) -> web.Response:
        address, code = self._admit(request)
        return _answer(await self._slow.run(address, table_jobs.club, self._path, code, self._registry.config.date()))

    async def awards(self, request: web.Request) -> web.Response:
        (address, code), night = self._admit(request), int(request.match_info["number"])
        return _answer(await self._slow.run(address, table_jobs.awards, self._path, code, night))

    async def results(self, request: web.Request) -> web.Response:
        (address, code), comma = self._admit(request), request.query.get("decimal") == "comma"
        response = _answer(await self._slow.run(address, table_jobs.spreadsheet, self._path, code, comma), "text/csv")
        response.headers["Content-Disposition"] = f'attachment; filename="quickbones-{code}.csv"'
        return response

    async def played(self, request: web.Request) -> web.Response:
        """It finds only what the asker has a link or a token for, so it is no way to guess codes."""
        address, played = count_call(self._calls, request), await read_json(request, Played)
        return _answer(await self._quick.run(address, table_jobs.still_there, self._path, played))

    def _admit(self, request: web.Request) -> tuple[str, str]:
        """The asker's address, and the table's code."""
        registry, reader, token = self._registry, self._registry.store.reader, bearer(request)
        address = count_call(self._calls, request)
        try:
            code = registry.locate(address, request.match_info["code"])
            state = registry.rooms[code].room.state if code in registry.rooms else reader.room(code)
            if state and not secrets.compare_digest(token, self._owner_key):
                check_reader(state, token, int(registry.config.date()), is_closed=reader.is_closed(code))
        except Denied as denial:
            raise HttpError(_STATUSES.get(denial.code, 403), denial.wording) from None
        except DAMAGE:
            raise StorageError(phrase("This table’s saved game is damaged, so it cannot be opened.")) from None
        return address, code


def _answer(body: bytes, kind: str = "application/json") -> web.Response:
    return web.Response(body=body, content_type=kind, charset="utf-8", headers=UNCACHED)
