"""The built browser client. Installing Quickbones builds it, with `scripts/client`."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).with_name("client")
TYPES = {  # Not `mimetypes`, which on Windows believes a registry that often calls JavaScript plain text.
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


def build() -> str:
    """A name for this version of the pages."""
    digest = hashlib.sha256()
    for path in sorted(FOLDER.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
