"""What Chromium stored in each edition of e8a23f3, and a progress file."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, device  # noqa: F401
from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.serving import Server
from tests.browser.site.conftest import files, host, packed  # noqa: F401
from tests.browser.site.host import PATH
from tests.browser.site.steps import arrive
from tests.released.stored import E8A23F3, read, trimmed

# ruff: noqa: F811

SERVED, SITE, PROGRESS = (read(E8A23F3 / f"{name}.json") for name in ("browser", "site", "progress"))
del PROGRESS["version"]
FILL_INDEXED_DB = """(rows) => new Promise((resolve) => {
  const request = indexedDB.open("quickbones", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("rows");
    for (const [key, text] of Object.entries(rows)) store.put(text, key);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


@pytest.fixture
def url(tmp_path):
    shutil.copytree(E8A23F3 / "browser", tmp_path / "data")
    server = Server(tmp_path)
    yield server.url
    server.stop()


def on_the_day(device, facts):
    device.page.clock.set_system_time(datetime.fromtimestamp(facts["date"], UTC))


def put_back(device, blank_page, facts):
    on_the_day(device, facts)
    device.page.goto(blank_page)
    device.page.evaluate("(all) => { Object.assign(localStorage, all) }", facts["localStorage"])


def saved_progress(device):
    with device.page.expect_download() as download:
        device.press("Save a file")
    return json.loads(download.value.path().read_bytes())


@pytest.mark.real_time
@pytest.mark.sweep
def test_a_servers_player_has_their_settings_progress_games_and_seat(url, device):
    ann = device()
    put_back(ann, f"{url}healthz", SERVED)
    ann.page.goto(url)
    expect(ann.page.locator("html")).to_have_attribute("data-faces", "numerals")
    expect(ann.control("Sound")).to_have_attribute("aria-pressed", "false")
    expect(ann.control("Daily deal")).to_contain_text("9.8 s today")
    expect(ann.control("Play Loop")).to_contain_text("Bot 2 of")
    ann.press("Progress")
    assert trimmed(saved_progress(ann), PROGRESS) == PROGRESS
    ann.page.goto(f"{url}#/")
    ann.press("Ann won")
    expect(ann.page.get_by_role("table", name="Figures")).to_contain_text("Bo")
    ann.page.goto(f"{url}#/")
    ann.press(SERVED["code"])
    ann.await_play()
    play_out(LoopPlayer(ann))
    expect(ann.result).to_contain_text("You win!")
    ann.page.close()  # Before its server stops.


@pytest.mark.sweep
def test_a_progress_file_is_added_whole(url, device):
    phone = device("phone")
    on_the_day(phone, SERVED)
    phone.page.goto(f"{url}#/me")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Add a file")
    chooser.value.set_files(E8A23F3 / "progress.json")
    expect(phone.page.get_by_role("status")).to_contain_text("Ann")
    expect(phone.page.get_by_role("region", name="Daily deal")).to_contain_text("9.8 s")
    assert trimmed(saved_progress(phone), PROGRESS) == PROGRESS


@pytest.mark.real_time
@pytest.mark.site
def test_the_sites_player_has_their_progress_their_club_and_their_match(host, device):
    tablet, tables = device("tablet"), SITE["tables"]
    put_back(tablet, f"{host.url}licences.txt", SITE)
    tablet.page.evaluate(FILL_INDEXED_DB, SITE["indexedDB"])
    arrive(tablet, host)
    expect(tablet.control("Daily deal")).to_contain_text("11.1 s today")
    tablet.page.goto(f"{host.url}#/club/{tables['podium']['code']}")
    points = [str(row["points"]) for row in tables["podium"]["room"]["night"]["standings"]]
    expect(tablet.page.locator(".standings .points")).to_have_text(points, timeout=60_000)
    names = tablet.page.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name))")
    assert sorted(names) == ["quickbones", f"quickbones@/{PATH}"]
    tablet.page.goto(f"{host.url}#/")
    tablet.press(tables["playing"]["code"])
    tablet.await_play()
    play_out(LoopPlayer(tablet))
    expect(tablet.result).to_contain_text("Cy")
