"""`quickbones serve`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, get_args

from typer import Option

from quickbones.cli.bot_files import load_bot
from quickbones.core.bot import BotMaker
from quickbones.core.errors import BotError, OptionError
from quickbones.core.game import AnyGame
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
    from quickbones.server.house import House

    if lan and host is not None:
        raise OptionError("Give --host or --lan, not both.")
    if port is not None and not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}.")
    if host is not None and not host.strip():
        raise OptionError("--host needs an address, such as 127.0.0.1.")
    own_bots = _own_bots(bot or ())
    listener = listen.take_port(EVERYWHERE[0] if lan else (host or "127.0.0.1").strip("[]"), port)
    address, port = listener.getsockname()[:2]
    url = _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
    shared = lan_addresses() if address == EVERYWHERE[0] else [] if is_loopback(address) else [address]
    lan_urls = [_url(each, port) for each in shared if each not in EVERYWHERE]
    house = House(
        data=(data or user_data_path("quickbones", appauthor=False)).expanduser(),
        own_bots=own_bots,
        local_only=is_loopback(address),
        lan_url=lan_urls[0] if lan_urls else None,
    )

    def greet(database: Path) -> None:
        print(f"Quickbones is at {url}")
        if house.local_only:
            print("Only this computer can reach it. To let phones on your network join, add --lan (or LAN=1 to make).")
        elif address == EVERYWHERE[0]:
            _invite(lan_urls)
        print(f"Games are saved in {database}. Ctrl-C stops the server.", flush=True)
        if not no_open:
            _open_browser(url)

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listen.run(house, listener, greet)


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


def _own_bots(specs: Iterable[str]) -> dict[str, dict[str, BotMaker]]:
    bots: dict[str, dict[str, BotMaker]] = {}
    for spec in specs:
        prefix, _, rest = spec.partition("=")
        name, maker = load_bot(rest if prefix in GAMES else spec)
        game = GAMES[prefix] if prefix in GAMES else _game_of(maker, spec)
        if name in game.bots or name in bots.setdefault(game.name, {}):
            raise BotError(f"{game.title} already has a bot called {name}. Give its class another name.")
        bots[game.name][name] = maker
    return bots


def _game_of(maker: BotMaker, spec: str) -> AnyGame:
    """The game whose types the class names as `Bot[Options, View]`, or else the one game that its file imports."""
    ancestors = getattr(maker, "__mro__", ())
    named = [each for cls in ancestors for base in vars(cls).get("__orig_bases__", ()) for each in get_args(base)]
    for clues in (named, vars(sys.modules[maker.__module__]).values()):
        modules = {f"{getattr(clue, '__module__', None) or getattr(clue, '__name__', '')}." for clue in clues}
        games = [name for name in GAMES if any(each.startswith(f"quickbones.games.{name}.") for each in modules)]
        if len(games) == 1:
            return GAMES[games[0]]
    forms = " or ".join(f"--bot {name}={spec}" for name in GAMES)
    raise BotError(f"It is not clear which game {spec} plays. Say which: {forms}.")
