"""The aiohttp application."""

import asyncio

from aiohttp import web

from quickbones.server import removals
from quickbones.server.addresses import PROXIES, requested_url
from quickbones.server.config import ServerConfig
from quickbones.server.http import static
from quickbones.server.http.answers import errors_as_json
from quickbones.server.http.api import Api
from quickbones.server.http.owner_api import OwnerApi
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
    sockets = Sockets(registry)
    app = web.Application(middlewares=[errors_as_json], client_max_size=config.limits.message_bytes)
    app[REGISTRY] = registry
    reach = app[REACH] = Reach(registry)
    app[OWNER_KEY], app[PROXIES] = key, config.trusted_proxies
    tidying = asyncio.create_task(removals.keep_tidy(registry))

    async def index(request: web.Request) -> web.Response:
        return static.index(request, registry.config.public_url or requested_url(request))

    app.add_routes(Api(registry, quick, slow, calls, key).routes())
    app.add_routes(OwnerApi(key, registry, reach, slow, calls).routes())
    app.add_routes(
        [
            web.get("/", index),
            web.get("/web/{path:.+}", static.client_file),
            web.get("/ws", sockets.handle),
            web.get("/api/origin", sockets.check_origin),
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
