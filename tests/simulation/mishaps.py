"""What befalls the server: time, stops, kills and a full disk."""

import asyncio
from contextlib import suppress

from tests.simulation import audit, owner, people
from tests.simulation.faults import expect, expect_same
from tests.simulation.internals import with_no_room
from tests.simulation.model import Table
from tests.simulation.server import IDLE_OUT_SECONDS
from tests.simulation.world import Interrupted, World, step


@step(1.5, is_brief=False)
async def idle_out(world: World, table: Table) -> None:
    await people.disperse(world, table)
    await world.wait(IDLE_OUT_SECONDS)


@step(1, is_brief=False)
async def sleep(world: World, table: Table) -> None:
    asyncio.get_running_loop().jump(world.chance.choice([3, 600, 4000]))
    await world.wait(0.3)


@step(2, is_brief=False)
async def days_pass(world: World, table: Table) -> None:
    for each in world.model.tables.values():
        if world.maybe(0.8):
            await people.disperse(world, each)
    await world.skip_days(world.chance.choice([0.5, 7, 7]))


@step(1.5, is_brief=False)
async def stop_cleanly(world: World, table: Table) -> None:
    await world.server.stop()
    world.hear_all()
    audit.check_files(world)
    for path in world.server.data.glob("quickbones.db?*"):
        path.unlink()
    await _start_again(world)


@step(1, is_brief=False)
async def kill(world: World, table: Table) -> None:
    await world.server.kill()
    world.hear_all()
    await _start_again(world)


@step(3, is_brief=False)
async def kill_in_mid_action(world: World, table: Table) -> None:
    world.server.insides.disk.writes_left = world.chance.choice([0, 0, 0, 1, 1, 2, 3, 5, 8])
    await _go_on_until_held_up(world)
    after_write = world.maybe(0.5)
    world.note("killed after a write" if after_write else "killed before a write")
    _doubt_the_moves(world)
    await world.server.kill(after_write=after_write)
    await _start_again(world)


@step(2, is_brief=False)
async def fill_the_disk(world: World, table: Table) -> None:
    server = world.server
    server.insides.set_full(True)
    await _go_on_until_held_up(world)
    if server.insides.cannot_save:
        world.note("saving fails")
        expect_same((await server.fetch("healthz")).status, 503, "a server that cannot save says that it is well")
        await _make_room(world)
    _doubt_the_moves(world)
    if ending := world.chance.choice([None, None, server.stop, server.kill]):
        world.note(f"{ending.__name__} with a full disk")
        await ending()
        with with_no_room(server.data):
            await server.start()
    server.insides.set_full(False)
    await asyncio.sleep(1.1)
    expect_same((await server.fetch("healthz")).status, 200, "saving does not resume")
    await _settle_doubts(world)
    await audit.check_everything(world)


async def _make_room(world: World) -> None:
    tables = list(world.model.tables.values())
    # The others may be owed news from before the deletion.
    quiet = [table for table in tables if table.games and not (table.live or table is world.latest_table)]
    if quiet and world.maybe(0.5):
        await world.take(owner.delete_match, world.chance.choice(quiet))
        world.note("deleted with a full disk")
    elif tables and world.maybe(0.4):
        await world.take(owner.delete_table, world.chance.choice(tables))
        world.note("deleted with a full disk")


async def _go_on_until_held_up(world: World) -> None:
    world.is_shaky = True
    with suppress(Interrupted):
        for _ in range(10):
            if world.model.tables:
                await world.take_step(brief=True)
                await world.wait(0.01)
    world.is_shaky = False


def _doubt_the_moves(world: World) -> None:
    for table in world.model.tables.values():
        table.may_be_ahead |= world.is_on(table.witness) or bool(table.request)


async def _start_again(world: World) -> None:
    await world.server.start()
    await _settle_doubts(world)
    await audit.check_everything(world)


async def _settle_doubts(world: World) -> None:
    """A request with no answer was carried out wholly or not at all. One sign says which, and the rest must agree."""
    for table in list(world.model.tables.values()):
        request = table.request or {"type": None}
        kind, match = request["type"], request.get("match")
        if kind in ("close", "reopen", "delete_table"):
            reply = await world.as_owner("GET", f"api/owner/tables/{table.code}")
            if kind == "delete_table" and reply.status == 404:
                world.model.delete_table(table)
                continue
            expect(reply.status == 200, f"a table is lost in a `{kind}`")
            table.is_closed = table.is_closed if kind == "delete_table" else reply.json["table"]["is_closed"]
        elif kind in ("void", "delete_match") and match in table.games:
            reply = await world.as_owner("GET", f"api/matches/{match}/summary")
            if kind == "delete_match" and reply.status == 404:
                world.model.delete_match(table, match)
            elif kind == "void" and reply.json.get("is_void"):
                table.void(match)
        world.hear(table)
        if not table.is_closed and (kind or table.may_be_ahead):
            await world.attend(table)
            table.may_be_ahead = False
        table.request = None
