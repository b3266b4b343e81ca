"""Finding bots by name, class or file, and seating them in a match. `player` plays any of them over the protocol."""

from collections.abc import Sequence
from typing import Any

from quickbones.bots.bot_files import BotFile, names_a_file, read_bot_file
from quickbones.bots.parameters import split_parameters, with_parameters
from quickbones.core.bot import BotMaker
from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.play import Ms
from quickbones.match.match import Match
from quickbones.match.runner import Runner

OFFICIAL_BOT = "medium"

BotSpec = str | BotMaker
"""`hard`, `guard:3`, `mybot.py:MyBot`, any of them with `:NAME=VALUE` after it, or a subclass of Bot."""


def bot_maker(game: AnyGame, spec: BotSpec | BotFile) -> BotMaker:
    if isinstance(spec, str):
        if names_a_file(spec):
            return read_bot_file(spec).load()
        name, parameters = split_parameters(spec)
        return with_parameters(game.bot(name), parameters)
    if isinstance(spec, BotFile):
        return spec.load()
    if not callable(spec):
        raise OptionError(f"A bot is given by its name or its class, not as {spec!r}.")
    return spec


def portable(game: AnyGame, bots: Sequence[BotSpec]) -> tuple[BotSpec | BotFile, ...]:
    """Checked, and with each file read, so that another process runs the same code."""
    if isinstance(bots, str):
        raise OptionError(f"bots is a list with one bot a seat, not the text '{bots[:40]}'.")
    specs = tuple(read_bot_file(bot) if isinstance(bot, str) and names_a_file(bot) else bot for bot in bots)
    for spec in specs:
        bot_maker(game, spec)
    return specs


def runner_with_bots(
    game: AnyGame, options: Any, seed: str, bots: Sequence[BotMaker | None], ping: Sequence[Ms] | None = None
) -> Runner:
    """A seat with no bot is left to the caller. An official's chair always gets one."""
    runner = Runner(Match(game, options, seed))
    for seat, maker in enumerate(bots):
        if maker:
            runner.seat_bot(seat, maker, ping[seat] if ping else None)
    for chair in range(options.seats, game.chairs(options)):
        runner.seat_bot(chair, game.bot(OFFICIAL_BOT))
    return runner
