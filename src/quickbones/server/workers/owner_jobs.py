"""The owner's lists of tables and matches, made in a worker that reads the database for itself."""

from collections import deque
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from quickbones.protocol.messages import KnockInfo
from quickbones.protocol.owner import TableDetail, TableList, TableSummary
from quickbones.rooms.night.club import past_match
from quickbones.rooms.state import RoomState
from quickbones.service.storage import DAMAGE
from quickbones.store.reader import Reader

LISTED = 100
NAMES = 8

Attended = Mapping[str, tuple[int, bool, list[KnockInfo]]]
"""By code: how many screens are connected, whether a match is being played, and who is knocking."""


def table_list(path: Path, attended: Attended) -> bytes:
    with closing(Reader(path)) as reader:
        codes = dict.fromkeys([*attended, *reader.latest_tables(LISTED)])
        return msgspec.json.encode(
            TableList([_summary(reader, code, attended) for code in codes], reader.count_tables())
        )


def table_detail(path: Path, code: str, attended: Attended) -> bytes:
    with closing(Reader(path)) as reader:
        state, results = _state(reader, code), deque(reader.results(code), 10 * LISTED)
        matches = [past_match(state, result) for result in reversed(results)]
        return msgspec.json.encode(TableDetail(_summary(reader, code, attended), matches))


def _state(reader: Reader, code: str) -> RoomState | None:
    with suppress(*DAMAGE):
        return reader.room(code)
    return None


def _summary(reader: Reader, code: str, attended: Attended) -> TableSummary:
    state, (screens, is_playing, knocks) = _state(reader, code), attended.get(code, (0, False, []))
    return TableSummary(
        code=code,
        game=state.lineup.game_name if state else None,
        names=[person.who.name for person in state.people.values()][:NAMES] if state else [],
        screens=screens,
        is_playing=is_playing,
        is_closed=reader.is_closed(code),
        knocks=knocks,
        used_at=reader.used_at(code),
    )
