"""The routes that anyone may use. Most are the service's, and here they are only counted and given to a worker."""

import secrets

from aiohttp import web

from quickbones.core.wording import phrase
from quickbones.match.paged_replay import HELD_ENTRIES
from quickbones.protocol.http import Build
from quickbones.server.http.answers import (
    UNCACHED,
    UNCHANGING,
    HttpError,
    bearer,
    count_call,
    gzipped,
    json_response,
)
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.workers import routes
from quickbones.server.workers.pool import Worker
from quickbones.server.workers.qr import qr_svg
from quickbones.service.catalogue import catalogue
from quickbones.service.routes import Ask

URL_BYTES = 500


class Api:
    def __init__(self, registry: RoomRegistry, quick: Worker, slow: Worker, calls: Allowances, owner_key: str) -> None:
        """Long matches and past nights go to the `slow` worker, so that no QR code or ordinary review waits for one."""
        self._registry = registry
        self._store = registry.store
        self._quick, self._slow = quick, slow
        self._calls = calls
        self._owner_key = owner_key

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/api/build", self._build),
            web.get("/api/games", self._games),
            web.get("/api/qr", self._qr),
            web.post("/api/games/{game}/practice", self._posted),
            web.post("/api/played", self._posted),
            web.get("/api/matches/{match}/{part:record|summary|pages/[^/]+}", self._match),
            web.get("/api/tables/{code}{part:|/results.csv|/nights/[^/]+/awards}", self._table),
        ]

    async def _health(self, request: web.Request) -> web.Response:
        if self._store.trouble:
            raise HttpError(503, self._store.trouble)
        return web.Response(text="ok\n")

    async def _build(self, request: web.Request) -> web.Response:
        return json_response(Build(self._registry.config.build))

    async def _games(self, request: web.Request) -> web.Response:
        response = json_response(catalogue(self._registry.config))
        response.enable_compression()
        return response

    async def _qr(self, request: web.Request) -> web.Response:
        address, url = count_call(self._calls, request), request.query.get("url", "")
        if not (url.startswith(("http://", "https://")) and url.isprintable() and len(url.encode()) <= URL_BYTES):
            why = phrase("url must be an http or https address of {limit} bytes at most.", limit=URL_BYTES)
            raise HttpError(400, why)
        picture = await self._quick.run(address, qr_svg, url)
        return web.Response(body=picture, content_type="image/svg+xml", headers=UNCHANGING)

    async def _posted(self, request: web.Request) -> web.Response:
        return await self._answer(request, count_call(self._calls, request), self._quick)

    async def _match(self, request: web.Request) -> web.Response:
        address = count_call(self._calls, request)
        is_long = self._store.reader.count_entries(request.match_info["match"]) > HELD_ENTRIES
        return await self._answer(request, address, self._slow if is_long else self._quick)

    async def _table(self, request: web.Request) -> web.Response:
        address = count_call(self._calls, request)
        self._registry.locate(address, request.match_info["code"])
        return await self._answer(request, address, self._slow)

    async def _answer(self, request: web.Request, address: str, worker: Worker) -> web.Response:
        answer = await worker.run(address, routes.answer, self._store.path, await self._ask(request))
        headers = UNCACHED | {"Content-Type": answer.kind}
        if answer.file_name:
            headers["Content-Disposition"] = f'attachment; filename="{answer.file_name}"'
        return gzipped(request, answer.body, headers, answer.status)

    async def _ask(self, request: web.Request) -> Ask:
        """An escaped slash or question mark must not name another route than the one that was counted."""
        parts = [part.replace("/", "_").replace("?", "_") for part in request.rel_url.parts[2:]]
        target, token = f"{'/'.join(parts)}?{request.rel_url.raw_query_string}", bearer(request)
        is_owner = secrets.compare_digest(token, self._owner_key)
        return Ask(target, self._registry.config.date(), await request.read(), token, is_owner)
