"""What a player comes back to, in the gallery."""

from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from functools import reduce
from itertools import pairwise

from numpy import base_repr

from tests.browser.ending_scenes import TIGHT, lopsided
from tests.browser.scenes import Scenes
from tests.browser.stage import Stage

SCENES = Scenes()
SIZES = (*TIGHT, "laptop")
STORE = """(entries) => {
    for (const [key, value] of Object.entries(entries))
        localStorage.setItem(`quickbones.${key}`, JSON.stringify(value));
}"""


def day(ago=0):
    return (datetime.now() - timedelta(days=ago)).date().isoformat()


def store(device, url, entries):
    device.page.goto(f"{url}healthz")
    device.page.evaluate(STORE, entries)


def regular():
    """The storage of someone who has played for some weeks."""
    times = {0: 52_300, 1: 43_900, 2: None, 3: 118_000, 4: 64_000, 6: 71_000}
    reactions = {"1": 900, "3": 2100, "4": 3300, "5": 4200}
    return {
        "daily": {
            day(ago): {"match": f"d{ago}", "at": 1, "code": None, "ms": ms, "par": 58_000, "isLate": ago == 6}
            for ago, ms in times.items()
        },
        "loop.ladder": {"beaten": "medium", "next": "medium+1", "losses": 0},
        "shove.ladder": {"beaten": "medium+2", "next": "medium+3", "losses": 0},
        "counted": [
            {
                "id": f"m{n}",
                "game": "loop",
                "at": 99 - n,
                "reactions": reactions | {"3": 2100 + 60 * n, "5": 4200 - 30 * n},
            }
            for n in range(20)
        ],
    }


def daily_stage(url):
    return Stage(url, "loop", mode="daily", preset="solo")


@SCENES.add("home of a regular", (*SIZES, "phone"))
def _(device, studio):
    store(device, studio.url, regular())
    device.page.goto(studio.url)
    device.control("Daily deal").wait_for()


@SCENES.add("page of a newcomer", SIZES)
def _(device, studio):
    device.page.goto(f"{studio.url}#/me")
    device.control("Save a file").wait_for()


@SCENES.add("page of a regular", SIZES)
def _(device, studio):
    store(device, studio.url, regular())
    device.page.goto(f"{studio.url}#/me")
    device.control("Save a file").wait_for()


@SCENES.add("file refused", ("small",))
def _(device, studio):
    store(device, studio.url, regular())
    device.page.goto(f"{studio.url}#/me")
    device.page.locator("[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"Hello"})
    device.page.get_by_text("Nothing has changed").wait_for()


@SCENES.add("first try", SIZES)
def _(device, studio):
    daily_stage(studio.url).start().finish().show(device).control("Share").wait_for()


@SCENES.add("a rung up", SIZES)
def _(device, studio):
    lopsided(Stage(studio.url, "loop", mode="bot")).show(device).control("Next bot").wait_for()


@SCENES.add("past days", ("small",))
def _(device, studio):
    store(device, studio.url, regular())
    device.page.goto(f"{studio.url}#/me")
    device.press("Past days")


def challenge_link(game, deal, pace, name="Maximiliane"):
    steps = ".".join(base_repr(mark - before, 36).lower() for before, mark in pairwise([0, *pace]))
    text = urlsafe_b64encode(f"1|{game}|{deal}||{steps}|{name}".encode()).decode().rstrip("=")
    checksum = reduce(lambda total, letter: (total * 131 + ord(letter)) % 1_679_609, text, 0)
    return f"#/vs/{text}{base_repr(checksum, 36).lower():0>4}"


RIVAL = {"name": "Maximiliane", "pace": [50, 120, 200, 290, 380, 450, 523]}


@SCENES.add("challenge", TIGHT)
def _(device, studio):
    device.page.goto(studio.url + challenge_link("loop", "deal", RIVAL["pace"]))
    device.control("Play Loop").wait_for()


def challenge_stage(device, url):
    store(device, url, {"deals": [{"key": "loop/deal", "rival": RIVAL}]})
    return Stage(url, "loop", mode="challenge", preset="solo", deal="deal").start()


@SCENES.add("challenge in play", SIZES)
def _(device, studio):
    stage = challenge_stage(device, studio.url).let_bots_play()
    stage.skip(lambda view: view.flips > 12 and not view.build).show(device)


@SCENES.add("challenge answered", TIGHT)
def _(device, studio):
    challenge_stage(device, studio.url).finish().show(device).control("Send it back").wait_for()


def start_run(device, url):
    device.page.goto(url + challenge_link("shove", "deal", [2, 5, 8, 10, 13, 15]))
    device.press("Play Shove")
    device.control("Start").wait_for()
    return device


@SCENES.add("run about to start", ("small",))
def _(device, studio):
    start_run(device, studio.url)


@SCENES.add("run", SIZES)
def _(device, studio):
    start_run(device, studio.url).press("Start")
    device.page.locator(".lane").first.wait_for()


@SCENES.add("run over", TIGHT)
def _(device, studio):
    slip_out(start_run(device, studio.url))


@SCENES.add("slip in a run", TIGHT)
def _(device, studio):
    slip_out(start_run(device, studio.url)).press(device.page.locator(".run-page > button"))
    device.page.locator(".lane.marked").first.wait_for()


def slip_out(device):
    """One slip, and then the rest of the minute passes at once."""
    device.press("Start")
    device.press(device.page.locator(".lane:not(:has(.piece + .piece + .piece + .piece)) .end").first)
    device.page.locator(".verdict").wait_for()
    device.page.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() + 6e4 }")
    device.page.locator(".run-page").wait_for()
    return device
