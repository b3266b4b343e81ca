"""`quickbones bot`."""

import sys
from contextlib import redirect_stdout, suppress
from typing import Annotated

from typer import Argument, Option

from quickbones.bots.bot_files import game_of, read_bot_file
from quickbones.cli.terminal import unfiltered
from quickbones.games import GAMES


def bot(
    url: Annotated[str, Argument(metavar="URL", help="The server's address, such as http://127.0.0.1:8765/.")],
    code: Annotated[str, Argument(metavar="CODE", help="The table's code.")],
    spec: Annotated[str, Argument(metavar="FILE:CLASS", help="Your bot, as in mybot.py:MyBot.")],
    name: Annotated[str, Option("--name", metavar="NAME", help="Its name at the table. Default: its class's.")] = "",
) -> None:
    """Seat your own bot at a table on any server."""
    # Imported here, so that the other commands start without the web stack.
    import asyncio

    from quickbones.bots.guest import Guest
    from quickbones.bots.player import RemotePlayer

    def report(news: str) -> None:
        print("".join(char for char in news if char.isprintable()), flush=True)

    file = read_bot_file(spec)
    maker = file.load()
    game, label = game_of(file.bot_class()), file.name[:40]
    report(f"{label} plays every match{f' of {GAMES[game].title}' if game else ''}. Ctrl-C leaves the table.")
    with suppress(KeyboardInterrupt), redirect_stdout(unfiltered(sys.stdout)):  # The bot may print what it likes.
        asyncio.run(Guest(RemotePlayer(maker, game), code, label, name or label, report).play(url))
