"""The process that a server starts for one chair of an owner's bot. Messages are lines on standard input and output.

    python -m quickbones.bots.hosted FILE:CLASS [CHAIR]

With no chair it only says what the file holds. It writes an empty line between the bot's decisions, so that the server
can tell when one takes too long.
"""

import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import BinaryIO

import msgspec

from quickbones.bots.bot_files import game_of, read_bot_file
from quickbones.bots.player import RemotePlayer
from quickbones.core.errors import QuickbonesError
from quickbones.protocol.bot_pipe import BEAT_SECONDS, BotFailed, BotFound

LAST_RESORT_SECONDS = 8
"""The processor time allowed for one decision. This ends a bot that is stuck in C code after its server was killed."""


def _now() -> int:
    return int(time.monotonic() * 1000)


def _listen(source: BinaryIO, inbox: "SimpleQueue[tuple[bytes, int]]") -> None:
    """The process ends with its input, even if the server is killed."""
    for line in source:
        inbox.put((line, _now()))
    os._exit(0)


def _play(player: RemotePlayer, inbox: "SimpleQueue[tuple[bytes, int]]", out: BinaryIO) -> None:
    while True:
        out.write(b"\n")
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, LAST_RESORT_SECONDS)
        with suppress(Empty):
            player.hear(*inbox.get(timeout=max(0, min(BEAT_SECONDS, (player.next_wake - _now()) / 1000))))
            while True:
                player.hear(*inbox.get_nowait())
        for act in player.run(_now()):
            out.write(msgspec.json.encode(player.timed(act, _now())) + b"\n")


def main(spec: str, chair: str | None = None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The bot's own prints go to the server's terminal, and it cannot read the server's messages by mistake.
    source, out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: SimpleQueue[tuple[bytes, int]] = SimpleQueue()
    if chair:
        threading.Thread(target=_listen, args=(source, inbox), daemon=True).start()
    try:
        file = read_bot_file(spec)
        maker = file.load()
        if chair:
            _play(RemotePlayer(maker, chair=int(chair)), inbox, out)
        found = BotFound(f"{file.path}:{file.name}{file.parameters}", file.name, game_of(file.bot_class()))
        out.write(msgspec.json.encode(found) + b"\n")
    except QuickbonesError as error:
        if chair and error.__cause__:
            traceback.print_exception(error.__cause__)
        out.write(msgspec.json.encode(BotFailed(str(error)[:2000].encode(errors="replace").decode())) + b"\n")
    except BrokenPipeError:
        pass
    sys.stdout.flush()
    os._exit(0)  # The bot may have left threads running.


if __name__ == "__main__":
    main(*sys.argv[1:])
