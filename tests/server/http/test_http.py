import asyncio
import gzip
import os
import sys

import psutil
import pytest
import segno
from yarl import URL

from quickbones.server.http import static


@pytest.fixture
def files(tmp_path, monkeypatch):
    package = tmp_path / "package"
    for name in ("index.html", "web/main.js", "web/main.css", "web/oops.py", "secret.js"):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(name)
    monkeypatch.setattr(static, "FOLDER", package)
    return package


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/", "text/html"), ("/web/main.js", "text/javascript"), ("/web/main.css", "text/css")],
)
async def test_files_come_compressed_typed_and_under_a_strict_policy(club, files, path, kind):
    reply, plain = (
        await club.fetch(path, auto_decompress=False),
        await club.fetch(path, headers={"Accept-Encoding": ""}),
    )
    assert gzip.decompress(reply.body) == plain.body != b""
    assert reply.headers["Content-Type"] == f"{kind}; charset=utf-8"
    policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


async def test_a_file_is_sent_again_only_when_it_has_changed(club, files):
    known = {"If-None-Match": (await club.fetch("/web/main.js")).headers["ETag"]}
    assert (await club.fetch("/web/main.js", headers=known)).status == 304
    (files / "web/main.js").write_text("WEB/MAIN.JS")
    os.utime(files / "web/main.js", (1, 1))
    assert (await club.fetch("/web/main.js", headers=known)).body == b"WEB/MAIN.JS"


@pytest.mark.parametrize(
    "path",
    [
        "/web/oops.py",
        "/web/lost.css",
        "/web/../secret.js",
        "/web/%2e%2e/secret.js",
        "/web/..%5csecret.js",
        "/web/{files}/secret.js",
        "/web/main.js%00.js",
        "/web/" + "x" * 300 + ".js",
    ],
)
async def test_nothing_else_is_served(club, files, path):
    await club.open()
    url = URL(f"http://127.0.0.1:{club.port}{path.format(files=files)}", encoded=True)
    async with club._session.get(url) as response:
        assert (response.status, list(await response.json())) == (404, ["message", "wording"])


@pytest.mark.parametrize("path", ["matches/%ff/record", "matches/a%2Fb/summary", "tables/BBBBBB/nights/x/awards"])
async def test_a_mangled_link_finds_nothing(club, path):
    reply = await club.fetch(f"/api/{path}")
    assert (reply.status, list(reply.json)) == (404, ["message", "wording"])


async def test_the_catalogue_offers_each_game_with_its_lobby_bots(club):
    await club.open({"hosted_bots": {"shove": {"Mine": "mine.py:Mine"}}})
    loop, shove = (await club.fetch("/api/games")).json["games"]
    assert (loop["name"], loop["seats"], loop["practice"], shove["practice"]) == ("loop", [1, 200], True, True)
    assert [bot["name"] for bot in loop["bots"]] == ["easy", "medium", "hard"]
    assert shove["bots"][-1]["name"] == "Mine"
    assert (loop["options"][0]["name"], loop["options"][0]["default"], loop["presets"][0]["name"]) == (
        "top",
        6,
        "classic",
    )


async def test_a_qr_code_holds_the_link(club):
    link = "https://example.org/bones/#/t/BCDFGH"
    reply = await club.fetch("/api/qr", params={"url": link})
    assert reply.headers["Content-Type"] == "image/svg+xml"
    strokes = segno.make_qr(link, error="m").svg_inline(border=3).rpartition(' d="')[2].partition('"')[0]
    assert strokes in reply.body.decode()
    for bad in ("", "javascript:alert(1)", "http://" + "x" * 500):
        assert (await club.fetch("/api/qr", params={"url": bad})).status == 400


@pytest.mark.skipif(sys.platform == "win32", reason="The worker is found by its command line.")
async def test_the_worker_is_started_again_if_it_dies(club):
    others = set(psutil.Process().children())
    await club.fetch("/api/qr?url=http://one/")
    (worker,) = (each for each in set(psutil.Process().children()) - others if "spawn_main" in str(each.cmdline()))
    worker.kill()
    assert [(await club.fetch("/api/qr?url=http://two/")).status for _ in range(2)] == [503, 200]


async def test_one_address_cannot_keep_the_worker_to_itself(club):
    def qr(number, address):
        return club.fetch(f"/api/qr?url=http://{number}/", headers={"X-Forwarded-For": address})

    await qr("warm", "192.0.2.1")
    flood = [asyncio.create_task(qr(f"{number:0400}", "192.0.2.1")) for number in range(20)]
    await flood[0]
    await qr("other", "192.0.2.2")
    assert sum(each.done() for each in flood) < 15
    await asyncio.gather(*flood)


async def test_practice(club):
    path = "/api/games/loop/practice"
    puzzle = (await club.fetch(path, "POST", json={"goal": "any", "level": 1, "number": 5})).json
    assert puzzle["tiles"] and not puzzle["solved"]
    for body, status, words in (
        (b'{"goal": "any", "level": 0, "number": 5}', 400, "level"),
        (b"[]", 400, "JSON object"),
        (b'{"\xff": 1}', 400, "JSON object"),
        (b" " * 5000, 413, "size"),
    ):
        reply = await club.fetch(path, "POST", data=body)
        assert reply.status == status and words in reply.json["message"]
    assert (await club.fetch("/api/games/real_shove/practice", "POST", json={})).status == 404
