"""The course of a night: teaching a game, recording a result, and beginning the next night."""

from collections.abc import Sequence

from quickbones.games import ALL_GAMES
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import SaveNight, SaveResult
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night import levels
from quickbones.rooms.night.results import Placing, Result, Results
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.state import Night, RoomState

BREAK_SECONDS = 8 * 3600
"""With no game for so long, a night is over whether or not anyone finished it."""


def not_ready(room: RoomContext) -> list[PersonId]:
    """Those who are here and about to play, and have neither played the game here nor said that they are ready."""
    state, lineup = room.state, room.state.lineup
    return [
        person
        for person in (lineup.in_line if lineup.rota.is_side_by_side else lineup.seated)
        if room.is_here(person)
        and not state.people[person].who.bot
        and (person, state.lineup.game_name) not in room.results.has_played
        and person not in (state.ready or ())
    ]


def take_result(room: RoomContext, match: LiveMatch) -> None:
    """For a match that has just ended."""
    state, counts = room.state, match.counts
    for index, chair in enumerate(match.state.chairs):
        # With real dominoes, people play on when their phones sleep.
        chair.absent |= room.is_missing(chair) and not counts.has_moved(index) and not match.match.game.real_form_of
    state.lineup.rota, result = state.lineup.rota.after(_result_of(room, match), state.lineup.in_line)
    if state.night.announced:  # The night has gone on, and all of it must be counted one way.
        state.night.announced = {}
        room.count_tonight()
    room.results.add(result)
    room.standings.add(result)
    if state.catches_up:
        catch_up(state, result)
    room.effects.append(SaveResult(state.code, result))


def drop_result(room: RoomContext, match: str) -> None:
    """For a game that has been voided or deleted."""
    room.results = Results(forget_match(room.state, room.results.all, match))
    room.count_tonight()


def forget_match(state: RoomState, results: Sequence[Result], match: str) -> list[Result]:
    """The part of `drop_result` that a table needs even when it is not in memory. Returns the other results."""
    remaining = [result for result in results if result.match != match]
    was_tonight = any(result.match == match and result.night == state.night.number for result in results)
    state.matches.pop(match, None)
    follow_results(state, remaining)
    if was_tonight and state.catches_up:
        reset_catch_up(state)
        for result in remaining:
            if result.night == state.night.number:
                catch_up(state, result)
    return remaining


def follow_results(state: RoomState, results: Sequence[Result]) -> None:
    """Takes back whatever rests on a game that is not among them: its tie, or the podium of a night with no games."""
    matches = {result.match for result in results}
    state.night.rotas = [each.resting_on(matches) for each in state.night.rotas]
    if (kept := state.lineup.rota.resting_on(matches)) != state.lineup.rota:
        state.lineup.rota, state.night.is_finished = kept, False
    if not Standings(state.night, (result for result in results if result.night == state.night.number)).last_seen:
        state.night.is_finished = False


def catch_up(state: RoomState, result: Result) -> None:
    people = state.people
    scores = {
        each.person: each.score
        for each in result.placings
        if each.person in people and each.score is not None and each.counts
    }
    levels.catch_up(ALL_GAMES[result.game], [people[person] for person in scores], list(scores.values()))


def has_lapsed(results: Sequence[Result], date: float) -> bool:
    return bool(results) and date - (results[-1].finished_at or 0) >= BREAK_SECONDS


def is_stale(room: RoomContext) -> bool:
    """Only a table for friends has nights that end by themselves."""
    return room.format.invites and has_lapsed(room.tonight, room.config.date())


def reopen(room: RoomContext) -> None:
    """For a table that someone comes back to."""
    state, lineup = room.state, room.state.lineup
    was_left = room.format.invites and state.active_at and room.config.date() - state.active_at >= BREAK_SECONDS
    if was_left:
        if lineup.running_arena:  # Nobody comes back to finish an arena's games after so long.
            state.matches.clear()
        if not room.live:
            lineup.rota = lineup.rota.stopped()
    if is_stale(room):
        begin_night(room)
        if not room.live:
            state.matches.clear()
    elif was_left:
        _seat_only_those_here(room)


def begin_night(room: RoomContext) -> None:
    state, rota = room.state, room.state.lineup.rota
    if rota.faces():
        state.night.rotas.append(rota)
    if state.night.rotas or state.night.announced:
        room.effects.append(SaveNight(state.code, state.night))
    state.lineup.rota = rota.next_night(state.night.is_finished)
    state.night, state.ready = Night(state.night.number + 1), None
    reset_catch_up(state)
    _seat_only_those_here(room)
    room.count_tonight()


def _result_of(room: RoomContext, live: LiveMatch) -> Result:
    match, outcome, bot_shares = live.match, live.match.outcome, live.counts.bot_shares()
    assert outcome
    scores, shares = dict(enumerate(outcome.scores)), dict(enumerate(outcome.shares))
    teams = dict(enumerate(match.game.setup.teams(match.options)))
    placings = (
        Placing(
            person=chair.person,
            who=chair.who,
            score=scores.get(index),
            share=shares.get(index, 0.0),
            bot_share=bot_shares[index],
            team=teams.get(index, index),
            absent=chair.absent,
        )
        for index, chair in enumerate(live.state.chairs)
    )
    return Result(live.state.id, match.game.name, room.date, outcome.reason, tuple(placings), room.state.night.number)


def reset_catch_up(state: RoomState) -> None:
    for person in state.people.values():
        person.catch_up = {}


def _seat_only_those_here(room: RoomContext) -> None:
    """The others are seated again as they arrive."""
    if not room.live:
        lineup = room.state.lineup
        lineup.waiting[:0] = [person for person in lineup.seated if not room.is_here(person)]
        lineup.seated = [person for person in lineup.seated if room.is_here(person)]
