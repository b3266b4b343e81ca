"""Bringing a table up from the way that database version 2, and the static site's first format, kept it.

Both editions use it. It is frozen: it reads and writes plain JSON, and imports nothing that could change.
"""

import re
from itertools import groupby
from typing import Any

Json = dict[str, Any]

_MISSED = 50
_BREAK_SECONDS = 8 * 3600


def upgrade_table(state: Json, results: list[Json], date: float) -> list[Json]:
    """It changes `state`, and returns the earlier nights. The results are in their old form."""
    _upgrade_people(state, results)
    _give_roles_to_people(state)
    _upgrade_rota(state)
    if match := state.pop("match", None):
        state["matches"] = {match["id"]: match | {"chairs": [_with_identity(chair) for chair in match["chairs"]]}}
    return _keep_announced_points(state, results, date)


def upgrade_placing(old: Json) -> Json:
    """It was never noted whether a name was made up, so it goes by how the name looks."""
    look = {"colour": old["colour"], "emblem": old["emblem"]}
    return _with_identity(old | {"look": look, "named": not (old["bot"] or _made_up(old["name"]))})


def _with_identity(old: Json) -> Json:
    name, named, bot = old["name"], old.get("named", False), old.get("bot")
    wording = {"id": name} if bot and name == "Coach" else None if named else _made_up(name)
    who = {"name": name, "named": named, "name_wording": wording, "look": old.get("look", {}), "bot": bot}
    return {key: value for key, value in old.items() if key not in (*who, "colour", "emblem")} | {"who": who}


def _made_up(name: str) -> Json | None:
    found = re.fullmatch(r"(Player|Watcher) ([0-9]{1,9})", name)
    return {"id": f"{found[1]} {{number}}", "params": {"number": int(found[2])}} if found else None


def _upgrade_people(state: Json, results: list[Json]) -> None:
    """Those who had left were dropped, and only their results remember them."""
    state["people"] = {key: _with_identity(person) for key, person in state.get("people", {}).items()}
    state["departed"] = {
        str(placing["person"]): {"id": placing["person"], "who": upgrade_placing(placing)["who"]}
        for result in results
        for placing in result["placings"]
        if placing["person"] and not placing["bot"] and str(placing["person"]) not in state["people"]
    }


def _give_roles_to_people(state: Json) -> None:
    screens, owner, people = state.get("screens", {}), state.pop("owner", None), list(state["people"].values())
    for person in people:
        person["barred"] = screens.get(str(person.get("screen")), {}).get("barred")
    host = next((person for person in people if owner and person.get("screen") == owner), None)
    if owner and screens[str(owner)].get("is_tv"):
        state["console"] = owner
    elif host:
        state["host"] = host["id"]
    for number, screen in list(screens.items()):
        screen.pop("barred", None)
        if screen.pop("regains_table", False) and host and all(str(each.get("screen")) != number for each in people):
            host["former_token"] = screens.pop(number)["token_hash"]


def _upgrade_rota(state: Json) -> None:
    rota = state["lineup"]["rota"] = {"name": state["lineup"].get("rota", "together")}
    faces = state.pop("knockout_faces", {})
    if bracket := state.pop("knockout", None):
        named = {key: face | {"named": not _made_up(face["name"])} for key, face in faces.items()}
        entrants = {key: _with_identity(face)["who"] for key, face in named.items()}
        rota |= {"has_begun": True, "bracket": bracket, "entrants": entrants}


def _keep_announced_points(state: Json, results: list[Json], date: float) -> list[Json]:
    """Of the nights that are over. Tonight's go into `state`, and it returns the rest."""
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
