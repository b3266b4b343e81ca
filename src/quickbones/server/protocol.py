"""The messages on the WebSocket. Each is one JSON object whose `type` names it. Frames are `table.frames.Frame`."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from quickbones.core.guidance import Advice
from quickbones.core.options import Value
from quickbones.core.play import Ms, Outcome, Race

Mode = Literal["friends", "bot", "lesson", "daily"]
Role = Literal["play", "watch", "tv"]
Pause = Literal["idle", "away", "restart", "storage", "asked"]


class Request(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Create(Request):
    """Open a table. Every mode but `friends` starts at once, with bots in the preset's other seats."""

    game: str
    name: str = ""
    mode: Mode = "friends"
    preset: str | None = None
    bot: str = "easy"


class Join(Request):
    """A known token returns to its seats, and `name` and `role` are then ignored."""

    code: str
    name: str = ""
    token: str | None = None
    role: Role = "play"


class Act(Request):
    seat: int
    """A chair of the match in play, from 0."""
    action: msgspec.Raw
    ref: int | None = None
    seen: int | None = None
    """The `seq` of the last frame painted."""
    after: float | None = None
    """Milliseconds from that painting to the action."""


class Sync(Request):
    """Ask for the room and a frame again. It also shows that the link is alive."""


class Configure(Request):
    """Host. A new game or preset replaces all settings; then `settings` changes some, and null resets one."""

    game: str | None = None
    preset: str | None = None
    settings: dict[str, Value | None] = {}


class AddSeat(Request, tag="add_seat"):
    """A bot (host only), or one more person on the sender's screen."""

    bot: str | None = None
    name: str = ""


class EditSeat(Request, tag="edit_seat"):
    """Anyone may rename their own seat. The rest is the host's."""

    id: int
    name: str | None = None
    bot: str | None = None
    handicaps: dict[str, int | None] = {}
    place: int | None = None
    """Swap places with the seat at this index of the room's `seats`."""
    official: bool = False
    """Make this person the official."""


class RemoveSeat(Request, tag="remove_seat"):
    """Your own, or any if you are the host. Someone whose last seat the host removes stays on to watch."""

    id: int


class SetRole(Request, tag="set_role"):
    """`watch` and `tv` give up the sender's seats in the next game, and `play` takes one."""

    role: Role
    name: str = ""


class Start(Request):
    """Host. Begin a match or a rematch."""


class ToLobby(Request, tag="to_lobby"):
    """Host. Put the match away, finished or not."""


class SetPause(Request, tag="set_pause"):
    """Any player may resume. Only someone with nobody else in the match may pause."""

    paused: bool


class StandIn(Request, tag="stand_in"):
    """Any player. Hand the chair of someone who is away to a bot until they return."""

    seat: int
    bot: str = "medium"


class Leave(Request):
    pass


AnyRequest = (
    Create
    | Join
    | Act
    | Sync
    | Configure
    | AddSeat
    | EditSeat
    | RemoveSeat
    | SetRole
    | Start
    | ToLobby
    | SetPause
    | StandIn
    | Leave
)


class Message(Struct, tag=str.lower, kw_only=True):
    pass


class Welcome(Message):
    code: str
    token: str
    member: int
    """The recipient's public id in this room."""


class SeatInfo(Struct, kw_only=True):
    id: int
    name: str
    member: int | None
    bot: str | None
    connected: bool
    label: str
    """A team or a part, such as "Team 1" or "Flipper"."""
    handicaps: dict[str, int]


class MemberInfo(Struct, kw_only=True):
    id: int
    role: Role


class PlayerInfo(Struct, kw_only=True):
    name: str
    member: int | None
    bot: str | None
    connected: bool
    stand_in: str | None
    """The bot that is playing for them."""


class MatchInfo(Struct, kw_only=True):
    id: str
    game: str
    options: Any
    players: list[PlayerInfo]
    """By chair."""
    opens: Ms
    """On the frames' `now` clock, when the latest count-in ends."""
    paused: Pause | None
    outcome: Outcome | None


class RoomInfo(Message, tag="room"):
    """The same for everyone in the room. It comes before a match's first frame, and again after its last."""

    code: str
    mode: Mode
    day: str | None
    """The UTC date of a daily deal."""
    host: int | None
    members: list[MemberInfo]
    """Those who are connected."""
    local_only: bool
    """Whether the server listens on loopback alone."""
    lan_url: str | None
    game: str
    preset: str | None
    """The preset that `settings` equal, if any."""
    settings: dict[str, Value]
    values: dict[str, Value]
    """Every option's value, defaults included."""
    seats: list[SeatInfo]
    """The next match's line-up, in chair order: an official comes last."""
    official: str | None
    """The official's title, if the settings call for one."""
    problem: str | None
    """Why this set-up cannot start."""
    advice: list[Advice]
    match: MatchInfo | None


class RefusedInfo(Message, tag="refused"):
    """The rules' answer to an `act` that changed nothing."""

    ref: int | None
    seat: int
    code: str
    message: str
    race: Race | None


class TipInfo(Message, tag="tip"):
    """Follows each frame of a lesson."""

    text: str
    marks: tuple[int, ...]
    control: str


class Pings(Message):
    ms: dict[int, int]
    """Round trips, by member."""


class Notice(Message):
    """For everyone at the table, such as a bot's failure or a full disk."""

    message: str


class Error(Message):
    """After a `fatal` one the socket closes, and the client should not reconnect by itself."""

    code: str
    message: str
    fatal: bool = False
    ref: int | None = None
