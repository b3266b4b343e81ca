"""The HTTP routes that are about no one match."""

from typing import Any

from aiohttp import web

from quickbones.core.wording import phrase
from quickbones.games import GAMES
from quickbones.protocol.http import Build
from quickbones.server.http.answers import UNCHANGING, HttpError, count_call, json_response, read_json
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.workers.pool import Worker
from quickbones.server.workers.qr import qr_svg
from quickbones.service.catalogue import catalogue

URL_BYTES = 500


class Api:
    def __init__(self, registry: RoomRegistry, worker: Worker, calls: Allowances) -> None:
        self._config = registry.config
        self._store = registry.store
        self._worker = worker
        self._calls = calls

    async def health(self, request: web.Request) -> web.Response:
        if self._store.trouble:
            raise HttpError(503, self._store.trouble)
        return web.Response(text="ok\n")

    async def build(self, request: web.Request) -> web.Response:
        return json_response(Build(self._config.build))

    async def games(self, request: web.Request) -> web.Response:
        response = json_response(catalogue(self._config))
        response.enable_compression()
        return response

    async def qr(self, request: web.Request) -> web.Response:
        address, url = count_call(self._calls, request), request.query.get("url", "")
        if not (url.startswith(("http://", "https://")) and url.isprintable() and len(url.encode()) <= URL_BYTES):
            why = phrase("url must be an http or https address of {limit} bytes at most.", limit=URL_BYTES)
            raise HttpError(400, why)
        picture = await self._worker.share(address, qr_svg, url)
        return web.Response(body=picture, content_type="image/svg+xml", headers=UNCHANGING)

    async def practice(self, request: web.Request) -> web.Response:
        count_call(self._calls, request)
        game = GAMES.get(request.match_info["game"])
        if not game or not game.practice:
            raise HttpError(404, phrase("There is no practice for that game."))
        return json_response(game.practice(await read_json(request, dict[str, Any])))
