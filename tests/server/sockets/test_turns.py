"""One table's requests do not hold up another's."""

import asyncio

from tests.server.sockets.test_framing import frame, wire
from tests.server.virtual_time import settle, until


def note_requests(club, client, handled, seconds=0):
    """Each request at this client's table is added to `handled`, and takes so long."""
    driver = club.registry.rooms[client.code]
    receive = driver.receive

    def noted(connection, request, now):
        handled.append(request.ref)
        asyncio.get_running_loop()._jumper.now += seconds
        receive(connection, request, now)

    driver.receive = noted


def send_together(client, kind, refs):
    wire(client).write(b"".join(frame(0x81, f'{{"type":"{kind}","ref":{ref}}}'.encode()) for ref in refs))


async def crowd_and_quiet_table(club, handled, seconds=0):
    host, quiet = await club.create(), await club.create()
    crowd = [await club.join(host, role="watch") for _ in range(10)]
    note_requests(club, host, handled, seconds)
    note_requests(club, quiet, handled)
    return host, crowd, quiet


async def test_a_crowds_requests_let_another_table_and_its_own_light_requests_go_first(club):
    host, crowd, quiet = await crowd_and_quiet_table(club, handled := [])
    for watcher in crowd:
        send_together(watcher, "sync", range(50))
    await quiet.post("sync", ref=1000)
    await host.post("probe", ref=1001)
    await settle()
    assert max(handled.index(1000), handled.index(1001)) < 5
    assert all([done["ref"] for done in watcher.all("done")] == list(range(50)) for watcher in crowd)


async def test_a_table_rests_for_as_long_as_it_worked_and_nobody_is_dropped_for_waiting(club):
    _, crowd, _ = await crowd_and_quiet_table(club, handled := [], seconds=0.1)
    for watcher in crowd:
        send_together(watcher, "sync", range(50))
    await asyncio.sleep(60)
    assert 295 <= len(handled) <= 305
    await until(lambda: all(len(watcher.all("done")) == 50 for watcher in crowd))
    await asyncio.sleep(30)
    assert not any(watcher.is_closed for watcher in crowd)


async def test_a_connection_with_many_buffered_messages_lets_others_go_between(club):
    host, _, quiet = await crowd_and_quiet_table(club, handled := [])
    send_together(host, "probe", range(200))
    await quiet.post("probe", ref=1000)
    await settle()
    assert len(handled) == 201 and handled.index(1000) < 20


async def test_a_request_that_waits_its_turn_counts_even_if_its_sender_hangs_up(club):
    ann, bob = await club.lobby("loop")
    send_together(bob, "sync", range(20))
    await bob.post("leave")
    wire(bob).close()
    await until(lambda: ann.names == ["Ann"], 1)
