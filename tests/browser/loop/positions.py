"""Positions of Loop on the stage, written as text."""

from msgspec.structs import replace

from quickbones.core.tiles import full_set
from tests.browser.stage import Stage
from tests.games.positions import pairs

NINE = "1-4 2-6 4-5 0-3 3-3 6-0 5-1 2-5 3-1"
SEVEN = "0-1 1-2 2-3 3-4 4-5 5-6 6-0"


def deal(stage, tiles=NINE, count=None):
    """Starts with these tiles face up, or with `count` in all. Such a match cannot be replayed, so must not end."""
    match = stage.start(count_in=True).match
    chosen, rest = pairs(tiles), list(full_set(match.options.top, match.options.sets))
    for pair in chosen:
        rest.remove(tuple(sorted(pair)))
    rest.sort(key=lambda pair: (pair[0] * 31 + pair[1] * 17) % 23)
    match.state = replace(match.state, stock=(*chosen, *rest))
    stage.start()
    count = len(tiles.split()) if count is None else count
    flipper = match.options.flipper_chair
    for name in (name for name, screen in stage.screens.items() if flipper in screen.chairs):
        for _ in range(count):
            stage.act(name, "flip", stage.screens[name].chairs.index(flipper))
            stage.run(200)
    return stage.skip(lambda view: view.flips >= count)


def table(url, people="Ann Bo", tiles=NINE, count=None, **settings):
    return deal(Stage(url, "loop", people, **settings), tiles, count)


def leftovers(url, top=12):
    """A capped game that ran out of time. Its deal is the seed's own, because a result replays the match."""
    stage = Stage(url, "loop", "Ann Bo", top=top, last_loop_cap=True, beat_ms=300, quiet_ms=2000).start()
    stage.let_bots_play("Ann", level="hard").skip(lambda view: view.scores[0] > 1).let_bots_play(level=None)
    return stage.skip(lambda view: view.ending)


def tile_id(stage, name):
    return next(tile.id for tile in stage.view.tiles if sorted(tile.pair) == sorted(pairs(name)[0]))


def call(stage, name, tiles="", nth=0):
    """Calls, and links these tiles."""
    stage.act(name, "call", nth, taken=stage.view.taken)
    while stage.view.dispute:
        stage.run(50)
    for tile in tiles.split():
        stage.act(name, "link", nth, tile=tile_id(stage, tile))
    return stage


def close_call(stage, *names):
    for name in names:
        stage.act(name, "call", taken=stage.view.taken)
        stage.run(30)
    stage.run(200)
    assert stage.view.dispute.closed
    return stage


def spot(device, stage, name):
    return device.page.locator(f'.spot[data-id="{tile_id(stage, name)}"]')


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def ready(device):
    """Waits until the tiles and buzzers have stopped ignoring presses."""
    device.page.wait_for_function("() => !document.querySelector(':is(.spot, .buzzer)[aria-disabled=true]')")
    return device


HOLD_TIMERS = """() => {
    const [real, held] = [setTimeout, []];
    window.setTimeout = (run, ms) => real(() => (setTimeout === real ? run() : held.push(run)), ms);
    window.releaseTimers = () => {
        window.setTimeout = real;
        for (const run of held) run();
    };
}"""


def hold_timers(device):
    """Makes "a moment later" last until `releaseTimers()`, however slow the machine is."""
    device.page.evaluate(HOLD_TIMERS)
