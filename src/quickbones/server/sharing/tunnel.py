"""A public address through Cloudflare's quick tunnel, which needs no account. The owner installs `cloudflared`."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import Callable
from subprocess import PIPE, STDOUT

from quickbones.core.wording import Wording, phrase
from quickbones.server.sharing import tether

START_SECONDS = 60
DNS_SECONDS = 6
"""A link's name enters the DNS up to about 4 s after the tunnel connects. Resolvers remember a miss for 30 minutes,
so nobody is told the link before then, and it is never looked up from here."""
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}

# An error about api.trycloudflare.com must not be taken for the link.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=\s|$)")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_EXPIRED = "Tunnel not found"
"""Cloudflare forgets a quick tunnel that has been away for a while, and cloudflared would try for ever."""
_UNREACHED = "failed to request quick Tunnel"
_REFUSED = re.compile(r"failed to (unmarshal|parse) quick Tunnel|quick tunnel provisioning failed")
"""How its versions report an answer that holds no tunnel, such as 429 Too Many Requests."""
_LOG_PREFIX = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) ")


def find_program() -> str | None:
    return shutil.which("cloudflared")


def how_to_install() -> str:
    return INSTALL.get(sys.platform, DOWNLOADS)


async def run_tunnel(target: str, on_link: Callable[[str], None]) -> Wording:
    """Until it is cancelled, or ends by itself. Then it returns why."""
    if not (program := find_program()):
        return phrase("The program cloudflared is not installed.")
    # Left to itself, a quick tunnel uses only QUIC, and many schools and offices block UDP.
    protocol = os.environ.get("TUNNEL_TRANSPORT_PROTOCOL") or "http2"
    # The settings of the owner's own tunnels would take this one over, or hide its link.
    flags = "--config", os.devnull, "--no-autoupdate", "--protocol", protocol
    command = program, "tunnel", *flags, "--url", target.rstrip("/")
    kept = ("TUNNEL_EDGE_IP_VERSION",)
    environment = {name: value for name, value in os.environ.items() if name in kept or not name.startswith("TUNNEL_")}
    try:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-I", tether.__file__, *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=environment
        )
    except OSError as error:
        return phrase("No public link could be made. The cause: {cause}", cause=str(error))
    assert process.stdin and process.stdout
    try:
        return await _follow(process.stdout, on_link)
    finally:
        process.stdin.close()
        await process.communicate()


async def _follow(output: asyncio.StreamReader, on_link: Callable[[str], None]) -> Wording:
    link, complaint = "", ""
    announcement: asyncio.TimerHandle | None = None
    try:
        async with asyncio.timeout(START_SECONDS) as patience:
            while raw := await _read_line(output):
                line = raw.decode(errors="replace").strip()
                prefix = _LOG_PREFIX.match(line)
                if line and (not prefix or prefix[1] in ("ERR", "FTL")) and "was empty" not in line:
                    complaint = "".join(filter(str.isprintable, line[prefix.end() if prefix else 0 :]))[:200]
                if not link and (found := _LINK.search(line)):
                    link = f"{found[0]}/"
                elif link and not announcement and _CONNECTED.search(line):
                    patience.reschedule(None)
                    announcement = asyncio.get_running_loop().call_later(DNS_SECONDS, on_link, link)
                elif announcement and _EXPIRED in line:
                    break
    except TimeoutError:
        complaint = _UNREACHED
    finally:
        if announcement:
            announcement.cancel()
    if announcement:
        return phrase("The public link has stopped working. A new one will have a different address.")
    return _explain(complaint)


def _explain(complaint: str) -> Wording:
    if _UNREACHED in complaint:
        return phrase("Cloudflare could not be reached. This network may be offline, or may block tunnels.")
    if _REFUSED.search(complaint):
        return phrase("Cloudflare is not giving out links just now. Try again later.")
    return phrase("No public link could be made. The cause: {cause}", cause=complaint or "cloudflared stopped")


async def _read_line(output: asyncio.StreamReader) -> bytes:
    try:
        return await output.readline()
    except ValueError:  # An overlong line, which has been thrown away.
        return b"\n"
