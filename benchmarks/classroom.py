"""A class of bots at a real room, on a virtual clock. Each has a screen, so it can drop out as a pupil could."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from quickbones.core.play import NEVER, Ms
from quickbones.protocol import requests
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Connection
from quickbones.rooms.ids import PersonId
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.room import Room

CLASS = ("hard",) * 3 + ("medium",) * 10 + ("easy",) * 15
CODE = "BBBBBB"

Effort = Literal["tries", "lets_them_win", "drops_out"]
Tactic = Callable[["Pupil", Sequence["Pupil"]], Effort]
"""From a pupil and their rivals, as a match begins."""


@dataclass
class Pupil:
    strength: str
    tactic: Tactic
    connection: Connection = field(default_factory=Connection)
    dropped_out_of: LiveMatch | None = None
    games: int = 0
    wins: int = 0
    points: int = 0
    taken: int = 0
    """Tiles or rounds."""
    playing_ms: Ms = 0
    """Before the bell, and without count-ins."""


def tries(pupil: Pupil, rivals: Sequence[Pupil]) -> Effort:
    return "tries"


class Classroom:
    def __init__(self, game: str, preset: str, seed: int, pupils: Sequence[Pupil]) -> None:
        numbers = count()
        config = RoomConfig(
            new_token=lambda: "teacher",
            new_seed=lambda: f"class-{seed}-{next(numbers)}",
            new_match_id=lambda: f"match-{next(numbers)}",
            date=lambda: self.now / 1000,
        )
        self.now: Ms = 0
        self.pupils = {PersonId(number): pupil for number, pupil in enumerate(pupils, 1)}
        self.rematches = Counter[bool]()
        """Of the matches after a pupil's first, whether they had a rival from the one before."""
        opening = requests.Create(game, preset=preset, role="tv")
        self._room, self._teacher = Room(config, new_table(config, CODE, opening)), Connection()
        self._room.enter(self._teacher, opening, 0)
        self._began: dict[LiveMatch, Ms] = {}
        self._met: dict[PersonId, set[PersonId]] = {}
        for person in self.pupils:
            self._connect(person)

    def play(self, rota: requests.SetRota) -> None:
        """To its podium, or its champion."""
        room, bell = self._room, rota.minutes * 60_000
        room.receive(self._teacher, rota, 0)
        room.receive(self._teacher, requests.Start(), 0)
        while room.state.lineup.rota.is_running:
            if room.context.matches.keys() != {match.state.id for match in self._began}:
                self._follow_matches(bell)
            self.now = max(self.now, room.next_wake)
            room.wake(self.now)
        self._follow_matches(bell)
        for row in room.context.standings.table(room.state):
            self.pupils[PersonId(row.who.id)].wins = row.wins
        for placing in (placing for result in room.context.tonight for placing in result.players if placing.person):
            self.pupils[PersonId(placing.person or 0)].taken += placing.score or 0

    def _connect(self, person: PersonId) -> None:
        pupil = self.pupils[person]
        pupil.connection, pupil.dropped_out_of = Connection(), None
        self._room.enter(pupil.connection, requests.Join(CODE, token=f"{person:022}", if_unknown="use_token"), self.now)

    def _follow_matches(self, bell: Ms) -> None:
        context = self._room.context
        for match in [match for match in self._began if match.state.id not in context.matches]:
            began = self._began.pop(match)
            for person in match.state.people:
                pupil = self.pupils[person]
                pupil.playing_ms += max(0, min(match.match.clock, bell - began))
                pupil.games, pupil.points = pupil.games + 1, context.standings.points[person]
                if pupil.dropped_out_of:
                    self._connect(person)
        for match in [match for match in context.matches.values() if match not in self._began]:
            self._began[match] = self.now + context.config.count_in_ms
            self._take_chairs(match)
            for connection in match.screens:  # An answered ping has the room look again at when the match wakes.
                self._room.measured(connection, 0, self.now)

    def _take_chairs(self, match: LiveMatch) -> None:
        people = match.state.people
        for chair, person in enumerate(people):
            pupil, rivals = self.pupils[person], set(people) - {person}
            if person in self._met:
                self.rematches[bool(rivals & self._met[person])] += 1
            self._met[person], match.acted_at[chair] = rivals, NEVER
            effort = pupil.tactic(pupil, [self.pupils[each] for each in rivals])
            if effort == "tries":
                match.runner.seat_bot(chair, match.match.game.bot(pupil.strength))
            elif effort == "drops_out" and not any(self.pupils[each].dropped_out_of for each in rivals) and rivals:
                pupil.dropped_out_of = match
                self._room.disconnect(pupil.connection, self.now)
