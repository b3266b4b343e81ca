import asyncio
import re

import pytest

from quickbones.core.errors import OptionError
from quickbones.games import GAMES
from tests.server.club import COUNT_IN
from tests.server.virtual_time import until


async def test_a_friend_joins_by_code_however_it_is_typed(club):
    ann = await club.create("shove", name="Ann")
    assert re.fullmatch("[B-DF-HJKMNP-TV-XZ]{6}", ann.code)
    bob = await club.enter("join", code=f" {ann.code.lower()} ", name="Bob")
    assert bob.kinds() == ["welcome", "room"]
    assert ann.room == bob.room
    assert (ann.names, ann.room["host"], ann.room["preset"]) == (["Ann", "Bob"], ann.member, "classic")


async def test_names_stay_text_and_are_never_refused_as_taken(club):
    markup = "<img src=x onerror=alert(1)>"
    host = await club.create(name=markup)
    for name in (markup, " \t", "Zoë\n\u202e 👩‍🚀"):
        await club.join(host, name)
    assert host.names == [markup, f"{markup} 2", "Heart", "Zoë 👩‍🚀"]
    error = await host.attempt("edit_seat", id=host.seat_id(markup), name="x" * 41)
    assert error["message"] == "A name can have 40 characters at most."


@pytest.mark.parametrize(
    "request_",
    [
        {"kind": "start"},
        {"kind": "to_lobby"},
        {"kind": "configure", "settings": {"top": 9}},
        {"kind": "add_seat", "bot": "easy"},
        {"kind": "remove_seat", "id": 1},
        {"kind": "edit_seat", "id": 1, "name": "Mine"},
        {"kind": "edit_seat", "id": 2, "handicaps": {"build_ms": 9000}},
        {"kind": "edit_seat", "id": 2, "place": 0},
        {"kind": "edit_seat", "id": 2, "official": True},
    ],
)
async def test_host_actions_are_checked_on_the_server(club, request_):
    ann, bob = await club.lobby("loop", flipper="judge")
    heard = len(ann.messages)
    assert (await bob.attempt(**request_))["code"] == "not_allowed"
    assert not ann.kinds(heard)
    await ann.ask(**request_)


async def test_a_guest_manages_their_own_screen(club):
    ann, bob = await club.lobby("loop")
    await bob.ask("edit_seat", id=bob.seat_id("Bob"), name="Rob")
    for _ in range(7):
        await bob.ask("add_seat")
    assert (await bob.attempt("add_seat"))["code"] == "limit"
    await bob.ask("remove_seat", id=bob.seat_id("Heart"))
    assert ann.names[:3] == ["Ann", "Rob", "Bolt"]
    await bob.ask("set_role", role="tv")
    assert (ann.names, ann.room["members"][1]["role"]) == (["Ann"], "tv")
    await bob.ask("set_role", role="play", name="Back")
    assert ann.names == ["Ann", "Rob"]


async def test_someone_whom_the_host_removes_stays_to_watch(club):
    ann, bob = await club.lobby("loop")
    await ann.ask("remove_seat", id=ann.seat_id("Bob"))
    assert bob.room["members"][1] == {"id": bob.member, "role": "watch"}


async def test_a_bad_value_changes_nothing_even_beside_good_ones(club):
    ann, _ = await club.lobby("shove", goal=4)
    before = ann.room
    error = await ann.attempt("configure", game="loop", settings={"sets": 2, "top": 99})
    assert error["message"] == "top must be a whole number from 3 to 15, not '99'."
    assert "no option 'gaol'" in (await ann.attempt("configure", settings={"gaol": None}))["message"]
    assert "last is seat 2" in (await ann.attempt("configure", settings={"goal@3": 4}))["message"]
    await ann.ask("sync")
    assert ann.room == before


async def test_a_combination_that_cannot_work_is_refused_in_the_engines_words(club):
    ann, _ = await club.lobby("shove", teams=True)
    with pytest.raises(OptionError) as refusal:
        GAMES["shove"].configure({"teams": True}, 2)
    assert ann.room["problem"] == (await ann.attempt("start"))["message"] == str(refusal.value)
    for _ in range(2):
        await ann.ask("add_seat", bot="hard")
    assert ann.room["problem"] is None
    assert [seat["label"] for seat in ann.room["seats"]] == ["Team 1", "Team 2"] * 2


async def test_presets_and_resets(club):
    ann, _ = await club.lobby("loop", sets=3)
    assert ann.room["preset"] is None
    await ann.ask("configure", preset="big")
    assert (ann.room["preset"], ann.room["values"]["sets"], ann.room["values"]["beat_ms"]) == ("big", 1, 3000)
    await ann.ask("configure", settings={"top": None})
    assert ann.room["preset"] == "classic"


async def test_handicaps_move_with_their_seat_and_go_with_their_game(club):
    ann, _ = await club.lobby("shove", **{"reach_ms@1": 1200})
    await ann.ask("edit_seat", id=ann.seat_id("Bob"), handicaps={"goal": 4}, place=0)
    assert ann.names == ["Bob", "Ann"]
    await ann.ask("start")
    assert ann.match["options"]["handicaps"] == {"goal@1": 4, "reach_ms@2": 1200}
    await ann.ask("edit_seat", id=ann.seat_id("Bob"), handicaps={"goal": None})
    assert [seat["handicaps"] for seat in ann.room["seats"]] == [{}, {"reach_ms": 1200}]
    assert "same for every seat" in (await ann.attempt("edit_seat", id=1, handicaps={"top": 6}))["message"]
    await ann.ask("add_seat", bot="attacker")
    await ann.ask("configure", game="loop")
    assert [(seat["handicaps"], seat["bot"]) for seat in ann.room["seats"]] == [({}, None), ({}, None), ({}, "medium")]


async def test_the_official_is_a_bot_then_the_host_then_whoever_is_chosen(club):
    ann = await club.create(name="Ann", preset="judge")
    assert [(seat["bot"], seat["label"]) for seat in ann.room["seats"]] == [(None, ""), ("medium", "Flipper")]
    bob = await club.join(ann, "Bob")
    await club.join(ann, "Cat")
    assert ann.names == ["Bob", "Cat", "Ann"]
    await ann.ask("edit_seat", id=ann.seat_id("Cat"), official=True)
    assert ann.names == ["Ann", "Bob", "Cat"]
    await ann.ask("edit_seat", id=ann.seat_id("Bob"), place=2)
    assert ann.names == ["Ann", "Cat", "Bob"]
    await ann.ask("start")
    await asyncio.sleep(COUNT_IN)
    await bob.act(2, "flip")
    await until(lambda: ann.events("flipped"), 1)


async def test_a_bot_makes_up_the_numbers_and_the_lobby_says_so(club):
    ann, *_ = await club.lobby("shove", "Ann Bob Cat", across=True)
    assert ann.room["advice"][0]["text"] == "A bot will make up the numbers."
    await ann.ask("start")
    assert [player["bot"] for player in ann.match["players"]] == [None, None, None, "medium"]


async def test_only_the_lobbys_bots_can_be_asked_for(club, tmp_path):
    (tmp_path / "evil.py").write_text("raise SystemExit")
    ann = await club.create()
    for bot in ("perfect:0", "perfect", "teacher", "", f"{tmp_path}/evil.py:Evil"):
        assert "has no bot" in (await ann.attempt("add_seat", bot=bot))["message"]
        assert (await club.create(mode="bot", bot=bot)).latest["error"]["fatal"]


async def test_a_full_table_seats_no_more_but_can_be_watched(club):
    host, *_ = await club.lobby("shove", "A B C D E F G H")
    late = await club.join(host, "Late")
    assert (len(late.names), late.room["members"][-1]["role"]) == (8, "watch")
    assert (await host.attempt("add_seat", bot="easy"))["message"] == "Shove has room for 8 players."


async def test_a_crowd_of_200_behind_one_address(club):
    host = await club.create(address="192.0.2.1")
    crowd = [host, *[await club.join(host, address="192.0.2.1") for _ in range(199)]]
    await until(lambda: len(host.names) == 200, 2)
    assert len(host.all("room")) < 25, "a crowd's arrivals are told together"
    await host.ask("start")
    await asyncio.sleep(COUNT_IN + 1)
    for seat, client in enumerate(crowd):
        await client.act(seat, "call", taken=0, ref=1)
    await asyncio.sleep(0.1)
    assert sum(len(client.all("refused")) for client in crowd) == 199
    assert len({client.view["build"]["seat"] for client in crowd}) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_bot_game_starts_at_once_and_can_become_a_lobby(club, game):
    ann = await club.create(game, mode="bot", bot="hard")
    assert ann.kinds() == ["welcome", "room", "frame"]
    assert [player["bot"] for player in ann.match["players"]] == [None, "hard"]
    assert ann.match["opens"] - ann.frame["now"] == 3000
    assert (await ann.attempt("start"))["code"] == "in_play"
    await ann.ask("to_lobby")
    assert (ann.room["mode"], ann.match) == ("friends", None)


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_has_no_count_in_and_a_tip_after_each_frame(club, game):
    ann = await club.create(game, mode="lesson")
    assert ann.match["opens"] == ann.frame["now"]
    await asyncio.wait([asyncio.create_task(ann.play(0))], timeout=20)
    frames = len(ann.all("frame"))
    assert frames > 5
    assert [kind for kind in ann.kinds() if kind in ("frame", "tip")] == ["frame", "tip"] * frames


async def test_the_daily_deal_is_the_same_for_everyone_and_every_time(club):
    async def first_flips(client):
        client.messages.clear()
        await until(lambda: len(client.events("flipped")) >= 3)
        return client.events("flipped")[:3]

    ann, bob = await club.create(mode="daily"), await club.create(mode="daily")
    assert ann.room["day"] == "2027-01-15"
    first, second = await asyncio.gather(first_flips(ann), first_flips(bob))
    assert first == second
    await ann.ask("start")
    assert await first_flips(ann) == first != await first_flips(await club.create(mode="bot"))


@pytest.mark.parametrize("mode", ["lesson", "daily"])
async def test_a_table_for_one_cannot_be_joined_or_changed(club, mode):
    ann = await club.create(mode=mode)
    assert (await club.join(ann)).latest["error"]["code"] == "not_allowed"
    for kind in ("configure", "add_seat", "to_lobby"):
        assert (await ann.attempt(kind))["code"] == "not_allowed"
    assert (await club.rejoin(ann)).match["id"] == ann.match["id"]
