import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
import supersuit
from msgspec.structs import replace
from pettingzoo.test import parallel_api_test, parallel_seed_test

from quickbones import OptionError
from quickbones.core.tiles import Tile
from quickbones.envs import parallel_env
from quickbones.games import GAMES

SMALL = {"top": 4, "goal": 3, "wins": 1}
VARIANTS = [
    ("loop", {"top": 3, "sets": 2, "seats": 3}),
    ("loop", {"top": 4, "flipper": "judge"}),
    ("loop", {"top": 4, "flipper": "player", "seats": 1}),
    ("loop", {"top": 4, "bots": ["hard"], "call_delay_ms@1": 300}),
    ("shove", SMALL | {"seats": 3, "turns": True, "hand": 3}),
    ("shove", SMALL | {"across": True, "relay": True, "open_draw": True, "sets": 2}),
    ("shove", SMALL | {"roles": "grabber", "open_draw": True}),
    ("shove", SMALL | {"roles": "heckler", "dry": "longest"}),
    ("shove", SMALL | {"teams": True, "bots": ["easy"], "goal@2": 4}),
]
CALL, FIRST_LINK = 1, 5


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "options"), [("loop", {}), ("shove", {}), *VARIANTS])
def test_pettingzoos_own_tests(game, options):
    parallel_api_test(parallel_env(game, tick_ms=300, **options), num_cycles=150)
    parallel_seed_test(lambda: parallel_env(game, tick_ms=300, **options), num_cycles=40)


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_random_agents_reach_a_result_inside_the_spaces(game, options):
    env, luck = parallel_env(game, tick_ms=400, **options), np.random.default_rng(0)
    seen, _ = env.reset(seed=0)
    while env.agents:
        assert all(env.observation_space(agent).contains(seen[agent]) for agent in env.agents)
        actions = {agent: luck.choice(np.flatnonzero(seen[agent]["action_mask"])) for agent in env.agents}
        seen, rewards, ended, truncated, _ = env.step(actions)
    match = env._runner.match
    assert all(ended.values()) and not any(truncated.values())
    assert list(rewards.values()) == list(match.outcome.shares[: len(rewards)])
    assert {entry.seat for entry in match.entries} >= set(range(match.options.seats))


def test_a_seed_starts_a_series_of_different_episodes():
    def series(env):
        return [tuple(env.reset(seed)[0]["player_0"]["observation"]) for seed in (5, None, None, None)]

    assert series(parallel_env("loop")) == series(parallel_env("loop"))
    assert len(set(series(parallel_env("loop")))) > 1


def test_the_mask_offers_a_call_and_every_tile_whether_or_not_there_is_a_loop():
    env = parallel_env("loop", tick_ms=2000)
    seen, _ = env.reset(seed=0)
    for _ in range(9):
        assert np.flatnonzero(seen["player_0"]["action_mask"]).tolist() == [0, CALL]
        seen, *_ = env.step({})
    seen, *_ = env.step({"player_0": CALL})
    assert seen["player_0"]["action_mask"][FIRST_LINK:].sum() == 10
    assert not seen["player_1"]["action_mask"][1:].any()


def test_a_seat_sees_its_own_tile_and_neither_a_rivals_nor_the_box():
    env = parallel_env("shove", tick_ms=1000)
    env.reset(seed=0)
    before, *_ = env.step({"player_0": 1, "player_1": 1})
    match = env._runner.match
    mine, theirs = match.state.hands
    swapped = Tile(theirs.tiles[0].id, *match.state.box[0].pair)
    match.state = replace(match.state, box=match.state.box[::-1], hands=(mine, replace(theirs, tiles=(swapped,))))
    after, _ = env._observe()
    assert all((before["player_0"][part] == after["player_0"][part]).all() for part in ("observation", "action_mask"))
    assert (before["player_1"]["observation"] != after["player_1"]["observation"]).any()


def test_an_idle_table_is_truncated():
    env = parallel_env("shove", tick_ms=60_000)
    _, rewards, ended, truncated, _ = env.step({})
    assert all(truncated.values()) and not any(ended.values()) and not any(rewards.values()) and not env.agents


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("options", "cause"),
    [({"top": 99}, "top must be"), ({"tick_ms": 0}, "tick_ms"), ({"seats": 2, "bots": ["easy"] * 2}, "none of the 2")],
)
def test_refusals(game, options, cause):
    with pytest.raises(OptionError, match=cause):
        parallel_env(game, **options)


def test_an_action_outside_the_space_is_refused():
    with pytest.raises(OptionError, match="player_0 chose action -1"):
        parallel_env("loop").step({"player_0": -1})


def test_a_missing_extra_gives_the_line_to_install_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import quickbones.envs"
    assert (
        'pip install "pettingzoo' in subprocess.run([sys.executable, "-c", script], capture_output=True).stderr.decode()
    )


@pytest.mark.parametrize("bots", [(), ("easy",)])
@pytest.mark.parametrize("seed", [None, 1])
def test_the_copies_in_a_vector_deal_different_games(bots, seed):
    single = supersuit.pettingzoo_env_to_vec_env_v1(parallel_env("loop", bots=bots, tick_ms=2000))
    vector = supersuit.concat_vec_envs_v1(single, 4)
    vector.reset(seed=seed)
    for _ in range(6):
        seen, *_ = vector.step(np.zeros(vector.num_envs, int))
    assert len({row.tobytes() for row in seen["observation"][:: single.num_envs]}) == 4


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_carries_on_from_the_same_moment(clone):
    def play(env):
        return [env.step({"player_0": action})[0]["player_0"]["observation"].tolist() for action in (1, 0, 4) * 5]

    env = parallel_env("shove", bots=["hard"], tick_ms=500)
    play(env)
    twin = clone(env)
    assert play(env) == play(twin)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("wrap", "flat"),
    [
        (lambda env: supersuit.frame_skip_v0(env, (2, 4)), False),
        (lambda env: supersuit.frame_skip_v0(env, 3), True),
        (supersuit.flatten_v0, True),
        (lambda env: supersuit.frame_stack_v1(env, 3), True),
    ],
)
def test_supersuits_wrappers(game, wrap, flat):
    env = wrap(parallel_env(game, flat=flat))
    env.reset(seed=1)
    for _ in range(5):
        seen, *_, infos = env.step(dict.fromkeys(env.agents, 1))
    assert env.observation_space("player_0").contains(seen["player_0"])
    assert (infos if flat else seen)["player_0"]["action_mask"][0] == 1
