"""Tables that are quick to play to the end."""

import re

from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.shove.player import ShovePlayer

QUICK = {"Loop": {"top": 4, "beat_ms": 300}, "Shove": {"goal": 3, "wins": 1, "reach_ms": 50, "start_ms": 0}}
PLAYERS = {"Loop": LoopPlayer, "Shove": ShovePlayer}
NAMES = ("Ann", "Bo", "Cy", "Di")
ANN_WAS_FIRST = re.compile(r"Ann was first by [\d.]+ m?s")


def gather(url, game, host, *guests, preset=None, **options):
    """A lobby with everyone in it, named in order from NAMES. Returns its link."""
    link = host.host(url, game, NAMES[0])
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.join(link, name)
    if preset:
        host.choose(preset)
    host.set_options(**QUICK[game] | options)
    return link


def begin(host, *guests, learners=()):
    """Where there is a TV, it first teaches the game to the `learners`."""
    host.press(host.page.locator(".host-steps .start"))
    for learner in learners:
        learner.press("I’m ready")
    for device in (host, *guests):
        device.await_play()


def ranking(device):
    """A line for each player, best first: their rank unless they won, their name, any note, and their score."""
    expect(device.result).to_be_visible()
    return device.result.locator(".ranking .who").evaluate_all("""(all) => all.map((who) => {
        const text = (part) => who.closest("li").querySelector(part).textContent;
        return (who.closest(".winner") ? "" : text(".rank").match(/\\d+/)[0]) + who.textContent + text("strong");
    })""")


def open_lesson(url, phone, game):
    phone.page.goto(url)
    phone.press(phone.page.get_by_role("region", name=game).get_by_role("link", name="Learn in a minute"))
    return phone.page.locator(".coach p")
