"""The contract, over every preset and over random options."""

from functools import partial

import pytest

from quickbones.core.chance import Chance
from quickbones.core.errors import OptionError
from quickbones.core.options import declared
from quickbones.games import GAMES
from tests.games.contract import RESHUFFLE, TILES, check_contract
from tests.games.playing import PRESETS, Monkey, new_table

STRENGTHS = ["easy", "medium", "hard"]
SHORT = {
    "wins": 2,
    "dry_limit": 2,
    "sets": 2,
    "lockout_beats": 4,
    "beat_ms": 3000,
    "reach_ms": 2000,
    "quiet_ms": 20_000,
}
"""Upper limits that keep a random match short."""


def test_every_game_is_covered():
    assert set(TILES) == set(RESHUFFLE) == set(GAMES)


@pytest.mark.parametrize("bot", [*STRENGTHS, Monkey, None])
@pytest.mark.parametrize("name", PRESETS)
def test_preset(name, bot):
    game, preset = PRESETS[name]
    chosen = preset.settings | ({"wins": 2, "dry_limit": 2} if game == "shove" else {})
    table = check_contract(partial(new_table, game, [bot] * preset.seats, chosen, name))
    assert table.match.outcome or bot not in STRENGTHS


@pytest.mark.parametrize(("game", "bot"), [(game.name, bot) for game in GAMES.values() for bot in game.bots])
def test_every_bot(game, bot):
    assert check_contract(partial(new_table, game, [bot, "medium"], seed=bot)).match.outcome


def test_a_heckler_alone_cannot_keep_a_table_awake():
    assert check_contract(partial(new_table, "shove", [None, None, Monkey, None], {"roles": "heckler"})).paused


def random_value(option, chance):
    if isinstance(option.default, bool):
        return chance.happens(0.7)
    if option.choices:
        return chance.choice(option.choices)
    # With no lockout, bots that call at random can put off the next flip for ever.
    low, high = option.low + (option.name == "lockout_beats"), SHORT.get(option.name, option.high)
    return chance.choice([low, high, *[low + chance.below(high - low + 1)] * 3])


def random_table(game, chance):
    known = declared(game.setup.options)
    seats = chance.choice([*range(game.setup.seats[0], 9), 4, 4, 4, 4])
    chosen = {name: SHORT[name] for name in ("wins", "dry_limit") if name in known}
    for name in chance.shuffled(known)[: 1 + chance.below(7)]:
        seat = f"@{1 + chance.below(seats)}" if known[name].per_seat and chance.happens(0.5) else ""
        chosen[name + seat] = random_value(known[name], chance)
    try:
        chairs = game.chairs(game.configure(chosen, seats))
    except OptionError:
        return random_table(game, chance)
    bots = [chance.choice([*STRENGTHS, Monkey, None]) for _ in range(seats)]
    pings = [chance.below(601) for _ in range(chairs)] if chance.happens(0.5) else None
    return partial(new_table, game.name, bots, chosen, chance.below(1000), pings)


# Not Hypothesis: it mixes the source's own constants into its draws, so its cases would shift with every edit.
@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(100))
@pytest.mark.parametrize("game", GAMES)
def test_random_options(game, seed):
    check_contract(random_table(GAMES[game], Chance(seed, game)))
