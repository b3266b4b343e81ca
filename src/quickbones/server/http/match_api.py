"""The HTTP routes of a finished match."""

import asyncio
from contextlib import closing
from typing import NamedTuple

from aiohttp import web

from quickbones.core.errors import QuickbonesError
from quickbones.core.wording import phrase
from quickbones.match.paged_replay import HELD_ENTRIES, count_pages
from quickbones.server.http.answers import UNCACHED, HttpError, count_call, gzipped
from quickbones.server.limits import Allowances
from quickbones.server.workers import replay_jobs
from quickbones.server.workers.pool import Worker
from quickbones.store.reader import Reader
from quickbones.store.writer import Store

_JSON = UNCACHED | {"Content-Type": "application/json"}


class _Found(NamedTuple):
    id: str
    pages: int
    worker: Worker
    address: str


class MatchApi:
    def __init__(self, store: Store, quick: Worker, slow: Worker, calls: Allowances) -> None:
        """Long matches have the `slow` worker to themselves, so that no QR code or ordinary review waits for one."""
        self._store = store
        self._quick, self._slow = quick, slow
        self._calls = calls

    async def record(self, request: web.Request) -> web.StreamResponse:
        """It is streamed, so that a long one is never whole in the server's memory."""
        match = self._find(request).id
        disposition = f'attachment; filename="quickbones-{match}.json"'
        response = web.StreamResponse(headers=_JSON | {"Content-Disposition": disposition})
        try:
            await response.prepare(request)
            with closing(Reader(self._store.path)) as reader:
                for piece in reader.record_pieces(match) if request.method != "HEAD" else ():
                    await response.write(piece)
                    await asyncio.sleep(0)  # A write to a quick reader never waits, and the tables need their turn.
        except (ConnectionError, QuickbonesError):
            if request.transport:  # The status has been sent, so only cutting the line can show the failure.
                request.transport.abort()
        return response

    async def summary(self, request: web.Request) -> web.Response:
        match = self._find(request)
        is_void = self._store.reader.is_void(match.id)
        zipped = await match.worker.share(match.address, replay_jobs.summary, self._store.path, match.id, is_void)
        return gzipped(request, zipped, _JSON)

    async def page(self, request: web.Request) -> web.Response:
        match, number = self._find(request), int(request.match_info["number"])
        if number >= match.pages:
            raise HttpError(404, phrase("This replay’s pages run from 0 to {last}.", last=match.pages - 1))
        zipped = await match.worker.share(match.address, replay_jobs.page, self._store.path, match.id, number)
        return gzipped(request, zipped, _JSON)

    def _find(self, request: web.Request) -> _Found:
        address, match, reader = count_call(self._calls, request), request.match_info["match"], self._store.reader
        if not reader.is_finished(match):
            raise HttpError(404, phrase("There is no finished match at this link."))
        if not (entries := reader.count_entries(match)):
            raise HttpError(500, phrase("That match’s saved moves are damaged."))
        return _Found(match, count_pages(entries), self._quick if entries <= HELD_ENTRIES else self._slow, address)
