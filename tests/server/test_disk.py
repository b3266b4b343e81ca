"""A power cut, a clean stop, and a disk that is really full."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress

import pytest

from quickbones.store import disk
from quickbones.store.flusher import Flusher
from tests.server.club import play_out
from tests.server.virtual_time import settle, until


@pytest.fixture
def platter(tmp_path, monkeypatch):
    """A folder with what the last flush had put on the disk, which is all that a power cut would leave."""
    (folder := tmp_path / "platter").mkdir()

    def flush(wal):
        with closing(sqlite3.connect(wal.with_name("quickbones.db"))) as live:
            (folder / "quickbones.db").write_bytes(live.serialize())

    monkeypatch.setattr(disk, "flush", flush)
    return folder


async def test_a_power_cut_takes_no_move_that_is_a_second_old(club, platter, tmp_path):
    ann, _ = await club.playing("loop")
    await until(lambda: len(ann.events("flipped")) == 3)
    await asyncio.sleep(1)
    club.data = shutil.copytree(platter, tmp_path / "after")
    await club.open()
    assert (await club.rejoin(ann)).view["flips"] == 3


async def test_a_result_waits_for_the_disk_and_other_tables_do_not(club, monkeypatch):
    (ann, _), (cy, _) = await club.playing("real_shove"), await club.playing("loop", "Cy Di")
    is_done = threading.Event()
    monkeypatch.setattr(disk, "flush", lambda wal: is_done.wait())
    monkeypatch.setattr(Flusher, "is_busy", False)  # The virtual clock runs on while the disk is at work.
    try:
        await ann.act(0, "finish", step=0)
        await until(lambda: club.registry.store.reader.is_finished(ann.match["id"]))
        await ann.post("set_lock", locked=True)
        flips = len(cy.events("flipped"))
        await until(lambda: len(cy.events("flipped")) > flips + 1)
        assert not (ann.match["outcome"] or ann.room["locked"])
    finally:
        is_done.set()
        monkeypatch.undo()
    await settle()
    assert [(room["locked"], bool(room["match"]["outcome"])) for room in ann.all("room")[-2:]] == [
        (False, True),
        (True, True),
    ]


async def test_a_flush_that_fails_pauses_play_until_one_succeeds(club, monkeypatch):
    def fail(wal):
        raise OSError("Input/output error")

    ann, _ = await club.playing("loop")
    with monkeypatch.context() as patch:
        patch.setattr(disk, "flush", fail)
        await until(lambda: ann.pause == "storage")
    await until(lambda: not ann.pause)


async def test_after_a_clean_stop_the_one_file_holds_everything(club, tmp_path):
    ann, bob = await club.playing("loop", top=3)
    await play_out(ann, bob)
    link = f"/api/matches/{ann.match['id']}/summary"
    review = (await club.fetch(link)).json
    with closing(sqlite3.connect(club.data / "quickbones.db")) as onlooker:
        onlooker.execute("SELECT * FROM results").fetchall()
        await club.close()
        (copy := tmp_path / "copy").mkdir()
        shutil.copy(club.data / "quickbones.db", copy)
    club.data = copy
    assert (await club.fetch(link)).json == review


@pytest.fixture
def small_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "SPARE_BYTES", 1 << 20)
    (folder := tmp_path / "small").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("It needs the right to mount a tmpfs.")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    with suppress(OSError), (folder / "films").open("ab", buffering=0) as file:
        while file.write(os.urandom(4096)):
            pass


async def test_the_last_of_the_disk_is_kept_for_the_games_in_play(club, monkeypatch):
    (ann, bob), (cy, _) = await club.playing("loop", top=3), await club.lobby("loop", "Cy Di")
    monkeypatch.setattr(disk, "SPARE_BYTES", shutil.disk_usage(club.data).total)
    assert "nearly full" in (await cy.attempt("start"))["message"]
    assert "nearly full" in (await club.create()).latest["error"]["message"]
    await play_out(ann, bob)
    assert ann.room["results"]


async def test_a_deletion_that_is_the_first_to_find_the_disk_full_is_still_made(club, small_disk):
    club.data = small_disk / "data"
    ann = await club.create()
    await club.open()
    await settle()
    fill(small_disk)
    assert (await club.as_owner("DELETE", f"tables/{ann.code}")).status == 204
    assert (await club.as_owner("GET", "tables")).json["total"] == 0


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("what", ["tables", "matches"])
async def test_on_a_full_disk_the_owner_can_make_room(club, small_disk, what, restart):
    club.data = small_disk / "data"
    old, _ = await club.playing("loop", top=3)
    await play_out(old)
    await club.open()
    ann, bob = await club.playing("shove", wins=2)
    fill(small_disk)
    playing = asyncio.create_task(play_out(ann, bob))
    await until(lambda: ann.pause == "storage", 300)
    if restart:
        await club.close()
        await playing
        fill(small_disk)
        await club.open()
        back = await club.rejoin(ann)
        assert back.frame["at"] >= ann.frame["at"]
        ann, bob = back, await club.rejoin(bob)
        playing = asyncio.create_task(play_out(ann, bob))
    key = old.code if what == "tables" else old.match["id"]
    assert (await club.as_owner("DELETE", f"{what}/{key}")).status == 204
    await playing
    assert ann.match["outcome"] and (await club.fetch(f"/api/matches/{old.match['id']}/record")).status == 404
