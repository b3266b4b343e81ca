"""Replays come in pages, and a long match is read back without holding up other tables."""

import asyncio
import gzip
import json

import msgspec
import pytest

from benchmarks.long_match import play_long_match, save_table
from quickbones.games import GAMES
from quickbones.match import paged_replay
from quickbones.match.frames import replay_frames
from quickbones.match.paged_replay import PagedReplay
from quickbones.match.record import replay
from quickbones.server import registry
from tests.server.club import play_out
from tests.server.virtual_time import until


@pytest.fixture(scope="module")
def record():
    return play_long_match(wins=10, top=9, sets=1, dry_limit=10)


@pytest.fixture(scope="module")
def whole(record):
    """The frames and the review as they are made with everything in memory."""
    match, moments = replay(record, GAMES)
    frames = list(replay_frames(match.rules, moments, range(record.seats)))
    return json.loads(msgspec.json.encode({"frames": frames, "review": match.game.review(match.options, moments)}))


def test_pages_in_any_order_and_a_review_that_holds_nothing_match_the_whole(record, whole, monkeypatch):
    monkeypatch.setattr(paged_replay, "HELD_ENTRIES", 0)
    monkeypatch.setattr(paged_replay, "BOOKMARKS", 3)
    paged = PagedReplay(record, len(record.entries), lambda start: iter(record.entries[start:]), GAMES)
    assert paged.pages > 9
    pages = {number: paged.page(number) for number in (7, 2, *reversed(range(paged.pages)))}
    frames = [pages[0][0], *(frame for number in sorted(pages) for frame in pages[number][1:])]
    assert json.loads(msgspec.json.encode({"frames": frames, "review": paged.review})) == whole
    assert [pages[number][0].at for number in sorted(pages)] == paged.page_times


async def test_the_routes_agree_with_each_other_and_with_the_record(club, record, whole):
    link = f"/api/matches/{(await save_table(club.data, 'BBBBBB', record)).match}"
    zipped = await club.fetch(f"{link}/summary", auto_decompress=False)
    plain = await club.fetch(f"{link}/summary", headers={"Accept-Encoding": ""})
    assert gzip.decompress(zipped.body) == plain.body and "Content-Encoding" not in plain.headers
    assert await club.replayed(link.rpartition("/")[2]) == whole["frames"]
    assert (await club.fetch(f"{link}/record")).body == msgspec.json.encode(record)

    summary = (await club.fetch(f"{link}/summary")).json
    assert (summary["review"], summary["entries"]) == (whole["review"], len(record.entries))
    assert summary["duration"] == whole["frames"][-1]["at"] and "frames" not in summary
    last = len(summary["page_times"]) - 1
    frames = (await club.fetch(f"{link}/pages/{last}")).json["frames"]
    assert frames[0]["seq"] == last * summary["page_entries"] and frames[1:] == whole["frames"][1 - len(frames) :]
    assert [(await club.fetch(f"{link}/pages/{bad}")).status for bad in (last + 1, -1, "x", "9" * 30)] == [404] * 4


async def test_other_tables_are_answered_while_a_long_match_is_read_back(club, record, monkeypatch):
    monkeypatch.setattr(registry, "SLICE_SECONDS", 0)  # So that the machine's speed does not matter.
    saved = await save_table(club.data, "BBBBBB", record, entries=len(record.entries) - 1)
    other, returning, also = await club.create(), await club.connect(), await club.connect()
    await returning.post("join", code="BBBBBB", token=saved.token)
    await also.post("join", code="BBBBBB", role="watch")
    while not club.registry._restoring:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await other.post("probe", ref=1)
    while "done" not in other.latest:  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert club.registry._restoring
    await until(lambda: "frame" in returning.latest and "frame" in also.latest)
    assert returning.frame["at"] == record.entries[-2].at


async def test_a_stand_ins_part_is_in_the_result_the_review_and_the_record(club):
    ann, bob = await club.lobby("loop", top=6)
    await ann.ask("start")
    await bob.ask("leave")
    await until(lambda: ann.match["outcome"], 600, step=1)
    assert ann.match["outcome"]["winners"] == [1]
    assert [player["bot_share"] for player in ann.match["players"]] == [0, 1]
    assert ann.room["results"][0]["winners"] == ["Bob’s stand-in"]
    link = f"/api/matches/{ann.match['id']}"
    looks = [player["look"] for player in ann.match["players"]]
    spell = [{"bot": "medium", "start": 0, "end": None}]
    assert (await club.fetch(f"{link}/record")).json["players"] == [
        {"name": "Ann", "look": looks[0]},
        {"name": "Bob", "stand_ins": spell, "look": looks[1]},
    ]
    shown = (await club.fetch(f"{link}/summary")).json
    assert shown["players"][1] == {"name": "Bob", "bot": None, "look": looks[1], "stand_ins": spell, "bot_share": 1}
    assert shown["review"]["handicap"] is None


async def test_a_lopsided_match_between_people_still_gets_its_offer(club):
    ann, _ = await club.playing("loop", top=6)
    await play_out(ann)
    offer = (await club.fetch(f"/api/matches/{ann.match['id']}/summary")).json["review"]["handicap"]
    assert list(offer["settings"]) == ["call_delay_ms@1"]
