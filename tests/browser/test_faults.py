"""What goes wrong in browser games: sleep, reloads, second tabs, restarts, plain http and odd keyboards."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.devices import COUNT_NOISES, HOME_NETWORK_HOST
from tests.browser.loop.player import LoopPlayer
from tests.browser.players import Player, look, play_out
from tests.browser.serving import Server
from tests.browser.shove.player import ShovePlayer
from tests.browser.stage import Stage
from tests.browser.tables import begin, gather, ranking
from tests.browser.wire import Wire
from tests.server.real_proxies import nginx_before

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

BEAT_MS = 300


class Onlooker(Player):
    def move(self, sight):
        pass


def holding_a_tile(url, ann, bo):
    link = gather(url, "Shove", ann, bo)
    begin(ann, bo)
    bo.press("Draw")
    expect(bo.page.locator(".held .half")).to_have_count(2)
    return link, look(bo)["docks"]


def test_a_reload_keeps_the_seat_and_the_held_tile(url, device):
    ann, bo = device(), device("phone")
    _, before = holding_a_tile(url, ann, bo)
    bo.page.reload()
    bo.await_play()
    assert look(bo)["docks"] == before
    play_out(ShovePlayer(bo))
    assert ranking(ann) == ["Bo1 round", "2Ann0 rounds"]


def test_a_sleeping_phone_reconnects_when_seen_and_sends_no_old_call(url, device):
    ann, bo = device(), device("phone")
    wire = Wire(bo)
    bo.page.clock.install()
    gather(url, "Loop", ann, bo, top=9)
    begin(ann, bo)
    bo.page.clock.pause_at(bo.page.evaluate("Date.now()") / 1000 + 1)
    wire.cut()
    expect(ann.page.locator(".tag", has_text="Bo")).to_contain_text("away")
    bo.page.keyboard.press("Space")
    expect(bo.page.locator(".status")).to_contain_text("Not connected")
    wire.mend()
    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(bo.page.locator(".offline")).to_be_hidden()
    expect(ann.page.locator(".tag", has_text="Bo")).not_to_contain_text("away")
    assert wire.actions == []


def test_a_duplicated_tab_takes_the_seat_and_the_older_one_gives_way(url, device):
    ann, bo = device(), device()
    wire = Wire(bo)
    link, before = holding_a_tile(url, ann, bo)
    older, bo.page = bo.page, bo.new_tab()
    bo.join(link)
    expect(older.get_by_text("open in another tab")).to_be_visible()
    bo.await_play()
    assert look(bo)["docks"] == before
    older.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    play_out(ShovePlayer(bo))
    assert len(ranking(ann)) == 2
    assert [message["type"] for message in wire.sent].count("join") == 1


def test_when_the_host_goes_a_bot_can_stand_in_and_another_starts_the_rematch(url, device):
    ann, bo = device(), device("phone")
    link = gather(url, "Loop", ann, bo)
    begin(ann, bo)
    ann.page.close()
    bo.press("Let a bot play for Ann")
    expect(bo.page.locator(".tag", has_text="Ann")).to_contain_text("bot standing in")
    play_out(LoopPlayer(bo))
    bo.press("Rematch")
    expect(bo.result).to_be_hidden()
    ann.page = ann.new_tab()
    ann.join(link)
    expect(bo.page.locator(".tag", has_text="Ann")).not_to_contain_text("bot")
    expect(ann.control("Loop!")).to_be_visible()


def look_until(device, condition):
    play_out(Onlooker(device), until=condition)


def test_a_frozen_tab_keeps_its_seat(url, device):
    ann, bo = device(), device()
    gather(url, "Loop", ann, bo, top=12, build_ms=120_000)
    begin(ann, bo)
    debugger = bo.context.new_cdp_session(bo.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    flips = len(look(ann)["tiles"])
    look_until(ann, lambda sight: len(sight["tiles"]) > flips + 30)
    ann.page.keyboard.press("Space")
    look_until(ann, lambda sight: sight["building"])
    expect(ann.page.locator(".tag", has_text="Bo")).not_to_contain_text("away")
    debugger.send("Debugger.disable")
    expect(bo.page.locator(".status")).to_have_text("Ann called Loop!")


def test_a_tab_that_was_frozen_has_no_backlog_to_play(url, device):
    bo, stage = device(), Stage(url, "loop", "Ann Bo", top=12, beat_ms=BEAT_MS).start()
    bo.page.add_init_script(COUNT_NOISES)
    stage.show(bo, "Bo")
    bo.page.keyboard.press("Shift")  # Sound waits for a press.
    # From here the page's clock moves only when it is told to, however slowly the machine draws the backlog.
    bo.page.evaluate("() => { window.heldAt = performance.now(); performance.now = () => heldAt; }")
    while bo.page.evaluate("made.sounds") < 3:
        stage.run(BEAT_MS)
        look_until(bo, lambda sight: len(sight["tiles"]) == stage.view.flips)
    screen = stage.screens["Bo"]
    socket, screen.socket, heard = screen.socket, None, len(screen.messages)
    stage.run(30 * BEAT_MS)
    before = bo.page.evaluate("(ms) => { heldAt += ms; return made; }", 30 * BEAT_MS)
    for message in screen.messages[heard:]:
        socket.send(json.dumps(message))
    look_until(bo, lambda sight: len(sight["tiles"]) == stage.view.flips)
    after = bo.page.evaluate("made")
    # Thirty flips went by. Only those of the last moment may be heard and seen.
    assert 0 < after["sounds"] - before["sounds"] < 12
    assert after["animations"] - before["animations"] < 24


def test_after_a_kill_the_browsers_come_back_by_themselves(tmp_path, device):
    server = Server(tmp_path, count_in=1500)
    ann, bo = device(), device("phone")
    try:
        _, before = holding_a_tile(server.url, ann, bo)
        server.kill()
        expect(bo.page.locator(".offline")).to_be_visible()
        server = Server(tmp_path, count_in=1500, port=server.port)
        expect(bo.page.locator(".count")).to_be_visible()
        bo.await_play()
        assert look(bo)["docks"] == before
        play_out(ShovePlayer(ann), ShovePlayer(bo))
        assert ranking(ann) == ranking(bo)
    finally:
        for each in (ann, bo):
            each.page.close()
            each.errors = [error for error in each.errors if "WebSocket connection" not in error]
        server.stop()


@pytest.mark.skipif(os.name == "nt", reason="There is no SIGSTOP.")
def test_a_server_that_slept_says_so(tmp_path, device):
    server = Server(tmp_path)
    ann, bo = device(), device("phone")
    curtain = ann.page.locator(".curtain")
    try:
        gather(server.url, "Shove", ann, bo)
        begin(ann, bo)
        server.process.send_signal(signal.SIGSTOP)
        bo.page.close()
        ann.press("Draw")
        expect(ann.page.locator(".offline")).to_contain_text("Connection lost")
        server.process.send_signal(signal.SIGCONT)
        expect(curtain).to_contain_text("was asleep")
    finally:
        ann.page.close()
        ann.errors = [error for error in ann.errors if "WebSocket" not in error]
        server.kill()


def test_plain_http_on_a_home_network(url, device):
    ann, bo = device(), device("phone")
    link = gather(url.replace("127.0.0.1", HOME_NETWORK_HOST), "Loop", ann, bo)
    assert ann.page.evaluate("[crypto.randomUUID, navigator.clipboard, navigator.wakeLock]") == [None] * 3
    assert HOME_NETWORK_HOST in link
    ann.press("Copy link")
    expect(ann.page.locator(".bubble")).to_have_text("Copied")
    begin(ann, bo)
    play_out(LoopPlayer(ann, keyboard=True), LoopPlayer(bo))
    assert ranking(ann) == ranking(bo)


@pytest.mark.deploy
def test_under_a_path_prefix_behind_nginx(url, device, tmp_path):
    ann, bo = device(ignore_https_errors=True), device("phone", ignore_https_errors=True)
    with nginx_before(url, tmp_path) as front:
        link = gather(front.rstrip("/"), "Shove", ann, bo)
        assert link.startswith(front) and front.endswith("/quickbones/")
        assert ann.page.evaluate("fetch(`api/qr?url=${encodeURIComponent(location.href)}`).then(({ ok }) => ok)")
        begin(ann, bo)
        play_out(ShovePlayer(ann), ShovePlayer(bo))
        assert ranking(ann) == ranking(bo)
        bo.press("Review")
        expect(bo.page.locator(".figures")).to_be_visible()
        for each in (ann, bo):
            each.page.close()


def test_a_fast_double_tap_is_two_inputs_and_no_zoom(url, device):
    ann, bo = device("phone"), device()
    wire = Wire(ann)
    gather(url, "Shove", ann, bo)
    begin(ann, bo)
    box = look(ann)["docks"][0]["box"]
    gesture = {"x": box["x"], "y": box["y"], "tapCount": 2, "gestureSourceType": "touch"}
    ann.context.new_cdp_session(ann.page).send("Input.synthesizeTapGesture", gesture)
    expect(ann.page.locator(".held .half")).to_have_count(2)
    expect(ann.page.locator(".box.pending")).to_have_count(0)
    assert wire.actions == ["draw", "draw"]
    assert ann.page.evaluate("visualViewport.scale") == 1


def test_a_held_key_is_one_input_and_typing_in_a_dialog_is_none(url, device):
    ann, bo = device(), device()
    wire = Wire(ann)
    link = ann.host(url, "Shove")
    ann.page.get_by_label("Your name").press_sequentially("g t f")
    bo.join(link)
    expect(bo.page.locator(".faces")).to_contain_text("g t f")
    begin(ann, bo)
    ann.press("Settings")
    ann.page.get_by_label("Music on the beat").press("Space")
    ann.page.keyboard.press("Escape")
    ann.press("Sound")
    for _ in range(5):
        ann.page.keyboard.down("Space")
    ann.page.keyboard.up("Space")
    expect(ann.page.locator(".held .half")).to_have_count(2)
    assert wire.actions == ["draw"]


class Layout:
    """Presses the key that has a character printed on it, on a keyboard that is not American."""

    def __init__(self, device, places, digit_row):
        self._keyboard = device.context.new_cdp_session(device.page)
        self._places, self._digit_row = places, digit_row

    def press(self, name):
        if name.isdigit():
            code, key = f"Digit{name}", self._digit_row[int(name)]
        else:
            code, key = self._places.get(name) or (f"Key{name.upper()}" if len(name) == 1 else name, name)
        for kind in ("rawKeyDown", "keyUp"):
            self._keyboard.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})

    def type(self, text):
        for character in text:
            self.press("Space" if character == " " else character)


def places(printed, american):
    return {letter: (f"Key{place.upper()}", letter) for letter, place in zip(printed, american, strict=True)}


LAYOUTS = {
    "azerty": (places("aqzw", "qawz"), "à&é\"'(-è_ç"),
    "dvorak": (places("ghfjdktyrue", "ujychvktofd"), "0123456789"),
    "russian": (
        {us: (f"Key{us.upper()}", ru) for us, ru in zip("ghfjdktyrue", "праовленкгу", strict=True)},
        "0123456789",
    ),
}


@pytest.mark.parametrize(
    ("layout", "kind", "game"), [("azerty", LoopPlayer, "Loop"), *((each, ShovePlayer, "Shove") for each in LAYOUTS)]
)
def test_another_keyboard_layout_is_the_same_game(url, device, layout, kind, game):
    ann, bo = device(), device()
    gather(url.replace("127.0.0.1", HOME_NETWORK_HOST), game, ann, bo)
    begin(ann, bo)
    player = kind(ann, keyboard=True)
    player.keys = Layout(ann, *LAYOUTS[layout])
    play_out(player)
    expect(ann.result.get_by_role("heading")).to_have_text("You win!")
