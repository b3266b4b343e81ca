"""What a client sends on the WebSocket. Each is one JSON object whose `type` names it."""

from datetime import date
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from quickbones.core.looks import EMBLEMS
from quickbones.core.options import Value
from quickbones.protocol.night import Cheer, Level, Rota

Mode = Literal["friends", "bot", "lesson", "daily", "challenge"]
Role = Literal["play", "watch", "tv"]
Emblem = Annotated[int, Meta(ge=0, lt=EMBLEMS)]
MOST_MINUTES = 60
Minutes = Annotated[int, Meta(ge=1, le=MOST_MINUTES)]


class Request(Struct, tag=str.lower, forbid_unknown_fields=True, kw_only=True):
    ref: int | None = None
    """The sender's own number, which comes back in the answer."""


class Create(Request):
    """Open a table. Every mode but `friends` starts at once, with bots in the preset's other seats."""

    game: str
    name: str = ""
    mode: Mode = "friends"
    preset: str | None = None
    bot: str = "easy"
    role: Literal["play", "tv"] = "play"
    """A TV opens a table for friends with nobody at it yet."""
    day: date | None = None
    """For `daily`: the player's own date, or an earlier one. Without it, today's in UTC."""
    deal: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")] | None = None
    """For `challenge`: the seed of the game to play again, alone."""
    settings: dict[str, Value] = {}
    """For `challenge`: they change the preset's."""
    emblem: Emblem | None = None
    echoes: bool = False
    takes_changes: bool = False


class Join(Request):
    """A known token returns to its people, and `name`, `role` and `bot` are then ignored."""

    code: str
    name: str = ""
    token: str | None = None
    role: Role = "play"
    if_unknown: Literal["new_token", "use_token", "refuse"] = "new_token"
    """What an unknown token leads to. With `use_token`, a join whose answer was lost can safely be sent again."""
    bot: Annotated[str, Meta(pattern=r"^\w{1,40}$")] | None = None
    """Says that a program plays here, and labels it with this name."""
    emblem: Emblem | None = None
    echoes: bool = False
    """The client answers each `echo`, so its link is timed truly even behind a proxy that answers pings itself."""
    takes_changes: bool = False
    waits: bool = False
    """The client can wait at the `door`. Without this, a newcomer is let in at once, or refused."""


class Knock(Request):
    """At the door: as the person with this `id`, as the one with this `name`, or else as someone new."""

    id: int | None = None
    name: str = ""


class AnswerKnock(Request, tag="answer_knock"):
    id: int
    agree: bool


class Act(Request):
    seat: int
    """A chair of the match in play, from 0."""
    action: msgspec.Raw
    seen: int | None = None
    """The `seq` of the last frame painted."""
    after: float | None = None
    """Milliseconds from that painting to the action."""


class Sync(Request):
    """Ask for the room and a frame again."""


class Probe(Request):
    """Ask whether the link is alive. The answer is `done`, even while nothing can be saved."""


class Echo(Request):
    """The answer to the server's `echo`. It gets no answer itself."""

    nonce: str


class Configure(Request):
    """A new game or preset replaces all settings; then `settings` changes some, and null resets one."""

    game: str | None = None
    preset: str | None = None
    settings: dict[str, Value | None] = {}
    match: str | None = None
    """The id of the match on show. `name@N` then means whoever had its chair N, wherever they sit now."""


class AddSeat(Request, tag="add_seat"):
    """A bot, or one more person on the sender's screen."""

    bot: str | None = None
    name: str = ""


class EditSeat(Request, tag="edit_seat"):
    """Change a person, seated or not."""

    id: int
    name: str | None = None
    bot: str | None = None
    handicaps: dict[str, int | None] = {}
    place: int | None = None
    """Swap with whoever is at this index of the room's `seats`."""
    official: bool = False
    """Make this person the official."""
    emblem: Emblem | None = None
    level: Level | None = None


class RemoveSeat(Request, tag="remove_seat"):
    """Someone whose last seat the host removes stays on to watch, and may not sit until they are let back."""

    id: int


class SetRole(Request, tag="set_role"):
    """`watch` and `tv` give up the sender's seats in the next game, and `play` takes one."""

    role: Role
    name: str = ""
    wait: bool = False
    """At a full table, wait in line instead of being refused."""


class Start(Request):
    """Begin a match or a rematch."""

    teach: bool = False
    """If there is a TV, and someone has not played this game here, wait until they are ready."""


class Ready(Request):
    """The sender's people have seen how the game is played. The last to say so starts it."""


class ToLobby(Request, tag="to_lobby"):
    """Put every match away, finished or not."""


class Watch(Request):
    """Attach the sender to one of the room's matches, whenever it is not playing in another."""

    match: str


class SetPause(Request, tag="set_pause"):
    """While matches start by themselves, the host pauses them all, and an arena's clock."""

    paused: bool


class StandIn(Request, tag="stand_in"):
    """Hand the chair of someone who is away to a bot until they return."""

    seat: int
    bot: str = "medium"


class Leave(Request):
    """Give up the sender's seats and token. Whoever joins under the name of one of its people gets their results."""


class Remove(Request):
    """Put a screen's people out until they are let back, and lock the table."""

    member: int


class LetBack(Request, tag="let_back"):
    member: int


class SetLock(Request, tag="set_lock"):
    """At a locked table, anyone with a token that it does not know must knock."""

    locked: bool


class SetNames(Request, tag="set_names"):
    """With `made_up`, everyone is called after their emblem, and nobody can type a name."""

    made_up: bool


class MakeHost(Request, tag="make_host"):
    member: int


class Reclaim(Request):
    """Ask the host for the place of a person on another screen. With no `id`, stop asking."""

    id: int | None = None
    instead_of: int | None = None
    """The sender's own person, who is dropped if the host agrees."""


class AnswerReclaim(Request, tag="answer_reclaim"):
    member: int
    id: int
    """The person whom the host saw asked for."""
    agree: bool


class SetRota(Request, tag="set_rota"):
    """Choose who plays each match. Choosing `knockout` again begins a new one."""

    rota: Rota
    side_by_side: bool = False
    """In a knockout, after one `start`, each tie begins as soon as its players are free."""
    minutes: Minutes = 10
    """An arena's length."""
    both_games: bool = False
    """In an arena, the games take turns."""


class AddTime(Request, tag="add_time"):
    minutes: Minutes


class EndArena(Request, tag="end_arena"):
    """Run its clock out. The games in play finish, unless it is `at_once`."""

    at_once: bool = False


class SetBreak(Request, tag="set_break"):
    """In an arena, the sender's people are passed over from their next game on, or seated again."""

    on: bool


class WalkOver(Request, tag="walk_over"):
    """Put out of the knockout someone who is due to play and is away."""

    id: int


class Void(Request):
    """Take one of tonight's games out of the results. Its replay is kept, and its tie in a knockout is played again."""

    match: str


class SetCatchUp(Request, tag="set_catch_up"):
    on: bool


class FinishNight(Request, tag="finish_night"):
    """Show the podium or, with `finished` false, play on."""

    finished: bool = True


class NewNight(Request, tag="new_night"):
    """Start the standings afresh. Tonight's stay among the table's past nights."""


class SendCheer(Request, tag="cheer"):
    """Between games. One that comes too soon after another is dropped."""

    cheer: Cheer


AnyRequest = (
    Create
    | Join
    | Knock
    | AnswerKnock
    | Watch
    | Act
    | Sync
    | Probe
    | Echo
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
    | Remove
    | LetBack
    | SetLock
    | SetNames
    | MakeHost
    | Reclaim
    | AnswerReclaim
    | Ready
    | SetRota
    | AddTime
    | EndArena
    | SetBreak
    | WalkOver
    | Void
    | SetCatchUp
    | FinishNight
    | NewNight
    | SendCheer
)
