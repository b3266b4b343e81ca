"""The built site in Chromium, from a sub-folder of a plain file server."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from quickbones.games.loop.finder import longest_loop
from tests.browser.bundles import bundle
from tests.browser.loop.player import LoopPlayer
from tests.browser.loop.positions import ready
from tests.browser.players import look, play_out
from tests.browser.site.host import PATH
from tests.browser.site.steps import arrive, download, open_table, play_to_the_result, start_against_a_bot
from tests.browser.tables import QUICK, open_lesson, ranking
from tests.browser.test_night import press_when_ready
from tests.site import tabs

pytestmark = pytest.mark.site

RUN_IN_A_WORKER = """async ([loader, source]) => {
  const script = `import { startPython } from "${loader}";
    onmessage = ({ data }) => startPython(() => {}).then(({ python }) => python.runPython(data)).then(
      (result) => postMessage({ result }), (error) => postMessage({ error: String(error) }));`;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  worker.postMessage(source);
  return new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });
}"""


@pytest.mark.real_time
def test_both_games_are_played_and_again_with_the_server_stopped(host, device):
    phone, elsewhere = device("phone"), []
    phone.context.on("request", lambda request: host.url[:-1] in request.url or elsewhere.append(request.url))
    for is_offline in (False, True):
        for game in ("Loop", "Shove"):
            phone.page.goto("about:blank")
            arrive(phone, host)
            start_against_a_bot(phone, game)
            play_to_the_result(phone, game)
            phone.press("Review")
            expect(phone.page.get_by_role("table", name="Figures")).to_be_visible()
        if not is_offline:
            host.stop()
    assert all(path.startswith(f"/{PATH}") for path in host.asked)
    assert [url for url in elsewhere if not url.startswith("blob:")] == []


def test_every_preset_has_the_same_record_and_review_as_under_cpython(host, device, files):
    page, build = device().page, json.loads(files["build.json"])["build"]
    host.publish(files | {f"{build}/web/python.js": bundle("site/web/python.js", "--format=esm")})
    page.goto(f"{host.url}licences.txt")
    source = Path(tabs.__file__).read_text() + "\nmsgspec.json.encode(play_every_preset()).decode()"
    answer = page.evaluate(RUN_IN_A_WORKER, [f"{host.url}{build}/web/python.js", source])
    assert "error" not in answer, answer["error"]
    assert json.loads(answer["result"]) == tabs.play_every_preset()


@pytest.mark.real_time
def test_a_match_survives_a_reload_and_a_second_tab_and_its_record_travels(host, device, tmp_path):
    phone, path = device("phone"), tmp_path / "game.json"
    arrive(phone, host)
    start_against_a_bot(phone, "Loop", top=6)
    play_out(LoopPlayer(phone), until=lambda sight: len(sight["tiles"]) >= 2)
    address = phone.page.url
    phone.page.reload()
    phone.await_play()
    first, phone.page = phone.page, phone.new_tab()
    phone.page.goto(address)
    expect(first.get_by_text("This seat is now open in another tab.")).to_be_visible(timeout=60_000)
    expect(first.get_by_text("Join as someone else")).to_have_count(0)
    first.close()
    play_to_the_result(phone, "Loop")
    assert phone.page.url == address
    phone.press("Review")
    verdict = phone.page.locator(".figures").inner_text()
    assert download(phone, "Download the moves", path).endswith(".json")
    subprocess.run([sys.executable, "-m", "quickbones", "replay", path], check=True, capture_output=True)

    other = device("phone")
    other.page.goto(phone.page.url)
    expect(other.page.get_by_text("That game is not in this browser")).to_be_visible(timeout=60_000)
    (tmp_path / "cut.json").write_bytes(path.read_bytes()[:-9])
    other.page.locator("input[type=file]").set_input_files(tmp_path / "cut.json")
    expect(other.page.get_by_role("alert")).to_contain_text("That file is not a game")
    other.page.locator("input[type=file]").set_input_files(path)
    expect(other.page.locator(".figures")).to_contain_text(verdict.split()[-1])


@pytest.mark.real_time
def test_three_at_one_screen_play_a_night_with_real_dominoes_too(host, device, tmp_path):
    tablet = device("tablet")
    arrive(tablet, host)
    open_table(tablet, "Loop")
    tablet.rename("Ann")
    tablet.add("Add a player here", 2)
    tablet.rename("=Bo", 1)
    tablet.set_options(**QUICK["Loop"])
    tablet.start()
    play_to_the_result(tablet, "Loop")
    assert len(ranking(tablet)) == 3
    tablet.press("Standings")
    tablet.open_set_up()
    tablet.press(tablet.page.get_by_role("switch", name="With real dominoes"))
    tablet.close_dialogs()
    tablet.press("Start Real Loop")
    for name in ("Start the beat", "Ann: Loop!", "1 tile", "Finish…", "Yes, finish", "Standings", "Finish the night"):
        press_when_ready(tablet, name)
    expect(tablet.page.locator(".finale")).to_contain_text("Ann")
    tablet.page.reload()
    tablet.press("All nights")
    assert download(tablet, "Results for a spreadsheet", tmp_path / "night.csv").endswith(".csv")
    assert (tmp_path / "night.csv").read_text(encoding="utf-8-sig").count("'=Bo") == 2


@pytest.mark.real_time
def test_lessons_practice_and_the_daily_deal(host, device):
    phone = device("phone")
    arrive(phone, host)
    for game in ("Loop", "Shove"):
        expect(open_lesson(host.url + "#/", phone, game)).not_to_be_empty()
    phone.page.goto(f"{host.url}#/practice/loop")
    phone.press("Find a loop")
    expect(phone.page.locator(".spot").first).to_be_visible()
    tiles = look(ready(phone))["tiles"]
    LoopPlayer(phone).build(tiles, longest_loop(tile["pair"] for tile in tiles))
    expect(phone.control("Next level")).to_be_visible()
    phone.page.goto(f"{host.url}#/new/loop/daily/solo")
    phone.await_play()


@pytest.mark.parametrize("address", ["", "#/new/loop/friends", "#/new/loop/tv", "#/t/BBBBBB"])
def test_where_a_server_is_needed_it_says_how_to_get_one(host, device, address):
    phone = device("small")
    phone.page.goto(host.url + address)
    expect(phone.control("Play on several phones")).to_be_visible(timeout=60_000)
    expect(phone.page.locator(".qr, form.join")).to_have_count(0)
    expect(phone.page.get_by_text("Waiting for a friend")).to_have_count(0)
    phone.press("Play on several phones")
    expect(phone.page.get_by_role("dialog")).to_contain_text("pipx install")
