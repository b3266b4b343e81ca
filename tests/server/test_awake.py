"""The computer stays awake for other people's devices."""

import asyncio
import threading
from contextlib import contextmanager
from queue import SimpleQueue

import aiohttp
import pytest
from wakepy import keep

from quickbones.server import awake
from tests.server.clients import Client
from tests.server.virtual_time import until

PHONE = "192.0.2.9"


@pytest.fixture
def changes(monkeypatch):
    """What the real wakepy does, when it is told to pretend that the system obeys."""
    told, running = SimpleQueue(), keep.running

    @contextmanager
    def watched(**options):
        with running(**options) as mode:
            told.put("held" if mode.active else "failed")
            yield
        told.put("released")

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(keep, "running", watched)
    return told


def holders() -> set[threading.Thread]:
    return {thread for thread in threading.enumerate() if thread.name == "awake"}


async def test_it_is_awake_from_the_first_guest_until_a_while_after_the_last(club, changes):
    earlier = holders()
    host = await club.create()
    assert holders() <= earlier
    ann, bob = await club.join(host, address=PHONE), await club.join(host, address="192.0.2.10")
    assert changes.get(timeout=20) == "held"
    holder = holders() - earlier
    await ann.close()
    await asyncio.sleep(2 * awake.LINGER_SECONDS)
    await bob.close()
    await asyncio.sleep(awake.LINGER_SECONDS - 1)
    bob = await club.join(host, address=PHONE, token=bob.token)
    await asyncio.sleep(2 * awake.LINGER_SECONDS)
    assert holders() - earlier == holder and changes.empty()

    await bob.close()
    await asyncio.sleep(awake.LINGER_SECONDS + 1)
    assert changes.get(timeout=20) == "released"
    await club.join(host, address=PHONE)
    assert changes.get(timeout=20) == "held"
    await club.close()
    assert changes.get(timeout=20) == "released"


@pytest.mark.parametrize(
    "prelude",
    [
        "import os; os.environ.pop('DBUS_SESSION_BUS_ADDRESS', None); os.environ['PATH'] = ''",
        "from wakepy import keep; keep.running = lambda **_: 1 / 0",
        "from wakepy import keep; import threading; keep.running = lambda **_: threading.Event().wait()",
    ],
    ids=["no way to", "it raises", "it hangs"],
)
async def test_a_computer_that_cannot_be_kept_awake_serves_and_stops_in_silence(servers, prelude):
    server = servers.start(prelude=prelude)
    async with aiohttp.ClientSession(headers={"X-Forwarded-For": PHONE}) as session:
        guest = Client(await session.ws_connect(f"{server.url}ws"))
        await guest.post("create", game="loop")
        await until(lambda: "room" in guest.latest, 20)
        server.process.terminate()
        assert server.process.communicate(timeout=20) == ("", "")
