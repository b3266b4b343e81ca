"""Every preset and every role, played to a result."""

import pytest

from quickbones.games import GAMES
from tests.browser.players import play_out
from tests.browser.tables import PLAYERS, QUICK, ranking

pytestmark = pytest.mark.sweep

PRESETS = {f"{game.name}-{preset.name}": (game, preset) for game in GAMES.values() for preset in game.setup.presets}


@pytest.mark.parametrize("name", PRESETS)
def test_a_phone_plays_the_preset_against_bots(url, device, name):
    game, preset = PRESETS[name]
    phone = device("phone")
    phone.host(url, game.title)
    phone.add("Add a bot", preset.seats - 1 + (preset.name == "judge"), level="hard")
    phone.choose(preset.name)
    phone.set_options(**{name: value for name, value in QUICK[game.title].items() if name not in preset.settings})
    phone.start()
    play_out(PLAYERS[game.title](phone))
    assert len(ranking(phone)) == (preset.seats if preset.seats > 1 else 0)
