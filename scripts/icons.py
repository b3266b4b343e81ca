"""Draws the home-screen icons and the link preview from `web/public/icon.svg`.

python -m scripts.icons
"""

import math
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser.devices import launch

WEB = Path(__file__).parents[1] / "src" / "quickbones" / "web" / "public"
FELT = "#17664a"
RING = [(1, 3), (3, 5), (5, 2), (2, 6), (6, 4), (4, 1)]
PIP_COLOURS = ["", "#1565c0", "#2e7d32", "#c62828", "#6d4c41", "#6a1b9a", "#e65100"]
CORNERS, DIAGONAL, MIDDLE = [(-1, -1), (1, 1), (-1, 1), (1, -1)], [(-1, 1), (1, -1)], [(0, 0)]
PIPS = [[], MIDDLE, DIAGONAL, DIAGONAL + MIDDLE, CORNERS, CORNERS + MIDDLE, [*CORNERS, (0, -1), (0, 1)]]


def tile(left: int, right: int, degrees: float) -> str:
    pips = "".join(
        f'<circle cx="{centre + 21 * x}" cy="{21 * y}" r="8.5" fill="{PIP_COLOURS[number]}"/>'
        for centre, number in ((-42, left), (42, right))
        for x, y in PIPS[number]
    )
    away = 42 + 88 / math.tan(math.pi / len(RING))
    return (
        f'<g transform="rotate({degrees}) translate(0 {-away})">'
        '<rect x="-84" y="-42" width="168" height="84" rx="13" fill="#fbf4e2" stroke="#b9a77c" stroke-width="3"/>'
        f'<path d="M0-32v64" stroke="#8b7b55" stroke-width="3"/>{pips}</g>'
    )


def preview() -> str:
    ring = "".join(tile(*ends, 360 * index / len(RING)) for index, ends in enumerate(RING))
    return (
        f'<svg viewBox="0 0 1200 630" font-family="sans-serif" font-weight="700" fill="#fffaf0">'
        f'<rect width="1200" height="630" fill="{FELT}"/><g transform="translate(310 315)">{ring}</g>'
        '<text x="612" y="315" font-size="80">Quickbones</text>'
        '<text x="616" y="385" font-size="44" fill="#f5c451">Loop · Shove</text></svg>'
    )


def draw(page: Page, name: str, width: int, height: int, body: str) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<style>* {{ margin: 0; box-sizing: border-box }} svg {{ display: block }}</style>{body}")
    Image.open(BytesIO(page.screenshot(omit_background=True))).quantize(128).save(WEB / name, optimize=True)


def main() -> None:
    icon = (WEB / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for size in (192, 512):
            draw(page, f"icon-{size}.png", size, size, icon)
        # The system cuts these to a shape of its own, so they are filled to the corners.
        for name, size, margin in (("icon-180.png", 180, 4), ("icon-maskable.png", 512, 10)):
            draw(page, name, size, size, f'<div style="padding: {margin}vw; background: {FELT}">{icon}</div>')
        draw(page, "preview.png", 1200, 630, preview())


if __name__ == "__main__":
    main()
