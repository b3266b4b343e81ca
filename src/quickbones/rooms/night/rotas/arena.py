"""Everyone plays at once, at small tables, until a clock runs out."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from quickbones.core.play import Ms
from quickbones.core.wording import Wording, counted
from quickbones.protocol.requests import SetRota
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.points import LEAST, MOST
from quickbones.rooms.night.rotas import grouping
from quickbones.rooms.night.rotas.rota import BaseRota, LineUps, Scene

MINUTE: Ms = 60_000
LONGEST_TURN: Ms = 150_000
"""The games take turns by the clock, since one pays more in a minute than the other."""


class Arena(BaseRota, frozen=True, tag="arena"):
    allows_stand_ins: ClassVar[bool] = False

    minutes: int = 10
    both_games: bool = False
    ends_ms: Ms | None = None
    """On its own clock. None until it begins."""
    played_ms: Ms = 0
    resting: tuple[PersonId, ...] = ()

    @classmethod
    def chosen(cls, request: SetRota) -> Self:
        return cls(request.minutes, request.both_games)

    @property
    def is_side_by_side(self) -> bool:
        return True

    @property
    def is_running(self) -> bool:
        return self.ends_ms is not None

    @property
    def left_ms(self) -> Ms:
        return self.minutes * MINUTE if self.ends_ms is None else max(0, self.ends_ms - self.played_ms)

    @property
    def turn(self) -> int:
        """How many times the game has changed."""
        return self.played_ms // min(LONGEST_TURN, self.minutes * MINUTE // 2) if self.both_games else 0

    def problem(self, teams: Sequence[int]) -> Wording | None:
        if len(teams) <= 2:
            return None
        return counted(
            "An arena needs rules that two can play, and these need {count} player.",
            "An arena needs rules that two can play, and these need {count} players.",
            len(teams),
        )

    def to_start(self, scene: Scene, seated: list[PersonId]) -> LineUps:
        return [] if scene.playing or self.is_running else self.due(scene) or [[]]

    def due(self, scene: Scene) -> LineUps:
        """A line-up of one is for a game against a bot."""
        waiting = [
            grouping.Waiter(person, scene.screens[person], _form(scene, person), ms, scene.rivals.get(person, ()))
            for person, ms in sorted(scene.waits.items(), key=lambda each: (-each[1], scene.games[each[0]], each[0]))
            if person not in self.resting
        ]
        more_will_come = any(person not in scene.waits and person not in self.resting for person in scene.here)
        return grouping.tables(waiting, scene.most_seats, more_will_come) if self.left_ms else []

    def begun(self) -> Self:
        return self.with_left(self.minutes * MINUTE)

    def stopped(self) -> Self:
        return type(self)(self.minutes, self.both_games)

    def wound_up(self) -> Self:
        return self.with_left(0)

    def with_left(self, ms: Ms) -> Self:
        return replace(self, ends_ms=self.played_ms + ms)

    def with_break(self, people: Sequence[PersonId], *, on: bool) -> Self:
        return replace(self, resting=tuple(sorted({*self.resting, *people} if on else {*self.resting} - {*people})))


def _form(scene: Scene, person: PersonId) -> float:
    """Points a game, as if they had begun with a draw.

    An early game counts as much as the last. If it faded, losing one on purpose could buy several weak rivals.
    """
    return (scene.points[person] + (LEAST + MOST) / 2) / (scene.games[person] + 1)
