"""The Gymnasium environment: one agent with a person's reaction time, against bots."""

from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces

from quickbones.bots import BotSpec
from quickbones.core.errors import OptionError
from quickbones.core.options import Value
from quickbones.core.play import Action, Ms
from quickbones.envs.arrays import Mask, Observation
from quickbones.envs.setup import Seeds, Setup, check_arguments, fewest_seats, make_setup
from quickbones.games import GAMES, find_game
from quickbones.match.bot_seats import FASTEST_MS

SEAT = 0
REACTION_MS = 400
MOST_STEPS = 20_000
"""A player who takes loops and then forfeits them can keep a game of Loop going for ever."""


def gym_env(
    game: str,
    *,
    bots: Sequence[BotSpec] | None = None,
    reaction_ms: Ms = REACTION_MS,
    reward: Literal["win", "lead"] = "win",
    render_mode: None = None,
    **options: Value,
) -> "SeatEnv":
    """The agent takes the first seat. Unless `bots` are given, `medium` ones make up the fewest that can play."""
    check_arguments(render_mode, FASTEST_MS, reaction_ms=reaction_ms)
    if reward not in ("win", "lead"):
        raise OptionError(f"reward must be 'win' or 'lead', not {reward!r}.")
    if bots is None:
        bots = ["medium"] * (fewest_seats(find_game(game), options, 2) - 1)
    return SeatEnv(make_setup(game, len(bots) + 1, bots, options), reaction_ms, reward)


class SeatEnv(gymnasium.Env[Observation, np.int64]):
    """An action lands `reaction_ms` after what prompted it. The next step comes when there is a choice to make."""

    def __init__(self, setup: Setup, reaction_ms: Ms, reward: str) -> None:
        self.setup, self.reaction_ms, self._reward = setup, reaction_ms, reward
        self._seeds = Seeds()
        observation, info = self.reset()
        self.observation_space = spaces.Box(0, 1, observation.shape, np.float32)
        self.actions = len(info["action_mask"])
        self.action_space = spaces.Discrete(self.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._deal = self._seeds.next(seed)
        self._begin()
        return self._sight.observation(), {"action_mask": self._sight.mask()}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over():
            raise OptionError("This episode is over. Call reset to begin the next.")
        lead = self._sight.lead()
        self._play(self._sight.move(action, "The agent"))
        outcome = self._runner.match.outcome
        info: dict[str, Any] = {"action_mask": self._sight.mask()}
        if outcome:
            info["outcome"] = outcome
        won = outcome.shares[SEAT] if outcome else 0.0
        reward = won if self._reward == "win" else float(self._sight.lead() - lead)
        return self._sight.observation(), reward, bool(outcome), self._is_over() and not outcome, info

    def action_masks(self) -> Mask:
        """The mask again, under the name that maskable learners ask for."""
        return self._sight.mask()

    def __getstate__(self) -> dict[str, Any]:
        """A runner and its bots cannot be pickled, so a copy plays the episode again from its seed."""
        return {name: value for name, value in vars(self).items() if name not in ("_runner", "_sight")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = dict(state)
        self._begin()
        for move in state["_played"]:
            self._play(move)

    def _begin(self) -> None:
        self._runner = self.setup.new_runner(self._deal)
        self._played: list[Action | None] = []
        self._wait_for_a_choice()

    def _play(self, move: Action | None) -> None:
        runner, lands_at = self._runner, self._runner.now + self.reaction_ms
        if move:
            runner.submit(SEAT, move, lands_at, ref=1)
        news = runner.advance(lands_at)
        # A handicap can hold an action back.
        while move and not self._is_over() and not any(each.claim and each.claim.ref for each in news):
            news = runner.advance(runner.next_wake() or runner.now)
        self._wait_for_a_choice()
        self._played.append(move)

    def _wait_for_a_choice(self) -> None:
        runner = self._runner
        self._sight = self.setup.sight(runner, SEAT)
        while not self._sight.has_choice and not self._is_over():
            is_busy = runner.now < self._sight.ready_at
            if runner.advance(self._sight.ready_at if is_busy else runner.next_wake() or runner.now) or is_busy:
                self._sight = self.setup.sight(runner, SEAT)

    def _is_over(self) -> bool:
        return bool(self._runner.match.outcome) or self._runner.paused or len(self._played) >= MOST_STEPS


for _game in GAMES.values():
    gymnasium.register(f"quickbones/{_game.title}-v0", f"{__name__}:gym_env", kwargs={"game": _game.name})
