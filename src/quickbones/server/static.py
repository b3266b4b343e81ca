"""The browser client's files, compressed once and read again when they change."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from quickbones.games import TABLE_GAMES

PACKAGE = Path(__file__).parent.parent
TYPES = {  # Not `mimetypes`, which on Windows believes a registry that often calls JavaScript plain text.
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_PLAIN_PATH = re.compile(r"([\w-]{1,50}/){0,5}[\w-][\w.-]{0,80}", re.ASCII)


async def index(request: web.Request) -> web.Response:
    return _serve(request, PACKAGE / "web", "index.html")


async def shell_file(request: web.Request) -> web.Response:
    return _serve(request, PACKAGE / "web", request.match_info["path"])


async def game_file(request: web.Request) -> web.Response:
    if (game := request.match_info["game"]) not in TABLE_GAMES:
        raise web.HTTPNotFound(text="There is no such game.")
    return _serve(request, PACKAGE / "games" / game / "web", request.match_info["path"])


def build() -> str:
    """A name for this version of the pages."""
    digest = hashlib.sha256()
    for folder in (PACKAGE / "web", *(PACKAGE / "games" / game / "web" for game in TABLE_GAMES)):
        for path in sorted(folder.rglob("*.*")):
            digest.update(path.read_bytes() if path.suffix in TYPES else b"")
    return digest.hexdigest()[:16]


def _compressed(request: web.Request, zipped: bytes, headers: dict[str, str]) -> web.Response:
    headers = headers | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=zipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(zipped), headers=headers)


def _serve(request: web.Request, folder: Path, name: str) -> web.Response:
    path = folder / name
    if not (_PLAIN_PATH.fullmatch(name) and path.suffix in TYPES and path.is_file()):
        raise web.HTTPNotFound(text="There is no such file.")
    status = path.stat()
    zipped, tag = _load(path, status.st_mtime_ns, status.st_size)
    headers = {"ETag": f'W/"{tag}"', "Cache-Control": "no-cache"}
    if any(known.value == tag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return _compressed(request, zipped, headers | {"Content-Type": TYPES[path.suffix]})


@lru_cache(maxsize=512)
def _load(path: Path, modified: int, size: int) -> tuple[bytes, str]:
    content = path.read_bytes()
    return gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:20]
