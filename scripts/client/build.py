"""From the sources to the files that a browser gets."""

import json
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from scripts.client import languages
from scripts.client.toolchain import MODULES, ROOT, fetch_packages, node

HERE = Path(__file__).parent
PACKAGE = ROOT / "src" / "quickbones"
WEB = PACKAGE / "web"
BUILT = PACKAGE / "client"
STAMP = BUILT / ".sources"


def client_files(edition: Literal["server", "site"]) -> dict[str, bytes]:
    """Each by its address. The page itself is `index.html`."""
    fetch_packages()
    with TemporaryDirectory() as folder:
        node("build the pages", HERE / "bundle.js", edition, folder, json.dumps(languages.language_names()))
        for repeated in Path(folder).glob("later-pages-*.css"):  # main.css has these styles too.
            repeated.unlink()
        files = {f"web/{path.name}": path.read_bytes() for path in (*Path(folder).iterdir(), *WEB.glob("public/*"))}
    for tag, path in languages.catalogue_files().items():
        files[f"web/languages/{tag}.js"] = languages.script(path).encode()
    files["web/licences.txt"] = f"These pages contain Preact.\n\n{preact_licence()}".encode()
    return files | {"index.html": (WEB / "index.html").read_bytes()}


def preact_licence() -> str:
    return (MODULES / "preact" / "LICENSE").read_text(encoding="utf-8")


def fingerprint() -> str:
    """Of all that the server's client is made from."""
    folders = [WEB, *PACKAGE.glob("games/*/web"), languages.FOLDER]
    paths = [ROOT / "package-lock.json", *HERE.glob("*.*"), *PACKAGE.glob("games/*.js")]
    paths += [path for each in folders for path in each.rglob("*.*")]
    return sha256(b"".join(path.name.encode() + path.read_bytes() for path in sorted(paths))).hexdigest()


def update() -> bool:
    """Builds the server's client into the package, unless it is fresh. Returns whether it did."""
    sources = fingerprint()
    if STAMP.exists() and STAMP.read_text(encoding="ascii") == sources:
        return False
    files = {BUILT / address: content for address, content in client_files("server").items()}
    for stale in set(BUILT.rglob("*.*")) - set(files):
        stale.unlink()
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    STAMP.write_text(sources, encoding="ascii")
    return True
