"""The single agent's environment, and its policy as a bot."""

import pickle
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from quickbones import BotError, Match, OptionError, simulate
from quickbones.envs import PolicyBot, gym_env

QUICK = {"top": 6, "goal": 3, "wins": 1}
TABLES = [
    ("loop", {"top": 4}),
    ("loop", {"top": 4, "call_delay_ms@1": 700, "flipper": "player"}),
    ("shove", QUICK),
    ("shove", QUICK | {"turns": True, "hand": 3}),
    ("shove", QUICK | {"roles": "grabber", "open_draw": True}),
    ("shove", QUICK | {"roles": "heckler", "wins": 2}),
    ("shove", QUICK | {"across": True}),
]


def arbitrary(observation, action_mask):
    """It depends on every number that it is shown."""
    offered = np.flatnonzero(action_mask)
    return offered[zlib.crc32(observation.tobytes()) % len(offered)]


def episode(env, seed):
    observation, info = env.reset(seed=seed)
    rewards, ended = [], False
    while not ended:
        assert info["action_mask"][1:].any() and env.observation_space.contains(observation)
        assert (info["action_mask"] == env.action_masks()).all()
        observation, reward, ended, truncated, info = env.step(arbitrary(observation, info["action_mask"]))
        assert not truncated
        rewards.append(reward)
    return rewards, info["outcome"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Loop", "Shove"])
def test_gymnasiums_own_checker(name):
    check_env(gymnasium.make(f"quickbones/{name}-v0").unwrapped)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_every_step_offers_a_choice_and_the_reward_is_the_win(game, options):
    rewards, outcome = episode(gym_env(game, **options), 1)
    assert rewards == [0] * (len(rewards) - 1) + [outcome.shares[0]]


def test_rewards_for_the_lead_add_up_to_it():
    rewards, outcome = episode(gym_env("loop", reward="lead"), 1)
    assert sum(rewards) == outcome.scores[0] - outcome.scores[1] and np.count_nonzero(rewards) > 3


def test_an_action_lands_after_the_reaction_time():
    env = gym_env("shove", reaction_ms=350)
    env.step(1)
    env.step(4)
    assert [entry.at for entry in env._runner.match.entries if entry.seat == 0] == [350, 350 + 600 + 350]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_seated_policy_plays_the_game_that_it_would_in_training(game, options):
    class Seated(PolicyBot):
        env = gym_env(game, **options)
        choose = staticmethod(arbitrary)

    _, outcome = episode(Seated.env, 5)
    match = Match(game, [Seated, *Seated.env.setup.bots], options, seed="5/0")
    while not match.outcome:
        match.wait()
    assert match.outcome == outcome
    assert [(e.at, e.action) for e in match._runner.match.entries] == [
        (e.at, e.action) for e in Seated.env._runner.match.entries
    ]


def test_a_copy_carries_on_from_the_same_moment():
    env = gym_env("shove")
    for action in (1, 4, 1):
        env.step(action)
    twin = pickle.loads(pickle.dumps(env))
    assert all((env.step(action)[0] == twin.step(action)[0]).all() for action in (4, 1, 6, 4))


class Quick(PolicyBot):
    env = gym_env("shove", **QUICK)
    choose = staticmethod(arbitrary)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [("shove", {}, "trained with top=6(, goal=3)?\\."), ("loop", {}, "trained to play Shove")],
)
def test_a_policy_refuses_a_table_that_it_cannot_read(game, options, cause):
    with pytest.raises(BotError, match=cause):
        simulate(game, [Quick, "easy"], options, games=1)


def test_a_policy_plays_in_any_seat_of_a_table_with_the_same_arrays():
    assert simulate("shove", ["easy", Quick], QUICK | {"wins": 2}, games=2).games == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"reaction_ms": 0}, "reaction_ms"), ({"reward": "fun"}, "reward"), ({"bots": "easy"}, "list"), ({"x": 1}, "'x'")],
)
def test_refusals(arguments, cause):
    with pytest.raises(OptionError, match=cause):
        gym_env("shove", **arguments)


@pytest.mark.parametrize("action", [-1, 10_000, 1.5, None, [1, 2]])
def test_what_is_not_an_action_is_refused(action):
    with pytest.raises(OptionError, match="actions run from 0"):
        gym_env("loop").step(action)
