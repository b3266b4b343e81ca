"""What a player comes back to, on the static site."""

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.site.steps import arrive

pytestmark = [pytest.mark.site, pytest.mark.real_time]

NOTE_REQUESTS = """() => {
  const post = Worker.prototype.postMessage;
  window.requests = [];
  Worker.prototype.postMessage = function (message) {
    requests.push(message.text ?? "");
    post.call(this, message);
  };
}"""


def test_a_first_try_outlasts_a_reload_offline_and_play_seats_the_chosen_rung(host, device):
    phone = device("phone")
    arrive(phone, host)
    host.stop()
    phone.press("Daily deal")
    phone.await_play()
    play_out(LoopPlayer(phone), until=lambda sight: sight["tiles"])
    phone.page.go_back()
    phone.page.reload()
    phone.press("Carry on")
    expect(phone.page.locator(".board")).to_be_visible(timeout=60_000)
    phone.await_play()
    play_out(LoopPlayer(phone))
    expect(phone.result).to_contain_text(" par")
    phone.press("Leave")
    phone.press(" s today")
    expect(phone.page.get_by_role("listitem").filter(has_text="Double")).to_contain_text(" s")
    phone.page.evaluate(NOTE_REQUESTS)
    phone.press("Bot 2, easy")
    expect(phone.page.locator(".board")).to_contain_text("easy bot")
    assert any('"bot":"easy+1"' in text for text in phone.page.evaluate("requests"))
