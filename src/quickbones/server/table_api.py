"""The HTTP routes of a table's past. A table's code is all that guards them, so wrong codes count as a join's do."""

from pathlib import Path

from aiohttp import web

from quickbones.protocol.messages import Denied
from quickbones.server import table_jobs
from quickbones.server.http import HttpError, count_call
from quickbones.server.limits import Allowances
from quickbones.server.registry import RoomRegistry
from quickbones.server.workers import Worker

CHANGING = {"Cache-Control": "no-store"}


class TableApi:
    def __init__(self, registry: RoomRegistry, worker: Worker, calls: Allowances) -> None:
        self._registry = registry
        self._worker = worker
        self._calls = calls

    async def club(self, request: web.Request) -> web.Response:
        address, path, code = self._find(request)
        body = await self._worker.run(address, table_jobs.club, path, code, self._registry.config.date())
        return _answer(body, "application/json")

    async def awards(self, request: web.Request) -> web.Response:
        address, path, code = self._find(request)
        body = await self._worker.run(address, table_jobs.awards, path, code, int(request.match_info["number"]))
        return _answer(body, "application/json")

    async def results(self, request: web.Request) -> web.Response:
        address, path, code = self._find(request)
        response = _answer(await self._worker.run(address, table_jobs.spreadsheet, path, code), "text/csv")
        response.headers["Content-Disposition"] = f'attachment; filename="quickbones-{code}.csv"'
        return response

    def _find(self, request: web.Request) -> tuple[str, Path, str]:
        address = count_call(self._calls, request)
        try:
            return address, *self._registry.locate(address, request.match_info["code"])
        except Denied as denial:
            raise HttpError(429 if denial.code == "slow_down" else 404, denial.wording) from None


def _answer(body: bytes, kind: str) -> web.Response:
    return web.Response(body=body, content_type=kind, charset="utf-8", headers=CHANGING)
