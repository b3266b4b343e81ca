"""The routes under `api/` that change nothing. A server answers them in a worker, and the static site in its own."""

import re
from math import inf
from typing import Any, NamedTuple, TypeVar

import msgspec

from quickbones.core.errors import OptionError, QuickbonesError
from quickbones.core.wording import Wording, phrase
from quickbones.games import GAMES
from quickbones.protocol.http import Failure, Played, ReplayPage, StillThere, Visited
from quickbones.protocol.messages import Denied
from quickbones.protocol.night import NightAwards
from quickbones.rooms.codes import tidy
from quickbones.rooms.night.club import club_of, night_awards, past_match
from quickbones.rooms.night.spreadsheet import results_csv
from quickbones.rooms.night.standings import by_night
from quickbones.rooms.people.arrivals import check_reader
from quickbones.rooms.people.roster import screen_with
from quickbones.service.replays import AWARDED_MATCHES, Replays
from quickbones.service.storage import DAMAGE, DAMAGED_TABLE, SavedTable, Storage

T = TypeVar("T")

_NOTHING_HERE = phrase("There is nothing at this link.")
_STATUSES = {"malformed": 400, "invalid": 400, "locked": 403, "removed": 403, "slow_down": 429, "storage": 500}
"""By the code of a refusal. Any other says that something is not there."""


class Ask(NamedTuple):
    target: str
    """The path under `api/`, with any query."""
    date: float
    body: bytes = b""
    token: str = ""
    is_owner: bool = False


class Answer(NamedTuple):
    body: bytes
    status: int = 200
    kind: str = "application/json"
    file_name: str = ""


def failure(status: int, why: Wording) -> Answer:
    return Answer(msgspec.json.encode(Failure(str(why), why)), status)


def refusal(error: Denied | QuickbonesError) -> Answer:
    if isinstance(error, Denied):
        return failure(_STATUSES.get(error.code, 404), error.wording)
    return failure(400 if isinstance(error, OptionError) else 500, error.wording)


class Routes:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._replays = Replays(storage)

    async def answer(self, ask: Ask) -> Answer:
        try:
            value = await self._route(ask)
        except Denied as denial:
            return refusal(denial)
        except DAMAGE:
            is_table = ask.target.startswith("tables/")
            return failure(500, DAMAGED_TABLE if is_table else phrase("That match’s saved moves are damaged."))
        except QuickbonesError as error:
            return refusal(error)
        return value if isinstance(value, Answer) else Answer(msgspec.json.encode(value))

    async def _route(self, ask: Ask) -> object:
        path, _, query_text = ask.target.partition("?")
        query = dict(pair.partition("=")[::2] for pair in query_text.split("&"))
        match path.split("/"):
            case ["games", game, "practice"]:
                if not (practice := game in GAMES and GAMES[game].practice):
                    raise Denied("no_match", phrase("There is no practice for that game."))
                return practice(_read(ask.body, dict[str, Any]))
            case ["played"]:
                return await self._still_there(_read(ask.body, Played))
            case ["matches", match, "record"]:
                return Answer(
                    msgspec.json.encode(await self._replays.record(match)), file_name=f"quickbones-{match}.json"
                )
            case ["matches", match, "summary"]:
                return await self._replays.summary(match)
            case ["matches", match, "pages", number]:
                replay = await self._replays.open(match)
                if _number(number) >= replay.pages:
                    raise Denied("no_match", phrase("This replay’s pages run from 0 to {last}.", last=replay.pages - 1))
                return ReplayPage(replay.page(_number(number)))
            case ["tables", code, *rest]:
                table = await self._storage.table(tidy(code))
                if not ask.is_owner:
                    check_reader(table.state, ask.token, int(ask.date), is_closed=table.is_closed)
                return await self._past(table, rest, query, ask.date)
        raise Denied("no_match", _NOTHING_HERE)

    async def _past(self, table: SavedTable, parts: list[str], query: dict[str, str], date: float) -> object:
        state, results = table.state, list(table.results())
        nights = by_night(state, results, table.past_nights)
        match parts:
            case []:
                return club_of(state, nights, date, _number(query["before"]) if "before" in query else inf)
            case ["results.csv"]:
                body = results_csv(state, nights, decimal_comma=query.get("decimal") == "comma")
                return Answer(body, kind="text/csv; charset=utf-8", file_name=f"quickbones-{state.code}.csv")
            case ["nights", number, "awards"]:
                played = [result for result in results if result.night == _number(number)][-AWARDED_MATCHES:]
                return NightAwards(night_awards([(each, *await self._replays.awards(each.match)) for each in played]))
        raise Denied("no_match", _NOTHING_HERE)

    async def _still_there(self, played: Played) -> StillThere:
        """It finds only what the asker has a link or a token for, so it is no way to guess codes."""
        results = [await self._storage.result(match) for match in played.matches]
        tables = [table.code for table in played.tables if await self._knows(table)]
        return StillThere([past_match(None, result) for result in results if result], tables)

    async def _knows(self, visited: Visited) -> bool:
        try:
            return bool(screen_with((await self._storage.table(visited.code)).state, visited.token))
        except Denied:
            return False
        except DAMAGE:
            return True  # Its own page says what is wrong.


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise Denied("no_match", _NOTHING_HERE)
    return int(text)


def _read(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Denied("malformed", phrase("The request must be a JSON object: {cause}.", cause=str(error))) from None
