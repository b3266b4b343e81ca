"""The PettingZoo environment: a match, stepped in ticks."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv

from quickbones.bots import BotSpec
from quickbones.core.options import Value
from quickbones.core.play import Action, Ms
from quickbones.envs.setup import Seeds, Setup, check_arguments, make_setup

Observations = dict[str, Any]
Infos = dict[str, dict[str, Any]]


def parallel_env(
    game: str,
    *,
    seats: int | None = None,
    bots: Sequence[BotSpec] = (),
    tick_ms: Ms = 100,
    max_cycles: int = 100_000,
    render_mode: None = None,
    flat: bool = False,
    **options: Value,
) -> "TableEnv":
    """`bots` take the last seats, and agents the others. `seats` is the fewest, from 2, that the options allow.

    With `flat`, an observation is one array, and the action mask is in the infos.
    """
    check_arguments(render_mode, 1, tick_ms=tick_ms, max_cycles=max_cycles)
    return TableEnv(make_setup(game, seats, bots, options), tick_ms, max_cycles, flat)


class TableEnv(ParallelEnv):  # type: ignore[misc]
    """The only reward is the seat's share of the win, on the last step."""

    def __init__(self, setup: Setup, tick_ms: Ms, max_cycles: int, flat: bool) -> None:
        self.metadata = {"name": f"quickbones_{setup.name}_v0", "render_modes": []}
        self.render_mode = None
        self.max_cycles = max_cycles
        self.np_random, _ = seeding.np_random()
        """For wrappers. The deals and the bots do not use it."""
        self._setup, self._tick_ms, self._flat = setup, tick_ms, flat
        self._seats = {f"player_{seat}": seat for seat in setup.agents}
        self._seeds = Seeds()
        self.possible_agents = list(self._seats)
        self.reset()
        self.action_spaces, self.observation_spaces = {}, {}
        for agent, sight in self._sights.items():
            numbers = spaces.Box(0, 1, sight.observation().shape, np.float32)
            mask = spaces.Box(0, 1, sight.mask().shape, np.int8)
            self.action_spaces[agent] = spaces.Discrete[Any](mask.shape[0])
            self.observation_spaces[agent] = numbers if flat else spaces.Dict(observation=numbers, action_mask=mask)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> tuple[Observations, Infos]:
        if seed is not None:
            self.np_random = np.random.default_rng(list(str(seed).encode()))
        self._deal = self._seeds.next(seed)
        self._runner = self._setup.new_runner(self._deal)
        self._played: list[tuple[tuple[int, Action], ...]] = []
        self.agents = list(self.possible_agents)
        return self._observe()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """All actions happen in the same millisecond, so a race between agents goes by the rules or by lot."""
        runner, agents = self._runner, self.agents
        chosen = {self._seats[agent]: self._sights[agent].move(actions.get(agent, 0), agent) for agent in agents}
        self._played.append(tuple((seat, move) for seat, move in chosen.items() if move))
        self._tick(self._played[-1])
        outcome = runner.match.outcome
        cut_short = not outcome and (runner.paused or len(self._played) >= self.max_cycles)
        observations, infos = self._observe()
        if outcome or cut_short:
            self.agents = []
        rewards = {agent: outcome.shares[self._seats[agent]] if outcome else 0.0 for agent in agents}
        ended, truncated = dict.fromkeys(agents, bool(outcome)), dict.fromkeys(agents, cut_short)
        return observations, rewards, ended, truncated, infos

    def render(self) -> None:
        """There is nothing to draw."""

    def __getstate__(self) -> dict[str, Any]:
        """A runner and its bots cannot be pickled, so a copy plays the episode again from its seed."""
        return {name: value for name, value in vars(self).items() if name not in ("_runner", "_sights")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = dict(state)
        self._runner = self._setup.new_runner(self._deal)
        for moves in self._played:
            self._tick(moves)
        self._observe()

    def _tick(self, moves: Sequence[tuple[int, Action]]) -> None:
        runner = self._runner
        for seat, move in moves:
            runner.submit(seat, move, runner.now)
        runner.advance(runner.now + self._tick_ms)

    def _observe(self) -> tuple[Observations, Infos]:
        self._sights = {agent: self._setup.sight(self._runner, self._seats[agent]) for agent in self.agents}
        numbers = {agent: sight.observation() for agent, sight in self._sights.items()}
        masks = {agent: {"action_mask": sight.mask()} for agent, sight in self._sights.items()}
        if self._flat:
            return numbers, masks
        observations = {agent: {"observation": numbers[agent], **masks[agent]} for agent in masks}
        return observations, {agent: {} for agent in masks}
