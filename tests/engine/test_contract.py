"""The contract, over every preset and over random options."""

from functools import partial

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from quickbones.core.errors import OptionError
from quickbones.core.options import declared
from quickbones.games import GAMES
from tests.engine.contract import RESHUFFLE, TILES, check_contract
from tests.engine.playing import PRESETS, Monkey, new_table

LEVELS = ["easy", "medium", "hard"]
SHORT = {"wins": 2, "dry_limit": 2, "sets": 2, "lockout_beats": 4, "beat_ms": 3000, "reach_ms": 2000}
"""Upper limits that keep a random match short."""


def test_every_game_is_covered():
    assert set(TILES) == set(RESHUFFLE) == set(GAMES)


@pytest.mark.parametrize("bot", [*LEVELS, Monkey, None])
@pytest.mark.parametrize("name", PRESETS)
def test_preset(name, bot):
    game, preset = PRESETS[name]
    chosen = preset.settings | ({"wins": 2, "dry_limit": 2} if game == "shove" else {})
    table = check_contract(partial(new_table, game, [bot] * preset.seats, chosen, name))
    assert table.match.outcome or bot not in LEVELS


@pytest.mark.parametrize(("game", "bot"), [(game.name, bot) for game in GAMES.values() for bot in game.bots])
def test_every_bot(game, bot):
    assert check_contract(partial(new_table, game, [bot, "medium"], seed=bot)).match.outcome


def test_a_heckler_alone_cannot_keep_a_table_awake():
    assert check_contract(partial(new_table, "shove", [None, None, Monkey, None], {"roles": "heckler"})).paused


def values(option):
    if isinstance(option.default, bool):
        return st.booleans()
    if option.choices:
        return st.sampled_from(option.choices)
    # With no lockout, bots that call at random can put off the next flip for ever.
    return st.integers(option.low + (option.name == "lockout_beats"), SHORT.get(option.name, option.high))


@st.composite
def tables(draw, game):
    known = declared(game.setup.options)
    seats = draw(st.integers(game.setup.seats[0], 8) | st.just(4))
    chosen = {name: SHORT[name] for name in ("wins", "dry_limit") if name in known}
    for name in draw(st.lists(st.sampled_from(list(known)), min_size=1, max_size=7)):
        seat = f"@{draw(st.integers(1, seats))}" if known[name].per_seat and draw(st.booleans()) else ""
        chosen[name + seat] = draw(values(known[name]))
    try:
        chairs = game.chairs(game.configure(chosen, seats))
    except OptionError:
        assume(False)
    bots = draw(st.lists(st.sampled_from([*LEVELS, Monkey, None]), min_size=seats, max_size=seats))
    pings = draw(st.none() | st.lists(st.integers(0, 600), min_size=chairs, max_size=chairs))
    return partial(new_table, game.name, bots, chosen, draw(st.integers(0, 999)), pings)


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
@settings(derandomize=True, max_examples=100, deadline=None, database=None, suppress_health_check=list(HealthCheck))
def test_random_options(game, data):
    check_contract(data.draw(tables(GAMES[game])))
