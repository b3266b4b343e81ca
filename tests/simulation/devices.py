"""People changing devices. The model checks that their names, results and places go with them."""

from tests.simulation import people
from tests.simulation.faults import expect, expect_same
from tests.simulation.model import Table
from tests.simulation.server import Screen
from tests.simulation.world import World, step


@step(6, people.is_open)
async def change_device(world: World, table: Table) -> None:
    await people.gather(world, table)
    everyone = table.room["people"]
    alone = [each for each in everyone if [other["member"] for other in everyone].count(each["member"]) == 1]
    if not (movers := [each for each in alone if each["member"] and each["named"] and not each["barred"]]):
        return
    person = world.chance.choice(movers)
    for token in world.here(table):
        if table.members[token] == person["member"] and world.maybe(0.8):
            await people.drop_screen(world, table, token)
    was_keeper = table.room["owner"] == person["member"]
    screen, error = await world.enter({"type": "join", "code": table.code, "waits": True})
    expect(not error, "a newcomer who will wait is turned away", error)
    try:
        await (_reclaim if "welcome" in screen.latest else _knock)(world, table, screen, person)
    finally:
        if "welcome" in screen.latest:
            _remember(world, table, screen)
        else:
            await screen.close()
    world.hear(table)
    if "welcome" in screen.latest and table.people[person["id"]]["member"] == screen.latest["welcome"]["member"]:
        world.note("the host changes device" if was_keeper else "a guest changes device", person["id"])
        is_keeper = table.room["owner"] == screen.latest["welcome"]["member"]
        expect(is_keeper or not was_keeper, "the host's role stays with a device")


def _remember(world: World, table: Table, screen: Screen) -> None:
    welcome = screen.latest["welcome"]
    world.screens[welcome["token"]], table.members[welcome["token"]] = screen, welcome["member"]


async def _knock(world: World, table: Table, screen: Screen, person: dict) -> None:
    door = screen.latest["door"]
    is_offered = person["id"] in [each["id"] for each in door["people"]]
    expect(not (door["locked"] and door["people"]), "a locked table shows names to a stranger")
    world.hear(table)
    table.request = request = {"type": "knock"} | ({"id": person["id"]} if is_offered else {"name": person["name"]})
    world.note("a knock at a locked table" if door["locked"] else "a knock", request)
    expect(not world.error_in(await screen.ask(request), request), "a knock is refused")
    world.hear(table)
    table.request = None
    if "welcome" not in screen.latest and world.host(table):
        agree = world.maybe(0.8)
        await world.insist(table, "answer_knock", id=screen.latest["door"]["knock"], agree=agree)
        expect_same("welcome" in screen.latest, agree, "the door does not do as the host says")


async def _reclaim(world: World, table: Table, screen: Screen, person: dict) -> None:
    """Nobody was away, so they were seated as someone new."""
    _remember(world, table, screen)
    world.hear(table)
    token, member = screen.latest["welcome"]["token"], screen.latest["welcome"]["member"]
    (newcomer,) = (each["id"] for each in table.room["people"] if each["member"] == member)
    if not await world.ask(table, token, "reclaim", id=person["id"], instead_of=newcomer) and world.host(table):
        await world.insist(table, "answer_reclaim", member=member, id=person["id"], agree=True)
