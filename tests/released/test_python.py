"""The public Python API."""

import importlib
import json
import subprocess
import sys

import pytest

import quickbones
from quickbones.games import loop, shove

from . import shapes, surface
from .examples import Broken, MyBot
from .program import PATIENCE

NAMES = surface.snapshot()["names"]
GAMES = surface.snapshot()["games"]


@pytest.mark.parametrize(("module", "name"), [(module, name) for module in NAMES for name in NAMES[module]])
def test_name(module, name):
    if module == "quickbones.envs":
        pytest.importorskip("pettingzoo")
    assert name in importlib.import_module(module).__all__
    surface.check(NAMES[module][name], surface.describe(module, name), f"{module}.{name}")


def test_a_fresh_process_imports_every_name_from_the_same_package():
    code = f"from quickbones import *\n{', '.join(NAMES['quickbones'])}\nimport quickbones\nprint(quickbones.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=PATIENCE)
    assert printed.strip() == quickbones.__file__


@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_bot_is_taken_by_name(game):
    defaults = {name: option["default"] for name, option in GAMES[game]["options"].items()}
    for bot in GAMES[game]["bots"]:
        match = quickbones.Match(game, [bot, bot.partition(":")[0]], defaults, seed=1)
        match.wait(3000)
        assert {name: getattr(match.options, name) for name in defaults} == defaults
        assert isinstance(match.options, {"loop": loop, "shove": shove}[game].Options)


def test_tiles_and_loops():
    assert quickbones.parse_tiles("1-4, [4|5] (5, 1)") == [(1, 4), (4, 5), (5, 1)]
    assert quickbones.parse_tiles("1:4 4/5\n# a comment in words\n🀼") == [(1, 4), (4, 5), (1, 4)]
    assert quickbones.is_loop([(1, 4), (5, 1), (4, 5)]) is True
    assert quickbones.is_loop("1-4 4-5") is False
    assert quickbones.longest_loop("1-4 4-4 4-5 5-1 2-3") == [(1, 4), (4, 5), (5, 1)]
    assert quickbones.longest_loop([(1, 2)]) == []


def test_a_match_of_shove():
    options = {"wins": 1, "reach_ms": 600, "hold_ms": 10_000, "idle_ms": 3_600_000}
    match = quickbones.Match("shove", [None, "guard:3"], options, seed=1)
    assert (match.now, match.outcome) == (0, None)
    assert match.act(0, shove.Draw()) is None
    refusal = match.act(0, shove.Draw())
    assert isinstance(refusal, quickbones.Refusal) and isinstance(refusal.message, str)
    assert (refusal.code, match.view(0).hands[0].tiles) == ("hand_full", ())
    match.wait(600)
    [tile] = match.view(0).hands[0].tiles
    assert isinstance(tile, quickbones.Tile) and isinstance(match.view(), shove.View)
    assert (match.now, match.view().hands[0].tiles) == (600, ())
    assert match.act(0, shove.Start(tile.id, live=tile.a)) is None
    chain = next(chain for chain in match.view().chains if chain.side == 0)
    assert isinstance(chain, shove.Chain) and (chain, 0) in match.view().matches(tile)
    assert chain.play(tile, 0) == shove.Play(tile.id, chain.id, chain.version, 0)
    while not match.outcome:
        match.wait()
    assert match.outcome == quickbones.Outcome("wins", (1,), (0, 1), (0.0, 1.0))
    assert match.events and isinstance(match.record(), bytes)
    assert shapes.released(json.loads(match.record()), shapes.RECORD)["outcome"]["winners"] == [1]


def test_a_match_of_loop():
    match = quickbones.Match("loop", [None, None], {"top": 3, "call_delay_ms@2": 100}, seed="words")
    while not (doubles := [tile for tile in match.view().tiles if tile.a == tile.b]):
        match.wait()
    assert isinstance(match.view(), loop.View) and match.view().may_call(1)
    before = match.now
    assert match.act(1, loop.Call(match.view().taken)) is None
    assert (match.now - before, match.view().build.seat, match.view().may_call(0)) == (100, 1, False)
    assert match.act(1, loop.Link(doubles[0].id)) is None
    assert match.view().scores == (0, 1)


def test_a_bot_of_your_own():
    seen = []

    class Curious(MyBot):
        def decide(self, view, now, pending):
            chance = self.chance
            seen.append((self.seat, self.options.wins, 0 <= chance.random() < 1, chance.choice("x"), chance.happens(1)))
            return super().decide(view, now, pending)

    result = quickbones.simulate("shove", ["easy", Curious], {"wins": 1}, games=2)
    assert set(seen) == {(1, 1, True, "x", True)}
    assert isinstance(result, quickbones.Result) and result.games == 2


def test_simulate_depends_on_the_seed_alone():
    def simulate(seed):
        return quickbones.simulate("loop", ["perfect:200", "easy"], {"top": 6}, games=5, seed=seed, ping=[20, 40])

    result = simulate(3)
    assert result == simulate(3) != simulate(4)
    estimate = result.metrics["win_rate_1"]
    assert isinstance(estimate, quickbones.Estimate) and 0 <= estimate.low <= estimate.mean <= estimate.high <= 1


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("TileError", lambda: quickbones.parse_tiles("1-4-5-1")),
        ("TileError", lambda: quickbones.is_loop([(1, 2, 3)])),
        ("OptionError", lambda: quickbones.Match("no such game", [None])),
        ("OptionError", lambda: quickbones.Match("loop", [None], {"no_such_option": 1})),
        ("OptionError", lambda: quickbones.Match("loop", ["no such bot"])),
        ("OptionError", lambda: quickbones.Match("loop", [None]).view(5)),
        ("BotError", lambda: quickbones.Match("loop", [Broken]).wait(5000)),
        ("SimulationError", lambda: [m.wait() for m in [quickbones.Match("shove", [None, None])] * 100]),
    ],
)
def test_errors(error, cause):
    with pytest.raises(getattr(quickbones, error)) as caught:
        cause()
    assert isinstance(caught.value, quickbones.QuickbonesError) and str(caught.value)


@pytest.mark.parametrize(("game", "actions", "numbers"), [("loop", 15, 51), ("shove", 34, 449)])
def test_pettingzoo(game, actions, numbers):
    pettingzoo = pytest.importorskip("pettingzoo")
    from quickbones.envs import parallel_env

    options = {"loop": {"top": 3}, "shove": {"top": 6, "goal": 3, "wins": 1}}[game]
    env = parallel_env(game, bots=["hard"], tick_ms=200, **options)
    assert isinstance(env, pettingzoo.ParallelEnv)
    seen, _ = env.reset(seed=1)
    assert env.agents == ["player_0"] and env.observation_space("player_0").contains(seen["player_0"])
    # A trained policy depends on both sizes.
    assert (len(seen["player_0"]["action_mask"]), len(seen["player_0"]["observation"])) == (actions, numbers)
    while env.agents:
        seen, rewards, ended, truncated, _ = env.step({"player_0": 0})
    assert (rewards, ended, truncated) == ({"player_0": 0.0}, {"player_0": True}, {"player_0": False})
