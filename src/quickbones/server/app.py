"""The aiohttp application."""

from aiohttp import web

from quickbones.server import static
from quickbones.server.api import Api, errors_as_json
from quickbones.server.hall import Hall
from quickbones.server.house import House
from quickbones.server.sockets import Door
from quickbones.server.workshop import Workshop

HALL = web.AppKey("hall", Hall)
DOOR = web.AppKey("door", Door)
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(house: House) -> web.Application:
    """Call it inside the event loop that will run it. Raises StorageError if games cannot be saved."""
    hall, workshop = Hall(house), Workshop()
    door, api = Door(hall), Api(hall, workshop)
    app = web.Application(middlewares=[errors_as_json], client_max_size=house.limits.message_bytes)
    app[HALL], app[DOOR] = hall, door
    app.add_routes(
        [
            web.get("/", static.index),
            web.get("/web/{path:.+}", static.shell_file),
            web.get("/games/{game}/web/{path:.+}", static.game_file),
            web.get("/healthz", api.health),
            web.get("/ws", door.handle),
            web.get("/api/games", api.games),
            web.get("/api/qr", api.qr),
            web.post("/api/games/{game}/practice", api.practice),
            web.get("/api/matches/{match}/record", api.record),
            web.get("/api/matches/{match}/replay", api.replay),
        ]
    )

    async def secure(request: web.Request, response: web.StreamResponse) -> None:
        if response.status != 101:
            response.headers.update(SECURITY_HEADERS)

    async def shut_down(app: web.Application) -> None:
        hall.close()
        door.close()
        workshop.close()

    app.on_response_prepare.append(secure)
    app.on_shutdown.append(shut_down)
    return app
