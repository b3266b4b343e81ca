"""Two calls at once."""

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import is_loop
from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.tables import ANN_WAS_FIRST, begin, gather, ranking
from tests.browser.wire import Wire


@pytest.mark.real_time
@pytest.mark.sweep
def test_two_claims_on_the_last_loop(url, device):
    ann, bo = device("laptop"), device("laptop")
    wire = Wire(bo)
    gather(url, "Loop", ann, bo)
    begin(ann, bo)
    empty = ann.page.get_by_text("No more to come")
    play_out(LoopPlayer(ann), until=lambda s: is_loop(t["pair"] for t in s["tiles"]) and empty.count())
    expect(bo.page.get_by_text("No more to come")).to_be_attached()
    wire.hold()
    ann.page.keyboard.press("Space")
    expect(ann.page.locator(".board.building")).to_be_visible()
    bo.page.keyboard.press("Space")
    wire.release()
    expect(bo.page.locator(".status")).to_contain_text(ANN_WAS_FIRST)
    play_out(LoopPlayer(ann))
    assert ranking(ann) == ranking(bo) == ["Ann15 tiles", "2Bo0 tiles"]
