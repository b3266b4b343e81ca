"""Where each file of the site goes. Whatever can change with a version has an address that changes with it."""

import json
import re
import shutil
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec

from quickbones.service.catalogue import catalogue
from quickbones.site.assembly import site_config
from scripts.client.build import client_files
from scripts.client.toolchain import BuildError
from scripts.site.engine import Engine
from scripts.site.licences import licences

AT_FIXED_ADDRESSES = re.compile(r"web/(app\.webmanifest|icon[\w-]*\.\w+|preview\.png)")
"""A home screen and a chat's preview keep these addresses."""
POLICY = "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'"


def lay_out(engine: Engine, url: str | None = None, source: str | None = None) -> dict[str, bytes]:
    client = client_files("site")
    page = _page(client.pop("index.html").decode(), url, source)
    script = client.pop("web/service-worker.js")
    del client["web/licences.txt"]
    build = _digest(*client.values(), *engine.files.values(), page.encode(), script)

    # Named by content, so that an update downloads only those that changed.
    packs = {name: f"engine/{name}.{_digest(content)}.bin" for name, content in engine.files.items()}
    listed = {name: {"url": f"../{path}", "size": len(engine.files[name])} for name, path in packs.items()}
    client["engine.json"] = json.dumps({"build": build, "info": engine.info, "files": listed}).encode()
    client["games.json"] = msgspec.json.encode(catalogue(site_config(build)))

    files = {path if AT_FIXED_ADDRESSES.fullmatch(path) else f"{build}/{path}": client[path] for path in client}
    files |= {path: engine.files[name] for name, path in packs.items()}
    files["licences.txt"] = licences(engine).encode()
    page = re.sub(r'"(web/[\w/-]+\.(?:js|css))"', rf'"{build}/\1"', page)
    optional = [path for path in files if "/languages/" in path]
    needed = [path for path in files if path not in optional and not path.endswith((".png", ".txt"))]
    site = {"build": build, "page": page, "needed": needed, "optional": optional}
    return files | {
        "index.html": page.encode(),
        "build.json": json.dumps({"build": build}).encode(),
        "service-worker.js": f"const SITE = {json.dumps(site)};\n".encode() + script,
    }


def write(files: Mapping[str, bytes], folder: Path) -> None:
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not (is_free or all((folder / name).is_file() for name in ("build.json", "service-worker.js"))):
        raise BuildError(f"{folder} holds something other than a Quickbones site, so it was left alone.")
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _page(served: str, url: str | None, source: str | None) -> str:
    first = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n    <title>'
    last = ['<link rel="license" href="licences.txt">']
    if source:
        last.append(f'<meta name="source" content="{escape(source)}">')
    if url:  # It comes before the first script, which reads it.
        first = f'<link rel="canonical" href="{escape(url.rstrip("/"))}/">\n    {first}'
    page = served.replace("<title>", first).replace("</head>", "".join(f"  {tag}\n  " for tag in last) + "</head>")
    return page.replace('"web/preview.png"', f'"{escape(url.rstrip("/"))}/web/preview.png"') if url else page


def _digest(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:12]
