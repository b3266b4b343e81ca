"""What version 1 saved still opens."""

import json
import shutil
from pathlib import Path

import pytest

from quickbones.games import GAMES
from quickbones.table.record import read_record, replay

FIXTURES = Path(__file__).parents[1] / "released" / "data" / "bc7573e"
FACTS = json.loads((FIXTURES / "v1.json").read_bytes())


@pytest.fixture
def old_club(club):
    club.data.mkdir()
    shutil.copy(FIXTURES / "v1.db", club.data / "quickbones.db")


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_record_replays(game):
    match, _ = replay(read_record((FIXTURES / f"v1-{game}.json").read_bytes()), GAMES)
    assert list(match.outcome.scores) in FACTS["finished"].values()


@pytest.mark.usefixtures("old_club")
async def test_replay_links_work(club):
    for match, scores in FACTS["finished"].items():
        assert (await club.fetch(f"/api/matches/{match}/replay")).json["outcome"]["scores"] == scores


@pytest.mark.usefixtures("old_club")
@pytest.mark.parametrize("table", FACTS["tables"], ids=lambda table: table["code"])
async def test_a_table_is_as_it_was_left_and_can_be_played_on(club, table):
    ann = await club.enter("join", code=table["code"], token=table["token"])
    assert (ann.member, ann.names, ann.room["settings"]) == (1, table["names"], table["settings"])
    assert (ann.match and ann.frame["at"]) == table["at"]
    if ann.match:
        await ann.play(0)
        assert ann.match["outcome"]
