"""For everyone: keyboards, screen readers, small screens and slow first loads."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import tab_to
from tests.browser.devices import COUNT_NOISES
from tests.browser.players import play_out
from tests.browser.tables import PLAYERS, gather

pytestmark = pytest.mark.sweep


@pytest.mark.real_time
@pytest.mark.parametrize("game", ["Loop", "Shove"])
def test_a_game_by_keyboard_alone(url, device, game):
    laptop = device()
    laptop.page.goto(url)
    tab_to(laptop, "Play with friends")
    tab_to(laptop, "Add a bot")
    if game == "Shove":
        tab_to(laptop, "Shove")
        tab_to(laptop, "Ways to play")
        tab_to(laptop, "Quick")
        expect(laptop.control("Quick")).to_have_attribute("aria-pressed", "true")
    else:
        tab_to(laptop, "Ways to play")
        tab_to(laptop, "Other ways to play")
        tab_to(laptop, "Against the clock")
    tab_to(laptop, "Close")
    tab_to(laptop, f"Start {game}")
    laptop.await_play()
    play_out(PLAYERS[game](laptop, keyboard=True))
    assert any("win" in line for line in laptop.heard())
    tab_to(laptop, "Rematch")
    expect(laptop.result).to_be_hidden()


@pytest.mark.parametrize("quiet", [False, True])
def test_mute_and_reduced_motion_are_honoured(url, device, quiet):
    laptop = device(reduced_motion="reduce" if quiet else "no-preference")
    laptop.page.add_init_script(COUNT_NOISES)
    gather(url, "Loop", laptop)
    if quiet:
        laptop.press("Sound")
    laptop.start()
    expect(laptop.page.locator(".spot").nth(5)).to_be_visible()
    made = laptop.page.evaluate("made")
    assert (made["sounds"] == 0, made["animations"] == 0) == (quiet, quiet)


@pytest.mark.parametrize("game", ["Loop", "Shove"])
def test_all_that_loads_up_to_the_first_move_is_under_150_kb(url, device, game):
    phone = device("phone")
    phone.page.goto(url)
    phone.press(f"Play {game}")
    phone.await_play()
    sizes = phone.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 150_000


def test_a_guest_reaches_the_lobby_in_at_most_15_requests(url, device, clients):
    code, phone, requests = clients.create("shove", "Ann").welcome["code"], device("phone", locale="de"), []
    phone.page.on("request", lambda request: requests.append(request.url))
    phone.page.on("websocket", lambda socket: requests.append(socket.url))
    phone.join(f"{url}#/t/{code}")
    phone.page.wait_for_load_state("networkidle")
    # A browser with a window also asks for the icon and the manifest.
    assert 5 < len(requests) + 2 <= 15, requests
