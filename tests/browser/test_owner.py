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


@pytest.mark.real_time
@several_loopbacks
def test_one_press_lets_phones_in_and_only_the_owner_has_it(server, device):
    owner, phone = device("laptop"), device("small")
    phone.join(host(owner, server))
    assert "key" not in owner.page.url
    phone.pick("Invite")
    expect(phone.page.get_by_text("open the owner’s link")).to_be_visible()
    expect(phone.control("Let phones join")).to_be_hidden()

    owner.double_tap("Let phones join")
    link = owner.page.locator(".lobby .invite .url")
    expect(link).to_contain_text(f"http://{WIFI}:")
    expect(owner.page.locator(".qr")).to_have_attribute("src", re.compile(WIFI))
    owner.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    expect(owner.page.locator("dialog")).to_have_count(0)
    expect(phone.page.get_by_text("open the owner’s link")).to_be_hidden()
    owner.pick("Invite")
    owner.page.get_by_label("This computer’s address").select_option(CABLE)
    expect(link).to_contain_text(f"http://{CABLE}:")
    phone.page.goto(link.inner_text())
    owner.close_dialogs()
    phone.press("Cat")  # At another address it is another browser, as far as it knows.
    owner.press("Agree")
    phone.rename("Bo")

    owner.page.reload()
    owner.pick("Invite", "Keep phones out")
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
    expect(tv.page.locator(".how-to-join")).to_contain_text(f"{WIFI}:")
    tv.press("Close")
    expect(tv.control("Let others in")).to_be_hidden()


@pytest.mark.real_time
@pytest.mark.parametrize("size", ["small", "laptop"])
def test_a_public_link_needs_a_yes_and_its_end_is_noticed(server, device, size):
    owner, friend = device(size), device("small")
    host(owner, server)
    owner.double_tap("Invite a friend anywhere")
    expect(owner.page.get_by_text("reachable from the internet through Cloudflare")).to_be_visible()
    owner.double_tap("Make a public link")
    link = owner.page.locator(".lobby .invite .url")
    expect(link).not_to_contain_text(server.url)
    friend.join(link.inner_text(), "Bo")
    expect(friend.page.locator(".reach")).to_be_hidden()

    owner.pick("Invite", "Stop sharing", "Cancel", "Close")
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
    owner.pick("Invite", "Stop sharing", "Stop sharing")
    expect(link).to_contain_text(server.url)
