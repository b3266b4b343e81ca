"""What a room asks of its driver.

The driver keeps one rule: the saves in an answer reach the disk together, and nothing else in that answer, or in a
later one from the same room, happens before they have. So nobody is shown what a crash could take back.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from quickbones.core.play import Ms
from quickbones.match.judge import Link
from quickbones.match.match import Entry
from quickbones.match.record import Record
from quickbones.protocol.messages import RoomInfo
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.night.results import Result
from quickbones.rooms.state import Night, RoomState


class Connection:
    """A link to a screen, or to one of the bots that the server's owner has added."""

    __slots__ = (
        "chairs",
        "cheered_at",
        "last_frame",
        "link",
        "match",
        "peer",
        "round_trip",
        "screen",
        "takes_changes",
        "told",
        "watches",
    )

    def __init__(self, peer: Any = None) -> None:
        self.peer = peer
        """It has `send`, which takes bytes, and `close`."""
        self.screen = ScreenId(0)
        self.match: str | None = None
        """The one that it is attached to."""
        self.watches: str | None = None
        """The one that it has asked for."""
        self.takes_changes = False
        self.told: RoomInfo | None = None
        """The last that it was sent, if the next may come as changes."""
        self.chairs: tuple[int, ...] = ()
        self.link: Link | None = None
        self.round_trip: Ms | None = None
        self.last_frame = (0, 0)
        """Its `seq`, and when it left."""
        self.cheered_at = 0.0


class SaveRoom(Struct):
    state: RoomState


class SaveMatch(Struct):
    """A record without its entries: at the start, at each pause, as its room leaves memory, and at the end."""

    code: str
    match: str
    heading: Record


class SaveEntry(Struct, gc=False):
    match: str
    number: int
    entry: Entry


class SaveResult(Struct):
    """Not even a power cut may take this one back, once it has been shown."""

    code: str
    result: Result


class VoidResult(Struct):
    match: str


class SaveNight(Struct):
    """One that is over. Tonight is saved with its room."""

    code: str
    night: Night


class DeleteMatch(Struct):
    match: str


class Send(Struct):
    message: object
    """It never changes afterwards, so it may be encoded late."""
    to: Sequence[Connection]


class SendNow(Struct):
    """An exception to the rule, for what must be said even when nothing can be saved."""

    message: object
    to: Sequence[Connection]


class ShowPaused(Struct):
    """The same exception: show each the table as it was last saved, with its match paused."""

    to: Sequence[Connection]


class ReportSent(Struct):
    """Call `Room.frame_left` once the frames before this have gone: reactions are timed from then."""

    match: str
    seq: int
    to: Sequence[Connection]


class Close(Struct):
    connection: Connection


class StartBot(Struct):
    """Run one of the owner's bots at the other end of this connection, until it is closed."""

    connection: Connection
    game: str
    bot: str
    chair: int


class Log(Struct):
    text: str
    cause: BaseException | None = None


Save = SaveRoom | SaveMatch | SaveEntry | SaveResult | VoidResult | SaveNight | DeleteMatch
Effect = Save | Send | SendNow | ShowPaused | ReportSent | Close | StartBot | Log
