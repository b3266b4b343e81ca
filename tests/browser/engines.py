"""WebKitGTK and Firefox, through Selenium, with as much of a `Device` as the players and the watcher need.

Selenium is imported late, because `make test` collects this file without having installed it.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

from tests.browser.devices import SIZES

PATIENCE_SECONDS = 60
CENTRE = """(node) => {
  if (!node || node.closest("[aria-disabled='true'], :disabled")) return;
  const { x, y, width, height } = node.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  if (node.contains(document.elementFromPoint(point.x, point.y))) return point;
  node.scrollIntoView({ block: "center" });
}"""
NAMED = """(name) => [...(document.querySelector("dialog:last-of-type") ?? document).querySelectorAll("button, a")]
  .filter((node) => node.checkVisibility())
  .find((node) => (node.getAttribute("aria-label") ?? node.textContent).includes(name))"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. See docs/browsers.md."
    return found


@contextmanager
def webkit(folder):
    """MiniBrowser has no headless mode, so it gets a display of its own."""
    from selenium import webdriver

    # Its toolbar would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; padding: 0; }")
    with _display() as display:
        # With a session bus, it would start the desktop's portals and settings.
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        env = os.environ | own | {"XDG_CONFIG_HOME": str(folder)}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Engine(driver)


@contextmanager
def firefox(_folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox", "firefox-esr")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        # Only a pop-up can be as narrow as a phone.
        first = driver.current_window_handle
        driver.execute_script("open('about:blank', '', 'popup')")
        driver.switch_to.window(wait(lambda: set(driver.window_handles) - {first}, "a pop-up").pop())
        yield Engine(driver)


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


def wait(find, what):
    patience = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < patience, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return found


class Engine:
    """It has a mouse and keys at every size, since neither driver can emulate a touch screen."""

    touch = False

    def __init__(self, driver):
        self.driver = driver
        self.page = Page(driver)

    def open(self, url, size):
        self.size, wanted = size, list(SIZES[size])
        self.driver.get("about:blank")
        spare = self.page.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(wanted[0] + spare[0], wanted[1] + spare[1])
        self.page.wait_for_function("([width, height]) => innerWidth === width && innerHeight === height", arg=wanted)
        self.driver.get(url)

    def reach(self, target):
        """Where to press a locator, or the button or link with that name, once it is ready and in view."""
        is_name = isinstance(target, str)
        find = NAMED if is_name else "(selector) => document.querySelector(selector)"
        return self.page.wait_for_function(f"(it) => ({CENTRE})(({find})(it))", target if is_name else target.selector)

    def press(self, target):
        self.press_at(self.reach(target))

    def press_at(self, point):
        actions = self.page.keyboard.actions()
        actions.w3c_actions.pointer_action.move_to_location(round(point["x"]), round(point["y"])).click()
        actions.perform()


class Page:
    """These methods are named and called as Playwright's are."""

    def __init__(self, driver):
        self._driver = driver
        self.keyboard = Keyboard(driver)

    def evaluate(self, code, arg=None):
        call = f"const value = ({code}); return typeof value === 'function' ? value(arguments[0]) : value"
        return self._driver.execute_script(call, arg)

    def wait_for_function(self, code, arg=None):
        return wait(lambda: self.evaluate(code, arg), arg or code)

    def locator(self, selector):
        return Locator(selector)


@dataclass
class Locator:
    selector: str
    first = property(lambda self: self)


class Keyboard:
    def __init__(self, driver):
        self._driver = driver

    def actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self._driver, duration=0)

    def press(self, key):
        from selenium.webdriver import Keys

        self.type(key.lower() if len(key) == 1 else getattr(Keys, key.removeprefix("Arrow").upper()))

    def type(self, text):
        self.actions().send_keys(text).perform()
