"""The HTTP API. Every error is JSON with a `message`."""

import asyncio
from concurrent.futures import BrokenExecutor
from typing import Any

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from quickbones.core.errors import OptionError, QuickbonesError
from quickbones.games import GAMES
from quickbones.server.addresses import THIS_MACHINE, client_address
from quickbones.server.hall import Hall
from quickbones.server.house import options_of
from quickbones.server.limits import Allowances
from quickbones.server.static import compressed
from quickbones.server.workshop import Workshop, qr_svg, zipped_replay

URL_BYTES = 500
_UNCHANGING = {"Cache-Control": "private, max-age=3600"}


def _json(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPError as error:
        return _json({"message": error.text}, error.status)
    except QuickbonesError as error:
        return _json({"message": str(error)}, 400 if isinstance(error, OptionError) else 500)
    except BrokenExecutor:
        return _json({"message": "The server was interrupted while it made that. Try again."}, 503)


class Api:
    def __init__(self, hall: Hall, workshop: Workshop) -> None:
        self._hall = hall
        self._workshop = workshop
        self._calls = Allowances(hall.house.limits.api_calls)

    async def health(self, request: web.Request) -> web.Response:
        if trouble := self._hall.store.trouble:
            raise web.HTTPServiceUnavailable(text=trouble)
        return web.Response(text="ok\n")

    async def games(self, request: web.Request) -> web.Response:
        games = [
            {
                "name": game.name,
                "title": game.title,
                "seats": [game.setup.seats[0], game.setup.seats[-1]],
                "options": list(options_of(game).values()),
                "presets": game.setup.presets,
                "bots": [{"name": name, "help": text} for name, text in self._hall.house.lobby_bots(game).items()],
                "practice": game.practice is not None,
            }
            for game in GAMES.values()
        ]
        response = _json({"games": games})
        response.enable_compression()
        return response

    async def qr(self, request: web.Request) -> web.Response:
        self._count(request)
        url = request.query.get("url", "")
        if not (url.startswith(("http://", "https://")) and url.isprintable() and len(url.encode()) <= URL_BYTES):
            raise web.HTTPBadRequest(text=f"url must be an http or https address of {URL_BYTES} bytes at most.")
        picture = await self._workshop.make(qr_svg, url, client_address(request))
        return web.Response(body=picture, content_type="image/svg+xml", headers=_UNCHANGING)

    async def practice(self, request: web.Request) -> web.Response:
        self._count(request)
        game = GAMES.get(request.match_info["game"])
        if not game or not game.practice:
            raise web.HTTPNotFound(text="There is no practice for that game.")
        try:
            attempt = msgspec.json.decode(await request.read(), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise web.HTTPBadRequest(text=f"The request must be a JSON object: {error}.") from None
        return _json(game.practice(attempt))

    async def record(self, request: web.Request) -> web.Response:
        record = self._finished_record(request)
        disposition = f'attachment; filename="quickbones-{request.match_info["match"]}.json"'
        return web.Response(body=record, content_type="application/json", headers={"Content-Disposition": disposition})

    async def replay(self, request: web.Request) -> web.Response:
        zipped = await self._workshop.make(zipped_replay, self._finished_record(request), client_address(request))
        return compressed(request, zipped, _UNCHANGING | {"Content-Type": "application/json"})

    def _finished_record(self, request: web.Request) -> bytes:
        self._count(request)
        match = request.match_info["match"]
        record = self._hall.store.finished_record(match) if match.isascii() else None
        if record is None:
            raise web.HTTPNotFound(text="There is no finished match at this link.")
        return record

    def _count(self, request: web.Request) -> None:
        address = client_address(request)
        if address != THIS_MACHINE and not self._calls.spend(address, asyncio.get_running_loop().time()):
            raise web.HTTPTooManyRequests(text="Too many requests have come from your address. Try again in a minute.")
