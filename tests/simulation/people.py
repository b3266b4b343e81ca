"""What people do at a table."""

import msgspec

from benchmarks.load_players import MOVES
from tests.simulation import scoring
from tests.simulation.faults import Fault, expect, expect_same
from tests.simulation.model import LOCK_LAPSES_SECONDS, Table
from tests.simulation.world import World, step

LOOP = {"top": 3, "beat_ms": 300, "quiet_ms": 2000, "build_ms": 1000}
SHOVE = {"top": 4, "goal": 3, "wins": 1, "dry_limit": 1, "reach_ms": 100, "start_ms": 0, "hold_ms": 1000}
SET_UPS = [
    *[("real_shove", {"wins": 2})] * 5,
    ("real_shove", {"wins": 2, "teams": True}),
    *[("loop", LOOP)] * 2,
    *[("shove", SHOVE)] * 2,
    ("shove", SHOVE | {"teams": True}),
]
MOST_MEMBERS = 7


def is_open(table: Table) -> bool:
    return not table.is_closed


def is_playing(table: Table) -> bool:
    return is_open(table) and bool(table.live)


def is_between_games(table: Table) -> bool:
    return is_open(table) and not table.live


async def open_table(world: World) -> None:
    name, (game, settings) = world.new_name(), world.chance.choice(SET_UPS)
    creator, error = await world.enter({"type": "create", "game": game, "name": name})
    expect(not error, "a table cannot be created", error)
    welcome = creator.latest["welcome"]
    witness, _ = await world.enter({"type": "join", "code": welcome["code"], "role": "tv"})
    table = Table(welcome["code"], witness.latest["welcome"]["token"], {welcome["token"]: welcome["member"]}, [name])
    world.model.tables[table.code], table.entered_at = table, world.server.date()
    world.trail.append(f"open_table at {table.code}")
    world.hear(table)
    await world.insist(table, "configure", settings=settings)
    for _ in range(world.chance.randint(1, 5)):
        await _join(world, table, "play")
    await world.insist(
        table, "set_rota", rota=world.chance.choice(["together", "winner_stays", "knockout", "knockout"])
    )


async def _join(world: World, table: Table, role: str) -> None:
    table.names.append(name := world.new_name())
    screen, error = await world.enter({"type": "join", "code": table.code, "name": name, "role": role})
    world.note(f"join {'refused' if error else 'done'}", name, role, error or screen.latest["welcome"]["member"])
    world.hear(table)
    expect_same(error, "locked" if table.room["locked"] else None, "a newcomer gets the wrong answer")
    if not error:
        table.members[screen.latest["welcome"]["token"]] = screen.latest["welcome"]["member"]


async def return_with(world: World, table: Table, token: str) -> None:
    screen, error = await world.enter({"type": "join", "code": table.code, "token": token, "if_unknown": "refuse"})
    world.note(f"return {error or 'done'}", "member", table.members[token])
    expect_same(error, table.refusal_of(token), "a token gets the wrong answer")
    if error == "unknown_token":
        del table.members[token]
    elif not error:
        expect_same(screen.latest["welcome"]["member"], table.members[token], "a token is someone else's")
    world.hear(table)


async def gather(world: World, table: Table, odds: float = 0.85) -> None:
    """If nobody is at the table, most of its people come back."""
    await world.attend(table)
    if not world.here(table):
        for token in world.away(table):
            if world.maybe(odds):
                await return_with(world, table, token)


async def disperse(world: World, table: Table) -> None:
    for token in world.here(table):
        await world.screens[token].close()
    if world.is_on(table.witness):
        await world.sync(table)
        world.hear(table)
        await world.screens[table.witness].close()


async def _anyone(world: World, table: Table, kind: str, **fields) -> str | None:
    await gather(world, table)
    here = world.here(table)
    return await world.ask(table, world.chance.choice(here), kind, **fields) if here else "nobody"


async def _host(world: World, table: Table, kind: str, **fields) -> str | None:
    await gather(world, table)
    host = world.host(table)
    return await world.ask(table, host, kind, **fields) if host else "nobody"


def _someone(world: World, table: Table) -> dict:
    return world.chance.choice(table.room["people"] or [{"id": 99, "member": None}])


@step(4, is_open)
async def join(world: World, table: Table) -> None:
    await gather(world, table)
    if len(table.members) < MOST_MEMBERS:
        await _join(world, table, "play" if world.maybe(0.85) else "watch")


@step(6, is_open)
async def drop(world: World, table: Table) -> None:
    await gather(world, table)
    if here := world.here(table):
        await drop_screen(world, table, world.chance.choice(here))


async def drop_screen(world: World, table: Table, token: str) -> None:
    world.trail.append(f"    member {table.members[token]} drops")
    await world.screens[token].close()
    world.hear(table)


@step(6)
async def come_back(world: World, table: Table) -> None:
    if is_open(table):
        await world.attend(table)
    for token in world.away(table):
        if world.maybe(0.6):
            await return_with(world, table, token)


@step(2, is_open)
async def leave(world: World, table: Table) -> None:
    await _anyone(world, table, "leave")


@step(2, is_open)
async def change_role(world: World, table: Table) -> None:
    role = world.chance.choice(["play", "play", "watch"])
    await _anyone(world, table, "set_role", role=role, wait=True)


@step(3, is_open)
async def manage_people(world: World, table: Table) -> None:
    table.names.append(name := world.new_name())
    person = _someone(world, table)
    kind, fields = world.chance.choice(
        [
            ("add_seat", {"bot": "hard"}),
            ("add_seat", {"name": name}),
            ("edit_seat", {"id": person["id"], "name": name, "level": "keen"}),
            ("remove_seat", {"id": person["id"]}),
            *((kind, {"member": person["member"] or 99}) for kind in ("remove", "let_back", "make_host")),
        ]
    )
    await _host(world, table, kind, **fields)


@step(1.5, is_open)
async def lock_or_unlock(world: World, table: Table) -> None:
    await _host(world, table, "set_lock", locked=not table.room["locked"])


@step(3, is_between_games)
async def choose_game(world: World, table: Table) -> None:
    game, settings = world.chance.choice(SET_UPS)
    await _host(world, table, "configure", game=game, settings=settings)


@step(2, is_between_games)
async def choose_rota(world: World, table: Table) -> None:
    # If the answer were lost, nothing would show whether a knockout had been drawn afresh.
    rotas = ["together", "winner_stays", "knockout", "knockout"]
    rotas = [each for each in rotas if not (world.is_shaky and each == table.room["night"]["rota"])]
    await _host(world, table, "set_rota", rota=world.chance.choice(rotas))


@step(4, is_between_games)
async def run_the_night(world: World, table: Table) -> None:
    kind, fields = world.chance.choice(
        [
            *[("finish_night", {"finished": not table.room["night"]["is_finished"]})] * 3,
            *[("new_night", {})] * 2,
            ("set_catch_up", {"on": not table.room["night"]["catch_up"]}),
        ]
    )
    await _host(world, table, kind, **fields)


@step(3, lambda table: is_between_games(table) and table.tonight)
async def go_home(world: World, table: Table) -> None:
    """The host is left with few or none, and tries for one more game."""
    await _host(world, table, "finish_night")
    for token in world.here(table):
        if token != world.host(table) and world.maybe(0.8):
            await drop_screen(world, table, token)
    await _host(world, table, "start")


@step(3, lambda table: is_between_games(table) and table.tonight)
async def void(world: World, table: Table) -> None:
    await gather(world, table)
    if world.host(table) and table.tonight:
        await world.insist(table, "void", match=world.chance.choice(table.tonight[-3:]).match["id"])


@step(3, lambda table: is_between_games(table) and table.knockout)
async def walk_over(world: World, table: Table) -> None:
    await gather(world, table)
    if world.host(table) and (away := _awaited(table)):
        await world.insist(table, "walk_over", id=world.chance.choice(away))


def _awaited(table: Table) -> list[int]:
    """Those in the knockout's next tie who are away."""
    next_tie = next(iter(table.room["night"]["line_ups"]), []) if table.knockout else []
    return [person for person in next_tie if not table.people[person]["connected"]]


@step(5, is_open)
async def ask_amiss(world: World, table: Table) -> None:
    await gather(world, table)
    if not (host := world.host(table)):
        return
    person = _someone(world, table)["id"]
    stale = [game.match["id"] for game in table.games.values() if game not in table.tonight]
    requests = [
        (host, "configure", {"game": "loop", "settings": {"top": 4, "beat_ms": 1}}),
        (host, "edit_seat", {"id": person, "level": "sharp", "place": 99}),
        (host, "walk_over", {"id": 99}),
        *((host, "void", {"match": match}) for match in ["none", *stale[-2:]]),
    ]
    between_games = [("start", {}), ("new_night", {}), ("finish_night", {}), ("set_rota", {"rota": "knockout"})]
    between_games += [("void", {"match": game.match["id"]}) for game in table.tonight[-1:]]
    guests = [token for token in world.here(table) if token != host]
    for token in guests[:1] + [host] * bool(table.live and table.live["game"] == "real_shove"):
        requests += [(token, kind, fields) for kind, fields in between_games]
    token, kind, fields = world.chance.choice(requests)
    expect(await world.ask(table, token, kind, **fields), f"a wrong `{kind}` is granted", fields)


@step(8, is_between_games)
async def start(world: World, table: Table) -> None:
    if not await _host(world, table, "start") and world.maybe(0.7):
        await play_a_little(world, table)


@step(22, is_between_games)
async def play_a_game(world: World, table: Table) -> None:
    await gather(world, table)
    if world.host(table) and not table.live and len(_players(table)) >= 2:
        await _start_somehow(world, table)
        await play_out(world, table)
    else:
        await come_back(world, table)


@step(1, is_playing)
async def stop_the_match(world: World, table: Table) -> None:
    await _host(world, table, "to_lobby")


@step(1, is_playing)
async def pause(world: World, table: Table) -> None:
    await _host(world, table, "set_pause", paused=True)


@step(5, lambda table: is_open(table) and table.room["game"] != "real_shove")
async def lose_a_player(world: World, table: Table) -> None:
    await (gather if table.live else start)(world, table)
    players = [(seat, each["member"]) for seat, each in enumerate(table.live["players"] if table.live else [])]
    if players:
        seat, member = world.chance.choice(players)
        for token in world.here(table):
            if table.members[token] == member:
                await drop_screen(world, table, token)
        if world.maybe(0.6):
            await _host(world, table, "stand_in", seat=seat, bot="hard")
        await play_out(world, table)


@step(6, is_playing)
async def play_a_little(world: World, table: Table) -> None:
    await _play(world, table, turns=world.chance.randint(1, 3), may_finish=False)


@step(18, is_playing)
async def play_out(world: World, table: Table) -> None:
    await _play(world, table, turns=40, may_finish=True)


async def _play(world: World, table: Table, *, turns: int, may_finish: bool) -> None:
    await gather(world, table)
    if table.live and table.live["pause"]:
        await _host(world, table, "set_pause", paused=False)
    if table.live and not table.live["pause"]:
        await world.wait(max(0, table.live["opens"] - world.screens[table.witness].latest["frame"]["now"]) / 1000)
    for _ in range(turns):
        if not table.live or table.live["pause"]:
            break
        await _take_turn(world, table, may_finish)
    if not table.live and table.results:
        game = table.results[-1]
        world.note(f"{game.match['game']} ends", game.match["id"], game.chairs)
        if not all(chair.is_scored for chair in game.chairs):
            world.note("someone is not scored")
        if table.knockout and scoring.champion(table.knockout.bracket):
            world.note("a knockout is won")


async def _take_turn(world: World, table: Table, may_finish: bool) -> None:
    match, screens = table.live, {table.members[token]: world.screens[token] for token in world.here(table)}
    seats = [(seat, screens[each["member"]]) for seat, each in enumerate(match["players"]) if each["member"] in screens]
    world.chance.shuffle(seats)
    for seat, screen in seats[: 1 if match["game"] == "real_shove" else None]:
        view = screen.latest["frame"]["view"]
        if match["game"] != "real_shove":
            decoder, choose = MOVES[match["game"]]
            action, _ = choose(decoder.decode(msgspec.json.encode(view)), seat)
        elif may_finish and (max(view["wins"]) == match["options"]["wins"] or world.maybe(0.2)):
            action = {"type": "finish", "step": view["step"]}
        else:
            action = {"type": "win", "step": view["step"], "side": world.chance.choice(match["options"]["sides"])}
        if action:
            await screen.send({"type": "act", "seat": seat, "action": action})
    await world.wait(0.1 if match["game"] == "real_shove" else 0.4)


@step(3, is_open, is_brief=False)
async def get_a_game_going(world: World, table: Table) -> None:
    """Whatever state the table is in."""
    await _find_host_and_players(world, table)
    if table.live:
        await world.insist(table, "to_lobby")
    await _start_somehow(world, table)


async def _start_somehow(world: World, table: Table) -> None:
    """For a host with two people present. Giving up a knockout that is stuck does not count as a way out."""
    has_changed_game = False
    while await world.ask(table, world.host(table), "start"):
        if table.knockout and scoring.champion(table.knockout.bracket):
            await world.insist(table, "new_night")
            expect(not table.knockout, "a knockout that is over cannot be left behind")
        elif away := _awaited(table):
            await world.insist(table, "walk_over", id=away[0])
            expect(away[0] not in _awaited(table), "a walkover does nothing")
        elif not has_changed_game:
            await world.insist(table, "configure", game="loop", settings=LOOP)
            has_changed_game = True
        else:
            why = world.screens[world.host(table)].latest["error"]["message"]
            raise Fault("no game can be started", why, table.room["night"])
    expect(table.live and not table.live["pause"], "a game that was started is not going", table.room["match"])


def _players(table: Table) -> list[dict]:
    return [
        each for each in table.room["people"] if each["member"] and each["connected"] and each["place"] != "watching"
    ]


async def _find_host_and_players(world: World, table: Table) -> None:
    await gather(world, table)
    for token in world.away(table):
        if not world.host(table):
            await return_with(world, table, token)
    if not world.host(table):
        if table.room["locked"]:
            await _wait_unhosted(world, table, LOCK_LAPSES_SECONDS)
        await _join(world, table, "play")
    if not world.host(table):
        await _wait_unhosted(world, table, 3600)
    expect(world.host(table), "a table can have no host", table.room["people"])
    while len(_players(table)) < 2:
        await world.insist(table, "set_lock", locked=False)
        await _join(world, table, "play")


async def _wait_unhosted(world: World, table: Table, seconds: int) -> None:
    world.note("a table waits for a host")
    await disperse(world, table)
    await world.skip_days((seconds + 1) / 86_400)
    await gather(world, table, odds=1)
