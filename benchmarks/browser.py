"""Frame rate and input delay in Chromium with the CPU throttled, beside an empty page under the same throttle.

python -m benchmarks.browser [--throttle 4] [--seconds 30]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.devices import Device, launch
from tests.browser.serving import Server
from tests.browser.tables import PLAYERS

FRAME_MS = 1000 / 60
LOOK_MS = 250
"""The player reads the page this often. That reading runs on the throttled thread too, and counts against the game."""

RECORD = """() => {
    window.gaps = [];
    window.presses = [];
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
    addEventListener("pointerdown", (event) => {
        const shown = Boolean(document.querySelector(".board :is(.pending, .pressed)"));
        presses.push([shown, performance.now() - event.timeStamp]);
    });
}"""


def measure(device: Any, throttle: int, seconds: float, player: Any = None) -> tuple[list[float], list[list[float]]]:
    device.context.new_cdp_session(device.page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    device.page.evaluate(RECORD)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if player:
            player.step()
        device.page.wait_for_timeout(LOOK_MS)
    gaps, presses = device.page.evaluate("[gaps, presses]")
    return gaps, presses


def report(name: str, gaps: list[float], presses: list[list[float]], baseline: float) -> None:
    rate = 1000 / statistics.mean(gaps)
    late = sum(gap > 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    print(f"{name}: {rate:.1f} frames a second ({rate / baseline:.2f} of the empty page), {late:.1%} of them late")
    delays = sorted(delay for _, delay in presses)
    shown = sum(shown for shown, _ in presses)
    print(
        f"  {shown} of {len(presses)} presses were marked for the next frame, "
        f"{statistics.median(delays):.1f} ms after the touch at the median and {delays[-1]:.1f} ms at worst"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throttle", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=30)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            empty = Device(browser, "phone")
            baseline = 1000 / statistics.mean(measure(empty, flags.throttle, 3)[0])
            empty.context.close()
            print(f"An empty page: {baseline:.1f} frames a second")
            for game, options in (("Loop", {"sets": 2, "beat_ms": 700}), ("Shove", {"sets": 2})):
                phone = Device(browser, "phone")
                phone.host(server.url, game)
                phone.set_options(**options)
                phone.add("Add a bot", level="hard")
                phone.start()
                player = PLAYERS[game](phone, **({"shoves_from": 3} if game == "Shove" else {}))
                report(game, *measure(phone, flags.throttle, flags.seconds, player), baseline)
                phone.context.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
