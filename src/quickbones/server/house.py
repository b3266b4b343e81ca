"""What every room of one server shares."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from quickbones.core.bot import BotMaker
from quickbones.core.game import AnyGame
from quickbones.core.options import Option, declared
from quickbones.server.limits import Denied, Limits

GENTLE_BOT = "easy"
USUAL_BOT = "medium"


def options_of(game: AnyGame) -> dict[str, Option]:
    options: type = game.setup.options
    return declared(options)


@dataclass(frozen=True, kw_only=True)
class House:
    data: Path
    limits: Limits = field(default_factory=Limits)
    seeds: Callable[[], str] = lambda: secrets.token_hex(16)
    own_bots: Mapping[str, Mapping[str, BotMaker]] = field(default_factory=dict)
    """The owner's bots, by game and then by name."""
    local_only: bool = True
    lan_url: str | None = None

    def lobby_bots(self, game: AnyGame) -> dict[str, str]:
        """The help for each bot that a browser may ask for."""
        built_in = {name: kind.help for name, kind in game.bots.items() if kind.in_lobby}
        return built_in | dict.fromkeys(self.own_bots.get(game.name, ()), "Written by whoever runs this server.")

    def bot(self, game: AnyGame, name: str) -> BotMaker:
        offered = self.lobby_bots(game)
        if name not in offered:
            raise Denied("invalid", f"{game.title} has no bot '{name[:40]}'. Its bots are {', '.join(offered)}.")
        return self.own_bots.get(game.name, {}).get(name) or game.bot(name)
