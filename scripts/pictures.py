"""Makes the README's pictures by playing the real product in Chromium: `make pictures`."""

import base64
import io
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from quickbones import longest_loop
from tests.browser.devices import Device, launch
from tests.browser.loop.player import LoopPlayer
from tests.browser.players import look, play_out
from tests.browser.serving import Server
from tests.browser.shove.player import ShovePlayer

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
FILM_SIZE = (273, 591)
FRAME_SECONDS = 0.06
STILL_HEIGHT = 560


def still(device: Any) -> Image.Image:
    # A control that has just moved is dimmed for a moment.
    device.page.wait_for_function("() => !document.querySelector('.lobby [aria-disabled=true]')")
    picture = Image.open(io.BytesIO(device.page.screenshot()))
    return picture.resize((picture.width * STILL_HEIGHT // picture.height, STILL_HEIGHT), Image.Resampling.LANCZOS)


def side_by_side(name: str, *pictures: Image.Image) -> None:
    sheet = Image.new("RGBA", (sum(picture.width + 12 for picture in pictures) - 12, STILL_HEIGHT))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + 12
    sheet.save(FOLDER / name, quality=82)


def film(name: str, device: Any, scene: Callable[[], None]) -> None:
    camera = device.context.new_cdp_session(device.page)
    shots: list[tuple[float, str]] = []

    def keep(shot: dict[str, Any]) -> None:
        camera.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})
        if not shots or shot["metadata"]["timestamp"] - shots[-1][0] >= FRAME_SECONDS:
            shots.append((shot["metadata"]["timestamp"], shot["data"]))

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 92})
    scene()
    camera.send("Page.stopScreencast")
    opened = (Image.open(io.BytesIO(base64.b64decode(data))) for _, data in shots)
    first, *rest = (frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in opened)
    durations = [round(1000 * (after[0] - before[0])) for before, after in pairwise(shots)]
    first.save(FOLDER / name, save_all=True, append_images=rest, duration=[*durations, 900], loop=0, quality=62)


def ring_in(sight: dict[str, Any]) -> list[tuple[int, int]]:
    return longest_loop(tile["pair"] for tile in sight["tiles"])


def loop_pictures(browser: Any, url: str) -> list[Image.Image]:
    phone, laptop = Device(browser, "phone"), Device(browser, "laptop")
    laptop.join(phone.host(url, "Loop", "Ann"), "Bo")
    phone.add("Add a bot")
    phone.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    phone.page.evaluate("scrollTo(0, 0)")
    lobby = still(phone)
    phone.set_options(beat_ms=1200)
    phone.start()
    ann = LoopPlayer(phone)

    def close_a_ring() -> None:
        play_out(LoopPlayer(laptop), until=lambda sight: len(ring_in(sight)) > 3)
        phone.page.wait_for_timeout(600)
        phone.press("Loop!")
        for pair in ring_in(look(phone)):
            phone.page.wait_for_timeout(520)
            ann.build(look(phone)["tiles"], [pair])
        phone.page.wait_for_timeout(1900)

    play_out(ann, LoopPlayer(laptop), until=lambda sight: len(sight["tiles"]) > 3)
    film("loop.webp", phone, close_a_ring)
    play_out(ann, until=lambda sight: len(ring_in(sight)) > 2 and len(sight["tiles"]) > 4 and sight["building"])
    ann.step()
    laptop.page.wait_for_timeout(950)
    table = still(laptop)
    phone.context.close()
    laptop.context.close()
    return [table, lobby]


def shove_pictures(browser: Any, url: str) -> None:
    phone, rival = Device(browser, "phone"), Device(browser, "small")
    rival.join(phone.host(url, "Shove", "Ann"), "Bo")
    phone.set_options(sets=2)
    phone.start()
    ann, bo = ShovePlayer(phone, shoves_from=4), ShovePlayer(rival)

    def threat(sight: dict[str, Any]) -> bool:
        return any(end["label"].startswith("Bo’s chain of 4") for end in sight["ends"])

    def can_topple(sight: dict[str, Any]) -> bool:
        aim = ann.target(sight["ends"], sight["docks"][0]["tile"], True)
        return bool(aim and not aim["near"])

    def topple() -> None:
        phone.page.wait_for_timeout(1300)
        ann.step()
        for _ in range(6):
            phone.page.wait_for_timeout(650)
            ann.step()
            bo.step()

    while not can_topple(sight := look(phone)):
        if not threat(sight):
            bo.step()
        elif sight["docks"][0]["tile"] or sight["docks"][0]["box"]:
            ann.move(sight)
    film("shove.webp", phone, topple)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            side_by_side("screens.webp", *loop_pictures(browser, server.url))
            shove_pictures(browser, server.url)
        finally:
            server.stop()
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
