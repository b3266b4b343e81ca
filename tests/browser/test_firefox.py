"""One whole game of each in Firefox, through Selenium."""

import shutil

import pytest

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import QUICK

pytestmark = pytest.mark.firefox

WATCH_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


class Firefox:
    """As much of a Device as the players need."""

    def __init__(self):
        # Imported here, because only `make firefox` needs Selenium installed.
        from selenium import webdriver

        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
        self.driver.implicitly_wait(20)
        self.driver.set_window_size(1280, 900)
        self._actions = lambda: webdriver.ActionChains(self.driver, duration=0)
        self._keys = {"Space": " ", "ArrowLeft": webdriver.Keys.LEFT}
        self.page = self.keyboard = self

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, text):
        ready = f"//*[self::button or self::summary][contains(., '{text}')][not(@aria-disabled)]"
        self.driver.find_element("xpath", ready).click()

    def evaluate(self, function):
        return self.driver.execute_script(f"return ({function})()")

    def press_at(self, point):
        actions = self._actions()
        actions.w3c_actions.pointer_action.move_to_location(round(point["x"]), round(point["y"])).click()
        actions.perform()

    def press(self, key):
        self.type(self._keys[key])

    def type(self, text):
        self._actions().send_keys(text).perform()


@pytest.fixture
def firefox():
    browser = Firefox()
    yield browser
    browser.driver.quit()


@pytest.mark.parametrize(("game", "kind"), [("Loop", LoopPlayer), ("Shove", ShovePlayer)])
def test_a_whole_game_by_mouse_and_keys(url, firefox, game, kind):
    firefox.driver.get(f"{url}#/new/{game.lower()}/friends")
    firefox.driver.execute_script(WATCH_ERRORS)
    firefox.click("Add a bot")
    firefox.click("More options")
    name = {"Loop": "beat_ms", "Shove": "reach_ms"}[game]
    field = firefox.find(f'input[id^="option-{name}-"]')
    field.send_keys("\b" * 4, str(QUICK[game][name] / 1000), "\t")
    firefox.click(f"Start {game}")
    firefox.find(".board .tag")
    play_out(kind(firefox), kind(firefox, keyboard=True))
    assert firefox.find(".result h2").text == "You win!"
    assert firefox.find(".ranking strong").text.endswith("tiles" if game == "Loop" else "4 rounds")
    assert firefox.evaluate("() => errors") == []
