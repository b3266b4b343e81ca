"""Every preset and every role, played to a result."""

import re

import pytest

from quickbones.games import GAMES
from tests.browser.players import play_out
from tests.browser.tables import PLAYERS, QUICK, ranking

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

PRESETS = {f"{game.name}-{preset.name}": (game, preset) for game in GAMES.values() for preset in game.setup.presets}


@pytest.mark.parametrize("name", PRESETS)
def test_a_phone_plays_the_preset_against_bots(url, device, clients, name):
    game, preset = PRESETS[name]
    phone = device("phone")
    link = phone.host(url, game.title)
    phone.add("Add a bot", preset.seats - 1 + (preset.name == "judge"), level="hard")
    phone.choose(preset.name)
    phone.set_options(**{name: value for name, value in QUICK[game.title].items() if name not in preset.settings})
    phone.start()
    play_out(PLAYERS[game.title](phone))
    witness = clients.join(link, "Witness", role="watch").room
    match, scores = witness["match"], witness["match"]["outcome"]["scores"]
    assert {name: match["options"][name] for name in preset.settings} == preset.settings
    assert len(scores) == preset.seats and max(scores) > 0
    for chair, player in enumerate(match["players"][: preset.seats] if preset.seats > 1 else []):
        name = "You" if player["member"] else player["name"]
        [row] = [row for row in ranking(phone) if re.match(rf"\d*{name}", row)]
        assert re.search(rf"(?<!\d){scores[chair]} \w+$", row)
        assert row.startswith(name) == (chair in match["outcome"]["winners"])
