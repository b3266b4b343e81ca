"""The page's requests: the service's routes, and the opening of a record file, which only the static site does."""

from hashlib import sha256

import msgspec

from quickbones.core.errors import RecordError
from quickbones.core.wording import phrase
from quickbones.games import ALL_GAMES
from quickbones.match.paged_replay import PagedReplay
from quickbones.match.record import read_record
from quickbones.rooms.config import RoomConfig
from quickbones.service.replays import summary_of
from quickbones.service.routes import Answer, Ask, Routes, failure
from quickbones.site.store import Store


class Answers:
    def __init__(self, config: RoomConfig, store: Store) -> None:
        self._config = config
        self._store = store
        self._routes = Routes(store)

    async def answer(self, target: str, body: bytes) -> tuple[int, bytes]:
        """A status and a body, for a path under `api/`. Whoever has this browser owns all that is in it."""
        if target == "records":
            answer = await self._keep_record(body)
        else:
            answer = await self._routes.answer(Ask(target, self._config.date(), body, is_owner=True))
        return answer.status, answer.body

    async def _keep_record(self, file: bytes) -> Answer:
        """Its id comes from its moves, so opening it twice keeps it once."""
        try:
            record = read_record(file)
        except RecordError:
            return failure(400, phrase("That file is not a game that this version of Quickbones can read."))
        if not (record.outcome and record.entries):
            return failure(400, phrase("That game was never finished, so it has no review."))
        try:
            entries = record.entries
            summary_of(PagedReplay(record, len(entries), lambda start: iter(entries[start:]), ALL_GAMES), None)
        except RecordError:
            return failure(400, phrase("That file is damaged: its moves do not follow the rules."))
        match = sha256(msgspec.json.encode(record)).hexdigest()[:16]
        await self._store.add_record(match, record)
        return Answer(msgspec.json.encode({"match": match}))
