"""The static site in WebKitGTK and Firefox."""

import pytest

from tests.browser.players import play_out
from tests.browser.site.steps import IS_KEPT
from tests.browser.tables import PLAYERS
from tests.browser.test_engines import HAS, SETTINGS, ask, engine, text  # noqa: F401

BORROW_THE_SOCKET = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "text") window.socket = { send: (text) => post.call(this, { ...message, text }) };
    post.call(this, message);
  };
}"""


@pytest.mark.real_time
def test_both_games_play_with_the_server_stopped_and_survive_a_reload(host, engine):  # noqa: F811
    engine.open(host.url, "phone")
    engine.page.wait_for_function(f"() => Boolean(({IS_KEPT})())")
    host.stop()
    for game in ("Loop", "Shove"):
        engine.open(host.url, "phone")
        engine.page.wait_for_function(HAS, arg=".home")
        engine.page.evaluate(BORROW_THE_SOCKET)
        engine.page.evaluate("(hash) => { location.hash = hash }", f"#/new/{game.lower()}/friends")
        engine.page.wait_for_function(HAS, arg=".lobby")
        ask(engine, "configure", settings=SETTINGS[game])
        engine.press("Add a bot")
        engine.press(f"Start {game}")
        engine.page.wait_for_function(HAS, arg=".board")
        # Firefox's driver reloads as Shift and Reload does, which passes over the service worker.
        engine.page.evaluate("() => { window.isOld = true; setTimeout(() => location.reload()) }")
        engine.page.wait_for_function("() => !window.isOld")
        engine.page.wait_for_function(HAS, arg=".board")
        play_out(PLAYERS[game](engine))
        engine.press("Review")
        engine.page.wait_for_function(HAS, arg=".figures")
        assert "easy bot" in text(engine, ".figures")


@pytest.mark.real_time
def test_a_page_that_is_left_in_mid_game_does_not_hold_up_the_next(host, engine):  # noqa: F811
    """WebKit freezes the first page for Back, and a save that it froze too would keep the database for ever."""
    engine.open(f"{host.url}#/new/loop/friends", "phone")
    engine.press("Add a bot")
    engine.press("Start Loop")
    for _ in range(3):
        engine.page.wait_for_function(HAS, arg=".board")
        engine.open(engine.page.evaluate("location.href"), "phone")
    engine.page.wait_for_function(HAS, arg=".board")
