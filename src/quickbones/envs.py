"""Every game as a PettingZoo environment: the table, stepped in ticks. What the numbers mean is each game's own."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.options import Value
from quickbones.core.play import Action, Ms
from quickbones.extras import require
from quickbones.games import find_game
from quickbones.seating import BotSpec, bot_maker, lay_table

if not TYPE_CHECKING:
    require("pettingzoo", extra="rl", purpose="quickbones.envs")

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

__all__ = ["parallel_env"]

Observations = dict[str, dict[str, Any]]
Infos = dict[str, dict[str, Any]]


def parallel_env(
    game: str,
    *,
    seats: int | None = None,
    bots: Sequence[BotSpec] = (),
    tick_ms: Ms = 100,
    max_cycles: int = 100_000,
    render_mode: None = None,
    **options: Value,
) -> "TableEnv":
    """`bots` take the last seats, and agents the others. `seats` is the fewest, from 2, that the options allow."""
    found = find_game(game)
    for name, number in (("tick_ms", tick_ms), ("max_cycles", max_cycles)):
        if not isinstance(number, int) or number < 1:
            raise OptionError(f"{name} must be a whole number from 1 up, not {number!r}.")
    if render_mode is not None:
        raise OptionError(f"These environments draw nothing, so render_mode must be None, not {render_mode!r}.")
    seats = _fewest_seats(found, options, max(2, len(bots) + 1)) if seats is None else seats
    if len(bots) >= seats > 0:
        raise OptionError(f"{len(bots)} bots leave none of the {seats} seats for an agent.")
    return TableEnv(found, found.configure(options, seats), bots, tick_ms, max_cycles)


def _fewest_seats(game: AnyGame, options: Mapping[str, Value], least: int) -> int:
    for seats in range(least, game.setup.seats.stop):
        with suppress(OptionError):
            game.configure(options, seats)
            return seats
    return least


class TableEnv(ParallelEnv):  # type: ignore[misc]
    """Action 0 waits, as does a masked one. The only reward is the seat's share of the win, on the last step."""

    def __init__(self, game: AnyGame, options: Any, bots: Sequence[BotSpec], tick_ms: Ms, max_cycles: int) -> None:
        self.metadata = {"name": f"quickbones_{game.name}_v0", "render_modes": []}
        self.render_mode = None
        self.max_cycles = max_cycles
        self._game, self._options, self._tick_ms = game, options, tick_ms
        self._seats = {f"player_{seat}": seat for seat in range(options.seats - len(bots))}
        self._bots = [*(None for _ in self._seats), *(bot_maker(game, bot) for bot in bots)]
        self._moves: dict[str, Sequence[Action | None]] = {}
        self._seed, self._episode = secrets.token_hex(16), 0
        self.possible_agents = list(self._seats)
        first = self.reset()[0]
        self.action_spaces = {agent: spaces.Discrete[Any](len(seen["action_mask"])) for agent, seen in first.items()}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, seen["observation"].shape, np.float32),
                action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
            )
            for agent, seen in first.items()
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> tuple[Observations, Infos]:
        if seed is not None:
            self._seed, self._episode = str(seed), 0
        self._table = lay_table(self._game, self._options, f"{self._seed}/{self._episode}", self._bots)
        self._table.advance(0)
        self._episode += 1
        self._cycles = 0
        self.agents = list(self.possible_agents)
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """All actions happen in the same millisecond, so a race between agents goes by the rules or by lot."""
        table, agents = self._table, self.agents
        chosen = {agent: self._move(agent, actions.get(agent, 0)) for agent in agents}
        for agent, move in chosen.items():
            if move:
                table.submit(self._seats[agent], move, table.now)
        table.advance(table.now + self._tick_ms)
        self._cycles += 1
        outcome = table.match.outcome
        cut_short = not outcome and (table.paused or self._cycles >= self.max_cycles)
        observations = self._observe()
        if outcome or cut_short:
            self.agents = []
        rewards = {agent: outcome.shares[self._seats[agent]] if outcome else 0.0 for agent in agents}
        ended, truncated = dict.fromkeys(agents, bool(outcome)), dict.fromkeys(agents, cut_short)
        return observations, rewards, ended, truncated, {agent: {} for agent in agents}

    def render(self) -> None:
        """There is nothing to draw."""

    def _move(self, agent: str, action: int) -> Action | None:
        moves = self._moves[agent]
        if not 0 <= action < len(moves):
            raise OptionError(f"{agent} chose action {action}, and actions run from 0 to {len(moves) - 1}.")
        return moves[int(action)]

    def _observe(self) -> Observations:
        game, table, observations = self._game, self._table, {}
        for agent in self.agents:
            seat = self._seats[agent]
            seen = (self._options, game.rules.view(table.match.state, (seat,), table.now), seat, table.now)
            moves = game.encoding.moves(*seen)
            self._moves[agent] = [None, *moves]
            observations[agent] = {
                "observation": np.array(game.encoding.observe(*seen), np.float32).clip(0, 1),
                "action_mask": np.array([True, *(move is not None for move in moves)], np.int8),
            }
        return observations
