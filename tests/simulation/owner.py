"""What the server's owner does."""

import copy

from quickbones.store.backup import back_up, restore
from tests.server.virtual_time import settle
from tests.simulation import audit, people
from tests.simulation.faults import expect, expect_same
from tests.simulation.model import Table
from tests.simulation.world import Backup, World, step


async def _command(world: World, table: Table, request: dict, method: str, path: str, status: int = 204) -> None:
    if world.is_on(table.witness) and not world.is_held_up:
        await world.sync(table)
    world.hear(table)
    table.request = request
    reply = await world.as_owner(method, f"api/owner/{path}")
    # A closing that is the first to find the disk full says so, and is saved when there is room.
    is_delayed = request["type"] == "close" and reply.status == 503 and world.server.insides.cannot_save
    expect(
        reply.status == status or is_delayed, f"the owner's {request['type']} gives {reply.status}", reply.body[:200]
    )
    await settle()
    table.request = None


@step(1, people.is_open)
async def close_table(world: World, table: Table) -> None:
    await _command(world, table, {"type": "close"}, "PUT", f"tables/{table.code}/closed")
    world.hear(table)
    table.is_closed = True
    expect(not (world.here(table) or world.is_on(table.witness)), "someone is still at a closed table")
    if not world.is_held_up:
        await audit.check_privacy(world, table)


@step(1.5, people.is_open)
async def close_in_mid_match(world: World, table: Table) -> None:
    await (people.play_a_little if table.live else people.start)(world, table)
    await close_table(world, table)


@step(60, lambda table: table.is_closed)
async def reopen_table(world: World, table: Table) -> None:
    await _command(world, table, {"type": "reopen"}, "DELETE", f"tables/{table.code}/closed")
    table.is_closed = False
    await world.attend(table)


@step(0.6)
async def delete_table(world: World, table: Table) -> None:
    await _command(world, table, {"type": "delete_table"}, "DELETE", f"tables/{table.code}")
    world.model.delete_table(table)
    expect(not (world.here(table) or world.is_on(table.witness)), "someone is still at a deleted table")
    await audit.check_gone(world, f"api/tables/{table.code}")
    audit.check_files(world)


@step(2, lambda table: table.games and not (table.live and table.live["game"] != "real_shove"))
async def delete_match(world: World, table: Table) -> None:
    games = list(table.games)
    match = world.chance.choice(games[-2:] if world.maybe(0.5) else games)
    world.trail.append(f"    {match}")
    is_refused = table.live and world.is_on(table.witness)
    if table.live and not (is_refused or table.is_closed):
        return  # It depends on whether the table is still in memory.
    request = {"type": "delete_match", "match": match}
    await _command(world, table, request, "DELETE", f"matches/{match}", 409 if is_refused else 204)
    if not is_refused:
        world.model.delete_match(table, match)
        await audit.check_gone(world, f"api/matches/{match}/summary")
        await look_again(world, table)


async def look_again(world: World, table: Table) -> None:
    """A deletion may lead to a walkover, which the model must see."""
    if not (table.is_closed or world.is_held_up):
        await world.attend(table)


@step(3, is_brief=False)
async def read_the_past(world: World, table: Table) -> None:
    await audit.check_club(world, table)
    await audit.check_privacy(world, table)
    for game in list(table.games.values())[-1:]:
        await audit.check_game(world, table, game)


@step(1.5, is_brief=False)
async def make_backup(world: World, table: Table) -> None:
    folder = world.chance.choice([world.folder, world.server.data])
    path = folder / f"quickbones-{20260105 + len(world.backups)}.db"
    world.note("a backup among the games" if folder == world.server.data else "a backup elsewhere")
    before = set(folder.iterdir())
    back_up(world.server.data, path)
    expect_same(set(folder.iterdir()) - before, {path}, "a backup is not one file")
    world.backups.append(Backup(path, path.read_bytes(), copy.deepcopy(world.model)))


@step(1.5, is_brief=False)
async def restore_backup(world: World, table: Table) -> None:
    if world.backups:
        backup = world.chance.choice(world.backups)
        world.note("restored", backup.path.name)
        await world.server.stop()
        world.screens.clear()
        restore(world.server.data, backup.path)
        later, world.model = world.model, copy.deepcopy(backup.model)
        world.model.undo(later)
        await world.server.start()
        await audit.check_everything(world, most_games=3)


@step(1, is_brief=False)
async def prune(world: World, table: Table) -> None:
    days, model = world.chance.choice([3, 3, 10]), world.model
    for each in model.tables.values():
        await people.disperse(world, each)
    await world.skip_days(world.chance.choice([2, 7]))
    if people.is_open(table):
        await people.gather(world, table)
    listed = (await audit.read(world, "api/owner/tables", "the owner's list")).json["tables"]
    await world.server.stop()
    world.hear_all()
    await world.server.start(keep_days=days)
    oldest = world.server.date() - days * 86_400
    for each in listed:
        table = model.tables[each["code"]]
        expect(table.entered_at - 2 <= each["used_at"] <= world.server.date(), "a table's last use is misdated", each)
        if each["used_at"] < oldest:
            world.note("a table is pruned", table.code)
            model.delete_table(table)
            continue
        for match in [match for match, game in table.games.items() if game.finished_at < oldest]:
            world.note("a match is pruned", match)
            model.delete_match(table, match)
    await world.server.stop()
    await world.server.start()
    for table in model.tables.values():
        if table.has_lost_a_game:
            await look_again(world, table)
    await audit.check_everything(world)
