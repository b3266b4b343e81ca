"""All that a room holds while it is in memory, for the functions that change or describe it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

import msgspec

from quickbones.core.play import Ms
from quickbones.core.wording import Wording
from quickbones.match.match import Match
from quickbones.protocol.messages import Denied, Door, Notice
from quickbones.protocol.requests import Join, Knock
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Close, Connection, Effect, Send, SendNow
from quickbones.rooms.formats import FORMATS, Format
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night.results import Result, Results
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.people import seats
from quickbones.rooms.people.hosts import Roles
from quickbones.rooms.play.lineup import FILLER
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.state import Chair, RoomState


class Caller(msgspec.Struct):
    """Someone at the door. Nothing of them is saved until they are let in."""

    number: int
    request: Join
    token: str
    might_be: list[PersonId]
    knock: Knock | None = None
    answer: bool | None = None
    answered_by: ScreenId | None = None
    told: Door | None = None


class RoomContext:
    def __init__(self, config: RoomConfig, state: RoomState, results: Results) -> None:
        self.config = config
        self.state = state
        self.results = results
        self.effects: list[Effect] = []
        self.present: dict[ScreenId, Connection] = {}
        self.door: dict[Connection, Caller] = {}
        self.callers = 0
        self.roles = Roles()
        self.matches: dict[str, LiveMatch] = {}
        """A handler adds to or takes from `state.matches`, and `play/settling.py` brings these into line."""
        self.dealt: dict[str, Match] = {}
        """Those that have just been added."""
        self.line_ups: list[list[PersonId]] = []
        self.trouble: Wording | None = None
        """Why nothing can be saved just now."""
        self.ticking_since: Ms | None = None
        """While a rota runs itself and its time is passing: the moment up to which that has been counted."""
        self.cheered_at = 0.0
        self.count_tonight()

    def count_tonight(self) -> None:
        night = self.state.night
        self.standings = Standings(night, (result for result in self.results.all if result.night == night.number))

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block raises, the room is as it was."""
        state, saved, effects = self.state, msgspec.json.encode(self.state), len(self.effects)
        worked_out = self.results, self.line_ups
        try:
            yield
        except Exception:
            before = msgspec.json.decode(saved, type=RoomState)
            for name in before.__struct_fields__:  # In place, since a save that is on its way holds this very object.
                setattr(state, name, getattr(before, name))
            for match in self.matches.values():
                match.state = state.matches.get(match.state.id, match.state)
            del self.effects[effects:]
            self.results, self.line_ups = worked_out
            self.count_tonight()
            raise

    @property
    def date(self) -> int:
        return int(self.config.date())

    @property
    def format(self) -> Format:
        return FORMATS[self.state.mode]

    @property
    def tonight(self) -> list[Result]:
        return self.standings.results

    @property
    def has_tv(self) -> bool:
        return any(self.state.screens[screen].is_tv for screen in self.present)

    @property
    def live(self) -> list[LiveMatch]:
        """The matches that are not over."""
        return [match for key, match in self.matches.items() if key in self.state.matches and not match.is_over]

    @property
    def playing(self) -> set[PersonId]:
        return {person for match in self.live for person in match.state.people}

    def match_of(self, connection: Connection) -> LiveMatch | None:
        return self.matches.get(connection.match or "")

    def is_here(self, person: PersonId) -> bool:
        """A bot that the server plays always is, and so is one that only makes up the numbers."""
        return person == FILLER or not self.state.is_away(person, self.present)

    def is_missing(self, chair: Chair) -> bool:
        """Whether it is a screen's to play, and that screen is not connected."""
        return chair.by_screen and self.state.screen_of(chair.person) not in self.present

    def is_present(self, connection: Connection) -> bool:
        return self.present.get(connection.screen) is connection

    def has_played(self, person: PersonId) -> bool:
        return bool(self.results.games[person]) or any(chair.person == person for chair in self.state.chairs)

    def as_it_would_start(self) -> RoomState:
        """A shallow copy of the state, in which those who are away have been passed over."""
        state = copy(self.state)
        state.lineup = seats.passing_over_the_absent(self.state, self.present)
        return state

    def take_effects(self) -> list[Effect]:
        taken = self.effects.copy()
        self.effects.clear()  # The matches append to the same list.
        return taken

    def answer(self, message: object, connection: Connection) -> None:
        """For a message that shows no saved state. While the disk is failing, it is sent without waiting."""
        self.effects.append((SendNow if self.trouble else Send)(message, (connection,)))

    def tell(self, screen: ScreenId, news: Wording) -> None:
        if screen in self.present:
            self.effects.append(Send(Notice.of(news), (self.present[screen],)))

    def tell_others(self, sender: ScreenId, news: Wording) -> None:
        others = [connection for screen, connection in self.present.items() if screen != sender]
        self.effects.append(Send(Notice.of(news), others))

    def tell_all(self, news: Wording) -> None:
        self.effects.append(Send(Notice.of(news), tuple(self.present.values())))

    def dismiss(self, screen: ScreenId, why: Denied) -> None:
        if connection := self.present.pop(screen, None):
            self.turn_away(connection, why)

    def turn_away(self, connection: Connection, why: Denied) -> None:
        self.answer(why.answer(fatal=True), connection)
        self.effects.append(Close(connection))
