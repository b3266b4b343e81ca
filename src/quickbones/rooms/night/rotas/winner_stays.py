"""Winner stays on: the last game's winners keep their seats, and those who have waited longest take the others."""

from collections.abc import Collection, Sequence
from typing import Self

from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.results import Result
from quickbones.rooms.night.rotas.rota import BaseRota, LineUps, Scene


class WinnerStays(BaseRota, frozen=True, tag="winner_stays"):
    def arranged(self, scene: Scene) -> tuple[Self, LineUps]:
        coming = line_ups(scene.here, scene.tonight, scene.teams)
        if not scene.playing:
            return self, coming
        (playing,) = scene.playing
        line = [person for each in coming for person in each if person not in playing]
        return self, [[person for person in playing if person in scene.here], *_challengers(line, scene.teams)]


def line_ups(here: Collection[PersonId], results: Sequence[Result], teams: Sequence[int]) -> list[list[PersonId]]:
    """The next match by seat, and then the challengers for each one after it. `teams` gives each seat's team.

    Someone who is not `here` is passed over, and is first in line when they are back.
    """
    last_played = {placing.person: number for number, result in enumerate(results) for placing in result.placings}
    line = sorted(here, key=lambda person: (last_played.get(person, -1), person))
    holders = [person for person in _winners(results) if person in here][: teams.count(0)]
    line = [person for person in line if person not in holders]
    seated = []
    for team in teams:
        if source := holders if team == 0 and holders else line or holders:
            seated.append(source.pop(0))
    return [seated, *_challengers(line, teams)]


def _challengers(line: list[PersonId], teams: Sequence[int]) -> list[list[PersonId]]:
    count = len(teams) - teams.count(0)
    return [line[start : start + count] for start in range(0, len(line), count)]


def _winners(results: Sequence[Result]) -> list[PersonId]:
    """After a draw there are none, so everyone gives up their seat."""
    if not (results and results[-1].has_loser):
        return []
    return [placing.person for placing in results[-1].players if placing.share and placing.counts and placing.person]
