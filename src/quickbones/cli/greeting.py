"""What `quickbones serve` tells its owner as it starts."""

import os
import sys
import threading
import webbrowser

import segno

from quickbones.cli.terminal import unfiltered
from quickbones.server.config import ServerConfig
from quickbones.server.listen import Started

SHARE_NOTICE = (
    "--share makes this server reachable from the internet through Cloudflare, a company that sees all that passes.\n"
    "Anyone with the link can open a table, and anyone with a table's code can join it."
)


def greet(url: str, config: ServerConfig, started: Started, *, share: bool) -> None:
    reach, days = started.reach, config.keep_days
    print(f"Quickbones is at {url}")
    print(f"The owner's link, which is for you alone: {config.public_url or url}#/owner?key={started.owner_key}")
    if config.public_url:
        print(f"Invitations use {config.public_url}")
    elif reach.is_on_every_address:
        _invite(reach.lan_urls)
    elif not (share or reach.describe().lan_is_fixed):
        print("Only this computer can reach it. Let others in from the lobby, or start it with --lan or --share.")
    if share:
        print(SHARE_NOTICE)
    reach.on_link = _announce_link
    kept = f" for {days} day{'s' * (days != 1)}" if days else ""
    print(f"Games are saved in {started.database}{kept}. Ctrl-C stops the server.", flush=True)


def _announce_link(url: str) -> None:
    print(f"Friends anywhere can join at {url} (a new link can take a minute to work).")
    _print_qr(url)


def _invite(urls: list[str]) -> None:
    if not urls:
        print("This computer is not on a network just now, so no phone can reach it.")
        return
    print(f"Others on your network can join at {' or '.join(urls)}")
    _print_qr(urls[0])


def _print_qr(url: str) -> None:
    screen = unfiltered(sys.stdout)
    segno.make_qr(url).terminal(screen, compact="utf" in (screen.encoding or "").lower(), border=2)
    screen.flush()


def open_browser(url: str, wait_seconds: float = 0) -> None:
    """A command that is about to end must wait, since the thread would end with it."""
    # With no desktop, `webbrowser` would start a text browser in this terminal.
    if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
        opening.start()
        opening.join(wait_seconds)
