"""The geometry checks can fail: each is shown a page with its fault."""

import pytest

from tests.browser.devices import Device
from tests.browser.watch import Watch, low_contrast, spills

PAGE = """<body style="margin: 0; background: #000; color: #fff"><main id="app">
<div class="board" style="height: 600px">
<div id="list" style="position: relative; height: 100px; overflow: auto">
  <div id="tile" style="position: absolute; width: 80px; height: 40px; background: ivory"></div>
</div>
<button id="call" style="display: block; width: 100px; height: 50px">Call</button>
<p id="news" style="width: 200px; overflow: hidden; white-space: nowrap">Ann called</p>
<i id="cue" hidden>more</i><div id="sheet" style="position: fixed; width: 30px; pointer-events: none"></div>
</div></main>"""
COVER = "Object.assign(sheet.style, {{ top: '{}px', height: '30px', background: '{}' }})"
SCROLL_AWAY = "tile.style.top = '90px'"
REPLACE = "call.outerHTML = '<button {} style=\"display: block; width: 100px; height: 50px\">Give up</button>'"
CHANGES = {
    "a tile is partly covered": (COVER.format(0, "#f00"), "not whole"),
    "a tile is lightly tinted": (COVER.format(0, "#f003"), None),
    "a tile is out of view": (SCROLL_AWAY, "not whole"),
    "a cue says so": (f"{SCROLL_AWAY}; cue.hidden = false", None),
    "a threat is out of view": (f"{SCROLL_AWAY}; cue.hidden = false; tile.className = 'threat'", "not whole"),
    "a target leaps": ("call.animate({ translate: ['200px', '190px'] }, 5000)", "moved"),
    "a target shakes": ("call.animate({ translate: ['6px', '-6px'] }, 5000)", None),
    "a control replaces another": (REPLACE.format(""), "live at once"),
    "it waits first": (REPLACE.format('aria-disabled="true"'), None),
    "a target is small": ("call.style.height = '40px'", "small"),
    "text is cut off": ("news.style.width = '40px'", "cut off"),
    "text is covered": (COVER.format(160, "#f00"), "text covered"),
    "an option's name shows": ("news.textContent = 'goal@1 is too high'", "not a player’s words"),
}


@pytest.fixture(scope="module")
def phone(browser):
    return Device(browser, "small")


@pytest.mark.real_time
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_reported_only_if_it_is_a_fault(phone, name):
    change, fault = CHANGES[name]
    phone.page.set_content(f'<meta name="viewport" content="width=device-width">{PAGE}')
    watch = Watch(phone, matters="#tile", mayScroll="#list", cues="#cue", neverHidden=".threat")
    assert watch.faults() == []
    phone.page.evaluate(f"() => {{ {change} }}")
    assert [each.partition(":")[0] for each in watch.faults()] == ([fault] if fault else [])


@pytest.mark.parametrize(("style", "faults"), [("color: #777", 0), ("color: #707070", 1), ("opacity: .4", 1)])
def test_contrast_is_read_from_the_pixels(phone, style, faults):
    phone.page.set_content(f'<meta name="viewport" content="width=device-width">{PAGE}')
    phone.page.evaluate("(style) => { news.style.cssText = style }", style)
    assert len(low_contrast(phone)) == faults


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ("", []),
        ("call.textContent = 'Streichholzschachtel'", ["wider than its button"]),
        ("call.style.marginLeft = '300px'", ["the page slides sideways", "past the edge"]),
    ],
)
def test_what_spills_is_reported(phone, change, faults):
    phone.page.set_content(f'<meta name="viewport" content="width=device-width">{PAGE}')
    phone.page.evaluate(f"() => {{ {change} }}")
    assert [each.partition(":")[0] for each in spills(phone)] == faults
