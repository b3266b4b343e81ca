"""`quickbones serve`."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from quickbones.cli.terminal import DataFolder, data_folder
from quickbones.core.errors import BotError, OptionError
from quickbones.games import GAMES

MOST_DAYS = 36_500
STARTING_SECONDS = 5


def _flag(name: str, help: str, metavar: str | None = None) -> Any:
    return Option(f"--{name}", envvar=f"QUICKBONES_{name.upper().replace('-', '_')}", metavar=metavar, help=help)


def serve(
    context: Context,
    port: Annotated[int | None, _flag("port", "The port. 0 takes any. Default: 8765, or the next free.", "P")] = None,
    host: Annotated[str | None, _flag("host", "The address to listen on. Default: this computer only.", "H")] = None,
    lan: Annotated[bool, _flag("lan", "Let phones on this network join, and print a QR code.")] = False,
    share: Annotated[bool, _flag("share", "Get a public https link through Cloudflare. Needs cloudflared.")] = False,
    public_url: Annotated[
        str | None, _flag("public-url", "The address of your own proxy or tunnel, for invitations.", "URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("trusted-proxy", "Believe X-Forwarded-For from this address or network. Repeatable.", "ADDRESS"),
    ] = None,
    data: DataFolder = None,
    keep_days: Annotated[
        int | None, _flag("keep-days", "Delete matches and unused tables after N days. Default: never.", "N")
    ] = None,
    no_open: Annotated[bool, _flag("no-open", "Do not open a browser.")] = False,
    bot: Annotated[
        list[str] | None,
        _flag("bot", "Offer your own bot in the lobby, as in mybot.py:MyBot. Repeatable.", "[GAME=]FILE:CLASS"),
    ] = None,
) -> None:
    """Play in the browser."""
    # Imported here, so that the other commands start without the web stack.
    import logging

    from quickbones.cli import greeting
    from quickbones.server import listen
    from quickbones.server.addresses import http_url, read_proxies, read_public_url
    from quickbones.server.config import ServerConfig
    from quickbones.server.sharing import ports
    from quickbones.store.folder import note_address
    from quickbones.store.owner_key import owner_key

    if lan and host is not None:
        lan, host = (True, None) if _prefers(context, "lan", "host") else (False, host)
    if share and public_url is not None:
        share, public_url = (True, None) if _prefers(context, "share", "public_url") else (False, public_url)
    if port is not None and not 0 <= port <= 65535:
        raise OptionError(f"--port must be from 0 to 65535, not {port}.")
    if host is not None and not host.strip("[] "):
        raise OptionError("--host needs an address, such as 127.0.0.1.")
    if keep_days is not None and not 1 <= keep_days <= MOST_DAYS:
        raise OptionError(f"--keep-days must be from 1 to {MOST_DAYS}, not {keep_days}. Leave it out to keep all.")
    if share:
        _require_cloudflared()
    folder = data_folder(data)
    if running := _running_at(folder):
        print(f"Quickbones is already running at {running}, with the games in {folder}.")
        if lan or share or bot or any(each is not None for each in (port, host, public_url, keep_days)):
            print("To start it with these settings, stop that one first. For a second server, give --data.")
        if not no_open:
            greeting.open_browser(f"{running}#/?key={owner_key(folder)}", wait_seconds=5)
        return
    config = ServerConfig(
        data=folder,
        public_url=None if public_url is None else read_public_url(public_url),
        trusted_proxies=read_proxies(trusted_proxy or ()),
        keep_days=keep_days,
        hosted_bots=_bot_files(bot or ()),
    )
    listener = ports.take_port(ports.EVERYWHERE if lan else (host or ports.LOOPBACK).strip("[] "), port)
    address, bound_port = listener.getsockname()[:2]
    url = http_url({ports.EVERYWHERE: ports.LOOPBACK, "::": "::1"}.get(address, address), bound_port)

    def on_ready(started: listen.Started) -> None:
        note_address(folder, url)
        greeting.greet(url, config, started, share=share)
        if share:
            started.reach.share()
        if not no_open:
            greeting.open_browser(f"{url}#/?key={started.owner_key}")

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    listen.run(config, listener, on_ready)


def _running_at(data: Path) -> str | None:
    """The address of the server that has the folder, if one has. After a double click, it may still be starting."""
    from quickbones.store import folder

    patience = time.monotonic() + STARTING_SECONDS
    while True:
        try:
            folder.claim(data).close()
        except folder.FolderInUse:
            if url := folder.noted_address(data):
                return url
            if time.monotonic() > patience:
                raise
            time.sleep(0.1)
        else:
            return None


def _prefers(context: Context, first: str, second: str) -> bool:
    """Of two options that exclude each other, one that was typed beats one from the environment."""
    sources = [context.get_parameter_source(name) for name in (first, second)]
    is_typed = [bool(source and source.name == "COMMANDLINE") for source in sources]
    if is_typed[0] == is_typed[1]:
        names = (
            f"--{name.replace('_', '-')}" if all(is_typed) else f"QUICKBONES_{name.upper()}" for name in (second, first)
        )
        raise OptionError(f"Give {' or '.join(names)}, not both.")
    return is_typed[0]


def _require_cloudflared() -> None:
    from quickbones.server.sharing import tunnel

    if not tunnel.find_program():
        raise OptionError(
            f"--share needs Cloudflare's program cloudflared, which is not on the PATH. "
            f"Install it, and try again in a new terminal: {tunnel.how_to_install()}"
        )


def _bot_files(specs: Iterable[str]) -> dict[str, dict[str, str]]:
    """By game and name, each `FILE:CLASS`. The files are tried in another process, as they will be played."""
    from quickbones.server.workers.bot_processes import examine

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
