"""Contact sheets of every screen, preset, role and way to sit, in emulated phones, a tablet, a laptop and a TV.

    python -m scripts.gallery [WORD ...] [--sizes small,tv] [--language de] [--out gallery]

With words, only the scenes whose names contain one. Under each picture stands whatever `tests/browser/watch.py` finds
wrong with it. The language en-XA is accented and 40% longer, and there any plain English is a fault too.
"""

import argparse
import html
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Error, sync_playwright

from scripts.client.build import update
from scripts.client.languages import catalogue_files
from tests.browser.all_scenes import SCENES
from tests.browser.devices import SIZES, Device, launch
from tests.browser.serving import Server
from tests.browser.watch import still_faults

SHEET_WIDTH = 2000
WIDEST = {"tablet": 520, "laptop": 640, "tv": 780}
"""On a sheet of several. Phones are shown at their own size."""
GAP = 20


def contact_sheet(pictures: dict[str, Image.Image]) -> Image.Image:
    """Each goes to the highest free place, and of those the leftmost."""
    boxes: dict[str, tuple[int, int, int, int]] = {}
    for size, picture in pictures.items():
        if size in WIDEST and len(pictures) > 2:
            picture.thumbnail((WIDEST[size], picture.height), Image.Resampling.LANCZOS)
        width, height = picture.width + GAP, picture.height + GAP
        corners = [(y, x) for x in (0, *(b[2] for b in boxes.values())) for y in (0, *(b[3] for b in boxes.values()))]
        top, left = min(
            (y, x)
            for y, x in corners
            if (x == 0 or x + width <= SHEET_WIDTH)
            and all(x >= b[2] or x + width <= b[0] or y >= b[3] or y + height <= b[1] for b in boxes.values())
        )
        boxes[size] = left, top, left + width, top + height
    sheet = Image.new("RGB", (max(b[2] for b in boxes.values()), max(b[3] for b in boxes.values())), "#555")
    for size, (left, top, _, _) in boxes.items():
        ImageDraw.Draw(sheet).text((left + 2, top + 4), "{} x {}".format(*SIZES[size]), fill="white")
        sheet.paste(pictures[size], (left, top + GAP))
    return sheet


def shoot(url: str, scene: Any, devices: dict[str, Any]) -> tuple[dict[str, Image.Image], list[str]]:
    pictures: dict[str, Image.Image] = {}
    faults = []
    try:
        for size, device in scene.at_each_size(url, devices.get, set(scene.sizes) & set(devices)):
            pictures[size] = Image.open(BytesIO(device.page.screenshot()))
            found = still_faults(device) if scene.frozen_at is None else []
            faults += [f"{size}: {fault}" for fault in (*found, *device.errors)]
            device.errors.clear()
    except (Error, AssertionError) as error:
        faults.append(f"not reached: {' '.join(str(error).split())[:300]}")
    for device in devices.values():
        device.page.close()
    return pictures, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--sizes", type=lambda text: text.split(","), default=list(SIZES))
    parser.add_argument("--language", choices=["en", *catalogue_files()], default="en")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    arguments = parser.parse_args()
    chosen = {name: scene for name, scene in SCENES.items() if any(word in name for word in arguments.words or [""])}
    if unknown := set(arguments.sizes) - set(SIZES):
        parser.error(f"There is no size {unknown.pop()}. The sizes are {', '.join(SIZES)}.")
    if not chosen:
        parser.error(f"No scene has such a name. The scenes are {', '.join(SCENES)}.")
    update()
    arguments.out.mkdir(parents=True, exist_ok=True)
    index = ["<!doctype html><meta charset=utf-8><title>Gallery</title><style>img { max-width: 100% }</style>"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            devices = {size: Device(browser, size, arguments.language) for size in arguments.sizes}
            for name, scene in chosen.items():
                pictures, faults = shoot(server.url, scene, devices)
                if not pictures:
                    print(*(f"{name}: {fault}\n" for fault in faults), end="")
                    continue
                contact_sheet(pictures).save(arguments.out / f"{name}.png", compress_level=1)
                print(arguments.out / f"{name}.png", *faults, sep="\n  ", flush=True)
                remarks = html.escape("\n".join(faults))
                index.append(f'<h2>{name}</h2><img src="{name}.png" alt=""><pre>{remarks}</pre>')
        finally:
            server.stop()
    (arguments.out / "index.html").write_text("\n".join(index), encoding="utf-8")


if __name__ == "__main__":
    main()
