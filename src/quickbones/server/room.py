"""A table as people know it: a code, those who have joined, the next line-up, and the match in play."""

import asyncio
import hashlib
import secrets

from msgspec import Struct

from quickbones.core.errors import OptionError
from quickbones.games import GAMES
from quickbones.server.connection import Connection, packet
from quickbones.server.house import USUAL_BOT, House
from quickbones.server.limits import Denied
from quickbones.server.lineup import Lineup, Seat
from quickbones.server.outbox import Outbox, write_to_all
from quickbones.server.play import Chair, Play, Sitting, Stage
from quickbones.server.protocol import MemberInfo, Mode, Notice, Pings, Role, RoomInfo, SeatInfo, Welcome
from quickbones.server.store import Store
from quickbones.table.match import Match
from quickbones.table.record import replay

CREATOR = 1
GRACE_SECONDS = 8
"""After a restart, how long the first player back waits for the rest."""
CROWD = 16
CROWD_SECONDS_EACH = 0.004


class Member(Struct):
    """A device."""

    token_hash: str
    is_tv: bool = False


class RoomState(Struct):
    """What is saved."""

    code: str
    mode: Mode
    lineup: Lineup
    day: str | None = None
    members: dict[int, Member] = {}
    last_member: int = 0
    sitting: Sitting | None = None

    def member_with(self, token: str | None) -> int | None:
        wanted = token and _hash(token)
        return next((number for number, member in self.members.items() if member.token_hash == wanted), None)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Room:
    def __init__(self, house: House, store: Store, state: RoomState) -> None:
        """A saved match comes back paused, at its last entry."""
        self.house = house
        self.store = store
        self.state = state
        self.outbox = Outbox()
        self.present: dict[int, Connection] = {}
        self.play: Play | None = None
        self._loop = asyncio.get_running_loop()
        self.empty_since = self._loop.time()
        self._grace: asyncio.TimerHandle | None = None
        self._gathering: asyncio.TimerHandle | None = None
        if sitting := state.sitting:
            match, _ = replay(store.record_so_far(sitting.id), GAMES)
            if not match.outcome and sitting.paused not in ("asked", "idle"):
                sitting.paused = "restart"
            self.play = Play(self._stage, sitting, match)

    @property
    def is_private(self) -> bool:
        return self.state.mode in ("lesson", "daily")

    @property
    def live(self) -> Play | None:
        return self.play if self.play and not self.play.match.outcome else None

    @property
    def _stage(self) -> Stage:
        return Stage(self.house, self.store, self.outbox, self.present, self.changed)

    @property
    def host(self) -> int | None:
        if CREATOR in self.present:
            return CREATOR
        seated = {seat.member for seat in self.state.lineup.seats}
        return min(self.present, key=lambda member: (member not in seated, member), default=None)

    def enrol(self, name: str, role: Role) -> tuple[int, str]:
        """A new member and its token. With no seat to be had, it watches."""
        state = self.state
        if len(state.members) >= self.house.limits.members:
            self._forget_a_watcher()
        token = secrets.token_urlsafe(18)
        state.last_member += 1
        state.members[state.last_member] = Member(_hash(token), is_tv=role == "tv")
        if role == "play" and not state.lineup.is_full:
            state.lineup.add(name, member=state.last_member)
        return state.last_member, token

    def connect(self, connection: Connection, member: int, token: str, *, then_start: bool = False) -> None:
        if self.play:
            self.play.advance()
        if older := self.present.get(member):
            self._detach(older)
            older.dismiss("replaced", "This seat is now open in another tab.")
        connection.member = member
        self.present[member] = connection
        if self.play:
            self.play.attach(connection)
        self.save()
        welcome = Welcome(self.state.code, token, member)
        if self.store.trouble:  # Only someone who is saved already gets this far.
            connection.write(packet(welcome))
            self._tell_of_trouble([connection])
        else:
            self.outbox.send(welcome, [connection])
        if then_start:
            self.start()
        elif not self._reconsider_pause():
            self._show(connection)
            self.announce_soon(but_for=connection)

    def disconnect(self, connection: Connection) -> None:
        if self.present.get(connection.member) is connection:
            self._detach(connection)
            self._carry_on()

    def sync(self, connection: Connection) -> None:
        if self.store.trouble and self.outbox.is_waiting:
            self._tell_of_trouble([connection])
            return
        if self.play:
            self.play.advance()
        self._show(connection)

    def leave(self, connection: Connection) -> None:
        member = connection.member
        self.unseat(self.state.lineup.seats_of(member))
        del self.state.members[member]
        chairs = connection.chairs
        self._detach(connection)
        if self.play:
            for index in chairs:
                self.play.sitting.chairs[index].member = None
                if self.live:
                    self.play.hand_to_bot(index, USUAL_BOT)
        self.save()
        self.outbox.when_saved(connection.close)
        self._carry_on()

    def unseat(self, seats: list[Seat]) -> None:
        """Outside the lobby, bots fill a gap that would stop the rematch."""
        lineup = self.state.lineup
        keep_playable = self.play and self._can_start()
        before = lineup.seats
        lineup.seats = [seat for seat in before if seat not in seats]
        if keep_playable and not self._can_start():
            for seat in seats:
                seat.name, seat.member, seat.bot = lineup.spare_name(USUAL_BOT, before), None, USUAL_BOT
            lineup.seats = before

    def start(self) -> None:
        state, game = self.state, self.state.lineup.game
        options, seats = state.lineup.deal(self.host)
        seed = {"lesson": game.lesson.seed, "daily": f"daily-{state.day}"}.get(state.mode) or self.house.seeds()
        chairs = [
            Chair(seat.name, seat.member, seat.bot, None if seat.bot or seat.member in self.present else USUAL_BOT)
            for seat in seats
        ]
        self.put_match_away()
        state.sitting = Sitting(secrets.token_hex(8), chairs, is_lesson=state.mode == "lesson")
        self.play = Play(self._stage, state.sitting, Match(game, options, seed))
        self.outbox.behind = self.store.begin_match(state.sitting.id, self.play.record)
        self.play.resume()

    def put_match_away(self) -> None:
        if self.live:
            self.outbox.behind = self.store.abandon_match(self.live.sitting.id)
        self.close()
        self.state.sitting = None

    def close(self) -> None:
        self._end_grace()
        if self.play:
            self.play.stop()
            self.play = None

    def save(self) -> None:
        self.outbox.behind = self.store.save_table(self.state.code, self.state)

    def changed(self) -> None:
        self.save()
        self._announce()

    def announce_soon(self, but_for: Connection | None = None) -> None:
        """A crowd's changes are gathered up: telling each to everyone would cost the cube of its size."""
        if len(self.present) <= CROWD:
            self._announce(but_for)
        elif not self._gathering:
            self._gathering = self._loop.call_later(CROWD_SECONDS_EACH * len(self.present), self._announce)

    def pings(self) -> bytes:
        trips = ((member, connection.round_trip) for member, connection in self.present.items())
        return packet(Pings({member: trip for member, trip in trips if trip is not None}))

    def heed_store(self) -> None:
        """Trouble with the store has begun or ended."""
        if not self.store.trouble:
            self._reconsider_pause()
            return
        if self.live and not self.live.sitting.paused:
            self.live.pause("storage")
        self._tell_of_trouble(list(self.present.values()))

    def info(self) -> RoomInfo:
        state, lineup, host = self.state, self.state.lineup, self.host
        values, problem, advice = lineup.appraise(host)
        seats, title = lineup.ordered(host), lineup.title
        labels = [lineup.game.setup.seat_label(lineup.settings, index) for index in range(len(seats))]
        seated = {seat.member for seat in seats}
        return RoomInfo(
            code=state.code,
            mode=state.mode,
            day=state.day,
            host=host,
            members=[
                MemberInfo(id=member, role="play" if member in seated else self._onlooker_role(member))
                for member in sorted(self.present)
            ],
            local_only=self.house.local_only,
            lan_url=self.house.lan_url,
            game=lineup.game_name,
            preset=lineup.preset,
            settings=lineup.settings,
            values=values,
            seats=[
                SeatInfo(
                    id=seat.id,
                    name=seat.name,
                    member=seat.member,
                    bot=seat.bot,
                    connected=bool(seat.bot) or seat.member in self.present,
                    label=label,
                    handicaps=seat.handicaps,
                )
                for seat, label in zip(seats, [*labels[:-1], title] if title else labels, strict=True)
            ],
            official=title,
            problem=problem,
            advice=advice,
            match=self.play.info() if self.play else None,
        )

    def _onlooker_role(self, member: int) -> Role:
        return "tv" if self.state.members[member].is_tv else "watch"

    def _show(self, connection: Connection) -> None:
        self.outbox.send(self.info(), [connection])
        if self.play:
            self.play.show([connection])

    def _announce(self, but_for: Connection | None = None) -> None:
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        if recipients := [connection for connection in self.present.values() if connection is not but_for]:
            self.outbox.send(self.info(), recipients)

    def _tell_of_trouble(self, recipients: list[Connection]) -> None:
        """This goes ahead of what is waiting for the disk, so it leaves out any result."""
        room = packet(self.info()) if self.live else b""
        write_to_all(room + packet(Notice(self.store.trouble or "")), recipients)

    def _detach(self, connection: Connection) -> None:
        del self.present[connection.member]
        self.empty_since = self._loop.time()
        if self.play:
            self.play.detach(connection)

    def _carry_on(self) -> None:
        """Someone has gone, so the judge no longer waits for their link."""
        if self.play:
            self.play.advance()
        if not self._reconsider_pause():
            self.announce_soon()

    def _can_start(self) -> bool:
        try:
            self.state.lineup.deal(self.host)
        except OptionError:
            return False
        return True

    def _forget_a_watcher(self) -> None:
        needed = {*self.present, *(seat.member for seat in self.state.lineup.seats)}
        needed.update(self.play.people if self.play else ())
        gone = next((member for member in self.state.members if member not in needed), None)
        if gone is None:
            raise Denied("limit", f"This table is full: it has {self.house.limits.members} screens.")
        del self.state.members[gone]

    def _reconsider_pause(self, *, waited: bool = False) -> bool:
        """Pause or resume to suit who is here. If it does either, everyone has been told."""
        play = self.live
        if not play:
            return False
        paused, people = play.sitting.paused, play.people
        attended = bool(people.intersection(self.present) if people else self.present)
        if not attended:
            if not paused:
                play.pause("away")
            return not paused
        if paused not in ("away", "restart", "storage") or self.store.trouble:
            return False
        awaited = {chair.member for chair in play.sitting.chairs if chair.member and not chair.stand_in}
        if paused == "restart" and not waited and not awaited.issubset(self.present):
            self._grace = self._grace or self._loop.call_later(GRACE_SECONDS, self._stop_waiting)
            return False
        self._end_grace()
        play.resume()
        return True

    def _stop_waiting(self) -> None:
        self._grace = None
        self._reconsider_pause(waited=True)

    def _end_grace(self) -> None:
        if self._grace:
            self._grace.cancel()
            self._grace = None
