"""The lobby's advice, held against simulation."""

from itertools import islice

import pytest

from quickbones import simulate
from quickbones.games import GAMES
from scripts.findings.fit_advice import random_setups


def advice(game: str, settings, seats: int = 2):
    return list(GAMES[game].setup.advice(GAMES[game].configure(settings, seats)))


def warning(settings, seats: int):
    return next((each for each in advice("shove", settings, seats) if "run out" in each.text), None)


def dry_rate(settings, seats: int, games: int, seed: int) -> float:
    one_deal = settings | {"wins": 1, "dry_limit": 1}
    return simulate("shove", ["medium"] * seats, one_deal, games=games, seed=seed).metrics["dry_rate"].mean


@pytest.mark.parametrize(("game", "preset"), [(g.name, p) for g in GAMES.values() for p in g.setup.presets])
def test_a_preset_gets_one_quiet_line_at_most(game, preset):
    assert [each.settings for each in advice(game, preset.settings, preset.seats)] in ([], [{}])


@pytest.mark.parametrize(
    ("settings", "seats", "suggested"),
    [
        ({"top": 6}, 2, {"goal": 3}),
        ({}, 3, {"sets": 2}),
        ({}, 4, {"sets": 2}),
        ({"relay": True}, 4, {"sets": 2}),
        ({}, 8, {"sets": 4, "goal": 4}),
    ],
)
def test_suggestions(settings, seats, suggested):
    assert warning(settings, seats).settings == suggested


def test_dry_rounds_that_count_need_no_warning():
    assert warning({"goal": 9}, 2) and not warning({"goal": 9, "dry": "longest"}, 2)


def test_taking_the_advice_ends_the_warning():
    for options in islice(random_setups("cures"), 500):
        for settings in (options.settings(), options.settings() | {"goal@1": 9, "goal@2": 8}):
            if warned := warning(settings, options.seats):
                assert not warning(settings | warned.settings, options.seats)


@pytest.mark.sweep
def test_warnings_and_cures_hold_on_set_ups_that_the_formula_was_not_fitted_to():
    rates = {"quiet": [], "often": [], "nearly always": [], "cured": []}
    for seed, options in enumerate(islice(random_setups("check"), 90)):
        settings, seats = options.settings(), options.seats
        warned = warning(settings, seats)
        band = "quiet" if not warned else "often" if "often" in warned.text else "nearly always"
        rates[band].append(dry_rate(settings, seats, 6, seed))
        if warned:
            rates["cured"].append(dry_rate(settings | warned.settings, seats, 4, seed))
    means = {band: sum(each) / len(each) for band, each in rates.items()}
    assert means["quiet"] < 0.2 and 0.45 < means["often"] < 0.85 < means["nearly always"] and means["cured"] < 0.4
    assert sum(rate > 0.8 for rate in rates["quiet"]) < 0.06 * len(rates["quiet"])
