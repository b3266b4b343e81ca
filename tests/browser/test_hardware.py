"""What TVs and phones need: a press before sound, a screen that stays on, and room for a notch.

Safari's ways are imitated here from WebKit's source. test_engines.py asks real browsers to stay awake.
"""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import HOME_NETWORK_HOST
from tests.browser.stage import Stage
from tests.browser.watch import Watch, contrast

pytestmark = pytest.mark.sweep

NEEDS_A_PRESS = """{
  // Playwright's own scripts count as presses, so Chromium's rule has to be put back.
  let wasPressed = false;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (wasPressed = true), true);
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.speaker = this; if (!wasPressed) this.suspend(); }
    async resume() { if (wasPressed) await super.resume(); }
  };
}"""
SAFARI_WAKE_LOCK = """if (navigator.wakeLock) {
  let wasAskedInTap = false;
  window.locks = [];
  navigator.wakeLock.request = async () => {
    wasAskedInTap ||= ["touchend", "click"].includes(window.event?.type);
    if (!wasAskedInTap) throw new DOMException("", "NotAllowedError");
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
}"""
NOTCH = 47
SIDEMOST = """() => {
  const boxes = [...document.querySelectorAll("main :is(button, a, input, h1, h2, .tile)")]
    .filter((node) => node.checkVisibility() && !node.closest(".demo, [inert]"))
    .map((node) => node.getBoundingClientRect());
  return Math.min(...boxes.flatMap(({ left, right }) => [left, innerWidth - right]));
}"""


def unpressed(device):
    device.page.add_init_script(NEEDS_A_PRESS)
    return device.page.locator(".sound-prompt")


@pytest.mark.parametrize("press", ["remote", "mouse"])
def test_a_tv_asks_for_a_press_until_it_can_make_sound(url, device, press):
    tv, stage = device("tv"), Stage(url, "loop", "Ann Bo")
    prompt = unpressed(tv)
    stage.show(tv, "tv")
    expect(prompt).to_be_visible()
    stage.start()
    expect(prompt).to_be_visible()
    expect(prompt).to_have_text("Click or press OK for sound")
    box, board = prompt.bounding_box(), tv.page.locator(".board").bounding_box()
    assert box["y"] + box["height"] <= board["y"]
    tv.page.keyboard.press("Enter") if press == "remote" else tv.page.mouse.click(900, 500)
    expect(prompt).to_be_hidden()
    assert tv.page.evaluate("speaker.state") == "running"
    assert tv.page.locator(".board").bounding_box() == board
    tv.page.evaluate("speaker.suspend()")
    expect(prompt).to_be_visible()


@pytest.mark.real_time
def test_a_phone_asks_only_while_it_is_the_one_to_make_sound(url, device):
    phone, stage = device("small"), Stage(url, "shove", "Ann Bo").start()
    prompt = unpressed(phone)
    stage.show(phone)
    expect(prompt).to_be_visible()
    assert Watch(phone, layers=".top-bar").faults() == []
    stage.join(role="tv")
    stage.run(1000)
    expect(prompt).to_be_hidden()


def test_an_iphones_mute_switch_is_overruled_only_while_sound_shows_as_on(url, device):
    phone = device("phone")
    phone.page.add_init_script("navigator.audioSession = { type: 'auto' }")
    Stage(url, "shove", "Ann Bo").start().show(phone)
    phone.press("Draw")
    phone.page.wait_for_function("() => navigator.audioSession.type === 'playback'")
    phone.press("Sound")
    phone.page.wait_for_function("() => navigator.audioSession.type === 'ambient'")


def test_mute_puts_the_sound_to_sleep(url, device):
    phone = device("phone")
    unpressed(phone)
    Stage(url, "shove", "Ann Bo").start().show(phone).press("Draw")
    for state in ("running", "suspended", "running"):
        phone.page.wait_for_function("(state) => window.speaker?.state === state", arg=state)
        phone.press("Sound")


def test_a_home_screen_app_on_ios_plays_the_video_though_it_has_a_wake_lock(url, device):
    phone = device("phone")
    phone.page.add_init_script("navigator.standalone = true")
    Stage(url, "shove", "Ann Bo").show(phone)
    phone.page.wait_for_function("() => navigator.wakeLock && document.querySelector('video')?.paused === false")


def test_a_wake_lock_that_was_refused_is_asked_for_in_the_next_tap(url, device):
    phone = device("phone")
    phone.page.add_init_script(SAFARI_WAKE_LOCK)
    Stage(url, "shove", "Ann Bo").start().show(phone)
    assert phone.page.evaluate("locks") == []
    phone.press("Sound")
    phone.press("Sound")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [False]
    phone.page.evaluate("location.hash = '#/'")
    phone.page.wait_for_function("() => locks[0].released")


def test_over_plain_http_a_video_plays_for_as_long_as_the_page_is_at_a_table(url, device):
    tv = device("tv")
    Stage(url.replace("127.0.0.1", HOME_NETWORK_HOST), "loop", "Ann Bo").show(tv, "tv")
    tv.page.wait_for_function("() => document.querySelector('video')?.videoWidth > 0")
    expect(tv.page.locator("video")).to_have_js_property("paused", False)
    expect(tv.page.locator("video")).to_be_in_viewport(ratio=1)
    tv.page.evaluate("location.hash = '#/'")
    expect(tv.page.locator("video")).to_have_js_property("paused", True)


@pytest.mark.parametrize("game", ["loop", "shove"])
def test_nothing_lies_under_the_notch_and_the_board_cannot_be_zoomed(url, device, game):
    phone, stage = device("sideways"), Stage(url, game, "Ann Bo")
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    phone.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    stage.show(phone)
    assert phone.page.evaluate(SIDEMOST) >= NOTCH
    stage.start()
    assert phone.page.evaluate(SIDEMOST) >= NOTCH
    expect(phone.page.locator(".board")).to_have_css("touch-action", "none")
    stage.finish()
    assert phone.page.evaluate(SIDEMOST) >= NOTCH


def test_in_forced_colours_a_button_has_an_edge(url, device):
    laptop = device(forced_colors="active")
    laptop.page.goto(url)
    for name in ("Play Shove", "Play with friends", "Settings"):
        picture = Image.open(BytesIO(laptop.control(name).screenshot())).convert("RGB")
        top = [picture.getpixel((picture.width // 2, y)) for y in range(6)]
        assert max(contrast(top[-1], each) for each in top) >= 3, name
