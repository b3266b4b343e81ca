"""The aiohttp application."""

import asyncio

from aiohttp import web

from quickbones.server import removals
from quickbones.server.addresses import PROXIES, requested_url
from quickbones.server.config import ServerConfig
from quickbones.server.http import static
from quickbones.server.http.answers import errors_as_json
from quickbones.server.http.api import Api
from quickbones.server.http.match_api import MatchApi
from quickbones.server.http.owner_api import OwnerApi
from quickbones.server.http.table_api import TableApi
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.sharing.reach import Reach
from quickbones.server.sockets.accepting import Sockets
from quickbones.server.workers.pool import Worker
from quickbones.store.owner_key import owner_key

REGISTRY = web.AppKey("registry", RoomRegistry)
REACH = web.AppKey("reach", Reach)
OWNER_KEY = web.AppKey("owner_key", str)
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(config: ServerConfig) -> web.Application:
    """Call it inside the event loop that will run it, and then start its Reach. Raises StorageError."""
    registry, quick, slow = RoomRegistry(config), Worker(niceness=5), Worker(niceness=15)
    key = owner_key(config.data)
    calls = Allowances(config.limits.api_calls)
    sockets, api, matches = Sockets(registry), Api(registry, quick, calls), MatchApi(registry.store, quick, slow, calls)
    tables = TableApi(registry, quick, slow, calls, key)
    app = web.Application(middlewares=[errors_as_json], client_max_size=config.limits.message_bytes)
    app[REGISTRY] = registry
    reach = app[REACH] = Reach(registry)
    app[OWNER_KEY], app[PROXIES] = key, config.trusted_proxies
    tidying = asyncio.create_task(removals.keep_tidy(registry))

    async def index(request: web.Request) -> web.Response:
        return static.index(request, registry.config.public_url or requested_url(request))

    app.add_routes(OwnerApi(app[OWNER_KEY], registry, reach, slow, calls).routes())
    app.add_routes(
        [
            web.get("/", index),
            web.get("/web/{path:.+}", static.shell_file),
            web.get("/games/{game}/web/{path:.+}", static.game_file),
            web.get("/healthz", api.health),
            web.get("/ws", sockets.handle),
            web.get("/api/origin", sockets.check_origin),
            web.get("/api/build", api.build),
            web.get("/api/games", api.games),
            web.get("/api/qr", api.qr),
            web.post("/api/games/{game}/practice", api.practice),
            web.get("/api/matches/{match}/record", matches.record),
            web.get("/api/matches/{match}/summary", matches.summary),
            web.get("/api/matches/{match}/pages/{number:[0-9]{1,9}}", matches.page),
            web.post("/api/played", tables.played),
            web.get("/api/tables/{code}", tables.club),
            web.get("/api/tables/{code}/results.csv", tables.results),
            web.get("/api/tables/{code}/nights/{number:[0-9]{1,9}}/awards", tables.awards),
        ]
    )

    async def secure(request: web.Request, response: web.StreamResponse) -> None:
        if response.status != 101:
            response.headers.update(SECURITY_HEADERS)

    async def shut_down(app: web.Application) -> None:
        tidying.cancel()
        await reach.close()
        quick.close()  # Before the store, which cannot empty its log while a worker is reading.
        slow.close()
        await registry.close()
        sockets.close()

    app.on_response_prepare.append(secure)
    app.on_shutdown.append(shut_down)
    return app
