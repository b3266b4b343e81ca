"""Shove's options, and the combinations that cannot work."""

from typing import Annotated

from msgspec.structs import replace

from quickbones.core.errors import OptionError
from quickbones.core.options import BaseOptions, Option, Settings, declared
from quickbones.core.tiles import MAX_NUMBER, full_set
from quickbones.core.wording import Term, phrase

LEARNERS_GOAL = 3


class Options(BaseOptions, frozen=True, kw_only=True):
    top: Annotated[
        int, Option("Highest number", "9 is a Double-9 set. Smaller sets match more often.", 3, MAX_NUMBER)
    ] = 9
    sets: Annotated[int, Option("Sets", "How many sets go into the box.", 1, 4)] = 1
    goal: Annotated[
        int, Option("Goal", "The length of chain that wins a round. A seat's goal is its team's.", 3, 9, per_seat=True)
    ] = 5
    wins: Annotated[
        int, Option("Rounds to win", "4 is best of seven, 7 is seven out of ten, and 1 is a single round.", 1, 10)
    ] = 4
    turns: Annotated[bool, Option("Take turns", "Draw one and play one, in turn. The first turn rotates.")] = False
    teams: Annotated[
        bool, Option("Teams", "Seats 1, 3, … play seats 2, 4, …. A team shares its chains and its score.")
    ] = False
    relay: Annotated[bool, Option("Relay", "Teams. You may extend only where a teammate laid the last tile.")] = False
    roles: Annotated[
        str,
        Option(
            "Roles",
            "Teams of two, who swap parts each round. grabber: one draws and passes through a one-tile slot, "
            "and the other places. heckler: one plays, and the other distracts.",
            choices=("none", "grabber", "heckler"),
        ),
    ] = "none"
    across: Annotated[
        bool,
        Option(
            "Partners across",
            "Teams of two. Chains grow at both ends. A rival's tile blocks one end, and two blocks topple the chain.",
        ),
    ] = False
    open_draw: Annotated[bool, Option("Open draw", "The box is face up. The first to touch a tile takes it.")] = False
    hand: Annotated[int, Option("Hand", "Hold this many tiles, in private: play one, then draw one.", 1, 7)] = 1
    dry: Annotated[
        str,
        Option(
            "When tiles run out",
            "replay: the round does not count. longest: the longest standing chain takes it, then the next longest.",
            choices=("replay", "longest"),
            kind="house",
        ),
    ] = "replay"
    warnings: Annotated[
        bool, Option("Warnings", "Point out each chain that is one tile from winning.", kind="house")
    ] = True
    learner: Annotated[
        bool,
        Option(
            "Learner",
            "A goal of 3, and their own screen marks the ends that their tile fits.",
            kind="house",
            per_seat=True,
        ),
    ] = False
    reach_ms: Annotated[
        int,
        Option(
            "Reach", "How long a draw takes. Network delay is hidden inside it.", 0, 10_000, kind="guard", per_seat=True
        ),
    ] = 600
    fumble_ms: Annotated[
        int, Option("Fumble", "Time lost by playing on a chain that does not match.", 0, 10_000, kind="guard")
    ] = 700
    refumble_ms: Annotated[
        int,
        Option(
            "Repeated fumbles",
            "Each fumble within 10 s of the last costs this much more than that one did, up to four times over.",
            0,
            10_000,
            kind="guard",
            formerly=0,
        ),
    ] = 1500
    start_ms: Annotated[
        int,
        Option(
            "Starting pace",
            "After a run of quick starts, your draws slow down to one new chain in this time. Not in turn play.",
            0,
            10_000,
            kind="guard",
            formerly=0,
        ),
    ] = 2500
    hold_ms: Annotated[
        int,
        Option(
            "Hold",
            "Once the box is empty, your oldest tile starts a chain if you go this long without playing.",
            1000,
            600_000,
            kind="guard",
        ),
    ] = 10_000
    turn_ms: Annotated[
        int,
        Option("Turn", "In turn play, your oldest tile starts a chain after this long.", 2000, 600_000, kind="guard"),
    ] = 15_000
    idle_ms: Annotated[
        int, Option("Idle", "The table pauses when nobody acts for this long.", 15_000, 3_600_000, kind="guard")
    ] = 60_000
    dry_limit: Annotated[
        int,
        Option("Dry limit", "This many dry rounds in a row end the match on the score so far.", 1, 100, kind="guard"),
    ] = 10

    # Derived by `resolve`. A side is a team, or a player who has none.
    sides: tuple[int, ...] = ()
    """By seat."""
    reaches: tuple[int, ...] = ()
    """By seat."""
    goals: tuple[int, ...] = ()
    """By side."""


def team_rules(settings: Settings) -> list[str]:
    """The chosen options that need teams."""
    return [name for name in ("roles", "across", "relay", "teams") if settings.get(name) not in (None, False, "none")]


def resolve(options: Options, given: Settings) -> Options:
    _refuse_what_cannot_work(options, given)
    teams = bool(team_rules(given))
    seats = range(options.seats)
    sides = tuple(seat % 2 if teams else seat for seat in seats)
    return replace(
        options,
        teams=teams,
        sides=sides,
        reaches=tuple(options.for_seat("reach_ms", seat) for seat in seats),
        goals=tuple(_goal(options, [seat for seat in seats if sides[seat] == side]) for side in range(max(sides) + 1)),
    )


def _refuse_what_cannot_work(options: Options, given: Settings) -> None:
    chosen = team_rules(given)
    if options.roles != "none":
        clashes = {"relay": options.relay, "across": options.across, "turns": options.turns, "hand": options.hand > 1}
        if clash := next((name for name, on in clashes.items() if on), None):
            raise OptionError(
                phrase(
                    "{roles} does not go with {option}: with roles, one partner lays every tile as it comes.",
                    roles=_term("roles"),
                    option=_term(clash),
                )
            )
    if chosen and given.get("teams") is False:
        no_teams = Term("teams=false", phrase("switching Teams off"))
        raise OptionError(
            phrase(
                "{option} is played in teams, so it does not go with {no_teams}.",
                option=_term(chosen[0]),
                no_teams=no_teams,
            )
        )
    if chosen and chosen[0] in ("roles", "across") and options.seats != 4:
        raise OptionError(
            phrase(
                "{option} needs exactly 4 players, in two teams of two, not {seats}.",
                option=_term(chosen[0]),
                seats=options.seats,
            )
        )
    if chosen and options.seats not in (4, 6, 8):
        raise OptionError(
            phrase(
                "{option} needs 4, 6 or 8 players, in two equal teams, not {seats}.",
                option=_term(chosen[0]),
                seats=options.seats,
            )
        )
    if (dealt := options.hand * options.seats) > (tiles := len(full_set(options.top, options.sets))):
        raise OptionError(
            phrase(
                "{seats} hands of {hand} need {dealt} tiles, and the box has only {tiles}.",
                seats=options.seats,
                hand=options.hand,
                dealt=dealt,
                tiles=tiles,
            )
        )


def _term(name: str) -> Term:
    return declared(Options)[name].term()


def _goal(options: Options, team: list[int]) -> int:
    keys = [key for seat in team if (key := f"goal@{seat + 1}") in options.handicaps]
    goals = {options.handicaps[key] for key in keys}
    if len(goals) > 1:
        named = Term(" and ".join(keys), phrase("The teammates’ goals"))
        raise OptionError(phrase("{goals} differ, but a team has one goal.", goals=named))
    if goals:
        return goals.pop()
    return LEARNERS_GOAL if any(map(options.is_learner, team)) else options.goal
