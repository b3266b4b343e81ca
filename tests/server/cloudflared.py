"""A stand-in for cloudflared, whose log has the real one's form. Its tunnel is a proxy on loopback.

It reads what to do from the file `mode` in its folder, and writes what it did to `ran.json` there.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

HOST = "four-plain-test-words.trycloudflare.com"
LINK = f"https://{HOST}/"
LAST_WORDS = {
    "offline": 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    "busy": "failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value",
    "busy-newer": "quick tunnel provisioning failed with status 429",
    "declined": "failed to parse quick Tunnel ID: invalid UUID length: 0",
    "outdated": "flag provided but not defined",
}


class StandIn:
    """Make `folder` the whole PATH, so that the real program is never found."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.folder = folder

    def install(self, mode: str = "works") -> None:
        (self.folder / "mode").write_text(mode)
        command = f'"{sys.executable}" -I "{__file__}" "{self.folder}"'
        if sys.platform == "win32":
            (self.folder / "cloudflared.bat").write_text(f"@{command} %*")
        else:
            (self.folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"')
            (self.folder / "cloudflared").chmod(0o755)

    @property
    def ran(self) -> dict:
        return json.loads((self.folder / "ran.json").read_text())


def say(text: str, level: str = "INF") -> None:
    print(f"2027-01-15T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def pipe(reader, writer) -> None:
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main(folder: Path, arguments: list[str]) -> None:
    mode, target = (folder / "mode").read_text(), urlsplit(arguments[arguments.index("--url") + 1])
    assert target.hostname == "127.0.0.1"

    async def forward(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(pipe(near_reader, far_writer), pipe(far_reader, near_writer))

    edge = await asyncio.start_server(forward, "127.0.0.1", 0)
    settings = [name for name in os.environ if name.startswith("TUNNEL_")]
    ran = {"pid": os.getpid(), "port": edge.sockets[0].getsockname()[1], "arguments": arguments, "settings": settings}
    (folder / "ran.json").write_text(json.dumps(ran))
    say(f"Configuration file {os.devnull} was empty", "ERR")
    say("Some words about terms of use (https://www.cloudflare.com/website-terms/)")
    say("Requesting new quick Tunnel on trycloudflare.com...")
    if mode == "busy":
        say('Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"', "ERR")
    if mode in LAST_WORDS:
        sys.exit(LAST_WORDS[mode])
    link = f"http://127.0.0.1:{ran['port']}" if mode == "loopback" else f"https://{HOST}"
    say(f"|  {link}      |")
    say("x" * 100_000)
    protocol = arguments[arguments.index("--protocol") + 1] if "--protocol" in arguments else "quic"
    if mode != "blocked" and (mode, protocol) != ("no-udp", "quic"):
        say(f"Registered tunnel connection connIndex=0 location=lhr01 protocol={protocol}")
    if mode == "expires":
        say('Register tunnel error from server side error="Unauthorized: Tunnel not found"', "ERR")
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
