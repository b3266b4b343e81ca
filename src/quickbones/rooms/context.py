"""All that a room holds while it is in memory, for the functions that change or describe it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

import msgspec

from quickbones.core.wording import Wording
from quickbones.match.match import Match
from quickbones.match.record import MoveCounts
from quickbones.protocol.messages import Denied, Notice
from quickbones.rooms import permissions
from quickbones.rooms.config import USUAL_BOT, RoomConfig
from quickbones.rooms.effects import Close, Connection, DeleteMatch, Effect, Send, SendNow
from quickbones.rooms.formats import FORMATS, Format
from quickbones.rooms.night.results import Result, Results
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.people import seats
from quickbones.rooms.play.lineup import FILLER, next_match
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.play.pausing import Interruption
from quickbones.rooms.state import Chair, Knockout, MatchState, PersonId, RoomState, ScreenId


class RoomContext:
    def __init__(self, config: RoomConfig, state: RoomState, results: Results) -> None:
        self.config = config
        self.state = state
        self.results = results
        self.effects: list[Effect] = []
        self.present: dict[ScreenId, Connection] = {}
        self.host: ScreenId | None = None
        self.match: LiveMatch | None = None
        self.players: set[ScreenId] = set()
        """The screens of the people in the match, connected or not."""
        self.interruption: Interruption | None = None
        self.trouble: Wording | None = None
        """Why nothing can be saved just now."""
        self.leader: ScreenId | None = None
        self.line_ups: list[list[PersonId]] = []
        """Under a rota: the match in play or the next, and those after it."""
        self.bracket = Knockout(())
        """The knockout's, or the draw as it would be if one began now."""
        self.cheered_at = 0.0
        self.count_tonight()

    def count_tonight(self) -> None:
        night = self.state.night
        self.standings = Standings(night, (result for result in self.results.all if result.night == night.number))

    @property
    def tonight(self) -> list[Result]:
        return self.standings.results

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block raises, the room is as it was. Starting or stopping a match cannot be undone, so comes last."""
        state, match = self.state, self.state.match
        saved, effects, worked_out = msgspec.json.encode(state), len(self.effects), (self.line_ups, self.bracket)
        try:
            yield
        except Exception:
            # In place, since the live match and a save that is on its way both hold these very objects.
            before = msgspec.json.decode(saved, type=RoomState)
            if match and before.match:
                _overwrite(match, before.match)
                before.match = match
            _overwrite(state, before)
            del self.effects[effects:]
            self.line_ups, self.bracket = worked_out
            self.count_tonight()
            raise

    def is_here(self, person: PersonId) -> bool:
        """A bot that the server plays always is, and so is one that only makes up the numbers."""
        return person == FILLER or not self.state.is_away(person, self.present)

    @property
    def has_tv(self) -> bool:
        return any(self.state.screens[screen].is_tv for screen in self.present)

    @property
    def format(self) -> Format:
        return FORMATS[self.state.mode]

    @property
    def live(self) -> LiveMatch | None:
        """The match, unless it is over."""
        return self.match if self.match and not self.match.match.outcome else None

    @property
    def playing(self) -> list[PersonId]:
        """The people in the live match."""
        return [chair.person for chair in self.live.state.chairs if chair.person] if self.live else []

    def is_present(self, connection: Connection) -> bool:
        return self.present.get(connection.screen) is connection

    def ranks(self, connection: Connection) -> set[permissions.Rank]:
        hosts = self.host, self.leader
        return permissions.ranks_of(self.state, connection.screen, hosts, bool(connection.chairs), self.players)

    def has_played(self, person: PersonId) -> bool:
        chairs = self.match.state.chairs if self.match else ()
        return bool(self.results.games[person]) or any(chair.person == person for chair in chairs)

    def awaited_chairs(self) -> list[int]:
        """After an interruption, those whose screens have not been heard from."""
        if not (self.interruption and self.match):
            return []
        back = self.interruption.heard & self.present.keys()
        return [
            index
            for index, chair in enumerate(self.match.state.chairs)
            if chair.by_screen and not chair.stand_in and self.state.screen_of(chair.person) not in back
        ]

    def take_effects(self) -> list[Effect]:
        taken = self.effects.copy()
        self.effects.clear()  # The match appends to the same list.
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

    def dismiss(self, screen: ScreenId, why: Denied) -> None:
        if connection := self.present.pop(screen, None):
            self.answer(why.answer(fatal=True), connection)
            self.effects.append(Close(connection))

    def as_it_would_start(self) -> RoomState:
        """A shallow copy of the state, in which those who are away have been passed over."""
        state = copy(self.state)
        state.lineup = seats.passing_over_the_absent(self.state, self.present)
        return state

    def start_match(self) -> None:
        """A bot stands in for anyone who is away and cannot be done without. Raises OptionError."""
        self.state.lineup = self.as_it_would_start().lineup
        state, game = self.state, self.state.lineup.game
        options, people = next_match(state, self.present)
        self.put_match_away()
        state.ready = None
        if state.lineup.rota == "knockout":
            state.knockout = self.bracket
        chairs = [
            Chair(
                None if each.id == FILLER else each.id,
                each.name,
                each.named,
                each.bot,
                by_screen=bool(each.screen),
                look=each.look,
            )
            for each in people
        ]
        state.match = MatchState(self.config.new_match_id(), chairs)
        seed = self.format.seed(game, state.day) or self.config.new_seed()
        match = self.show_match(Match(game, options, seed), MoveCounts(len(chairs)))
        for index, person in enumerate(people):
            if person.screen and person.screen not in self.present:
                match.hand_to_bot(index, USUAL_BOT)
        match.save_heading()

    def put_match_away(self) -> None:
        if self.live:
            self.effects.append(DeleteMatch(self.live.state.id))
        self.hide_match()
        self.state.match = None

    def show_match(self, match: Match, counts: MoveCounts) -> LiveMatch:
        assert self.state.match
        self.match = LiveMatch(self.config, self.state.code, self.format, self.state.match, match, counts, self.effects)
        return self.match

    def hide_match(self) -> None:
        if self.match:
            self.match.dismiss_bots()
            self.match.seat_screens({})
        self.match = self.interruption = None


def _overwrite(target: msgspec.Struct, source: msgspec.Struct) -> None:
    for name in source.__struct_fields__:
        setattr(target, name, getattr(source, name))
