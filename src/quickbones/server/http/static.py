"""The browser client's files, compressed once and read again when they change."""

import asyncio
import gzip
import hashlib
import html
import re
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from quickbones.client_files import FOLDER, TYPES
from quickbones.server.http.answers import gzipped

_PLAIN_PATH = re.compile(r"([\w-]{1,50}/){0,5}[\w-][\w.-]{0,80}", re.ASCII)


def index(request: web.Request, base_url: str) -> web.Response:
    """The programs that draw a link's preview need its picture's whole address."""
    page = (FOLDER / "index.html").read_bytes()
    page = page.replace(b'content="web/', f'content="{html.escape(base_url)}web/'.encode())
    return _answer(request, TYPES[".html"], *_packed(page))


async def client_file(request: web.Request) -> web.Response:
    name = request.match_info["path"]
    path = FOLDER / "web" / name
    if not (_PLAIN_PATH.fullmatch(name) and path.suffix in TYPES and path.is_file()):
        raise web.HTTPNotFound(text="There is no such file.")
    # Compressing the script takes long enough to hold up a game.
    return _answer(request, TYPES[path.suffix], *await asyncio.to_thread(_current, path))


def _answer(request: web.Request, kind: str, zipped: bytes, tag: str) -> web.Response:
    headers = {"ETag": f'W/"{tag}"', "Cache-Control": "no-cache"}
    if any(known.value == tag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return gzipped(request, zipped, headers | {"Content-Type": kind})


def _current(path: Path) -> tuple[bytes, str]:
    status = path.stat()
    return _load(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=64)
def _load(path: Path, modified: int, size: int) -> tuple[bytes, str]:
    return _packed(path.read_bytes())


def _packed(content: bytes) -> tuple[bytes, str]:
    """Compressed, and with its ETag."""
    return gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:20]
