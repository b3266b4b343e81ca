"""The course of a night: teaching a game, recording a result, and beginning the next night."""

from collections.abc import Sequence

from quickbones.games import ALL_GAMES
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import SaveNight, SaveResult
from quickbones.rooms.night import levels, turns
from quickbones.rooms.night.results import Result, Results, result_of
from quickbones.rooms.night.rotas import knockout
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.state import Night, PersonId, RoomState

BREAK_SECONDS = 8 * 3600
"""With no game for so long, a night is over whether or not anyone finished it."""


def learners(room: RoomContext) -> list[PersonId]:
    """Those who are seated and connected, have not played the next game here, and have not said that they are ready."""
    state = room.state
    return [
        person
        for person in state.lineup.seated
        if room.is_here(person)
        and not state.people[person].bot
        and (person, state.lineup.game_name) not in room.results.has_played
        and person not in (state.ready or ())
    ]


def take_result(room: RoomContext, match: LiveMatch) -> None:
    """For a match that has just ended."""
    state, counts = room.state, match.counts
    for index, chair in enumerate(match.state.chairs):
        is_away = chair.by_screen and state.screen_of(chair.person) not in room.present
        # With real dominoes, people play on when their phones sleep.
        chair.absent = is_away and not counts.has_moved(index) and not match.match.game.real_form_of
    result = result_of(match.state, match.match, counts.bot_shares(), int(room.config.date()), state.night.number)
    if state.knockout:
        state.knockout, result = knockout.after_result(state.knockout, result, turns.entrants(state))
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
    if room.match and room.match.state.id == match:
        room.put_match_away()
    room.results = Results(forget_match(room.state, room.results.all, match))
    room.count_tonight()


def forget_match(state: RoomState, results: Sequence[Result], match: str) -> list[Result]:
    """The part of `drop_result` that a table needs even when it is not in memory. Returns the other results."""
    remaining = [result for result in results if result.match != match]
    was_tonight = any(result.match == match and result.night == state.night.number for result in results)
    if state.match and state.match.id == match:
        state.match = None
    follow_results(state, remaining)
    if was_tonight and state.catches_up:
        _reset_catch_up(state)
        for result in remaining:
            if result.night == state.night.number:
                catch_up(state, result)
    return remaining


def follow_results(state: RoomState, results: Sequence[Result]) -> None:
    """Takes back whatever rests on a game that is not among them: its tie, or the podium of a night with no games."""
    matches = {result.match for result in results}
    state.night.knockouts = [knockout.resting_on(each, matches) for each in state.night.knockouts]
    if state.knockout and (kept := knockout.resting_on(state.knockout, matches)) != state.knockout:
        state.knockout, state.night.is_finished = kept, False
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
    state = room.state
    if is_stale(room):
        begin_night(room)
        if not room.live:
            room.put_match_away()
    elif room.format.invites and state.active_at and room.config.date() - state.active_at >= BREAK_SECONDS:
        _seat_only_those_here(room)


def begin_night(room: RoomContext) -> None:
    """A knockout that was left in the middle carries on, unless its night was finished."""
    state = room.state
    remember_knockout(state)
    if state.knockout and (state.night.is_finished or knockout.champion(state.knockout)):
        state.knockout = None
    if state.night.knockouts or state.night.announced:
        room.effects.append(SaveNight(state.code, state.night))
    state.night, state.ready = Night(state.night.number + 1), None
    _reset_catch_up(state)
    _seat_only_those_here(room)
    room.count_tonight()


def remember_knockout(state: RoomState) -> None:
    """So that it can still give tonight its places, once it is no longer the table's."""
    if state.knockout:
        state.night.knockouts.append(state.knockout)
        state.night.faces |= state.knockout_faces


def _reset_catch_up(state: RoomState) -> None:
    for person in state.people.values():
        person.catch_up = {}


def _seat_only_those_here(room: RoomContext) -> None:
    """The others are seated again as they arrive."""
    if not room.live:
        lineup = room.state.lineup
        lineup.waiting[:0] = [person for person in lineup.seated if not room.is_here(person)]
        lineup.seated = [person for person in lineup.seated if room.is_here(person)]
