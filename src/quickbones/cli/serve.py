"""`quickbones serve`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from quickbones.core.errors import BotError, OptionError
from quickbones.games import GAMES

EVERYWHERE = ("0.0.0.0", "::")


def serve(
    port: Annotated[
        int | None, Option(metavar="P", help="The port. 0 takes any. Default: 8765, or the next that is free.")
    ] = None,
    host: Annotated[
        str | None, Option(metavar="H", help="The address to listen on. Default: this computer only.")
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let phones on this network join, and print a QR code.")] = False,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Where games are saved. Default: your user data folder.")
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
    bot: Annotated[
        list[str] | None,
        Option(metavar="[GAME=]FILE:CLASS", help="Offer your own bot in the lobby, as in mybot.py:MyBot. Repeatable."),
    ] = None,
) -> None:
    """Play in the browser."""
    # Imported here, so that the other commands start without the web stack.
    import logging

    from platformdirs import user_data_path

    from quickbones.server import listen
    from quickbones.server.addresses import is_loopback, lan_addresses
    from quickbones.server.config import ServerConfig

    if lan and host is not None:
        raise OptionError("Give --host or --lan, not both.")
    if port is not None and not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}.")
    if host is not None and not host.strip():
        raise OptionError("--host needs an address, such as 127.0.0.1.")
    bot_files = _bot_files(bot or ())
    listener = listen.take_port(EVERYWHERE[0] if lan else (host or "127.0.0.1").strip("[]"), port)
    address, port = listener.getsockname()[:2]
    url = _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
    shared = lan_addresses() if address == EVERYWHERE[0] else [] if is_loopback(address) else [address]
    lan_urls = [_url(each, port) for each in shared if each not in EVERYWHERE]
    config = ServerConfig(
        data=(data or user_data_path("quickbones", appauthor=False)).expanduser(),
        hosted_bots=bot_files,
        local_only=is_loopback(address),
        lan_url=lan_urls[0] if lan_urls else None,
    )

    def greet(database: Path) -> None:
        print(f"Quickbones is at {url}")
        if config.local_only:
            print("Only this computer can reach it. To let phones on your network join, add --lan (or LAN=1 to make).")
        elif address == EVERYWHERE[0]:
            _invite(lan_urls)
        print(f"Games are saved in {database}. Ctrl-C stops the server.", flush=True)
        if not no_open:
            _open_browser(url)

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listen.run(config, listener, greet)


def _url(address: str, port: int | None) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _invite(urls: list[str]) -> None:
    import segno

    if not urls:
        print("This computer is not on a network just now, so no phone can reach it.")
        return
    print(f"Others on your network can join at {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(sys.stdout, compact="utf" in (sys.stdout.encoding or "").lower(), border=2)


def _open_browser(url: str) -> None:
    import os
    import threading
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser in this terminal.
    if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _bot_files(specs: Iterable[str]) -> dict[str, dict[str, str]]:
    """By game and name, each `FILE:CLASS`. The files are tried in another process, as they will be played."""
    from quickbones.server.bot_processes import examine

    bots: dict[str, dict[str, str]] = {}
    for spec in specs:
        prefix, _, rest = spec.partition("=")
        found = examine(rest if prefix in GAMES else spec)
        if not (name := prefix if prefix in GAMES else found.game):
            forms = " or ".join(f"--bot {name}={spec}" for name in GAMES)
            raise BotError(f"It is not clear which game {spec} plays. Say which: {forms}.")
        if found.name in GAMES[name].bots or found.name in bots.setdefault(name, {}):
            raise BotError(f"{GAMES[name].title} already has a bot called {found.name}. Give its class another name.")
        bots[name][found.name] = found.spec
    return bots
