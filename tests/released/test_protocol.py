"""The WebSocket protocol and the HTTP routes. The client checks every message's fields, types and order as it reads."""

import asyncio
import gzip
import json
from contextlib import suppress
from datetime import UTC, datetime
from xml.etree import ElementTree

import aiohttp
import pytest

from . import examples, shapes, surface
from .client import LOOP, SHOVE, find_loop, play_out, run_together
from .program import serving
from .shapes import released

SCENARIOS = {}


def scenario(function):
    SCENARIOS[function.__name__] = function
    return function


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    bots = "--bot", f"{examples.__file__}:MyBot", "--bot", f"loop={examples.__file__}:Broken"
    with serving(tmp_path_factory.mktemp("data"), *bots) as (url, _):
        return run_together(url, SCENARIOS)


@scenario
async def a_new_table_is_a_lobby(site):
    ada = await site.enter("create", game="loop")
    assert [message["type"] for message in ada.log if message["type"] != "pings"][:2] == ["welcome", "room"]
    wanted = {"code": ada.welcome["code"], "mode": "friends", "day": None, "host": ada.member, "game": "loop"}
    wanted |= {"preset": "classic", "settings": {}, "official": None, "match": None}
    wanted |= {"local_only": True, "lan_url": None, "members": [{"id": ada.member, "role": "play"}]}
    assert {name: ada.room[name] for name in wanted} == wanted
    [seat] = ada.room["seats"]
    assert seat["name"]
    assert (seat["member"], seat["bot"], seat["connected"], seat["handicaps"]) == (ada.member, None, True, {})
    await ada.sync()
    await ada.until(lambda: any(str(ada.member) in each["ms"] for each in ada.heard("pings")))


@scenario
async def configure(site):
    ada = await site.create("shove", mode="friends", preset="quick")
    await site.join(ada, "Zoë 🁫", role="play", token=None)
    assert ada.seats("name") == ["Ada", "Zoë 🁫"]
    assert ada.room["preset"] == "quick"
    assert {"top": 6, "goal": 3, "wins": 1}.items() <= ada.room["settings"].items()

    await ada.configure({"hand": 2, "turns": True, "dry": "longest", "reach_ms@2": 900})
    assert (ada.room["preset"], ada.room["settings"]["hand"], ada.room["settings"]["top"]) == (None, 2, 6)
    assert ada.seats("handicaps") == [{}, {"reach_ms": 900}]
    await ada.ask("configure", lambda: "hand" not in ada.room["settings"], settings={"hand": None, "reach_ms@2": None})
    assert (ada.room["values"]["hand"], ada.seats("handicaps")) == (1, [{}, {}])
    await ada.ask("configure", lambda: ada.room["preset"] == "open", preset="open")
    assert (ada.room["values"]["open_draw"], ada.room["values"]["turns"]) == (True, False)

    await ada.ask("configure", lambda: ada.room["problem"], settings={"top": 3, "hand": 7})
    assert await ada.denied("start") == "invalid"
    await ada.ask("configure", lambda: ada.room["game"] == "loop", game="loop", preset="long", settings={"top": 5})
    assert (ada.room["settings"], ada.room["problem"]) == ({"sets": 2, "top": 5}, None)


@scenario
async def advice(site):
    ada = await site.create("shove")
    await site.join(ada, "Ben")
    await ada.configure({"top": 3, "goal": 9})
    await ada.until(lambda: any(each["settings"] for each in ada.room["advice"]))


@scenario
async def seats(site):
    ada = await site.create("loop")
    ben = await site.join(ada, "Ben")
    await ben.ask("add_seat", lambda: "Cy" in ben.seats("name"), name="Cy")
    await ada.ask("add_seat", lambda: "Robo" in ada.seats("name"), bot="easy", name="Robo")
    assert ada.seats("member") == [ada.member, ben.member, ben.member, None]
    assert ada.seats("bot") == [None, None, None, "easy"]
    first, second, third, robo = ada.seats("id")

    await ben.ask("edit_seat", lambda: "Benny" in ben.seats("name"), id=second, name="Benny")
    await ada.ask("edit_seat", lambda: "hard" in ada.seats("bot"), id=robo, bot="hard")
    await ada.ask("edit_seat", lambda: any(ada.seats("handicaps")), id=second, handicaps={"call_delay_ms": 250})
    await ada.ask("edit_seat", lambda: ada.seats("id") == [second, first, third, robo], id=second, place=0)
    assert ada.seats("handicaps") == [{"call_delay_ms": 250}, {}, {}, {}]
    await ada.ask("edit_seat", lambda: not any(ada.seats("handicaps")), id=second, handicaps={"call_delay_ms": None})

    await ada.configure({"flipper": "judge"})
    await ada.ask("edit_seat", lambda: ada.seats("id")[-1] == third, id=third, official=True)
    assert ada.room["official"]
    await ada.configure({"flipper": "auto"})
    await ben.ask("remove_seat", lambda: third not in ben.seats("id"), id=third)
    await ada.ask("remove_seat", lambda: ada.seats("id") == [second, first], id=robo)


@scenario
async def someone_whose_seat_the_host_removes_stays_to_watch(site):
    ada = await site.create("loop")
    ben = await site.join(ada, "Ben")
    await ada.send("remove_seat", id=ada.seats("id")[1])
    await ben.until(lambda: ben.roles[ben.member] == "watch")
    assert ben.seats("name") == ["Ada"]
    await ada.start(ben)
    assert not ben.chairs


@scenario
async def watchers_and_tvs_see_no_hand(site):
    ada = await site.create("shove")
    ben = await site.join(ada, "Ben")
    fan, tv = await site.join(ada, "Fan", role="watch"), await site.join(ada, "", role="tv")
    assert ada.roles == {ada.member: "play", ben.member: "play", fan.member: "watch", tv.member: "tv"}
    await fan.ask("set_role", lambda: fan.roles[fan.member] == "play", role="play", name="Fay")
    assert fan.seats("name") == ["Ada", "Ben", "Fay"]
    await fan.ask("set_role", lambda: fan.roles[fan.member] == "watch", role="watch")
    await ada.configure(SHOVE | {"hand": 2})
    await ada.start(ben, fan, tv)
    await ada.move()
    await ada.move()
    for client, shown in ((ada, [2, 0]), (ben, [0, 2]), (fan, [0, 0]), (tv, [0, 0])):
        await client.sync()
        assert [len(hand["tiles"]) for hand in client.view["hands"]] == shown
        assert [hand["count"] for hand in client.view["hands"]] == [2, 2]
    assert not any(frame["ack"] for frame in ben.heard("frame"))
    assert await tv.denied("act", seat=0, action={"type": "draw"}, ref=5) == "not_allowed"


@scenario
async def a_creator_who_watches_or_is_the_tv_stays_host(site):
    for role in ("watch", "tv"):
        ada = await site.create("loop")
        ben = await site.join(ada, "Ben")
        await ada.ask("set_role", lambda ada=ada, role=role: ada.roles[ada.member] == role, role=role)
        assert (ada.room["host"], ada.seats("name")) == (ada.member, ["Ben"])
        await ada.socket.close()
        ada = await site.rejoin(ada.welcome)
        assert (ada.room["host"], ada.roles[ada.member]) == (ada.member, role)
        await ada.start(ben)
        assert ada.players("name") == ["Ben"]


@scenario
async def a_player_is_host_once_the_creator_has_left(site):
    ada = await site.create("loop")
    ben = await site.join(ada, "Ben")
    await ada.send("leave")
    await ben.until(lambda: ben.room["host"] == ben.member)
    assert ben.seats("name") == ["Ben"]


@scenario
async def a_token_returns_to_its_seat_and_replaces_the_older_connection(site):
    ada, ben = await site.pair("shove", SHOVE)
    await ben.act(1, "draw")
    await ben.until(lambda: ben.view["hands"][1]["tiles"])
    await ben.socket.close()
    await ada.until(lambda: ada.players("connected") == ada.seats("connected") == [True, False])
    back = await site.rejoin(ben.welcome)
    assert (back.chairs, back.view) == ([1], ben.view)
    newer = await site.rejoin(ben.welcome)
    assert await back.dismissed() == "replaced"
    await newer.move()


@scenario
async def errors_at_the_door(site):
    for kind, fields, code in (
        ("join", {"code": "AAAAAA"}, "no_table"),
        ("create", {"game": "no such game"}, "invalid"),
        ("create", {"game": "loop", "preset": "no such preset"}, "invalid"),
        ("create", {"game": "loop", "mode": "bot", "bot": "no such bot"}, "invalid"),
    ):
        client = await site.connect()
        await client.send(kind, **fields)
        assert await client.dismissed() == code
    client = await site.connect()
    await client.send("start")
    assert (await client.error())["code"] == "invalid"


@scenario
async def errors_at_a_table(site):
    ada = await site.create("shove")
    ben = await site.join(ada, "Ben")
    await ada.socket.send_str("{")
    assert (await ada.error())["code"] == "malformed"
    assert await ada.denied("no such request") == "malformed"
    assert await ada.denied("sync", no_such_field=1) == "malformed"
    assert await ada.denied("remove_seat", id="one") == "malformed"
    assert await ada.denied("add_seat", name="x" * 1000) == "limit"
    assert await ada.denied("add_seat", bot="no such bot") == "invalid"
    assert await ada.denied("remove_seat", id=9999) == "invalid"
    assert await ada.denied("configure", settings={"no_such_option": 1}) == "invalid"
    assert await ada.denied("configure", settings={"goal": 9999}) == "invalid"
    assert await ada.denied("act", seat=0, action={"type": "draw"}, ref=7) == "no_match"
    assert await ada.denied("set_pause", paused=False) == "no_match"
    hosts_seat = ada.seats("id")[0]
    assert await ben.denied("start") == "not_allowed"
    assert await ben.denied("configure", preset="quick") == "not_allowed"
    assert await ben.denied("add_seat", bot="easy") == "not_allowed"
    assert await ben.denied("edit_seat", id=hosts_seat, name="Eve") == "not_allowed"
    assert await ben.denied("remove_seat", id=hosts_seat) == "not_allowed"
    await ada.start(ben)
    assert await ada.denied("start") == "in_play"
    assert await ben.denied("to_lobby") == "not_allowed"
    assert await ben.denied("act", seat=0, action={"type": "draw"}, ref=8) == "not_allowed"
    assert await ada.denied("stand_in", seat=1) == "invalid"
    await ada.send("add_seat", name="x" * 50_000)
    assert (await ada.error())["code"] == "too_big"


@scenario
async def too_many_messages(site):
    ada = await site.create("loop")
    while not ada.errors:
        answered = len(ada.heard("room"))
        with suppress(ConnectionError):
            for _ in range(20):
                await ada.send("sync")
        await ada.until(lambda answered=answered: ada.errors or len(ada.heard("room")) > answered)
    assert await ada.dismissed() == "too_fast"


@scenario
async def too_many_wrong_codes(site):
    code = "no_table"
    while code == "no_table":
        # As if through a proxy, so that the other scenarios' address keeps its allowance.
        client = await site.connect({"X-Forwarded-For": "192.0.2.1"})
        await client.send("join", code="AAAAAA")
        code = await client.dismissed()
    assert code == "slow_down"


async def check_replay(site, client):
    match, path = client.match, f"api/matches/{client.match['id']}/replay"
    record = await site.record(match)
    assert (record["format"], record["outcome"]) == ("quickbones-record", match["outcome"])
    plain, body = await site.fetch(path, headers={"Accept-Encoding": "identity"}, auto_decompress=False)
    zipped, small = await site.fetch(path, headers={"Accept-Encoding": "gzip"}, auto_decompress=False)
    assert (plain.headers.get("Content-Encoding"), zipped.headers.get("Content-Encoding")) == (None, "gzip")
    replay = await site.replay(match)
    for each in (body, gzip.decompress(small)):
        assert released(json.loads(each), shapes.REPLAYS[match["game"]]) == replay
    assert all(replay[name] == match[name] for name in ("game", "options", "outcome"))
    assert replay["players"] == [{"name": each["name"], "bot": each["bot"]} for each in match["players"]]
    live, played = (
        [e for frame in each for e in frame["events"]] for each in (client.heard("frame"), replay["frames"])
    )
    assert live and shapes.in_order(live, played)
    review = replay["review"]
    assert [len(row) for row in review["rows"]] == [len(review["columns"])] * match["options"]["seats"]
    return replay


@scenario
async def a_game_of_loop(site):
    ada, ben = await site.pair("loop", LOOP)
    assert (ada.chairs, ben.chairs, ada.match["paused"]) == ([0], [1], None)
    assert ada.heard("frame")[0]["now"] < ada.match["opens"]
    await ada.until(lambda: ada.events("beat"))
    ids = {tuple(sorted(tile[1:])): tile[0] for tile in ada.view["spots"]}
    assert (len(ids), len(ada.events("flipped")), ada.view["stock"]) == (10, 10, 0)

    await ada.attempt(0, {"type": "call", "taken": 0}, seen=ada.frame["seq"], after=12.5)
    late = await ben.attempt(1, {"type": "call", "taken": 0})
    assert (late["code"], late["seat"], late["race"]["winner"], late["race"]["loser"]) == ("beaten", 1, 0, 1)
    assert (await ben.attempt(1, {"type": "undo"}))["code"] == "not_caller"
    linked = await ada.act(0, "link", tile=ids[0, 1])
    assert linked["view"]["build"]["ring"]["order"] == [ids[0, 1]]
    await ada.act(0, "link", tile=ids[2, 3])
    await ada.act(0, "undo")
    await ada.act(0, "give_up")
    assert ada.events("failed") == [{"type": "failed", "seat": 0, "reason": "gave_up", "returned": 0, "barred": 1}]
    await ben.until(lambda: ben.events("failed"))

    assert (await play_out(ada, ben))["reason"] == "no_loops"
    assert all(ben.events(kind) for kind in ("called", "linked", "bounced", "unlinked", "took", "ended"))
    replay = await check_replay(site, ada)
    assert replay["frames"][-1]["view"] == ada.view


@scenario
async def a_judge_flips_and_rules(site):
    judge = await site.create("loop", "Jo")
    both = await site.join(judge, "Ada")
    await both.ask("add_seat", lambda: "Ben" in both.seats("name"), name="Ben")
    await judge.configure(LOOP | {"flipper": "judge", "lockout_beats": 0})
    await judge.start(both)
    assert (judge.chairs, both.chairs, judge.view["flipper"], judge.view["tempo"]) == ([2], [0, 1], 2, None)
    assert (await both.attempt(0, {"type": "flip"}))["code"] == "not_flipper"
    assert (await judge.act(2, "flip"))["view"]["flips"] == 1
    while True:  # A stall between the two calls would leave nothing to rule on.
        for ref in [await both.submit(seat, {"type": "call", "taken": 0}) for seat in (0, 1)]:
            await both.answer(ref)
        await both.until(lambda: both.events("disputed") or both.view["build"])
        if both.events("disputed"):
            break
        await both.act(both.view["build"]["seat"], "give_up")
    assert (await judge.act(2, "rule", seat=1))["view"]["build"]["seat"] == 1
    await both.act(1, "give_up")
    assert (await judge.act(2, "set_beat", ms=300))["view"]["tempo"] == 300
    assert judge.events("tempo") == [{"type": "tempo", "ms": 300, "handed_over": False}]
    await play_out(judge, both)


@scenario
async def a_game_of_shove_and_a_rematch(site):
    ada, ben = await site.pair("shove", SHOVE | {"reach_ms": 50, "goal@2": 4})
    assert (ada.match["options"]["goals"], ada.match["options"]["handicaps"]) == ([3, 4], {"goal@2": 4})
    for route in ("record", "replay"):
        await site.fetch(f"api/matches/{ada.match['id']}/{route}", 404)
    cy = await site.join(ada, "Cy")
    assert not cy.chairs
    await play_out(ada, ben, cy)
    first = ada.match
    replay = await check_replay(site, ada)
    for seat in {event["seat"] for event in ada.events("started")}:
        assert any(frame["view"]["hands"][seat]["tiles"] for frame in replay["frames"])

    await ada.start(ben, cy)
    assert (ada.players("name"), ada.match["outcome"]) == (["Ada", "Ben", "Cy"], None)
    dropped = ada.match["id"]
    await ada.ask("to_lobby", lambda: not ada.match)
    await site.fetch(f"api/matches/{dropped}/record", 404)
    assert await site.replay(first) == replay


async def pick(client, seat, a, b):
    tile = next(tile[0] for tile in client.view["open_box"] if sorted(tile[1:]) == [a, b])
    await client.act(seat, "draw", tile=tile)
    return tile


async def lay(client, seat, tile, **end):
    chain = client.view["chains"][0]
    return await client.act(seat, "play", tile=tile, chain=chain["id"], version=chain["version"], **end)


@scenario
async def shoves_fumbles_and_rounds(site):
    ada = await site.screen("shove", SHOVE | {"top": 6, "open_draw": True, "wins": 2}, "Ben")
    await ada.act(1, "start", tile=await pick(ada, 1, 5, 6), live=6)
    await lay(ada, 0, await pick(ada, 0, 4, 6))
    assert (ada.view["chains"], [fall["by"] for fall in ada.view["floor"]]) == ([], [0])
    await ada.act(0, "start", tile=await pick(ada, 0, 0, 1), live=1)
    await lay(ada, 1, await pick(ada, 1, 5, 5))
    assert (await ada.attempt(1, {"type": "draw"}))["code"] == "hand_full"
    await lay(ada, 0, await pick(ada, 0, 1, 2))
    won = (await lay(ada, 0, await pick(ada, 0, 2, 3)))["view"]
    assert (won["wins"], won["result"]["how"], won["result"]["side"]) == ([1, 0], "goal", 0)
    assert won["next_round"] > won["result"]["at"]
    await ada.until(lambda: {"type": "dealt", "round": 1} in ada.events("dealt"))
    assert all(ada.events(kind) for kind in ("drew", "started", "shoved", "fumbled", "extended", "decided"))

    draw = {"type": "draw", "tile": ada.view["open_box"][0][0]}
    answers = [await ada.answer(ref) for ref in [await ada.submit(seat, draw) for seat in (0, 1)]]
    [lost] = [answer for answer in answers if answer["type"] == "refused"]
    assert (lost["code"], lost["race"]["loser"]) == ("taken", lost["seat"])
    assert await ada.until(lambda: ada.events("race")) == [{"type": "race"} | lost["race"]]


@scenario
async def partners_across(site):
    ada = await site.screen("shove", SHOVE | {"open_draw": True, "across": True}, "Ben", "Cy", "Di")
    assert ada.match["options"]["sides"] == [0, 1, 0, 1]
    await ada.act(0, "start", tile=await pick(ada, 0, 0, 1), live=1)
    await lay(ada, 1, await pick(ada, 1, 0, 2), end=1)
    assert [bool(end["block"]) for end in ada.view["chains"][0]["ends"]] == [False, True]
    assert ada.events("blocked")


@scenario
async def a_grabber_passes(site):
    ada = await site.screen("shove", SHOVE | {"roles": "grabber"}, "Ben", "Cy", "Di")
    assert [hand["role"] for hand in ada.view["hands"]] == ["placer", "placer", "grabber", "grabber"]
    assert (await ada.act(2, "draw"))["view"]["hands"][2]["move"] == "pass"
    placer = (await ada.act(2, "pass"))["view"]["hands"][0]
    assert placer["slot_full"] and placer["slot"] and ada.events("passed")


@scenario
async def hecklers_heckle(site):
    async def heckle(*kinds):
        ada = await site.screen("shove", SHOVE | {"roles": "heckler"}, "Ben", "Cy", "Di")
        assert [hand["move"] for hand in ada.view["hands"]] == ["draw", "draw", "heckle", "heckle"]
        for seat, kind in enumerate(kinds, 2):
            await ada.act(seat, "heckle", kind=kind)
        assert tuple(event["kind"] for event in ada.events("heckled")) == kinds

    await asyncio.gather(heckle("duck", "frog"), heckle("bee", "horn"))


@scenario
async def turns_have_deadlines(site):
    ada, ben = await site.pair("shove", SHOVE | {"turns": True})
    assert (await ben.attempt(1, {"type": "draw"}))["code"] == "not_your_turn"
    assert [hand["move"] for hand in ada.view["hands"]] == ["draw", "wait"]
    assert (ada.view["turn"], ada.view["hands"][0]["deadline"]) == (0, SHOVE["turn_ms"])


@scenario
async def lessons(site):
    for game in ("shove", "loop"):
        ada = await site.create(game, mode="lesson")
        assert (ada.room["mode"], ada.chairs) == ("lesson", [0])
        await ada.until(lambda ada=ada: ada.heard("tip"))
        assert await ada.denied("configure", settings={"top": 5}) == "not_allowed"
    await ada.until(lambda: ada.heard("tip")[-1]["control"] == "call")
    assert ada.heard("tip")[-1]["marks"] == [tile[0] for tile in find_loop(ada.view)]
    await ada.play(lambda: ada.view["taken"])


@scenario
async def the_daily_deal_is_the_same_for_everyone(site):
    before = datetime.now(UTC).date().isoformat()
    ada, ben = [await site.create("loop", name, mode="daily") for name in ("Ada", "Ben")]
    assert ada.room["mode"] == "daily"
    assert before <= ada.room["day"] <= ben.room["day"] <= datetime.now(UTC).date().isoformat()
    for client in (ada, ben):
        await client.until(lambda client=client: len(client.events("flipped")) >= 2)
    assert ada.events("flipped")[:2] == ben.events("flipped")[:2] or ada.room["day"] != ben.room["day"]
    stranger = await site.connect()
    await stranger.send("join", code=ada.room["code"])
    assert await stranger.dismissed() == "not_allowed"


@scenario
async def a_lone_player_pauses(site):
    ada = await site.create("shove", mode="bot", preset="quick", bot="medium")
    assert (ada.room["mode"], ada.players("bot")) == ("bot", [None, "medium"])
    await ada.ask("set_pause", lambda: ada.match["paused"] == "asked", paused=True)
    assert (await ada.answer(await ada.submit(0, {"type": "draw"})))["code"] == "paused"
    await ada.sync()
    stopped = ada.frame["now"]
    await ada.sync()
    assert ada.frame["now"] == stopped
    await ada.ask("set_pause", lambda: not ada.match["paused"], paused=False)
    await ada.act(0, "draw")
    await ada.until(lambda: ada.view["hands"][0]["tiles"])


@scenario
async def an_idle_table_pauses(site):
    _, ben = await site.pair("shove", SHOVE | {"idle_ms": 15_000})
    await ben.until(lambda: ben.match["paused"] == "idle")
    await ben.ask("set_pause", lambda: not ben.match["paused"], paused=False)


@scenario
async def a_table_waits_while_its_players_are_away(site):
    ada = await site.screen("loop", LOOP)
    tv = await site.join(ada, "", role="tv")
    await ada.socket.close()
    await tv.until(lambda: tv.match["paused"] == "away")
    await site.rejoin(ada.welcome)
    await tv.until(lambda: not tv.match["paused"])


@scenario
async def a_bot_stands_in_until_its_person_returns(site):
    ada, ben = await site.pair("shove", SHOVE | {"top": 9, "goal": 9})
    for fields, bot in (({}, "medium"), ({"bot": "hard"}, "hard")):
        await ben.socket.close()
        await ada.until(lambda: ada.players("connected") == [True, False])
        await ada.ask("stand_in", lambda bot=bot: ada.players("stand_in") == [None, bot], seat=1, **fields)
        await ada.until(lambda: ada.events("drew"))
        ben = await site.rejoin(ben.welcome)
        await ada.until(lambda: ada.players("stand_in") == [None, None])
    await ben.attempt(1, {"type": "draw"})  # The rules answer, so the chair is his again.


@scenario
async def a_bot_finishes_for_someone_who_leaves(site):
    ada, ben = await site.pair("shove", SHOVE)
    await ben.send("leave")
    await ada.until(lambda: ada.players("stand_in")[1] and ben.member not in ada.roles)
    assert ben.member not in ada.seats("member")
    await ada.until(lambda: ada.events("drew"))
    again = await site.join(ada, "Bo", token=ben.welcome["token"])
    assert again.member != ben.member and not again.chairs
    await play_out(ada)


@scenario
async def your_own_bot_is_offered_and_plays(site):
    games = (await site.json("api/games", shapes.GAMES))["games"]
    offered = {(game["name"], bot["name"]) for game in games for bot in game["bots"]}
    assert {each for each in offered if each[1] in ("MyBot", "Broken")} == {("shove", "MyBot"), ("loop", "Broken")}
    ada = await site.create("shove", mode="bot", bot="MyBot")
    await ada.until(lambda: ada.events("started"))
    assert (ada.players("bot"), ada.players("stand_in")) == ([None, "MyBot"], [None, None])
    ben = await site.create("loop", mode="bot", bot="Broken")
    await ben.until(lambda: ben.heard("notice") and ben.players("stand_in") == [None, "easy"])


@scenario
async def the_example_client(site):
    # It can run a round dry, which is then replayed. The first of several to finish keeps the wait short.
    copies = [asyncio.create_task(examples.play(site.url)) for _ in range(8)]
    try:
        done, _ = await asyncio.wait(copies, return_when=asyncio.FIRST_COMPLETED)
        for copy in done:
            released(copy.result(), shapes.OUTCOME)
    finally:
        for copy in copies:
            copy.cancel()
        await asyncio.wait(copies)


@scenario
async def http_games(site):
    games = {game["name"]: game for game in (await site.json("api/games", shapes.GAMES))["games"]}
    for name, bots in (("loop", set()), ("shove", {"attacker", "defender"})):
        surface.check_setup(name, games[name])
        assert {bot["name"] for bot in games[name]["bots"]} >= {"easy", "medium", "hard", *bots}
    assert games["loop"]["practice"]


@scenario
async def http_health_page_and_qr(site):
    await site.fetch("healthz")
    page, _ = await site.fetch("")
    assert page.content_type == "text/html"
    picture, body = await site.fetch("api/qr", params={"url": site.url + "#/t/BCDFGH"})
    assert picture.content_type == "image/svg+xml"
    assert ElementTree.fromstring(body).tag.endswith("svg")
    await site.fetch("api/qr", 400)
    for route in ("record", "replay"):
        await site.fetch(f"api/matches/{'0' * 16}/{route}", 404)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await site.connect({"Origin": "https://elsewhere.invalid"})


@scenario
async def http_practice(site):
    async def practise(**attempt):
        return await site.json("api/games/loop/practice", shapes.PUZZLE, method="POST", json=attempt)

    puzzle = await practise(goal="any", level=1, number=7)
    assert (puzzle["solved"], puzzle["ring"]["order"], puzzle["hint"]) == (False, [], "")
    taps = [tile[0] for tile in find_loop({"spots": puzzle["tiles"]})]
    solved = await practise(goal="any", level=1, number=7, taps=taps, hints=0)
    assert (solved["solved"], solved["ring"]["order"], solved["tiles"]) == (True, taps, puzzle["tiles"])
    hinted = await practise(goal="longest", level=30, number=7, taps=[], hints=2)
    assert hinted["hint"] and hinted["marks"]
    await site.fetch("api/games/loop/practice", 400, "POST", json={"goal": "no such goal", "level": 1, "number": 7})
    await site.fetch("api/games/nothing/practice", 404, "POST", json={})


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(failures, name):
    if failures[name]:
        raise failures[name]
