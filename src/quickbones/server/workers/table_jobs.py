"""A table's past, made in a worker that reads the database for itself."""

from contextlib import closing, suppress
from functools import lru_cache, partial
from pathlib import Path

import msgspec

from quickbones.core.errors import StorageError
from quickbones.core.guidance import Award
from quickbones.core.wording import phrase
from quickbones.games import ALL_GAMES
from quickbones.match.paged_replay import PagedReplay
from quickbones.match.record import Player
from quickbones.protocol.http import Played, StillThere, Visited
from quickbones.protocol.night import NightAwards
from quickbones.rooms.night.club import club_of, night_awards, past_match
from quickbones.rooms.night.spreadsheet import results_csv
from quickbones.rooms.night.standings import Standings, by_night
from quickbones.rooms.people.roster import screen_with
from quickbones.rooms.state import RoomState
from quickbones.store.reader import DAMAGE, Reader


def club(path: Path, code: str, date: float) -> bytes:
    return msgspec.json.encode(club_of(*_nights(path, code), date))


def awards(path: Path, code: str, night: int) -> bytes:
    with closing(Reader(path)) as reader:
        results = [result for result in reader.results(code) if result.night == night]
    return msgspec.json.encode(NightAwards(night_awards((each, *_review(path, each.match)) for each in results)))


def spreadsheet(path: Path, code: str, decimal_comma: bool) -> bytes:
    _, nights = _nights(path, code)
    return results_csv(nights, decimal_comma=decimal_comma)


def still_there(path: Path, played: Played) -> bytes:
    def knows(table: Visited) -> bool:
        try:
            state = reader.room(table.code)
        except DAMAGE:
            return True  # Its own page says what is wrong.
        return bool(state and screen_with(state, table.token))

    with closing(Reader(path)) as reader:
        matches = [past_match({}, result) for match in played.matches if (result := reader.result(match))]
        return msgspec.json.encode(StillThere(matches, [table.code for table in played.tables if knows(table)]))


def _nights(path: Path, code: str) -> tuple[RoomState, list[Standings]]:
    with suppress(*DAMAGE), closing(Reader(path)) as reader:
        if state := reader.room(code):
            nights = reader.past_nights(code) | {state.night.number: state.night}
            return state, list(by_night(list(reader.results(code)), nights))
    raise StorageError(phrase("This table’s saved game is damaged, so it cannot be opened."))


@lru_cache(maxsize=256)
def _review(path: Path, match: str) -> tuple[tuple[Player, ...], tuple[Award, ...]]:
    """A damaged match costs the night only its own awards."""
    with suppress(*DAMAGE), closing(Reader(path)) as reader:
        heading, count = reader.heading(match), reader.count_entries(match)
        if count:
            replay = PagedReplay(heading, count, partial(reader.entries, match), ALL_GAMES)
            return heading.players, replay.review.awards
    return (), ()
