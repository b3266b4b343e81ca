"""The site's first load, its failures, and its updates."""

import gzip
import json
import os
import re
import time

import pytest
from playwright.sync_api import expect

from scripts.site.engine import BuildError, pack_engine
from scripts.site.layout import lay_out, write
from tests.browser.devices import HOME_NETWORK_HOST
from tests.browser.fronts import FRONTS
from tests.browser.site.host import PATH, Host
from tests.browser.site.steps import arrive, open_table, play_to_the_result, start_against_a_bot

pytestmark = pytest.mark.site

BUILDS_USED = """() => [...new Set(performance.getEntriesByType("resource").flatMap(
  ({ name }) => name.match(/(?<=quickbones\\/)[0-9a-f]{12}(?=\\/)/) ?? []))]"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const arriving = registration.installing ?? registration.waiting ?? registration.active;
  const hasEnded = () => ["activated", "redundant"].includes(arriving.state);
  while (!hasEnded()) await new Promise((resolve) => { arriving.onstatechange = resolve; });
  return arriving.state;
}"""
NO_STORAGE = """{
  const refusal = () => new DOMException("no storage", "SecurityError");
  const refuse = () => { throw refusal(); };
  for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(self, name, { get: refuse });
  IDBFactory.prototype.open = refuse;
  const reject = () => Promise.reject(refusal());
  LockManager.prototype.request = reject;
  Object.assign(navigator.serviceWorker ?? {}, { register: reject, getRegistration: reject });
}"""
AS_A_MAC = """{
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  const compile = WebAssembly.compile;
  self.helpers = 0;
  WebAssembly.compile = (bytes) => (helpers++, compile(bytes));
}"""


def before_the_worker(files, script):
    path = f"{build_of(files)}/web/worker.js"
    return {path: script.encode() + files[path]}


def build_of(files):
    return json.loads(files["build.json"])["build"]


def publish_next(host, packed):
    """The host drops the old build's files, as GitHub Pages does."""
    host.publish(newer := lay_out(packed, source="https://example.org/quickbones"))
    # This server dates files to the second.
    os.utime(host.folder / PATH / "service-worker.js", (time.time() + 5,) * 2)
    return build_of(newer)


def test_the_build_is_small_repeatable_and_carries_its_licences(files):
    assert sum(map(len, files.values())) < 7e6
    assert lay_out(pack_engine()) == files
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "Jim Crist-Harif"):
        assert words in files["licences.txt"].decode()


def test_the_build_replaces_only_a_site(files, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(BuildError, match="left alone"):
        write(files, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_home_needs_no_engine_and_a_failed_download_can_be_tried_again(host, device):
    phone, host.refuses = device("phone"), "/engine/"
    phone.page.goto(host.url)
    expect(phone.control("Play Loop")).to_be_visible()
    expect(phone.page.locator(".engine-strip")).to_have_count(0)
    assert host.sent < 450_000  # This host compresses nothing.
    phone.press("Play Loop")
    expect(phone.page.get_by_text("could not be downloaded")).to_be_visible()
    host.refuses = ""
    phone.press("Try again")
    phone.await_play()
    phone.errors[:] = [error for error in phone.errors if "503" not in error]


@pytest.mark.real_time
def test_progress_is_real_and_back_works_while_it_runs(files, tmp_path, device):
    host, phone = Host(tmp_path, files, bytes_a_second=1e6), device("phone")
    phone.page.goto(f"{host.url}#/")
    phone.press("Play Loop")
    bar = phone.page.locator(".engine-page").get_by_role("progressbar")
    phone.page.wait_for_function("(bar) => bar.ariaValueNow >= 10", arg=bar.element_handle())
    assert int(bar.get_attribute("aria-valuenow")) <= 100 * host.sent / 5e6
    phone.page.go_back()
    expect(phone.page.locator(".engine-strip")).to_have_count(0, timeout=60_000)
    expect(phone.control("Play Loop")).to_be_visible()
    expect(phone.control("Back to your table")).to_have_count(0)
    host.stop()


@pytest.mark.parametrize("lacks", ["WebAssembly", "DecompressionStream", "an instruction"])
def test_a_browser_that_cannot_run_it_is_told(host, packed, device, lacks):
    phone = device("phone")
    if lacks == "an instruction":
        host.publish(lay_out(packed._replace(files=packed.files | {"pyodide.asm.wasm": gzip.compress(b"\0asm\x09")})))
    else:
        phone.context.add_init_script(f"delete window.{lacks}")
    phone.page.goto(host.url)
    phone.press("Play Loop")
    expect(phone.page.get_by_role("heading", name="This browser cannot run the game")).to_be_visible()


def test_it_plays_over_plain_http_from_a_host_that_unzips(host, files, device):
    host.publish({path: gzip.decompress(each) if path.endswith(".bin") else each for path, each in files.items()})
    phone = device("phone")
    phone.page.goto(host.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    assert not phone.page.evaluate("isSecureContext")
    open_table(phone, "Shove")


@pytest.mark.parametrize("has_storage", [True, False])
def test_it_plays_in_a_frame_of_another_site(host, files, device, has_storage):
    """As itch.io shows it. A browser that blocks other sites' cookies gives the frame no storage of any kind."""
    phone, page = device("phone"), files["index.html"].decode()
    for change in FRONTS.values():
        page = change(page)
    changed = {"index.html": page.encode()}
    if not has_storage:
        phone.context.add_init_script(NO_STORAGE)
        changed |= before_the_worker(files, NO_STORAGE)
    host.publish(files | changed)
    (host.folder / "index.html").write_text(f'<iframe src="{host.url}index.html?v=1" width=360 height=640></iframe>')
    phone.page.goto(host.url.replace("127.0.0.1", "localhost").removesuffix(PATH))
    frame = phone.page.frame_locator("iframe")
    frame.get_by_role("link", name="Play Loop").click()
    expect(frame.locator(".board .spot").first).to_be_visible(timeout=60_000)
    expect(frame.locator("video.stay-awake")).to_have_js_property("paused", False)
    phone.errors[:] = [error for error in phone.errors if not re.search("404|outside.invalid", error)]


@pytest.mark.parametrize(("touch_points", "is_careful"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodide_can_tell_an_ipad_from_the_mac_that_it_claims_to_be(host, files, device, touch_points, is_careful):
    """On an iPad it must not compile its helpers that use WebAssembly's garbage collection, which crash WebKit."""
    tablet = device("tablet")
    tablet.context.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})")
    host.publish(files | before_the_worker(files, AS_A_MAC))
    tablet.page.goto(host.url)
    open_table(tablet, "Loop")
    assert (tablet.page.workers[0].evaluate("helpers") == 0) == is_careful


@pytest.mark.real_time
def test_an_update_waits_for_the_match_and_never_mixes_with_it(host, files, packed, device):
    phone = device("phone")
    arrive(phone, host)
    start_against_a_bot(phone, "Loop")
    phone.press("Menu")
    host.asked.clear()
    newer = publish_next(host, packed)
    assert phone.page.evaluate(UPDATE) == "activated"
    assert not [path for path in host.asked if path.endswith(".bin")], "The engine had not changed."
    other = phone.new_tab()
    other.goto(host.url)
    expect(other.locator(".engine-strip")).to_have_count(0, timeout=60_000)
    assert other.evaluate(BUILDS_USED) == [newer]
    other.close()

    phone.press("Back to the game")
    play_to_the_result(phone, "Loop")
    phone.press("Review")
    expect(phone.page.get_by_role("table", name="Figures")).to_be_visible()
    assert phone.page.evaluate(BUILDS_USED) == [build_of(files)]

    phone.page.evaluate("location.hash = '#/'")
    expect(phone.control("Play Loop")).to_be_visible()
    with phone.page.expect_navigation():
        phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.press(phone.page.locator('a[href^="#/replay/"]'))
    expect(phone.page.get_by_role("table", name="Figures")).to_be_visible(timeout=60_000)
    assert phone.page.evaluate(BUILDS_USED) == [newer]
    only_one_cache = "async () => { while ((await caches.keys()).length > 1) await new Promise(requestAnimationFrame) }"
    phone.page.evaluate(only_one_cache)


def test_half_an_update_changes_nothing(host, files, packed, device):
    phone = device("phone")
    arrive(phone, host)
    host.refuses = f"{publish_next(host, packed)}/web/main.css"
    assert phone.page.evaluate(UPDATE) == "redundant"
    host.stop()
    phone.page.reload()
    open_table(phone, "Loop")
    assert phone.page.evaluate(BUILDS_USED) == [build_of(files)]


@pytest.mark.parametrize("edition", ["host", "url"])
def test_both_editions_can_go_on_a_home_screen(request, device, edition):
    served = request.getfixturevalue(edition)
    url, phone = getattr(served, "url", served), device("phone")
    phone.page.goto(url)
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == [] and manifest["startUrl"] == manifest["scope"] == url
    tags = "[document.querySelector('[property$=image]').content, document.querySelector('[rel^=apple]').href]"
    width = "async (src) => { const it = Object.assign(new Image(), { src }); await it.decode(); return it.width; }"
    pictures = [*(icon["url"] for icon in manifest["icons"]), *phone.page.evaluate(tags)]
    assert [phone.page.evaluate(width, each) for each in pictures] == [192, 512, 512, 1200, 180]
