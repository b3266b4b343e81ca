"""Starting, stopping, pausing and watching matches."""

from quickbones.core.play import NEVER
from quickbones.core.wording import phrase
from quickbones.match.match import Match
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.night import progress, steering, turns
from quickbones.rooms.night.rotas.rota import LineUps
from quickbones.rooms.play.coach import lesson_of
from quickbones.rooms.play.lineup import FILLER, next_match, with_seated
from quickbones.rooms.state import Chair, MatchState

DAY_SECONDS = 86_400
MOST_AT_ONCE = 16
"""A larger crowd's matches start a few at a time, so that no other table is held up."""
SCREENS_A_SHARE = 10
"""A crowd plays more games, so each further ten screens raise the day's limit by as much again."""


def start(room: RoomContext, sender: Connection, request: requests.Start) -> None:
    state = room.state
    if room.format.is_private:
        state.matches.clear()
    if not room.live and (state.night.is_finished or progress.is_stale(room)):
        progress.begin_night(room)
        turns.seat_next(room)
    may_teach = request.teach and room.has_tv and not (room.live or state.lineup.arena)
    if may_teach and progress.not_ready(room):
        next_match(room.as_it_would_start(), room.present)  # Nobody should learn a game that cannot start.
        state.matches.clear()
        state.ready = state.ready or []
    else:
        begin_matches(room)


def begin_matches(room: RoomContext) -> None:
    """Those that the rota wants now. Results make way for them, but for any that others are still looking at."""
    state = room.state
    lineup = state.lineup = room.as_it_would_start().lineup
    free = turns.free_of(room, (match.state for match in room.live))
    line_ups = lineup.rota.to_start(turns.scene_at(room, dict.fromkeys(free, NEVER)), lineup.seated)[:MOST_AT_ONCE]
    if not line_ups or (room.live and lineup.rota.is_paused):
        raise Denied("in_play", phrase("A match is being played. Finish it, or go back to the lobby."))
    starting = {person for people in line_ups for person in people}
    state.matches = {key: each for key, each in state.matches.items() if room.live and starting.isdisjoint(each.people)}
    deal(room, line_ups)
    lineup.rota, state.ready = lineup.rota.begun(), None


def deal(room: RoomContext, line_ups: LineUps) -> None:
    """Raises Denied or OptionError."""
    state = room.state
    _count_starts(room, len(line_ups))
    for seated in line_ups:
        planned = with_seated(state, seated)
        game, (options, people) = planned.lineup.game, next_match(planned, room.present)
        chairs = [Chair(None if each.id == FILLER else each.id, each.who, bool(each.screen)) for each in people]
        key = room.config.new_match_id()
        state.matches[key] = MatchState(key, chairs)
        seed = lesson_of(game).seed if room.format.is_coached else state.known_deal or room.config.new_seed()
        room.dealt[key] = Match(game, options, seed)


def ready(room: RoomContext, sender: Connection, request: requests.Ready) -> None:
    state, awaited = room.state, progress.not_ready(room)
    own = [person for person in awaited if state.screen_of(person) == sender.screen]
    if state.ready is None or not own:
        return
    if own == awaited:
        begin_matches(room)
    else:
        state.ready += own


def to_lobby(room: RoomContext, sender: Connection, request: requests.ToLobby) -> None:
    if room.live:
        room.tell_others(sender.screen, phrase("The host has stopped the game."))
    room.state.matches.clear()
    room.state.lineup.rota = room.state.lineup.rota.stopped()
    room.state.mode, room.state.ready = room.format.lobby, None


def watch(room: RoomContext, sender: Connection, request: requests.Watch) -> None:
    if request.match not in room.matches:
        raise Denied("no_match", phrase("That was for a match that has been put away."))
    sender.watches = request.match


def set_pause(room: RoomContext, sender: Connection, request: requests.SetPause) -> None:
    if steering.is_for_all_tables(room, request):
        steering.pause_all(room, paused=request.paused)
        return
    match = room.match_of(sender)
    assert match
    if not request.paused:
        match.state.hold = match.interruption = None
    elif match.state.hold != "host":
        match.state.hold = "asked" if match.players <= {sender.screen} else "host"


def stand_in(room: RoomContext, sender: Connection, request: requests.StandIn) -> None:
    match = room.match_of(sender)
    assert match
    if room.state.lineup.running_arena:
        raise Denied("invalid", phrase("In an arena, nobody waits for a player who is away."))
    chair = dict(enumerate(match.state.chairs)).get(request.seat)
    if not (chair and room.is_missing(chair)):
        raise Denied("invalid", phrase("A bot can stand in only for a person who is away."))
    room.config.check_bot(match.match.game, request.bot)
    if chair.stand_in != request.bot:
        match.hand_to_bot(request.seat, request.bot)


def _count_starts(room: RoomContext, count: int) -> None:
    (day, before), today = room.state.starts, room.date // DAY_SECONDS
    limit = room.config.matches_a_day * (1 + len(room.present) // SCREENS_A_SHARE)
    room.state.starts = today, count + (before if day == today else 0)
    if room.state.starts[1] > limit:
        raise Denied("limit", phrase("A table can start {limit} games a day. Open another.", limit=limit))
