"""The static site speaks the browser's language, with no network too."""

import pytest
from playwright.sync_api import expect

from scripts.client.languages import PSEUDO
from tests.browser.languages import english_seen, found_by_english, said_in
from tests.browser.site.steps import arrive

pytestmark = pytest.mark.site

HAS_LANGUAGE = """async (tag) => {
  const { build } = await (await fetch("build.json")).json();
  while (!(await caches.match(`${build}/web/languages/${tag}.js`))) await new Promise(requestAnimationFrame);
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_one_language_is_kept_for_play_offline_and_no_english_is_left(host, device):
    phone = device("small", locale=PSEUDO)
    arrive(phone, host)
    phone.page.evaluate(HAS_LANGUAGE, PSEUDO)
    assert english_seen(phone) == []
    assert {path.rpartition("/")[2] for path in host.asked if "/languages/" in path} == {f"{PSEUDO}.js"}
    host.stop()
    phone.page.reload()
    with found_by_english(PSEUDO):
        phone.press("Play Shove")
    expect(phone.page.locator(".board")).to_be_visible(timeout=60_000)
    phone.await_play()
    phone.page.evaluate(HIDE)
    expect(phone.page.locator(".curtain")).to_contain_text(said_in(PSEUDO, "This page was hidden. Nothing is lost."))
    assert english_seen(phone) == []
