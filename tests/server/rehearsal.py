"""`quickbones serve` with a made-up network and the stand-in for cloudflared. Nothing leaves loopback.

    python -m tests.server.rehearsal MODE serve --no-open --data DIR

With the mode `loopback` the "public" link really works.
Others are `missing`, `offline`, `busy`, `blocked` and `expires`.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from quickbones import cli
from quickbones.server.sharing import tunnel
from tests.server import network
from tests.server.cloudflared import StandIn


def main(mode: str, arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as programs:
        os.environ["PATH"] = programs
        if mode != "missing":
            StandIn(Path(programs)).install(mode)
        if mode == "loopback":
            tunnel._LINK = re.compile(r"http://127\.0\.0\.1:\d+")
        tunnel.DNS_SECONDS = 0
        exec(network.PRELUDE, {})
        cli.main(arguments)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
