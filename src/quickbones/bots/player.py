"""A bot as a client: the server's messages in, and requests out. It does no I/O, and is told the time."""

import dataclasses

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quickbones.core.bot import BotMaker
from quickbones.core.chance import Chance
from quickbones.core.play import NEVER, Action, Ms
from quickbones.games import GAMES
from quickbones.match.bot_seats import BotSeat, make_bot
from quickbones.match.frames import Update
from quickbones.match.judge import Claim, Link, Seen
from quickbones.protocol.messages import MatchInfo, RoomInfo
from quickbones.protocol.requests import Act


class _Heading(Struct):
    type: str


class _Frame(Struct):
    seq: int
    at: Ms
    now: Ms
    view: msgspec.Raw
    ack: int | None = None


class RemotePlayer:
    """A bot that is slow to decide misses frames, and is shown only the newest."""

    def __init__(self, maker: BotMaker, game: str | None = None, chair: int | None = None) -> None:
        """It sits out other games than `game`. With no `chair`, it plays whichever is its screen's."""
        self.room: RoomInfo | None = None
        self._maker, self._game, self._chair = maker, game, chair
        self._member: int | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._seat: BotSeat | None = None
        self._frame: _Frame | None = None
        self._offset = 0
        self._is_new = self._answered = False
        self._acts: list[Act] = []

    @property
    def next_wake(self) -> Ms:
        """When `run` is next due, if nothing is heard before."""
        return self._seat.wake - self._offset if self._seat and self._is_open() else NEVER

    def hear(self, message: bytes | str, now: Ms) -> None:
        kind = msgspec.json.decode(message, type=_Heading).type
        if kind == "frame":
            self._frame = msgspec.json.decode(message, type=_Frame)
            self._offset, self._is_new = self._frame.now - now, True
            self._answered |= self._frame.ack is not None
        elif kind in ("refused", "error"):
            self._answered = self._is_new = True
        elif kind == "welcome":
            self._member = msgspec.json.decode(message)["member"]
            self._start_afresh()
        elif kind == "room":
            before, self.room = self._match, msgspec.json.decode(message, type=RoomInfo)
            if (before and before.id) != (self._match and self._match.id):
                self._start_afresh()

    def timed(self, act: Act, now: Ms) -> Act:
        """With its timing, as a browser reports it, so that the judge allows for the link but not for thinking."""
        assert self._frame
        return replace(act, seen=self._frame.seq, after=now + self._offset - self._frame.now)

    def run(self, now: Ms) -> list[Act]:
        """Raises BotError if the bot fails."""
        if not (self._frame and self._match and self._is_open()):
            return []
        clock = now + self._offset
        if self._is_new:
            self._show(self._frame, self._match, clock)
        if self._seat and self._seat.wake <= clock:
            self._seat.run(clock)
        acts, self._acts = self._acts, []
        return acts

    @property
    def _match(self) -> MatchInfo | None:
        return self.room.match if self.room else None

    def _is_open(self) -> bool:
        """Whether play is running. A frame comes when a count-in ends."""
        match = self._match
        return bool(match and self._frame and not (match.pause or match.outcome) and self._frame.now >= match.opens)

    def _show(self, frame: _Frame, match: MatchInfo, clock: Ms) -> None:
        own = (index for index, player in enumerate(match.players) if player.member == self._member)
        chair = next(own, None) if self._chair is None else self._chair
        if chair is None or match.game not in GAMES or self._game not in (None, match.game):
            return
        game = GAMES[match.game]
        view = msgspec.json.decode(frame.view, type=game.rules.view_type)
        answer = Claim(clock, 0, chair, None, None, None) if self._answered else None
        update = Update(frame.seq, frame.at, clock, view, claim=answer)
        self._is_new = self._answered = False
        if self._seat:
            self._seat.see(update, clock)
            return
        options = msgspec.convert(match.options, game.setup.options)
        bot = make_bot(self._maker, chair, options, Chance(match.id, "bot", chair))
        # A client has no state but its view.
        rules = dataclasses.replace(game.rules, view=lambda view, seats, now: view)
        self._seat = BotSeat(bot, chair, rules, self._submit, update)

    def _submit(self, seat: int, action: Action, clock: Ms, link: Link | None, seen: Seen | None) -> None:
        self._acts.append(Act(seat, msgspec.Raw(msgspec.json.encode(action)), ref=1))
