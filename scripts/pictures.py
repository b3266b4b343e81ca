"""Makes the README's pictures by playing the real product in Chromium: `make pictures`."""

import base64
import io
import tempfile
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.all_scenes import SCENES
from tests.browser.devices import Device, launch
from tests.browser.loop import positions as loop
from tests.browser.serving import Server
from tests.browser.shove import positions as shove

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
FILM_SIZE = (273, 591)
FRAME_SECONDS = 0.06
STILL_HEIGHT = 560
STILLS = {
    "screens.webp": (("night-standings-on-the-TV", "tv", "en"), ("night-podium", "small", "en")),
    "languages.webp": (
        ("progress-home-of-a-regular", "small", "es"),
        ("loop-building", "small", "fr"),
        ("progress-a-rung-up", "small", "de"),
        ("progress-page-of-a-regular", "small", "pt-BR"),
    ),
}
"""For each picture: its scenes, each with a size and a language."""
TILES = "1-4 2-6 4-5 0-3 6-0 5-2 3-5 2-1"
RING = "1-4 4-5 5-2 2-1"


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


def loop_film(browser: Any, url: str) -> None:
    phone, stage = Device(browser, "phone"), loop.table(url, tiles=TILES)
    stage.show(phone)

    def close_a_ring() -> None:
        phone.page.wait_for_timeout(900)
        phone.press("Loop!")
        phone.page.wait_for_timeout(400)
        for tile in RING.split():
            phone.page.wait_for_timeout(520)
            phone.press(loop.spot(phone, stage, tile))
        phone.page.wait_for_timeout(2000)

    film("loop.webp", phone, close_a_ring)
    phone.context.close()


def shove_film(browser: Any, url: str) -> None:
    phone, stage = Device(browser, "phone"), shove.table(url)
    shove.grow(stage, "Ann", 3)
    topple = shove.ready_to_shove(stage, "Ann", "Bo", 4)
    stage.show(phone)

    def crash() -> None:
        phone.page.wait_for_timeout(1500)
        topple()
        phone.page.wait_for_timeout(2200)

    film("shove.webp", phone, crash)
    phone.context.close()


def stills(browser: Any, url: str, file: str) -> Iterator[Image.Image]:
    for name, size, language in STILLS[file]:
        device = Device(browser, size, language)
        SCENES[name].show(url, device)
        device.page.wait_for_timeout(2600)  # Home's small films begin with an empty table.
        picture = Image.open(io.BytesIO(device.page.screenshot()))
        device.context.close()
        yield picture.resize((picture.width * STILL_HEIGHT // picture.height, STILL_HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            for file in STILLS:
                side_by_side(file, *stills(browser, server.url, file))
            loop_film(browser, server.url)
            shove_film(browser, server.url)
        finally:
            server.stop()
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
