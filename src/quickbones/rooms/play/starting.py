"""Starting, stopping and pausing a match."""

from quickbones.core.wording import phrase
from quickbones.protocol import requests
from quickbones.protocol.messages import Denied
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.night import progress, turns
from quickbones.rooms.play.lineup import next_match


def start(room: RoomContext, sender: Connection, request: requests.Start) -> None:
    if room.live and not room.format.is_private:
        raise Denied("in_play", phrase("A match is being played. Finish it, or go back to the lobby."))
    if room.state.night.is_finished or progress.is_stale(room):
        progress.begin_night(room)
        turns.seat_next(room)
    if request.teach and room.has_tv and progress.learners(room):
        next_match(room.as_it_would_start(), room.present)  # Nobody should learn a game that cannot start.
        room.put_match_away()
        room.state.ready = room.state.ready or []
    else:
        room.start_match()


def ready(room: RoomContext, sender: Connection, request: requests.Ready) -> None:
    state, learners = room.state, progress.learners(room)
    own = [person for person in learners if state.screen_of(person) == sender.screen]
    if state.ready is None or not own:
        return
    if own == learners:
        room.start_match()
    else:
        state.ready += own


def to_lobby(room: RoomContext, sender: Connection, request: requests.ToLobby) -> None:
    if room.live:
        room.tell_others(sender.screen, phrase("The host has stopped the game."))
    room.put_match_away()
    room.state.mode, room.state.ready = room.format.lobby, None


def set_pause(room: RoomContext, sender: Connection, request: requests.SetPause) -> None:
    assert room.live
    match = room.live.state
    if not request.paused:
        match.hold = room.interruption = None
    elif match.hold != "host":
        match.hold = "asked" if room.players <= {sender.screen} else "host"


def stand_in(room: RoomContext, sender: Connection, request: requests.StandIn) -> None:
    assert room.live
    chair = dict(enumerate(room.live.state.chairs)).get(request.seat)
    if not chair or not chair.by_screen or room.state.screen_of(chair.person) in room.present:
        raise Denied("invalid", phrase("A bot can stand in only for a person who is away."))
    room.config.check_bot(room.live.match.game, request.bot)
    if chair.stand_in != request.bot:
        room.live.hand_to_bot(request.seat, request.bot)
