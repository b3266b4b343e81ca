"""Using the page by keyboard and by ear."""

import re
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """axe.run({
    preload: false,
    resultTypes: ["violations"],
    // It reads the colours in the style sheet, which forced colours replace.
    rules: { "color-contrast": { enabled: !matchMedia("(forced-colors: active)").matches } },
})"""


def tab_to(device, name):
    """Reach a control with Tab alone, and press Enter."""
    target = device.control(name).or_(device.page.locator("summary", has_text=name))
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("node => node === document.activeElement"):
            return device.page.keyboard.press("Enter")
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def last_heard(device, pattern):
    expect(device.page.locator("#announcer p", has_text=re.compile(pattern)).last).to_be_attached()
    device.page.evaluate("new Promise(requestAnimationFrame)")  # A press before the paint counts from the last frame.
    return [line for line in device.heard() if re.search(pattern, line)][-1]


def forget(device):
    device.page.evaluate("document.getElementById('announcer').replaceChildren()")


def axe_faults(device):
    """The device must have been made with `bypass_csp`, since axe adds styles of its own."""
    device.page.evaluate(AXE.read_text())
    found = device.page.evaluate(RUN_AXE)["violations"]
    return [f"axe: {each['id']}: {each['nodes'][0]['html'][:160]}" for each in found]


def small_targets(device):
    return device.page.evaluate("""() => [...document.querySelectorAll("button, a, select, input, summary")]
        .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44)
        .map((node) => node.ariaLabel ?? node.textContent)""")
