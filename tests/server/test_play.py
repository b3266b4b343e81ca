import asyncio
import json

import pytest

from quickbones.games import GAMES
from quickbones.match.record import read_record, replay
from tests.server.club import COUNT_IN, SEED, play_out
from tests.server.virtual_time import until

SHORT = {"loop": {"top": 4}, "shove": {"wins": 1}}


@pytest.mark.parametrize("game", GAMES)
async def test_two_people_finish_a_match_and_its_replay_is_ready_at_once(club, game):
    ann, bob = await club.playing(game, **SHORT[game])
    link = f"/api/matches/{ann.match['id']}"
    playing = asyncio.create_task(play_out(ann, bob))
    await until(lambda: len(ann.all("frame")) > 5)
    assert [(await club.fetch(f"{link}/{part}")).status for part in ("record", "summary")] == [404, 404]

    await until(lambda: ann.match["outcome"], 600)
    download, shown = await club.fetch(f"{link}/record"), await club.fetch(f"{link}/summary")
    await playing
    assert ann.kinds()[-1] == "room" and ann.match == bob.match
    assert "attachment" in download.headers["Content-Disposition"]
    match, moments = replay(read_record(download.body), GAMES)
    assert list(match.outcome.scores) == ann.match["outcome"]["scores"] == shown.json["outcome"]["scores"]
    assert shown.headers["Content-Encoding"] == "gzip"
    assert [(each["name"], each["bot"]) for each in shown.json["players"]] == [("Ann", None), ("Bob", None)]
    assert [each["look"] for each in shown.json["players"]] == [each["look"] for each in ann.match["players"]]
    kept = await club.replayed(ann.match["id"])
    assert kept[-1]["seq"] == len(moments) and len(shown.json["review"]["figures"][0]["cells"]) == 2
    seen, replayed = ([each["events"] for each in frames if each["events"]] for frames in (bob.all("frame"), kept))
    assert seen[: len(replayed)] == replayed

    await ann.ask("start")
    assert bob.kinds()[-2:] == ["room", "frame"] and link[-16:] != bob.match["id"]
    assert (await club.fetch(f"{link}/record")).body == download.body


@pytest.mark.parametrize(("game", "preset"), [(name, each) for name in GAMES for each in GAMES[name].setup.presets])
async def test_every_preset_starts_with_one_press_and_its_bots_play(club, game, preset):
    ann = await club.create(game, mode="bot", preset=preset.name)
    assert len(ann.match["players"]) >= preset.seats
    await ann.ask("set_role", role="tv")
    await ann.ask("to_lobby")
    while len(ann.names) < preset.seats or ann.room["problem"]:
        await ann.ask("add_seat", bot="hard")
    await ann.ask("start")
    await until(lambda: sum(bool(frame["events"]) for frame in ann.all("frame")) > 10, step=1)


async def test_pipelined_actions_are_each_acknowledged_to_their_sender_alone(club):
    ann, bob = await club.playing("shove", reach_ms=0)
    await ann.act(0, "draw", ref=1)
    await asyncio.sleep(0.1)
    tile, number, _ = ann.view["hands"][0]["tiles"][0]
    await ann.act(0, "start", tile=tile, live=number, ref=2)
    await ann.act(0, "draw", ref=3)
    await ann.act(0, "draw", ref=4)
    await asyncio.sleep(0.1)
    assert [frame["ack"] for frame in ann.all("frame") if "ack" in frame] == [1, 2, 3]
    assert [answer["ref"] for answer in ann.all("refused")] == [4]
    assert not bob.all("refused") and not any("ack" in frame for frame in bob.all("frame"))


async def test_nobody_acts_for_another_seat_or_in_the_count_in(club):
    ann, bob = await club.lobby("loop")
    call = {"type": "call", "taken": 0}
    assert (await ann.attempt("act", seat=0, action=call))["code"] == "no_match"
    await ann.ask("start")
    await ann.ask("act", seat=0, action=call)
    assert ann.latest["refused"]["code"] == "paused"
    await asyncio.sleep(COUNT_IN)
    watcher = await club.join(ann, role="watch")
    for client, seat in ((bob, 0), (bob, -1), (bob, 2), (watcher, 0)):
        error = await client.attempt("act", seat=seat, action=call, ref=7)
        assert (error["code"], error["ref"]) == ("not_allowed", 7)
    await asyncio.sleep(1)
    assert not ann.events("called")


async def test_a_lone_player_never_waits_for_the_judge(club):
    (ann,) = await club.playing("loop", "Ann", flipper="player")
    await ann.ask("act", seat=0, action={"type": "flip"}, ref=1)
    assert ann.frame["ack"] == 1


async def test_two_claims_on_one_loop_give_one_result_and_a_margin(club):
    ann, bob = await club.playing("loop")
    await until(lambda: ann.events("flipped"))
    await bob.act(1, "call", taken=0)
    await asyncio.sleep(0.025)
    await ann.act(0, "call", taken=0)
    await asyncio.sleep(0.1)
    assert ann.events("called") == bob.events("called") == [{"type": "called", "seat": 1}]
    assert ann.latest["refused"]["race"] == {
        "type": "race",
        "winner": 1,
        "loser": 0,
        "margin": pytest.approx(25, abs=1),
    }
    assert bob.events("race") == [ann.latest["refused"]["race"]]


async def test_two_plays_at_once_both_land_and_a_shared_screen_sees_both_hands(club):
    (both,) = await club.lobby("shove", "Ann")
    await both.ask("add_seat", name="Bob")
    await both.ask("start")
    await asyncio.sleep(COUNT_IN)
    for seat in (0, 1):
        await both.act(seat, "draw")
    await asyncio.sleep(0.7)
    for seat, (tile, number, _) in enumerate([hand["tiles"][0] for hand in both.view["hands"]]):
        await both.act(seat, "start", tile=tile, live=number)
    await asyncio.sleep(0.1)
    assert sorted(chain["side"] for chain in both.view["chains"]) == [0, 1]


async def test_a_drawn_tile_reaches_its_holder_alone_and_not_early(club):
    ann, bob = await club.playing("shove")
    watcher = await club.join(ann, role="tv")
    await ann.act(0, "draw")
    await asyncio.sleep(0.59)
    await ann.ask("sync")
    assert ann.view["hands"][0]["count"] == 1
    assert not any(frame["view"]["hands"][0]["tiles"] for frame in ann.all("frame"))
    heard = [len(client.all("frame")) for client in (bob, watcher)]
    await asyncio.sleep(0.02)
    assert len(ann.view["hands"][0]["tiles"]) == 1
    assert [len(client.all("frame")) for client in (bob, watcher)] == heard


@pytest.mark.parametrize(("game", "settings"), [("loop", {"top": 4}), ("shove", {"wins": 1, "hand": 3})])
async def test_nothing_secret_is_on_the_wire(club, game, settings):
    ann, bob = await club.playing(game, **settings)
    watcher = await club.join(ann, role="watch")
    await play_out(ann, bob)
    for seat, client in enumerate((ann, bob, watcher)):
        wire = json.dumps(client.messages)
        assert SEED not in wire
        assert [each for each in (ann, bob, watcher) if each.token in wire] == [client]
        views = [frame["view"] for frame in client.all("frame")]
        assert all(isinstance(view.get("stock", view.get("box")), int) for view in views)
        shown = {index for view in views for index, hand in enumerate(view.get("hands", ())) if hand["tiles"]}
        assert shown == ({seat} if game == "shove" and client is not watcher else set())
    assert not any(ann.token.encode() in file.read_bytes() for file in club.data.iterdir())


async def test_a_table_where_nobody_acts_pauses_until_a_player_resumes(club):
    ann, bob = await club.playing("shove")
    watcher = await club.join(ann, role="watch")
    await asyncio.sleep(60.1)
    assert (ann.pause, ann.kinds()[-2:]) == ("idle", ["room", "frame"])
    assert (await watcher.attempt("set_pause", paused=False))["code"] == "not_allowed"
    await bob.ask("set_pause", paused=False)
    assert (ann.pause, ann.match["opens"] - ann.frame["now"]) == (None, 3000)


async def test_a_guest_may_not_pause_and_someone_who_plays_alone_may(club):
    _, bob = await club.playing("loop")
    assert (await bob.attempt("set_pause", paused=True))["code"] == "not_allowed"
    alone = await club.create(mode="bot")
    await until(lambda: alone.events("flipped"))
    await alone.ask("set_pause", paused=True)
    stopped = alone.frame
    await asyncio.sleep(30)
    assert alone.frame is stopped
    assert (await club.rejoin(alone)).pause == "asked"
