"""What a rota is: a frozen value with its own state, from people and results to the matches to start."""

from collections.abc import Collection, Container, Mapping, Sequence
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from quickbones.core.identity import Identity
from quickbones.core.play import Ms
from quickbones.core.wording import Wording
from quickbones.protocol.night import TieInfo
from quickbones.protocol.requests import SetRota
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night.results import Result

LineUps = list[list[PersonId]]


class Scene(NamedTuple):
    """All that a rota may go by."""

    entrants: Mapping[PersonId, Identity]
    """Everyone who wants to play, in the order that they came."""
    here: list[PersonId]
    """Those of them who are connected, or in a match."""
    screens: Mapping[PersonId, ScreenId | None]
    playing: LineUps
    """The people of each match in play."""
    tonight: Sequence[Result]
    points: Mapping[PersonId, int]
    games: Mapping[PersonId, int]
    rivals: Mapping[PersonId, frozenset[PersonId]]
    """Whom each met last."""
    waits: Mapping[PersonId, Ms]
    """Those who could start a match now, and how long they have been free."""
    most_seats: int
    """At one of an arena's tables."""
    teams: Sequence[int]
    """Each seat's team, in the smallest contest that the settings allow."""


class BaseRota(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="name"):
    takes_turns: ClassVar[bool] = True
    """Whether it chooses who sits."""
    allows_stand_ins: ClassVar[bool] = True
    """Whether a match may start with a bot in the place of someone who is away."""

    is_paused: bool = False
    """While it is running, the host can pause all its matches, and then no more begin."""

    @classmethod
    def chosen(cls, request: SetRota) -> Self:
        return cls()

    @property
    def is_side_by_side(self) -> bool:
        return False

    @property
    def is_running(self) -> bool:
        """Whether its matches start by themselves, when they are `due`."""
        return False

    @property
    def is_over(self) -> bool:
        return False

    def arranged(self, scene: Scene) -> tuple[Self, LineUps]:
        """After every change. The line-ups are those in play or the next, and then those known for each after it."""
        return self, []

    def problem(self, teams: Sequence[int]) -> Wording | None:
        """Why no match can start."""
        return None

    def to_start(self, scene: Scene, seated: list[PersonId]) -> LineUps:
        """When the host asks."""
        return [] if scene.playing else [seated]

    def due(self, scene: Scene) -> LineUps:
        return []

    def begun(self) -> Self:
        """The host has started a match."""
        return self

    def stopped(self) -> Self:
        """No match is to start until the host asks again."""
        return self

    def wound_up(self) -> Self:
        """Its next match could not be started."""
        return self.stopped()

    def after(self, result: Result, entrants: Collection[PersonId]) -> tuple[Self, Result]:
        """It may overrule who won."""
        return self, result

    def without(self, absentee: PersonId) -> Self:
        """The host has chosen not to wait for them. It comes back unchanged if it was not waiting."""
        return self

    def resting_on(self, matches: Container[str]) -> Self:
        """Any other match has been voided or deleted."""
        return self

    def next_night(self, was_finished: bool) -> Self:
        return self

    def places(self, last_match: str) -> Mapping[PersonId, int]:
        """If it ranks a night that ends with this match: 0 is first, and equals share a place."""
        return {}

    def faces(self) -> Mapping[PersonId, Identity]:
        """Of those whom it may rank, who stay on it after they leave. With none, a night need not remember it."""
        return {}

    def rounds(self) -> list[list[TieInfo]]:
        return []


class Together(BaseRota, frozen=True, tag="together"):
    """Everyone who has a seat plays. People take and leave seats themselves: see `people/seats.py`."""

    takes_turns: ClassVar[bool] = False
