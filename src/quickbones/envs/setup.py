"""The table that an environment plays at, and the seed of each episode."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from quickbones.bots import BotSpec, bot_maker, portable, runner_with_bots
from quickbones.bots.bot_files import BotFile
from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.options import Value
from quickbones.envs.arrays import Sight
from quickbones.games import find_game
from quickbones.match.runner import Runner


class Setup(Struct, frozen=True):
    """It can be pickled. Agents take the first seats, and the bots the rest."""

    name: str
    options: Any
    bots: tuple[BotSpec | BotFile, ...]

    @property
    def game(self) -> AnyGame:
        return find_game(self.name)

    @property
    def agents(self) -> range:
        return range(self.options.seats - len(self.bots))

    def new_runner(self, seed: str) -> Runner:
        makers = [*(None for _ in self.agents), *(bot_maker(self.game, bot) for bot in self.bots)]
        runner = runner_with_bots(self.game, self.options, seed, makers)
        runner.advance(0)
        return runner

    def sight(self, runner: Runner, seat: int) -> Sight:
        match = runner.match
        return Sight(self.game, self.options, match.rules.view(match.state, (seat,), runner.now), seat, runner.now)


class Seeds:
    """A seed starts a series. Without one each episode is drawn afresh, so copies of an environment differ."""

    def __init__(self) -> None:
        self._series: int | None = None
        self._episode = 0

    def next(self, seed: int | None) -> str:
        if seed is not None:
            self._series, self._episode = seed, 0
        self._episode += 1
        return secrets.token_hex(16) if self._series is None else f"{self._series}/{self._episode - 1}"


def make_setup(name: str, seats: int | None, bots: Sequence[BotSpec], options: Mapping[str, Value]) -> Setup:
    game = find_game(name)
    seats = fewest_seats(game, options, max(2, len(bots) + 1)) if seats is None else seats
    if len(bots) >= seats > 0:
        raise OptionError(f"{len(bots)} bots leave none of the {seats} seats for an agent.")
    return Setup(name, game.configure(options, seats), portable(game, bots))


def fewest_seats(game: AnyGame, options: Mapping[str, Value], least: int) -> int:
    for seats in range(least, game.setup.seats.stop):
        with suppress(OptionError):
            game.configure(options, seats)
            return seats
    return least


def check_arguments(render_mode: object, least: int, **numbers: object) -> None:
    for name, number in numbers.items():
        if not isinstance(number, int) or number < least:
            raise OptionError(f"{name} must be a whole number from {least} up, not {number!r}.")
    if render_mode is not None:
        raise OptionError(f"These environments draw nothing, so render_mode must be None, not {render_mode!r}.")
