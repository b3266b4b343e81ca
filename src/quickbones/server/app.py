"""The aiohttp application."""

from aiohttp import web

from quickbones.server import static
from quickbones.server.api import Api
from quickbones.server.collector import Collector
from quickbones.server.config import ServerConfig
from quickbones.server.http import errors_as_json
from quickbones.server.limits import Allowances
from quickbones.server.match_api import MatchApi
from quickbones.server.registry import RoomRegistry
from quickbones.server.sockets import Sockets
from quickbones.server.table_api import TableApi
from quickbones.server.workers import Worker

REGISTRY = web.AppKey("registry", RoomRegistry)
COLLECTOR = web.AppKey("collector", Collector)
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(config: ServerConfig) -> web.Application:
    """Call it inside the event loop that will run it. Raises StorageError if games cannot be saved."""
    registry, quick, slow = RoomRegistry(config), Worker(niceness=5), Worker(niceness=15)
    calls = Allowances(config.limits.api_calls)
    sockets, api, matches = Sockets(registry), Api(registry, quick, calls), MatchApi(registry.store, quick, slow, calls)
    tables, collector = TableApi(registry, slow, calls), Collector()
    app = web.Application(
        middlewares=[collector.note_transport, errors_as_json], client_max_size=config.limits.message_bytes
    )
    app[REGISTRY], app[COLLECTOR] = registry, collector
    app.add_routes(
        [
            web.get("/", static.index),
            web.get("/web/{path:.+}", static.shell_file),
            web.get("/games/{game}/web/{path:.+}", static.game_file),
            web.get("/healthz", api.health),
            web.get("/ws", sockets.handle),
            web.get("/api/build", api.build),
            web.get("/api/games", api.games),
            web.get("/api/qr", api.qr),
            web.post("/api/games/{game}/practice", api.practice),
            web.get("/api/matches/{match}/record", matches.record),
            web.get("/api/matches/{match}/replay", matches.replay),
            web.get("/api/matches/{match}/summary", matches.summary),
            web.get("/api/matches/{match}/pages/{number:[0-9]{1,9}}", matches.page),
            web.get("/api/tables/{code}", tables.club),
            web.get("/api/tables/{code}/results.csv", tables.results),
            web.get("/api/tables/{code}/nights/{number:[0-9]{1,9}}/awards", tables.awards),
        ]
    )

    async def secure(request: web.Request, response: web.StreamResponse) -> None:
        if response.status != 101:
            response.headers.update(SECURITY_HEADERS)

    async def shut_down(app: web.Application) -> None:
        await registry.close()
        sockets.close()
        quick.close()
        slow.close()

    app.on_response_prepare.append(secure)
    app.on_shutdown.append(shut_down)
    return app
