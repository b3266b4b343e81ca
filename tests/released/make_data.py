"""Made `fixtures/data` and `fixtures/facts.json`: `python -m tests.released.make_data`, with the release on the path.

Every table is brought to a standstill, such as an open call or a person's turn, so that what its players last saw is
what the server last saved. Each moves once more after a checkpoint, so that the log is needed and yet small.
"""

import asyncio
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from . import shapes
from .client import LOOP, SHOVE, find_loop, play_out, visiting
from .program import FIXTURES, run, serving

TABLES = []
FINISHED = []
DEPARTED = {}


def table(function):
    """It yields once before the checkpoint, and then its screens, the creator's first."""
    TABLES.append(function)
    return function


async def call_a_ring(caller):
    await caller.play(lambda: caller.view["build"] and len(find_loop(caller.view)) > 1)


async def take_turns(*clients):
    for client in clients:
        await client.move()
        await client.move()


async def keep(site, match):
    _, body = await site.fetch(f"api/matches/{match['id']}/record")
    verdict = shapes.released(json.loads(run("replay", "-", "--json", stdin=body.decode()).stdout), shapes.VERDICT)
    replay = await site.replay(match)
    frames = [shapes.digest(frame) for frame in replay["frames"]]
    FINISHED.append({"match": match, "record": body.decode(), "verdict": verdict, "frames": frames})


@table
async def loop_with_a_watcher_and_a_tv(site):
    ada, ben = await site.pair("loop", LOOP | {"top": 4})
    fan, tv = await site.join(ada, "Fan", role="watch"), await site.join(ada, "", role="tv")
    await ada.play(lambda: ada.view["taken"])
    await ben.until(lambda: ben.view["taken"])
    await call_a_ring(ben)
    yield
    await ben.move()
    yield ada, ben, fan, tv


@table
async def shove(site):
    ada, ben = await site.pair("shove", SHOVE | {"top": 5, "hand": 2})
    await take_turns(ada, ben)
    yield
    await ada.move()
    yield ada, ben


@table
async def loop_with_handicaps(site):
    ada, ben = await site.pair("loop", LOOP | {"call_delay_ms@1": 120, "build_ms@2": 90_000})
    await call_a_ring(ada)
    yield
    await ada.move()
    yield ada, ben


@table
async def shove_with_handicaps(site):
    ada, ben = await site.pair("shove", SHOVE | {"top": 4, "reach_ms@1": 80, "goal@2": 4})
    await take_turns(ada)
    yield
    await ben.move()
    yield ada, ben


@table
async def two_seats_at_one_screen(site):
    ada = await site.screen("shove", SHOVE | {"turns": True}, "Zoë 🁫")
    await take_turns(ada)
    # A pause folds the journal into the record, so this match lies partly in each.
    await ada.ask("set_pause", lambda: ada.match["paused"], paused=True)
    await ada.ask("set_pause", lambda: not ada.match["paused"], paused=False)
    await take_turns(ada)
    yield
    await ada.move()
    yield (ada,)


@table
async def judge(site):
    jo = await site.create("loop", "Jo")
    ada, ben = await site.join(jo, "Ada"), await site.join(jo, "Ben")
    await jo.configure(LOOP | {"flipper": "judge"})
    await jo.start(ada, ben)
    for _ in range(4):
        await jo.act(2, "flip")
    yield
    await jo.act(2, "flip")
    yield jo, ada, ben


@table
async def stand_in(site):
    ada, ben = await site.pair("shove", SHOVE | {"top": 4, "goal": 5, "turns": True})
    await ben.socket.close()
    await ada.until(lambda: ada.players("connected") == [True, False])
    await ada.ask("stand_in", lambda: ada.players("stand_in")[1], seat=1, bot="hard")
    await take_turns(ada)
    await ada.until(ada.next_move)
    yield
    await ada.move()
    DEPARTED["stand_in"] = ben.welcome
    yield (ada,)


@table
async def left_for_good(site):
    ada, ben = await site.pair("loop", LOOP)
    await call_a_ring(ada)
    await ben.send("leave")
    await ada.until(lambda: ada.players("stand_in")[1])
    yield
    await ada.move()
    DEPARTED["left_for_good"] = ben.welcome
    yield (ada,)


@table
async def chose_to_watch(site):
    ada, ben = await site.pair("shove", SHOVE)
    await take_turns(ada, ben)
    yield
    await ben.ask("set_role", lambda: ben.roles[ben.member] == "watch", role="watch")
    await ben.move()
    yield ada, ben


@table
async def lobby(site):
    yield
    ada = await site.create("shove", preset="calm")
    ben, tv = await site.join(ada, "Ben"), await site.join(ada, "", role="tv")
    await ada.ask("add_seat", lambda: "Robo" in ada.seats("name"), bot="hard", name="Robo")
    await ada.configure({"top": 7, "goal@2": 4})
    await ada.ask("edit_seat", lambda: ada.seats("name")[0] == "Ben", id=ada.seats("id")[1], place=0)
    yield ada, ben, tv


@table
async def lesson(site):
    ada = await site.create("loop", mode="lesson")
    await ada.play(lambda: ada.view["stock"] <= 3)
    await ada.until(lambda: find_loop(ada.view))
    yield
    await ada.move()
    await ada.until(lambda: ada.view["build"])
    yield (ada,)


@table
async def daily(site):
    ada = await site.create("shove", mode="daily")
    await take_turns(ada)
    await ada.ask("set_pause", lambda: ada.match["paused"], paused=True)
    yield
    yield (ada,)


@table
async def finished(site):
    ada, ben = await site.pair("loop", LOOP)
    await play_out(ada, ben)
    await keep(site, ada.match)
    yield
    yield ada, ben


@table
async def rematch(site):
    ada, ben = await site.pair("shove", SHOVE | {"top": 4, "reach_ms@1": 40, "reach_ms@2": 40})
    await play_out(ada, ben)
    await keep(site, ada.match)
    await ada.configure({"reach_ms@1": None, "reach_ms@2": None, "top": 3})
    await ada.start(ben)
    await take_turns(ben)
    yield
    await ada.move()
    yield ada, ben


async def make(url, process, database):
    async with visiting(url) as site:
        tables = {each.__name__: each(site) for each in TABLES}
        await asyncio.gather(*map(anext, tables.values()))
        with closing(sqlite3.connect(database)) as connection:
            assert connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
        screens = dict(zip(tables, await asyncio.gather(*map(anext, tables.values())), strict=True))
        facts = {}
        for name, clients in screens.items():
            for client in clients:
                await client.sync()
            seen = [{"welcome": each.welcome, "view": each.frame and each.view} for each in clients]
            facts[name] = {"room": clients[0].room, "screens": seen, "departed": DEPARTED.get(name)}
        process.kill()
        process.wait()
    return {"tables": facts, "finished": FINISHED}


def main():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "quickbones.db")
        with serving(folder) as (url, process):
            facts = asyncio.run(make(url, process, database))
        (FIXTURES / "data").mkdir()
        for name in ("quickbones.db", "quickbones.db-wal"):
            shutil.copyfile(Path(folder, name), FIXTURES / "data" / name)
        with closing(sqlite3.connect(database)) as connection:
            print(*connection.execute("SELECT count(*) FROM journal").fetchone(), "rows are in the journal.")
    (FIXTURES / "facts.json").write_text(json.dumps(facts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
