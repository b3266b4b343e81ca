"""Two real pages race to call, one of them through a delaying proxy, and the sooner reaction wins.

It runs in real time, so a busy machine can delay a call by more than the judge forgives. Each race is therefore timed
apart from the client's own code, by reactor.js. One that the machine spoiled is run again, whoever won it.
"""

import asyncio
from contextlib import AsyncExitStack, contextmanager
from threading import Thread
from urllib.parse import urlsplit

import pytest

from quickbones.match.judge import SLACK_MS
from tests.browser.players import script
from tests.server.proxy import slow_link

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]

NEAR, FAR = 0, 1
ROUND_TRIPS = (0, 240)
SOONER_MS, LATER_MS = 500, 620
"""Half the round trip apart, so the far player's sooner call still arrives second."""
ROUNDING_MS = 2
RACES, MOST_ATTEMPTS = 3, 50
SETTINGS = {"top": 15, "beat_ms": 1500, "lockout_beats": 0, "build_ms": 120_000}


@contextmanager
def from_afar(url):
    """The same server, through a proxy in a thread of its own."""
    loop, stack, port = asyncio.new_event_loop(), AsyncExitStack(), urlsplit(url).port
    thread = Thread(target=loop.run_forever)
    thread.start()

    def run(step):
        return asyncio.run_coroutine_threadsafe(step, loop).result()

    try:
        yield url.replace(f":{port}", f":{run(stack.enter_async_context(slow_link(port, ROUND_TRIPS[FAR])))}")
    finally:
        run(stack.aclose())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.fixture
def pages(url, device):
    near, far = device("small"), device("small")
    for each in (near, far):
        each.page.add_init_script(f"{script('reactor.js')}()")
    with from_afar(url) as far_url:
        far.join(near.host(url, "Loop").replace(url, far_url))
        near.page.evaluate("(settings) => reactor.send({ type: 'configure', settings })", SETTINGS)
        near.page.wait_for_function("(ms) => Object.values(reactor.pings).some((it) => it >= ms)", arg=ROUND_TRIPS[FAR])
        near.start()
        far.await_play()
        yield near.page, far.page
        far.page.close()


def race(pages, reactions):
    """Both call on one flip that is still to come. Returns the winner's seat, and what each page measured."""
    flip = pages[NEAR].evaluate("reactor.flips") + 1
    for page, ms in zip(pages, reactions, strict=True):
        page.evaluate("([flip, ms]) => reactor.aim(flip, ms)", [flip, ms])
    calls = [page.evaluate("reactor.call") for page in pages]
    if not any(call["sent"] for call in calls):
        return None, calls
    (winner,) = {page.wait_for_function("() => reactor.caller").json_value()["seat"] for page in pages}
    pages[winner].evaluate("(seat) => reactor.send({ type: 'act', seat, action: { type: 'give_up' } })", winner)
    for page in pages:
        page.wait_for_function("() => !reactor.caller")
    return winner, calls


def is_unspoiled(calls, sooner):
    """From the times alone. Whether the page reported them, and who won, play no part."""
    if not all(call["sent"] and call["isOnItsFlip"] for call in calls):
        return False
    later_reaction = calls[1 - sooner]["shortest"] - ROUNDING_MS
    reacted_sooner = calls[sooner]["longest"] < later_reaction
    came_in_time = calls[sooner]["arrivedBy"] - ROUND_TRIPS[sooner] - SLACK_MS < later_reaction
    near_came_first = calls[NEAR]["arrivedBy"] < ROUND_TRIPS[FAR] + calls[FAR]["shortest"]
    return reacted_sooner and came_in_time and near_came_first


def test_the_sooner_reaction_wins_from_either_link(pages):
    to_run, spoiled = [FAR, NEAR] * RACES, []
    while to_run:
        assert len(spoiled) < MOST_ATTEMPTS, f"No race ran as planned. The last was {spoiled[-1]}"
        sooner = to_run[0]
        winner, calls = race(pages, [SOONER_MS if seat == sooner else LATER_MS for seat in (NEAR, FAR)])
        if not is_unspoiled(calls, sooner):
            spoiled.append(calls)
            continue
        assert winner == sooner, calls
        # The judge's limit would hide an `after` that is too small, so the winner alone cannot show it.
        for call in calls:
            assert call["sent"]["seen"] == call["seq"]
            assert call["shortest"] - ROUNDING_MS <= call["sent"]["after"] <= call["longest"] + ROUNDING_MS
        to_run.pop(0)
    print(f"{len(spoiled)} races were spoiled, and run again.")
