"""A user's own bot, named as `mybot.py:MyBot`. Loading one runs its code, so the name must come from that user."""

import hashlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import get_args

from msgspec import Struct

from quickbones.bots.parameters import split_parameters, with_parameters
from quickbones.core.bot import Bot, BotMaker
from quickbones.core.errors import BotError
from quickbones.games import GAMES


class BotFile(Struct, frozen=True):
    """It carries its source, so that every worker runs the same code, even one on another machine."""

    path: str
    name: str
    source: bytes
    parameters: str = ""
    """As they were written after the name."""

    def load(self) -> BotMaker:
        return with_parameters(self.bot_class(), self.parameters)

    def bot_class(self) -> BotMaker:
        module = _run(self.path, self.source)
        bots = {name: value for name, value in vars(module).items() if _is_bot(value)}
        if self.name in bots:
            maker: BotMaker = bots[self.name]
            return maker
        if hasattr(module, self.name):
            raise BotError(f"{self.name} in {self.path} is not a bot: it must be a subclass of quickbones.Bot.")
        known = f"Its bots are {', '.join(bots)}." if bots else "It has no subclass of quickbones.Bot."
        raise BotError(f"{self.path} has no class '{self.name}'. {known}")


def names_a_file(spec: str) -> bool:
    return ".py:" in spec or spec.rstrip().endswith(".py")


def read_bot_file(spec: str) -> BotFile:
    plain, parameters = split_parameters(spec)
    path, _, name = plain.rpartition(":")
    if not path or not name.isidentifier():
        raise BotError(f"A bot of your own is named by its file and its class, as in mybot.py:MyBot, not '{spec}'.")
    try:
        file = Path(path).expanduser().resolve()
        return BotFile(str(file), name, file.read_bytes(), parameters)
    except OSError as error:
        raise BotError(f"Cannot read the bot file {path}: {error.strerror}.") from None


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot) and value is not Bot


@cache
def _run(path: str, source: bytes) -> ModuleType:
    module = ModuleType(f"quickbones_bot_{hashlib.sha256(source).hexdigest()[:12]}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # Dataclasses and pickle look their module up by name.
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)  # It may import its neighbours, as a script can.
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise BotError(f"The bot file {path} raised {type(error).__name__}: {error}") from error
    return module


def game_of(maker: BotMaker) -> str | None:
    """The game that the class names, itself or as `Bot[Options, View]`, or else the one game that its file imports."""
    if isinstance(name := getattr(maker, "game", None), str) and name in GAMES:
        return name
    ancestors = getattr(maker, "__mro__", ())
    named = [each for cls in ancestors for base in vars(cls).get("__orig_bases__", ()) for each in get_args(base)]
    for clues in (named, vars(sys.modules[maker.__module__]).values()):
        modules = {f"{getattr(clue, '__module__', None) or getattr(clue, '__name__', '')}." for clue in clues}
        games = [name for name in GAMES if any(each.startswith(f"quickbones.games.{name}.") for each in modules)]
        if len(games) == 1:
            return games[0]
    return None
