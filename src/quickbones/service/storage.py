"""What the service needs of wherever games are kept: SQLite on a server, and IndexedDB on the static site."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

import msgspec

from quickbones.core.errors import RecordError
from quickbones.core.wording import phrase
from quickbones.match.paged_replay import EntriesFrom
from quickbones.match.record import Record
from quickbones.rooms.night.results import Result
from quickbones.rooms.state import Night, RoomState

DAMAGE = (RecordError, msgspec.DecodeError, UnicodeError)
"""What reading one damaged table or match can raise."""
DAMAGED_TABLE = phrase("This table’s saved game is damaged, so it cannot be opened.")
NO_FINISHED_MATCH = phrase("There is no finished match at this link.")


class SavedTable(NamedTuple):
    state: RoomState
    is_closed: bool
    past_nights: Mapping[int, Night]
    saved_results: Iterable[Result]
    """Oldest first, without those that are void. They may be read only as they are needed."""

    def results(self) -> Iterator[Result]:
        return (result.credited(self.state.aliases) for result in self.saved_results)


class SavedMatch(NamedTuple):
    heading: Record
    """It holds the seed, so a live match's must not be sent."""
    entries: int
    entries_from: EntriesFrom
    finished_at: int | None
    is_void: bool


class Storage(Protocol):
    async def table(self, code: str) -> SavedTable:
        """Raises Denied, in this edition's own words, if there is none."""

    async def match(self, match: str) -> SavedMatch:
        """The same."""

    async def result(self, match: str) -> Result | None:
        """None if it is void, too."""
