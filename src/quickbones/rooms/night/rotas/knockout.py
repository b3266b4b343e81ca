"""One against one until one is left, a tie at a time or side by side."""

from collections.abc import Collection, Container, Mapping, Sequence
from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import asdict, replace

from quickbones.core.identity import Identity
from quickbones.core.wording import Wording, counted, phrase
from quickbones.protocol.night import Face, TieInfo
from quickbones.protocol.requests import SetRota
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.night.results import Result
from quickbones.rooms.night.rotas import bracket as brackets
from quickbones.rooms.night.rotas.bracket import Bracket
from quickbones.rooms.night.rotas.rota import BaseRota, LineUps, Scene


class Knockout(BaseRota, frozen=True, tag="knockout"):
    allows_stand_ins: ClassVar[bool] = False

    side_by_side: bool = False
    has_begun: bool = False
    """Until its first match, the draw follows people's coming and going."""
    goes_on: bool = False
    bracket: Bracket = Bracket()
    entrants: dict[PersonId, Identity] = field(default_factory=dict)

    @classmethod
    def chosen(cls, request: SetRota) -> Self:
        return cls(request.side_by_side)

    @property
    def is_side_by_side(self) -> bool:
        return self.side_by_side

    @property
    def is_running(self) -> bool:
        return self.goes_on and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.has_begun and bool(brackets.champion(self.bracket))

    def arranged(self, scene: Scene) -> tuple[Self, LineUps]:
        playing = [person for people in scene.playing for person in people]
        if self.has_begun:
            bracket = brackets.follow(self.bracket, scene.entrants, playing)
            for person in scene.here:
                bracket = brackets.let_in(bracket, person, playing)
            # A latecomer may have been drawn against someone who has left.
            bracket = brackets.follow(bracket, scene.entrants, playing)
        else:
            bracket = brackets.draw(sorted(scene.here[: brackets.MOST_ENTRANTS], key=lambda each: -scene.points[each]))
        entrants = {each: scene.entrants.get(each) or self.entrants[each] for each in bracket.places if each}
        in_play = [set(people) for people in scene.playing]
        ties = sorted(brackets.to_play(bracket, scene.here), key=lambda tie: set(tie.people) not in in_play)
        line_ups = [[person for person in tie.people if person in scene.entrants] for tie in ties]
        return replace(self, bracket=bracket, entrants=entrants), line_ups

    def problem(self, teams: Sequence[int]) -> Wording | None:
        if len(teams) > 2:
            return counted(
                "A knockout is one against one, and these rules need {count} player.",
                "A knockout is one against one, and these rules need {count} players.",
                len(teams),
            )
        return phrase("The knockout is over.") if self.is_over else None

    def to_start(self, scene: Scene, seated: list[PersonId]) -> LineUps:
        return (self.side_by_side and self.due(scene)) or super().to_start(scene, seated)

    def due(self, scene: Scene) -> LineUps:
        """Two people at one screen are never in different matches."""
        free, taken = [], set[ScreenId | None]()
        for tie in brackets.to_play(self.bracket, scene.here):
            if tie.can_be_played and all(person in scene.waits for person in tie.people):
                screens = {scene.screens[person] for person in tie.people} - {None}
                if taken.isdisjoint(screens):
                    free.append(tie.people)
                    taken |= screens
        return free

    def begun(self) -> Self:
        return replace(self, has_begun=True, goes_on=self.side_by_side, is_paused=False)

    def stopped(self) -> Self:
        return replace(self, goes_on=False, is_paused=False)

    def after(self, result: Result, entrants: Collection[PersonId]) -> tuple[Self, Result]:
        bracket, result = brackets.after_result(self.bracket, result, entrants)
        return replace(self, bracket=bracket), result

    def without(self, absentee: PersonId) -> Self:
        return replace(self, bracket=brackets.walk_over(self.bracket, absentee))

    def resting_on(self, matches: Container[str]) -> Self:
        """Opening a tie again does not wake a knockout that was over."""
        kept = brackets.resting_on(self.bracket, matches)
        return self if kept == self.bracket else replace(self, bracket=kept, goes_on=self.is_running)

    def next_night(self, was_finished: bool) -> Self:
        """One that was left in the middle carries on."""
        return type(self)(self.side_by_side) if was_finished or self.is_over else self

    def places(self, last_match: str) -> Mapping[PersonId, int]:
        return brackets.places(self.bracket) if brackets.includes(self.bracket, last_match) else {}

    def faces(self) -> Mapping[PersonId, Identity]:
        return self.entrants if self.has_begun else {}

    def rounds(self) -> list[list[TieInfo]]:
        rounds: dict[int, list[TieInfo]] = {}
        for tie in brackets.ties(self.bracket):
            first, second = (Face(id=side, **asdict(self.entrants[side])) if side else None for side in tie.sides)
            decision = self.bracket.decided.get(tie.number)
            told = TieInfo(sides=(first, second), winner=tie.winner, match=decision.match if decision else None)
            rounds.setdefault(tie.number.bit_length(), []).append(told)
        return list(rounds.values())
