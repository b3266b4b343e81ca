"""What a server would answer over HTTP, and the opening of a record file, which only the static site does."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

import msgspec

from quickbones.core.errors import QuickbonesError, RecordError
from quickbones.core.wording import Wording, phrase, verbatim
from quickbones.games import ALL_GAMES, GAMES
from quickbones.match.paged_replay import PagedReplay
from quickbones.match.record import Record, read_record
from quickbones.protocol.http import Failure, ReplayPage
from quickbones.protocol.night import NightAwards
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.night.club import club_of, night_awards
from quickbones.rooms.night.spreadsheet import results_csv
from quickbones.rooms.night.standings import Standings, by_night
from quickbones.rooms.state import RoomState
from quickbones.service.replays import summary_of
from quickbones.site.driver import DAMAGE, no_table_here
from quickbones.site.store import Store


class _Refused(Exception):
    def __init__(self, status: int, wording: Wording) -> None:
        self.status = status
        self.wording = wording


class Answers:
    def __init__(self, config: RoomConfig, store: Store) -> None:
        self._config = config
        self._store = store
        self._latest: dict[str, PagedReplay] = {}
        """The replay that is being read, whose next page is cheap to make."""

    async def answer(self, path: str, body: bytes) -> tuple[int, bytes]:
        """A status and a body, for a path under `api/`."""
        try:
            value = await self._route(path.split("/"), body)
            return 200, value if isinstance(value, bytes) else msgspec.json.encode(value)
        except _Refused as refusal:
            status, why = refusal.status, refusal.wording
        except DAMAGE:
            status, why = 500, phrase("That match’s saved moves are damaged.")
        except QuickbonesError as error:
            status, why = 400, verbatim(str(error))
        return status, msgspec.json.encode(Failure(str(why), why))

    async def _route(self, parts: list[str], body: bytes) -> object:
        store = self._store
        match parts:
            case ["games", game, "practice"] if game in GAMES and (practice := GAMES[game].practice):
                return practice(msgspec.json.decode(body, type=dict[str, Any]))
            case ["records"]:
                return {"match": await self._keep_record(body)}
            case ["matches", match, "record"]:
                return (await self._replay(match)).heading
            case ["matches", match, "summary"]:
                return summary_of(await self._replay(match), await store.finished_at(match), await store.is_void(match))
            case ["matches", match, "pages", number] if number.isdecimal():
                return ReplayPage((await self._replay(match)).page(int(number)))
            case ["tables", code]:
                return club_of(*await self._nights(code), self._config.date())
            case ["tables", code, "results.csv" | "results.csv?decimal=comma" as name]:
                _, nights = await self._nights(code)
                return results_csv(nights, decimal_comma=name.endswith("comma"))
            case ["tables", code, "nights", number, "awards"] if number.isdecimal():
                return await self._awards(code, int(number))
        raise _Refused(404, phrase("There is nothing at this link."))

    async def _nights(self, code: str) -> tuple[RoomState, Iterator[Standings]]:
        if not (state := await self._store.room(code)):
            raise _Refused(404, no_table_here().wording)
        nights = await self._store.past_nights(code) | {state.night.number: state.night}
        return state, by_night(await self._store.results(code), nights)

    async def _replay(self, match: str) -> PagedReplay:
        if match not in self._latest:
            record = await self._store.record(match)
            if not (record and record.outcome):
                why = phrase("That game is not in this browser. To move one, download its moves and open the file.")
                raise _Refused(404, why)
            self._latest = {match: _paged(record)}
        return self._latest[match]

    async def _awards(self, code: str, night: int) -> NightAwards:
        reviewed = []
        for result in await self._store.results(code):
            if result.night == night:
                with suppress(_Refused, *DAMAGE):  # A damaged match costs the night only its own awards.
                    replay = await self._replay(result.match)
                    reviewed.append((result, replay.heading.players, replay.review.awards))
        return NightAwards(night_awards(reviewed))

    async def _keep_record(self, file: bytes) -> str:
        """Its id comes from its moves, so opening it twice keeps it once."""
        try:
            record = read_record(file)
        except RecordError:
            raise _Refused(400, phrase("That file is not a game that this version of Quickbones can read.")) from None
        if not (record.outcome and record.entries):
            raise _Refused(400, phrase("That game was never finished, so it has no review."))
        try:
            summary_of(_paged(record), None)
        except RecordError:
            raise _Refused(400, phrase("That file is damaged: its moves do not follow the rules.")) from None
        match = sha256(msgspec.json.encode(record)).hexdigest()[:16]
        await self._store.add_record(match, record)
        return match


def _paged(record: Record) -> PagedReplay:
    if not record.entries:
        raise RecordError("This record has no entries.")
    return PagedReplay(record, len(record.entries), lambda start: iter(record.entries[start:]), ALL_GAMES)
