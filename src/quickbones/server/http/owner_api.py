"""The HTTP routes of whoever runs the server. Only the key shows who that is: a tunnel's guests come from loopback."""

import asyncio
import secrets

from aiohttp import web
from aiohttp.typedefs import Handler

from quickbones.core.wording import phrase
from quickbones.protocol.owner import Copies
from quickbones.rooms.codes import no_table, tidy
from quickbones.rooms.people import door
from quickbones.server import removals
from quickbones.server.http.answers import UNCACHED, HttpError, bearer, count_call, json_response
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.sharing.reach import Reach
from quickbones.server.workers import owner_jobs
from quickbones.server.workers.pool import Worker
from quickbones.service.storage import NO_FINISHED_MATCH
from quickbones.store import folder

_ADDRESS = "the owner"
"""A worker queues its jobs by address, and the owner's wait behind no visitor's."""


class OwnerApi:
    def __init__(self, key: str, registry: RoomRegistry, reach: Reach, worker: Worker, calls: Allowances) -> None:
        self._key = key
        self._registry = registry
        self._reach = reach
        self._worker = worker
        self._calls = calls

    def routes(self) -> list[web.RouteDef]:
        handlers: list[tuple[str, str, Handler]] = [
            ("GET", "reach", self._describe),
            ("PUT", "lan", self._open_lan),
            ("DELETE", "lan", self._close_lan),
            ("PUT", "share", self._share),
            ("DELETE", "share", self._stop_sharing),
            ("GET", "copies", self._copies),
            ("GET", "tables", self._tables),
            ("GET", "tables/{code}", self._table),
            ("DELETE", "tables/{code}", self._delete_table),
            ("PUT", "tables/{code}/closed", self._set_closed),
            ("DELETE", "tables/{code}/closed", self._set_closed),
            ("PUT", "tables/{code}/knocks/{knock:[0-9]{1,9}}", self._let_in),
            ("DELETE", "matches/{match}", self._delete_match),
        ]
        return [web.route(method, f"/api/owner/{path}", self._guard(each)) for method, path, each in handlers]

    def _guard(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if not secrets.compare_digest(bearer(request), self._key):
                count_call(self._calls, request)
                why = phrase("This is for whoever started Quickbones. Open the owner’s link that it printed.")
                raise HttpError(403, why)
            response = await handler(request)
            response.headers.update(UNCACHED)
            return response

        return guarded

    async def _describe(self, request: web.Request) -> web.Response:
        return json_response(self._reach.describe())

    async def _open_lan(self, request: web.Request) -> web.Response:
        self._reach.open_lan(request.query.get("address"))
        return await self._describe(request)

    async def _close_lan(self, request: web.Request) -> web.Response:
        await self._reach.close_lan()
        return await self._describe(request)

    async def _share(self, request: web.Request) -> web.Response:
        self._reach.share()
        return await self._describe(request)

    async def _stop_sharing(self, request: web.Request) -> web.Response:
        await self._reach.stop_sharing()
        return await self._describe(request)

    async def _copies(self, request: web.Request) -> web.Response:
        return json_response(Copies(await asyncio.to_thread(folder.copies, self._registry.config.data)))

    async def _tables(self, request: web.Request) -> web.Response:
        body = await self._worker.run(_ADDRESS, owner_jobs.table_list, self._registry.store.path, self._attended())
        return web.Response(body=body, content_type="application/json")

    async def _table(self, request: web.Request) -> web.Response:
        path, code = self._registry.store.path, self._find_table(request)
        body = await self._worker.run(_ADDRESS, owner_jobs.table_detail, path, code, self._attended())
        return web.Response(body=body, content_type="application/json")

    async def _set_closed(self, request: web.Request) -> web.Response:
        await removals.set_closed(self._registry, self._find_table(request), request.method == "PUT")
        return web.Response(status=204)

    async def _let_in(self, request: web.Request) -> web.Response:
        if not (driver := self._registry.rooms.get(self._find_table(request))):
            raise HttpError(400, phrase("They are no longer at the door."))
        driver.carry_out(driver.room.let_in(int(request.match_info["knock"]), driver.clock.now()))
        return web.Response(status=204)

    async def _delete_table(self, request: web.Request) -> web.Response:
        await removals.delete_table(self._registry, self._find_table(request))
        await self._registry.store.scrub()
        return web.Response(status=204)

    async def _delete_match(self, request: web.Request) -> web.Response:
        match = request.match_info["match"]
        if not self._registry.store.reader.is_finished(match):
            raise HttpError(404, NO_FINISHED_MATCH)
        await removals.delete_match(self._registry, match)
        await self._registry.store.scrub()
        return web.Response(status=204)

    def _find_table(self, request: web.Request) -> str:
        code = tidy(request.match_info["code"])
        if not self._registry.store.reader.has_table(code):
            raise HttpError(404, no_table(code))
        return code

    def _attended(self) -> owner_jobs.Attended:
        rooms = ((code, driver.room.context) for code, driver in self._registry.rooms.items())
        return {
            code: (len(room.present), bool(room.live), door.knocks(room))
            for code, room in rooms
            if room.present or room.door
        }
