"""What a server sends on the WebSocket. Each is one JSON object whose `type` names it."""

from typing import Any, Literal

from msgspec import Struct

from quickbones.core.guidance import Advice
from quickbones.core.identity import Identity
from quickbones.core.options import Value
from quickbones.core.play import Ms, Outcome, Race
from quickbones.core.wording import Wording, phrase
from quickbones.match.frames import Frame
from quickbones.protocol.night import Cheer, Face, Level, NightInfo, PastMatch
from quickbones.protocol.requests import Mode, Role

ErrorCode = Literal[
    "malformed",
    "too_big",
    "invalid",
    "not_allowed",
    "no_table",
    "no_match",
    "in_play",
    "replaced",
    "unknown_token",
    "removed",
    "moved",
    "locked",
    "closed",
    "limit",
    "busy",
    "slow_down",
    "too_fast",
    "storage",
    "internal",
]
Right = Literal[
    "look_after_self",
    "sit",
    "cheer",
    "act",
    "pause",
    "resume",
    "end_hosts_pause",
    "seat_stand_in",
    "set_up",
    "start_and_stop",
    "manage_people",
    "hand_on_host",
]
PauseReason = Literal["storage", "host", "asked", "idle", "restart", "sleep", "closed", "away"]
Place = Literal["seated", "waiting", "watching"]
Bar = Literal["seat", "table"]


class Message(Struct, tag=str.lower, kw_only=True):
    pass


class Welcome(Message):
    code: str
    token: str
    member: int
    """The recipient's public id in this room."""
    build: str
    """Changes when the server's pages do."""


class Door(Message, kw_only=True):
    """In place of a welcome, for a newcomer who `waits`: the table wants to know who they are. `knock` answers it."""

    locked: bool
    people: list[Face]
    """Those whom they might be."""
    knock: int | None
    """The number of their knock, while it waits for an answer."""
    refused: bool
    """Their last knock was."""
    has_host: bool


class PersonInfo(Face, frozen=True, kw_only=True):
    member: int | None
    connected: bool
    place: Place
    barred: Bar | None
    """What the host keeps them from."""
    games: int
    wins: int
    level: Level


class SeatInfo(Face, frozen=True, kw_only=True):
    member: int | None
    connected: bool
    label: str
    """A team or a part, such as "Team 1" or "Flipper"."""
    label_wording: Wording | None
    handicaps: dict[str, int]
    slowed_ms: Ms
    """By their level and the catch-up."""


class MemberInfo(Struct, kw_only=True, omit_defaults=True):
    id: int
    role: Role
    rights: tuple[Right, ...] = ()
    """Beyond looking after itself and asking for a seat."""


class ReclaimInfo(Struct, kw_only=True):
    member: int
    id: int
    instead_of: int | None


class KnockInfo(Struct, kw_only=True):
    id: int
    name: str
    """Empty if they gave none."""
    person: int | None
    """Whom they say they are, unless they are new."""


class PlayerInfo(Identity, frozen=True, kw_only=True):
    person: int | None
    """None for a bot that only makes up the numbers."""
    member: int | None
    connected: bool
    stand_in: str | None
    """The bot that is playing for them."""
    bot_share: float
    """Once the match is over: the part of their moves, from 0 to 1, that a stand-in made."""
    absent: bool
    """Once the match is over: they are not scored, having given a walkover, or made no move and gone away."""


class PauseInfo(Struct, kw_only=True):
    reason: PauseReason
    awaited: list[int]
    """After an interruption: the chairs of those who are not back."""
    ends_in: Ms | None
    """When play goes on without them."""


class MatchInfo(Struct, kw_only=True):
    id: str
    game: str
    options: Any
    players: list[PlayerInfo]
    """By chair."""
    opens: Ms
    """On the frames' `now` clock, when the latest count-in ends."""
    pause: PauseInfo | None
    outcome: Outcome | None


class MatchListing(Struct, kw_only=True):
    id: str
    people: list[int | None]
    is_over: bool


class FormatInfo(Struct, kw_only=True):
    """What the table's mode means, so that no client has to know the modes."""

    is_private: bool
    """Nobody else may join, and the set-up cannot be changed."""
    invites: bool
    is_coached: bool


class RoomInfo(Message, tag="room", kw_only=True):
    """The same for all who are attached to one match. It comes before the first frame, and again after the last."""

    code: str
    mode: Mode
    format: FormatInfo
    day: str | None
    """The date of a daily deal."""
    deal: str | None
    """The seed of a daily deal or a challenge, which is no secret."""
    host: int | None
    owner: int | None
    """The host whenever they are connected."""
    leader: int | None
    """Who runs the night: the host or, if that is a TV, the first phone, which has the same rights."""
    locked: bool
    made_up_names: bool
    members: list[MemberInfo]
    """Those who are connected."""
    people: list[PersonInfo]
    """The seated in order, then the waiting in order, then the rest."""
    reclaims: list[ReclaimInfo]
    knocks: list[KnockInfo]
    local_only: bool
    """Whether the server listens on loopback alone."""
    lan_url: str | None
    public_url: str | None
    """Where the internet reaches the server, if it knows."""
    game: str
    preset: str | None
    """The preset that `settings` equal, if any."""
    settings: dict[str, Value]
    values: dict[str, Value]
    """Every option's value, defaults included."""
    options: Any
    """As the next match would have them. While there is a `problem`, those of the nearest set-up that works."""
    seats: list[SeatInfo]
    """The next match's line-up, in chair order: an official comes last."""
    passed_over: list[int]
    """The people in `seats` who are away, and whom a match that started now would leave out."""
    official: str | None
    """The official's title, if the settings call for one."""
    problem: str | None
    """Why this set-up cannot start."""
    problem_wording: Wording | None
    advice: list[Advice]
    match: MatchInfo | None
    """The one that the recipient is attached to: its own, or the one that it watches."""
    matches: list[MatchListing]
    results: list[PastMatch]
    """The last few, newest first."""
    night: NightInfo


class Change(Struct, omit_defaults=True):
    path: tuple[str, ...]
    value: Any
    """The new value of the field at the path or, with a `span`, the items that take that part of its list's place."""
    span: tuple[int, int] | None = None


class Changes(Message):
    """In a crowd, for a client that `takes_changes`: the next `room`, as changes to the last, to be made in order."""

    changes: list[Change]


class RefusedInfo(Message, tag="refused"):
    """The rules' answer to an `act` that changed nothing."""

    ref: int | None
    seat: int
    code: str
    message: str
    race: Race | None
    wording: Wording


class TipInfo(Message, tag="tip"):
    """Follows each frame of a lesson, and comes by itself when the pupil is stuck."""

    text: str
    wording: Wording
    marks: tuple[int, ...]
    control: str
    is_learnt: bool
    """False at the end of a lesson that is worth doing again."""


class Pings(Message):
    ms: dict[int, int]
    """Round trips, by member."""


class EchoAsked(Message, tag="echo"):
    """Only for a client that `echoes`, which sends it straight back."""

    nonce: str


class Cheered(Message):
    person: int
    cheer: Cheer


class Done(Message):
    """A request with a `ref`, other than an action, has been carried out and saved."""

    ref: int | None


class Notice(Message):
    """News in words, such as a bot's failure or a full disk."""

    message: str
    wording: Wording

    @classmethod
    def of(cls, wording: Wording) -> "Notice":
        return cls(str(wording), wording)


class Error(Message):
    """After a `fatal` one the socket closes, and the client should not reconnect by itself."""

    code: ErrorCode
    message: str
    wording: Wording
    fatal: bool
    ref: int | None


AnyMessage = (
    Welcome
    | Door
    | RoomInfo
    | Changes
    | Frame
    | RefusedInfo
    | TipInfo
    | Pings
    | EchoAsked
    | Cheered
    | Done
    | Notice
    | Error
)


class Denied(Exception):
    """A request that changes nothing. Its words are for the sender."""

    def __init__(self, code: ErrorCode, wording: Wording) -> None:
        super().__init__(str(wording))
        self.code = code
        self.wording = wording

    @classmethod
    def unreadable(cls, error: Exception) -> "Denied":
        return cls("malformed", phrase("That message cannot be read: {reason}.", reason=str(error)[:200]))

    def answer(self, ref: int | None = None, *, fatal: bool = False) -> Error:
        return Error(self.code, str(self), self.wording, fatal, ref)
