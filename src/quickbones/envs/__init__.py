"""Every game as an environment for agents that learn. docs/learning.md is the manual."""

from typing import TYPE_CHECKING

from quickbones.extras import require

if not TYPE_CHECKING:
    require("pettingzoo", extra="rl", purpose="quickbones.envs")

from quickbones.envs.parallel import parallel_env
from quickbones.envs.policy import PolicyBot
from quickbones.envs.single import gym_env

__all__ = ["PolicyBot", "gym_env", "parallel_env"]
