"""Bringing a table up from the way that database version 2, and the static site's first format, kept it.

Both editions use it. It is frozen: it reads and writes plain JSON, and imports nothing that could change.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

Json = dict[str, Any]

_MISSED = 50
_BREAK_SECONDS = 8 * 3600


def upgrade_table(state: Json, results: Iterable[Json], date: float) -> list[Json]:
    """Nights that are over keep the points that were announced. Tonight's go into `state`. It returns the rest."""
    tonight, earlier = state.get("night", {}), []
    for number, group in groupby(results, lambda result: result["night"]):
        played = list(group)
        if number != tonight.get("number", 1):
            earlier.append({"number": number, "announced": _announced(played)})
        elif tonight.get("is_finished") or date - (played[-1]["finished_at"] or 0) >= _BREAK_SECONDS:
            state["night"] = tonight | {"announced": _announced(played)}
    return earlier


def _announced(results: list[Json]) -> Json:
    """A game scored the percentage of your rivals that you beat, a tie counted half, and a missed game scored 50."""
    games = {result["match"]: points for result in results if (points := _percentages(result)) is not None}
    missed = {person: _MISSED for points in games.values() for person in points}
    return {match: missed | points for match, points in games.items()}


def _percentages(result: Json) -> dict[str, int] | None:
    """None if nobody had a rival."""
    players = [(each, (each["share"] > 0, each["score"])) for each in result["placings"] if each["score"] is not None]
    points = {}
    for own, merit in players:
        rivals = [other_merit for other, other_merit in players if other["team"] != own["team"]]
        if not rivals:
            return None
        if own["person"] is not None and own["bot_share"] < 0.5:
            halves = sum(2 if merit > other else merit == other for other in rivals)
            points[str(own["person"])] = (100 * halves + len(rivals)) // (2 * len(rivals))
    return points
