"""The files that put a server on the internet."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import aiohttp
import pytest

from quickbones.server.limits import Limits
from quickbones.server.listen import allow_many_sockets
from tests.server.clients import Client
from tests.server.processes import Server, enter
from tests.server.real_proxies import DEPLOY, HAS_IPV6, HOSTING_PAGE, caddy_before, free_port, nginx_before, rewritten
from tests.server.virtual_time import until

ROOT = DEPLOY.parent
needs_ipv6 = pytest.mark.skipif(not HAS_IPV6, reason="This machine has no IPv6.")


@pytest.mark.deploy
@pytest.mark.parametrize("proxy_before", [nginx_before, caddy_before])
async def test_a_whole_game_through_a_real_proxy_with_tls(servers, tmp_path, proxy_before):
    with proxy_before(servers.start().url, tmp_path) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust), raise_for_status=True) as session:
            page = await session.get(url.rstrip("/"))
            assert str(page.url).rstrip("/") == url.rstrip("/") and "Content-Security-Policy" in page.headers
            links = re.findall(r'(?:src|href)="([^"#:]+)"', await page.text())
            assert links
            for link in links:
                await (await session.get(urljoin(url, link))).read()
            assert 'content="https://127.0.0.1:' in await page.text()

            ann = await enter(session, url, "create", game="loop", echoes=True)
            bob = await enter(session, url, "join", code=ann.code, echoes=True)
            await ann.post("configure", settings={"top": 3, "beat_ms": 300})
            await ann.post("start")
            await until(lambda: "frame" in ann.latest and "frame" in bob.latest)
            await asyncio.gather(ann.play(0, pace=0.02), bob.play(1, pace=0.02))
            assert (await (await session.get(f"{url}api/matches/{ann.match['id']}/pages/0")).json())["frames"]

            with pytest.raises(aiohttp.ClientResponseError, match="403"):
                await session.ws_connect(f"{url}ws", origin="https://evil.example")
            for guess in range(110):
                forged = {"X-Forwarded-For": f"192.0.2.{guess}"}
                guesser = Client(await session.ws_connect(f"{url}ws", headers=forged))
                await guesser.post("join", code=f"BBB{guess:03}")
                await guesser.reading
            assert guesser.latest["error"]["code"] == "slow_down"


@pytest.mark.deploy
async def test_nginx_holds_as_many_players_as_the_server_allows(servers, tmp_path):
    """The 600 that really connect are past both of Debian's limits, since each takes two connections."""
    allow_many_sockets(600)
    any_number = "from quickbones.server.limits import Allowances; Allowances.spend = lambda *_: True"
    with nginx_before(servers.start(prelude=any_number).url, tmp_path) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust, limit=0)) as session:
            players = []
            for _ in range(600):
                players.append(player := Client(await session.ws_connect(f"{url}ws")))
                await player.post("create", game="loop")
            await until(lambda: all("room" in player.latest for player in players))
            assert not any(player.is_closed for player in players)
    limits = re.findall(r"worker_(?:connections|rlimit_nofile) (\d+)", HOSTING_PAGE.read_text("utf-8"))
    assert len(limits) == 2 and min(map(int, limits)) > 2 * Limits().connections


@pytest.mark.deploy
@pytest.mark.parametrize("address", ["127.0.0.1", pytest.param("::1", marks=needs_ipv6)])
def test_nginx_speaks_http2_on_both_kinds_of_address(servers, tmp_path, address):
    with nginx_before(servers.start().url, tmp_path) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        trust.set_alpn_protocols(["h2", "http/1.1"])
        plain = socket.create_connection((address, urlsplit(url).port))
        with trust.wrap_socket(plain, server_hostname="127.0.0.1") as secure:
            assert secure.selected_alpn_protocol() == "h2"


@pytest.mark.deploy
def test_a_bot_names_a_certificate_that_it_cannot_trust(servers, tmp_path):
    (tmp_path / "idle.py").write_text("from quickbones.games.shove import Human")
    with caddy_before(servers.start().url, tmp_path) as url:
        command = [sys.executable, "-m", "quickbones", "bot", url, "BCDFGH", "idle.py:Human"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and "is not trusted" in result.stderr


def serve(command: list[str], environment: dict[str, str]) -> Server:
    return Server(subprocess.Popen(command, env=environment, cwd="/", stdout=subprocess.PIPE, text=True))


@pytest.mark.deploy
def test_systemd_accepts_the_unit_and_its_command_serves_and_stops(tmp_path):
    """No systemd runs it here, so its user and its sandbox are not tried."""
    port, unit = free_port(), tmp_path / "quickbones.service"
    program = f"{sys.executable} -m quickbones"
    changes = {"/opt/quickbones/bin/quickbones": program, "/var/lib": str(tmp_path), "8765": str(port)}
    unit.write_text(rewritten(unit.name, changes))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0 and unit.name not in verdict.stdout + verdict.stderr, verdict.stderr

    keys = dict(re.findall(r"^(\w+)=(.*)", unit.read_text(), re.MULTILINE))
    environment = dict(os.environ) | dict(each.split("=") for each in keys["Environment"].split())
    server = serve(keys["ExecStart"].split(), environment)
    on_the_same_port = [*keys["ExecStart"].split(), "--data", tmp_path / "other"]
    second = subprocess.run(on_the_same_port, env=environment, capture_output=True, timeout=60)
    server.process.terminate()
    assert (server.process.wait(), server.url) == (0, f"http://127.0.0.1:{port}/")
    assert (tmp_path / keys["StateDirectory"] / "quickbones.db").exists()
    assert second.returncode == int(keys["RestartPreventExitStatus"])


def follow_dockerfile(folder: Path, port: int) -> tuple[dict[str, str], dict[str, str]]:
    """Its own commands, in a folder, as this user and on loopback. Returns the other instructions, and its ENV."""
    changes = {"/opt/": f"{folder}/opt/", "/data": f"{folder}/data", "0.0.0.0": "127.0.0.1", "8765": str(port)}
    text = rewritten("../Dockerfile", changes | {"-o 10001 -g 10001": ""}).replace("\\\n", " ")
    environment = dict(os.environ, PATH=f"{Path(sys.executable).parent}:{os.defpath}")
    environment.pop("PYTHONPATH", None)
    others = {}
    for word, rest in re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE):
        if word == "COPY":
            *sources, target = rest.split()
            Path(target).mkdir(parents=True)
            for source in sources:
                assert f"!{source}" in (ROOT / ".dockerignore").read_text().split()
                if (ROOT / source).is_dir():
                    shutil.copytree(ROOT / source, target, dirs_exist_ok=True)
                else:
                    shutil.copy(ROOT / source, target)
        elif word == "RUN":
            subprocess.run(rest, shell=True, check=True, env=environment, cwd=folder)
        elif word == "ENV":
            environment |= dict(each.split("=") for each in shlex.split(rest.replace("$PATH", os.defpath)))
        else:
            others[word] = rest
    return others, environment


@pytest.mark.install
def test_the_dockerfiles_commands_make_a_healthy_server_that_can_be_backed_up(tmp_path):
    """No Docker engine runs them here."""
    image, environment = follow_dockerfile(tmp_path, free_port())
    program, health = json.loads(image["ENTRYPOINT"]), json.loads(image["HEALTHCHECK"].removeprefix("CMD"))
    server = serve([*program, *json.loads(image["CMD"])], environment)
    try:
        assert server.url == f"http://127.0.0.1:{image['EXPOSE']}/" and image["VOLUME"] in server.greeting
        subprocess.run(health, env=environment, check=True)
        subprocess.run([*program, "backup", tmp_path / "backup.db"], env=environment, check=True)
    finally:
        server.process.terminate()
    assert server.process.wait() == 0
    assert subprocess.run(health, env=environment, capture_output=True).returncode == 1
