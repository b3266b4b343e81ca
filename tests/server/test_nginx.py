import re
import ssl
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.server.clients import Client
from tests.server.nginx import nginx_before
from tests.server.processes import enter


@pytest.mark.nginx
async def test_a_game_through_nginx_with_tls_under_a_prefix(servers, tmp_path):
    with nginx_before(servers.start().url, tmp_path) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust), raise_for_status=True) as session:
            page = await session.get(url.rstrip("/"))
            assert str(page.url) == url and "Content-Security-Policy" in page.headers
            links = re.findall(r'(?:src|href)="([^"#:]+)"', await page.text())
            assert links
            for link in links:
                await (await session.get(urljoin(url, link))).read()

            ann = await enter(session, url, "create", game="loop", mode="bot", preset="solo")
            await ann.play(0, pace=0.02)
            assert (await (await session.get(f"{url}api/matches/{ann.match['id']}/replay")).json())["frames"]

            with pytest.raises(aiohttp.ClientResponseError, match="403"):
                await session.ws_connect(f"{url}ws", origin="https://evil.example")
            for guess in range(110):
                forged = {"X-Forwarded-For": f"192.0.2.{guess}"}
                guesser = Client(await session.ws_connect(f"{url}ws", headers=forged))
                await guesser.post("join", code=f"BBB{guess:03}")
                await guesser.reading
            assert guesser.latest["error"]["code"] == "slow_down"
