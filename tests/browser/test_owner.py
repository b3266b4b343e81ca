"""The owner's buttons and page, on a real server whose network and tunnel are stand-ins on loopback."""

import re
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.serving import Server
from tests.server.network import CABLE, WIFI, several_loopbacks

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a batch file there.")

WATCH_FOR_A_LIVE_OPPOSITE = """() => new MutationObserver(() => {
    const opposite = document.querySelector(".reach .state [data-key=lan]");
    if (opposite) window.arrivedLive ??= !opposite.hasAttribute("aria-disabled");
}).observe(document.querySelector(".reach"), { childList: true })"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", ":".join([str(Path(__file__).parents[2]), *sys.path]))
    server = Server(tmp_path, command=[sys.executable, "-m", "tests.server.rehearsal", "loopback"])
    server.owners_link = server.process.stdout.readline().split()[-1]
    yield server
    server.stop()


def host(owner, server):
    return owner.host(server.owners_link.replace("#/owner", "#/"), "Loop", "Ann")


def forgive(device, words):
    """A browser logs each request and socket that fails."""
    device.errors[:] = [error for error in device.errors if words not in error]


@several_loopbacks
def test_one_press_lets_phones_in_and_only_the_owner_has_it(server, device):
    owner, phone = device("laptop"), device("small")
    phone.join(host(owner, server))
    assert "key" not in owner.page.url
    expect(phone.page.get_by_text("open the owner’s link")).to_be_visible()
    expect(phone.control("Let phones join")).to_be_hidden()

    owner.control("Let phones join").wait_for()
    owner.page.evaluate(WATCH_FOR_A_LIVE_OPPOSITE)
    owner.double_tap("Let phones join")
    link = owner.page.locator(".invite .url")
    expect(link).to_contain_text(f"http://{WIFI}:")
    expect(owner.page.locator(".qr")).to_have_attribute("src", re.compile(WIFI))
    assert owner.page.evaluate("window.arrivedLive") is False
    expect(phone.page.get_by_text("open the owner’s link")).to_be_hidden()
    owner.page.get_by_label("This computer’s address").select_option(CABLE)
    expect(link).to_contain_text(f"http://{CABLE}:")
    phone.page.goto(link.inner_text())
    phone.press("Player 2")  # At another address it is another browser, as far as it knows.
    owner.press("Agree")
    phone.rename("Bo")

    owner.page.reload()
    owner.press("Keep phones out")
    expect(link).to_contain_text(server.url)
    expect(phone.page.get_by_text("Connection lost")).to_be_visible()
    phone.page.close()
    forgive(phone, "ERR_CONNECTION")


@several_loopbacks
def test_a_tv_that_no_phone_can_reach_leads_straight_to_the_owners_buttons(server, device):
    tv = device("laptop")
    tv.page.goto(server.owners_link.replace("#/owner", "#/"))
    tv.press("Game night on this screen")
    tv.press("Let others in")
    expect(tv.control("Let phones join")).to_be_in_viewport(ratio=1)
    tv.press("Let phones join")
    expect(tv.page.locator(".way-in")).to_contain_text(f"{WIFI}:")
    tv.press("Close")
    expect(tv.control("Let others in")).to_be_hidden()


@pytest.mark.parametrize("size", ["small", "laptop"])
def test_a_public_link_needs_a_yes_and_its_end_is_noticed(server, device, size):
    owner, friend = device(size), device("small")
    host(owner, server)
    owner.double_tap("Invite a friend anywhere")
    expect(owner.page.get_by_text("reachable from the internet through Cloudflare")).to_be_visible()
    owner.double_tap("Make a public link")
    expect(owner.control("Stop sharing")).to_be_visible()
    link = owner.page.locator(".invite .url")
    expect(link).not_to_contain_text(server.url)
    friend.join(link.inner_text(), "Bo")
    expect(friend.page.locator(".reach")).to_be_hidden()

    owner.press("Stop sharing")
    owner.confirm("Cancel")
    children = psutil.Process(server.process.pid).children(recursive=True)
    [stand_in] = [each for each in children if any(word.endswith("cloudflared.py") for word in each.cmdline())]
    stand_in.kill()
    expect(owner.page.get_by_text("The public link has stopped working")).to_be_visible()
    expect(link).to_contain_text(server.url)
    expect(friend.page.get_by_text("ask whether the link has changed")).to_be_visible()
    friend.page.close()
    forgive(friend, "ERR_CONNECTION")

    owner.press("Invite a friend anywhere")
    owner.press("Make a public link")
    owner.press("Stop sharing")
    owner.confirm("Stop sharing")
    expect(link).to_contain_text(server.url)


def test_the_owner_finds_closes_reopens_and_deletes_a_table(server, device):
    owner, guest = device("small"), device("laptop")
    link = guest.host(server.url, "Loop", "<b>Bo</b>")
    owner.page.goto(f"{server.url}#/owner")
    expect(owner.page.get_by_text("This is for whoever started Quickbones")).to_be_visible()
    owner.page.goto(server.owners_link)
    row = owner.page.get_by_role("listitem", name=link[-6:])
    expect(row).to_contain_text("<b>Bo</b>")
    for typed, answer in (("???", "A table’s code has 6 letters"), ("bbbbbb", "no table with the code BBBBBB")):
        owner.page.get_by_label("A table’s code, or a link").fill(typed)
        owner.press("Find")
        expect(owner.page.locator(".toast", has_text=answer)).to_be_visible()

    owner.press("Close the table")
    owner.confirm("Close the table")
    expect(guest.page.get_by_role("heading", name="has closed this table")).to_be_visible()
    owner.double_tap("Reopen")
    expect(row).to_contain_text("Last used")
    guest.press("Try again")
    expect(guest.page.get_by_label("Your name")).to_have_value("<b>Bo</b>")

    owner.press("Delete")
    owner.confirm("Delete for good")
    expect(row).to_have_text("Deleted.")
    expect(owner.page.get_by_text("1 table is saved")).to_be_hidden()
    expect(guest.page.get_by_role("heading", name="has deleted this table")).to_be_visible()
    owner.press("Refresh")
    expect(owner.page.get_by_text("There are no tables yet")).to_be_visible()
    forgive(owner, "Failed to load resource")


def test_a_key_from_another_server_leaves_an_ordinary_lobby(url, device):
    ann = device("small")
    ann.host(f"{url}#/?key=stale", "Loop")
    expect(ann.page.get_by_text("open the owner’s link")).to_be_visible()
    forgive(ann, "403")


@pytest.mark.parametrize(("is_allowed", "cause"), [(True, "a proxy or this network"), (False, "--public-url")])
def test_a_socket_that_never_opens_is_explained(url, device, is_allowed, cause):
    ann = device("small")
    ann.page.route_web_socket("**/ws", lambda socket: socket.close())
    ann.page.route("**/api/origin?*", lambda route: route.fulfill(json={"is_allowed": is_allowed}))
    ann.page.goto(f"{url}#/t/BCDFGH")
    expect(ann.page.locator(".offline")).to_contain_text(cause)
