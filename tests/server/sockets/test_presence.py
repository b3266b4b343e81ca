"""People come and go: phones sleep, tabs are duplicated, and hosts leave."""

import asyncio
import gc
import weakref

from tests.server.club import COUNT_IN, play_out
from tests.server.virtual_time import until


async def test_a_reload_brings_back_the_same_seat_and_tile(club):
    ann, bob = await club.playing("shove")
    await bob.act(1, "draw")
    await asyncio.sleep(1)
    held = bob.view["hands"][1]["tiles"]
    await bob.close()
    assert (ann.match["players"][1]["connected"], ann.pause) == (False, None)
    back = await club.join(ann, "Someone else", token=bob.token, role="watch")
    assert back.kinds() == ["welcome", "room", "frame"]
    assert (back.member, back.names) == (bob.member, ["Ann", "Bob"])
    assert back.view["hands"][1]["tiles"] == held != []
    assert ann.match["players"][1]["connected"]


async def test_a_wrong_token_takes_nobodys_seat(club):
    ann, bob = await club.playing("shove")
    other = await club.join(ann, token=bob.token[:-1])
    assert other.member not in (ann.member, bob.member) and not bob.is_closed


async def test_a_duplicated_tab_takes_the_seat_and_the_older_is_told(club):
    ann = await club.create(mode="bot")
    await asyncio.sleep(COUNT_IN)
    twin = await club.rejoin(ann)
    assert (ann.latest["error"]["code"], ann.latest["error"]["fatal"], ann.is_closed) == ("replaced", True, True)
    await twin.ask("act", seat=0, action={"type": "call", "taken": 0}, ref=1)
    assert (twin.frame["ack"], len(twin.names)) == (1, 2)


async def test_an_unknown_code_is_fatal(club):
    lost = await club.enter("join", code="BBBBBB")
    assert (lost.latest["error"]["code"], lost.latest["error"]["fatal"], lost.is_closed) == ("no_table", True, True)


async def test_the_host_goes_and_a_player_starts_the_rematch(club):
    ann = await club.create("shove", name="Ann", preset="quick")
    await club.join(ann, role="tv")
    bob = await club.join(ann, "Bob")
    await ann.ask("start")
    assert (await bob.attempt("stand_in", seat=0))["code"] == "invalid"
    await ann.close()
    assert bob.room["host"] == bob.member
    await bob.ask("stand_in", seat=0, bot="hard")
    assert bob.match["players"][0]["stand_in"] == "hard"
    await bob.play(1)
    assert any(event["seat"] == 0 for event in bob.events("started"))
    await bob.ask("start")
    assert bob.match["players"][0]["stand_in"] == "medium"

    back = await club.rejoin(ann)
    assert (bob.room["host"], bob.match["players"][0]["stand_in"]) == (ann.member, None)
    await asyncio.sleep(20)
    assert not back.events("drew"), "the bot has given the seat back"


async def test_someone_who_leaves_for_good_is_replaced_by_a_bot(club):
    ann, bob = await club.playing("shove", top=6, goal=3, wins=1)
    await ann.ask("leave")
    assert ann.is_closed
    assert (bob.match["players"][0]["name"], bob.match["players"][0]["stand_in"]) == ("Ann", "medium")
    await bob.play(1)
    await bob.ask("start")
    assert [player["bot"] for player in bob.match["players"]] == ["medium", None]
    assert (await club.rejoin(ann)).member != ann.member


async def test_a_late_arrival_watches_and_then_plays(club):
    ann, bob = await club.playing("loop", top=4)
    cat = await club.join(ann, "Cat")
    assert (len(cat.match["players"]), cat.names) == (2, ["Ann", "Bob", "Cat"])
    await play_out(ann, bob)
    assert cat.view == ann.view
    await ann.ask("start")
    assert cat.match["players"][2]["member"] == cat.member


async def test_a_match_waits_while_nobody_in_it_is_there(club):
    ann = await club.create(mode="bot")
    watcher = await club.join(ann, role="watch")
    await until(lambda: ann.events("flipped"))
    await ann.close()
    assert (watcher.pause, watcher.kinds()[-2:]) == ("away", ["room", "frame"])
    await asyncio.sleep(300)
    back = await club.rejoin(ann)
    assert (back.kinds(), back.view) == (["welcome", "room", "frame"], ann.view)
    assert (back.pause, back.match["opens"] - back.frame["now"]) == (None, 3000)
    await until(lambda: back.events("flipped"), 6)


async def test_a_silent_line_is_dropped_but_a_quiet_player_is_not(club):
    ann = await club.create()
    asleep = await club.connect(autoping=False)
    await asleep.ask("join", code=ann.code)
    await asyncio.sleep(19)
    assert len(ann.room["members"]) == 2
    await asyncio.sleep(600)
    assert [seat["connected"] for seat in ann.room["seats"]] == [True, False]


async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(club):
    ann = await club.create("shove", mode="bot")
    await until(lambda: ann.events("started"))
    await ann.close()
    await asyncio.sleep(71)
    assert not club.registry.rooms
    back = await club.rejoin(ann)
    assert (back.view, back.match["id"], back.pause) == (ann.view, ann.match["id"], None)
    await until(lambda: back.events("drew"), 15)


async def test_a_table_that_leaves_memory_needs_no_garbage_collector(club):
    gc.disable()
    try:
        ann = await club.create("shove", mode="bot")
        await until(lambda: ann.events("started"))
        room = club.registry.rooms[ann.code].room
        parts = [weakref.ref(part) for match in room.context.live for part in (room, match, match.runner)]
        del room
        await ann.close()
        await asyncio.sleep(71)
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()


async def test_a_table_read_back_after_everyone_went_home_does_not_blame_a_restart(club):
    ann, bob = await club.playing("loop")
    watcher = await club.join(ann, role="watch")
    for client in (ann, bob, watcher):
        await client.close()
    await asyncio.sleep(71)
    assert not club.registry.rooms
    assert (await club.rejoin(watcher)).match["pause"]["reason"] == "away"
    assert (await club.rejoin(ann)).pause is None


async def test_welcome_comes_first_even_if_pings_are_answered_while_it_waits_for_the_disk(club):
    ann = await club.create()
    store = club.registry.store
    hand_over, store._hand_over, club.disk_is_slow = store._hand_over, lambda: None, True
    bob = await club.join(ann)
    await bob.post("probe")
    await asyncio.sleep(6)
    assert bob.messages == []
    store._hand_over, club.disk_is_slow = hand_over, False
    hand_over()
    await asyncio.sleep(6)
    assert [message["type"] for message in bob.messages] == ["welcome", "room", "done", "pings"]
