"""Chromium, dressed as the screens that people play on. All of it is emulation."""

import re
import shutil
import time

from playwright.sync_api import expect

from scripts.client.languages import PSEUDO
from tests.browser.players import script

SIZES = {
    "small": (360, 640),
    "phone": (390, 844),
    "small-sideways": (640, 360),
    "sideways": (844, 390),
    "tablet": (1024, 768),
    "laptop": (1440, 900),
    "tv": (1920, 1080),
}
TOUCH = {"small", "phone", "small-sideways", "sideways", "tablet"}
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first has no windows to draw, and takes a third less processor time."""
HOME_NETWORK_HOST = "games.home.test"
"""Mapped to loopback. Unlike localhost it is no secure context, just as a home network's plain http is not."""
COUNT_NOISES = """
window.made = { sounds: 0, animations: 0 };
for (const [type, method, what] of [[OscillatorNode, "start", "sounds"], [Element, "animate", "animations"]]) {
  const real = type.prototype[method];
  type.prototype[method] = function (...all) { made[what]++; return real.apply(this, all); };
}
"""
REACH = """async (node) => {
  if (node.closest(".board")) return;
  const { x, y, width, height } = node.getBoundingClientRect();
  const isClear = [y + 1, y + height - 1].every((y) => node.contains(document.elementFromPoint(x + width / 2, y)));
  if (!isClear) {
    node.scrollIntoView({ block: "center" });
    dispatchEvent(new WheelEvent("wheel"));
  }
  do await new Promise(requestAnimationFrame);
  while (node.hasAttribute("aria-disabled"));
}"""
"""It scrolls as a wheel does, or the page would take a control that came under the last tap for a double tap's."""

expect.set_options(timeout=20_000)


def launch(playwright):
    flags = [f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1", "--no-proxy-server", "--mute-audio"]
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    return playwright.chromium.launch(executable_path=found, args=flags)


class Device:
    """A browser of its own, with the steps that a person takes in it."""

    def __init__(self, browser, size="laptop", locale="en-US", **options):
        width, height = SIZES[size]
        self.size = size
        self.locale = locale
        options["locale"] = locale
        self.touch = size in TOUCH
        viewport = {"width": width, "height": height}
        self.context = browser.new_context(viewport=viewport, has_touch=self.touch, is_mobile=self.touch, **options)
        self.context.set_default_timeout(20_000)
        if locale == PSEUDO:
            self.context.add_init_script(f"{script('english.js')}()")
        self.errors = []
        self.stage = None
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        return page

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), SIZES.get(size, size), strict=True)))

    def turn(self):
        """A quarter turn of a phone or a tablet."""
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})

    def press(self, target, **how):
        """A tap or a click on a locator, or on the button or link with that name."""
        control = self.control(target) if isinstance(target, str) else target
        control.evaluate(REACH)
        (control.tap if self.touch else control.click)(**how)

    def pick(self, *names):
        """From "More" between games, or from "Menu" in one, and then onward in the dialogs that open."""
        self.press(self.page.locator(".top-bar button:has([data-icon=more], [data-icon=menu])"))
        for name in names:
            self.confirm(name)

    def close_dialogs(self):
        while self.page.locator("dialog").count():
            self.page.keyboard.press("Escape")

    def control(self, name):
        """In the top dialog, if one is open."""
        page = self.page.locator("dialog:last-of-type, #app:not(:has(dialog)), body > .trouble")
        name = re.compile(re.escape(name))
        return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first

    def press_at(self, point):
        """With no waiting for the page to hold still, as in a race."""
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(point["x"], point["y"])

    def double_tap(self, target, gap_ms=120):
        """The second tap comes down on the same spot, whatever is there by then.

        Both carry their own times, so a busy machine cannot stretch them into two separate taps.
        """
        if isinstance(target, str):
            target = self.control(target)
        target.evaluate(REACH)
        target.click(trial=True)
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session, first = self.context.new_cdp_session(self.page), time.time()
        for at, wait in ((first, gap_ms), (first + gap_ms / 1000, 0)):
            for is_down in (True, False):
                if self.touch:
                    touch = {"type": "touchStart" if is_down else "touchEnd", "touchPoints": [point] * is_down}
                    session.send("Input.dispatchTouchEvent", touch | {"timestamp": at})
                else:
                    mouse = {"type": "mousePressed" if is_down else "mouseReleased", "button": "left", "clickCount": 1}
                    session.send("Input.dispatchMouseEvent", mouse | point | {"timestamp": at})
            self.page.wait_for_timeout(wait)

    def confirm(self, name):
        dialog = self.page.get_by_role("dialog")
        self.press(dialog.get_by_role("button", name=name, exact=True).or_(dialog.get_by_role("link", name=name)))

    def host(self, url, game, name=None):
        self.page.goto(url)
        self.press(self.page.get_by_role("region", name=game).get_by_role("link", name="Play with friends"))
        if name:
            self.rename(name)
        return self.page.locator(".invite .url").inner_text()

    def join(self, link, name=None):
        self.page.goto(link)
        expect(self.page.locator(".lobby, .tv-page, .match")).to_be_visible()
        if name:
            self.rename(name)

    def rename(self, name, nth=0):
        field = self.page.get_by_label("Your name").nth(nth)
        field.fill(name)
        field.press("Enter")
        expect(field).to_have_value(name)

    def open_set_up(self):
        self.press(self.page.locator(".choices button").first)

    def choose(self, preset):
        self.open_set_up()
        card = self.page.locator(f".preset[name={preset}]")
        expect(self.page.locator(".preset").first).to_be_visible()
        if not card.count():
            self.press(self.page.get_by_text("Other ways to play"))
        self.press(card)
        expect(card).to_have_attribute("aria-pressed", "true")
        self.close_dialogs()

    def set_options(self, **options):
        """Through the lobby's own fields. Times are in seconds there."""
        self.open_set_up()
        self.press(self.page.get_by_text("More options"))
        for name, value in options.items():
            field = self.page.locator(f".options [name={name}]")
            if value is True:
                self.press(field)
            elif isinstance(value, str):
                field.select_option(value)
            else:
                field.fill(str(value / 1000 if name.endswith("_ms") else value))
                field.blur()
        self.close_dialogs()

    def add(self, what, count=1, level=None):
        self.pick("People")
        rows = self.page.locator(".seats li")
        for _ in range(count):
            before = rows.count()
            self.confirm(what)
            expect(rows).to_have_count(before + 1)
            if level:
                self.press(rows.last.get_by_role("button"))
                self.page.get_by_role("dialog").get_by_role("combobox").first.select_option(level)
                self.confirm("Done")
        self.close_dialogs()

    def start(self):
        self.press(self.page.locator(".host-steps .start"))
        self.await_play()

    def await_play(self):
        self.page.wait_for_function("() => document.querySelector('.board .score:not(:empty), .board .wins i')")
        expect(self.page.locator(".curtain")).to_be_hidden()

    @property
    def result(self):
        return self.page.get_by_role("region", name="Result")

    def heard(self):
        """What a screen reader has been told, oldest first."""
        return self.page.locator("#announcer p").all_text_contents()
