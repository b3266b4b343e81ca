"""The browser client's files as a browser gets them: without comments or indentation, and with compiled languages."""

import json
from pathlib import Path

from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]

from quickbones import languages
from quickbones.games import ALL_GAMES

PACKAGE = Path(__file__).parent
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


def client_files() -> dict[str, bytes]:
    """Every file, by its URL path, such as `web/main.js`. The page itself is `web/index.html`."""
    return {address: as_served(path) for address, path in sources().items()}


def sources() -> dict[str, Path]:
    folders = [PACKAGE / "web", *(PACKAGE / "games" / game / "web" for game in ALL_GAMES)]
    paths = [path for folder in folders for path in sorted(folder.rglob("*.*")) if path.suffix in TYPES]
    return {path.relative_to(PACKAGE).as_posix(): path for path in paths} | language_sources()


def language_sources() -> dict[str, Path]:
    return {f"web/languages/{tag}.js": path for tag, path in languages.catalogue_files().items()}


def as_served(path: Path) -> bytes:
    if path.parent == languages.FOLDER:
        return languages.script(path).encode()
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    text = path.read_text(encoding="utf-8")
    if path == PACKAGE / "web" / "boot.js":
        # The list of languages goes inside it, which saves a round trip before the right one can be fetched.
        text = text.replace('{ en: "English" }', json.dumps(languages.language_names()))
    small: str = jsmin(text) if path.suffix == ".js" else cssmin(text)
    return small.encode()
