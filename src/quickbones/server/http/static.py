"""The browser client's files, compressed once and read again when they change."""

import asyncio
import gzip
import hashlib
import html
import re
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from quickbones.client_files import PACKAGE, TYPES, as_served, language_sources, sources
from quickbones.games import ALL_GAMES
from quickbones.server.http.answers import gzipped

_PLAIN_PATH = re.compile(r"([\w-]{1,50}/){0,5}[\w-][\w.-]{0,80}", re.ASCII)


def index(request: web.Request, base_url: str) -> web.Response:
    """The programs that draw a link's preview need its picture's whole address."""
    page = as_served(PACKAGE / "web" / "index.html")
    page = page.replace(b'content="web/', f'content="{html.escape(base_url)}web/'.encode())
    return _answer(request, TYPES[".html"], *_packed(page))


async def shell_file(request: web.Request) -> web.Response:
    name = request.match_info["path"]
    if name.startswith("languages/") and (path := language_sources().get(f"web/{name}")):
        # Compiling a language takes long enough to hold up a game.
        return _answer(request, TYPES[".js"], *await asyncio.to_thread(_current, path))
    return _serve(request, PACKAGE / "web", name)


async def game_file(request: web.Request) -> web.Response:
    if (game := request.match_info["game"]) not in ALL_GAMES:
        raise web.HTTPNotFound(text="There is no such game.")
    return _serve(request, PACKAGE / "games" / game / "web", request.match_info["path"])


def build() -> str:
    """A name for this version of the pages."""
    digest = hashlib.sha256()
    for path in sources().values():
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _serve(request: web.Request, folder: Path, name: str) -> web.Response:
    path = folder / name
    if not (_PLAIN_PATH.fullmatch(name) and path.suffix in TYPES and path.is_file()):
        raise web.HTTPNotFound(text="There is no such file.")
    return _answer(request, TYPES[path.suffix], *_current(path))


def _answer(request: web.Request, kind: str, zipped: bytes, tag: str) -> web.Response:
    headers = {"ETag": f'W/"{tag}"', "Cache-Control": "no-cache"}
    if any(known.value == tag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return gzipped(request, zipped, headers | {"Content-Type": kind})


def _current(path: Path) -> tuple[bytes, str]:
    status = path.stat()
    return _load(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=512)
def _load(path: Path, modified: int, size: int) -> tuple[bytes, str]:
    return _packed(as_served(path))


def _packed(content: bytes) -> tuple[bytes, str]:
    """Compressed, and with its ETag."""
    return gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:20]
