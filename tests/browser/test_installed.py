"""The product as it ships: a wheel, run from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import look, play_out
from tests.browser.serving import Server
from tests.browser.shove.player import ShovePlayer
from tests.browser.tables import begin, ranking

ROOT = Path(__file__).parents[2]
HOSTILE_NAME = "<img src=x onerror=alert(1)>"


def pip(*arguments, python=sys.executable):
    subprocess.run([python, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--no-build-isolation", "--no-index", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    pip("install", "--no-deps", "--no-index", "--target", folder / "site", wheel)
    python = ["env", f"PYTHONPATH={folder / 'site'}", sys.executable]
    origin = subprocess.check_output([*python, "-c", "import quickbones; print(quickbones.__file__)"], cwd=folder)
    assert origin.decode().startswith(str(folder))
    server = Server(folder, command=[*python, str(folder / "site" / "bin" / "quickbones")])
    yield server.url
    server.stop()


@pytest.mark.real_time
def test_a_laptop_and_a_phone_finish_loop_with_a_failed_call(installed, device):
    laptop, phone = device("laptop"), device("phone")
    link = laptop.host(installed, "Loop", "Ann")
    phone.join(link, HOSTILE_NAME)
    expect(laptop.page.locator(".faces")).to_contain_text(HOSTILE_NAME)
    laptop.set_options(beat_ms=300)
    begin(laptop, phone)

    laptop.page.keyboard.press("Space")
    expect(phone.page.locator(".status")).to_have_text("Ann called Loop!")
    laptop.page.keyboard.press("Escape")
    expect(phone.page.locator(".status")).to_have_text("Ann gave up. Out for 3 beats.")
    play_out(LoopPlayer(phone), until=lambda sight: sight["building"])
    play_out(LoopPlayer(laptop, keyboard=True), LoopPlayer(phone))

    assert ranking(laptop) == ranking(phone)
    assert sum(int(re.search(r"(\d+) tiles?$", row)[1]) for row in ranking(laptop)) == 28
    expect(laptop.result).to_contain_text(HOSTILE_NAME)
    laptop.press("Review")
    expect(laptop.page.get_by_role("rowheader", name=HOSTILE_NAME)).to_be_visible()
    assert laptop.page.locator("img[src=x]").count() == 0


@pytest.mark.real_time
def test_a_laptop_and_a_phone_finish_a_round_of_shove_with_a_shove(installed, device):
    laptop, phone = device("laptop"), device("phone")
    phone.join(laptop.host(installed, "Shove", "Ann"), "Bo")
    laptop.set_options(wins=1, reach_ms=50, start_ms=0, sets=2)
    begin(laptop, phone)

    wreckers = ShovePlayer(laptop, shoves_from=1), ShovePlayer(phone, shoves_from=1)
    heap = phone.page.locator(".heap .tile")
    play_out(*wreckers, until=lambda _: heap.count() > 0)
    expect(laptop.page.locator(".heap .tile").first).to_be_visible()
    play_out(ShovePlayer(laptop, keyboard=True), ShovePlayer(phone))

    assert ranking(laptop) == ranking(phone)
    assert [row.endswith("1 round") for row in ranking(phone)] == [True, False]


@pytest.mark.parametrize("game", ["Loop", "Shove"])
def test_one_press_starts_a_game_against_a_gentle_bot(installed, device, game):
    phone = device("phone")
    hosts = set()
    phone.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    phone.page.goto(installed)
    phone.press(f"Play {game}")
    expect(phone.page.locator(".count")).to_be_visible()
    phone.await_play()
    expect(phone.page.locator(".board")).to_contain_text("easy bot")
    assert not look(phone)["waiting"]
    assert hosts == {installed.split("/")[2]}


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_from_a_fresh_environment_with_nothing_else_on_the_path(source, wheel, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / "bin"
    package = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    (programs / "git").symlink_to(shutil.which("git"))
    install = ["pip", "--quiet", "install", "--constraint", ROOT / "constraints.txt", package]
    subprocess.run(install, env=os.environ | {"PATH": str(programs)}, check=True)
    server = Server(tmp_path, command=["env", f"PATH={programs}", "quickbones"])
    try:
        for path in ("", "healthz", "web/main.js", "web/main.css", "web/languages/de.js", "web/licences.txt"):
            assert urllib.request.urlopen(server.url + path).read()
    finally:
        server.stop()
