"""What each request does to a room, and who may ask for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from quickbones.server import protocol
from quickbones.server.connection import Connection
from quickbones.server.limits import Denied
from quickbones.server.lineup import Lineup, clean_name
from quickbones.server.play import Play
from quickbones.server.room import Room


def obey(room: Room, sender: Connection, request: protocol.Request) -> None:
    """Raises Denied or OptionError, with nothing changed, if the request cannot be met."""
    if room.present.get(sender.member) is not sender:
        raise Denied("not_allowed", "This connection has left the table.")
    match request:
        case protocol.Act() if room.play:
            room.play.act(sender, request)
        case protocol.Act():
            raise Denied("no_match", "No match is being played.")
        case protocol.Sync():
            room.sync(sender)
        case protocol.Leave():
            room.leave(sender)
        case _ if room.store.trouble:
            raise Denied("storage", room.store.trouble)
        case protocol.Configure():
            _configure(room, sender, request)
        case protocol.AddSeat():
            _add_seat(room, sender, request)
        case protocol.EditSeat():
            _edit_seat(room, sender, request)
        case protocol.RemoveSeat():
            _remove_seat(room, sender, request)
        case protocol.SetRole():
            _set_role(room, sender, request)
        case protocol.Start():
            _start(room, sender)
        case protocol.ToLobby():
            _to_lobby(room, sender)
        case protocol.SetPause():
            _set_pause(room, sender, request)
        case protocol.StandIn():
            _stand_in(room, sender, request)
        case _:
            raise Denied("invalid", "This connection is already at a table.")


@contextmanager
def _editing(room: Room) -> Iterator[Lineup]:
    """All of a change to the line-up is made, or none of it."""
    if room.is_private:
        raise Denied("not_allowed", "This table's set-up cannot be changed.")
    before = msgspec.json.encode(room.state.lineup)
    try:
        yield room.state.lineup
    except Exception:
        room.state.lineup = msgspec.json.decode(before, type=Lineup)
        raise
    room.save()
    room.announce_soon()


def _require_host(room: Room, sender: Connection) -> None:
    if sender.member != room.host:
        raise Denied("not_allowed", "Only the host can do that.")


def _match_of_player(room: Room, sender: Connection) -> Play:
    play = room.live
    if not play:
        raise Denied("no_match", "No match is being played.")
    if not sender.chairs and (play.people or sender.member != room.host):
        raise Denied("not_allowed", "Only a player in this match can do that.")
    return play


def _name(room: Room, text: str) -> str:
    return clean_name(text, room.house.limits.name_length)


def _configure(room: Room, sender: Connection, request: protocol.Configure) -> None:
    _require_host(room, sender)
    with _editing(room) as lineup:
        if request.game is not None:
            lineup.choose_game(request.game)
        if request.preset is not None:
            lineup.settings = dict(lineup.game.preset(request.preset).settings)
        lineup.change(request.settings, room.host)


def _add_seat(room: Room, sender: Connection, request: protocol.AddSeat) -> None:
    with _editing(room) as lineup:
        if request.bot is not None:
            _require_host(room, sender)
            room.house.bot(lineup.game, request.bot)
            lineup.add(_name(room, request.name), bot=request.bot)
        elif len(lineup.seats_of(sender.member)) < (most := room.house.limits.seats_a_screen):
            lineup.add(_name(room, request.name), member=sender.member)
        else:
            raise Denied("limit", f"One screen can hold {most} players at most.")


def _edit_seat(room: Room, sender: Connection, request: protocol.EditSeat) -> None:
    with _editing(room) as lineup:
        seat = lineup.seat(request.id)
        if seat.member != sender.member or request != protocol.EditSeat(request.id, request.name):
            _require_host(room, sender)
        if request.name is not None:
            others = (other for other in lineup.seats if other is not seat)
            seat.name = _name(room, request.name) or lineup.spare_name(seat.bot, others)
        if request.bot is not None:
            if not seat.bot:
                raise Denied("invalid", "That seat is a person's. Remove it, and add a bot.")
            room.house.bot(lineup.game, request.bot)
            seat.bot = request.bot
        lineup.handicap(seat, request.handicaps)
        if request.place is not None:
            lineup.swap(seat, request.place, room.host)
        if request.official:
            if not lineup.title:
                raise Denied("invalid", "These settings call for no official.")
            lineup.official = seat.id


def _remove_seat(room: Room, sender: Connection, request: protocol.RemoveSeat) -> None:
    with _editing(room) as lineup:
        seat = lineup.seat(request.id)
        if seat.member != sender.member:
            _require_host(room, sender)
        lineup.seats.remove(seat)


def _set_role(room: Room, sender: Connection, request: protocol.SetRole) -> None:
    with _editing(room) as lineup:
        seats = lineup.seats_of(sender.member)
        if request.role != "play":
            room.unseat(seats)
        elif not seats:
            lineup.add(_name(room, request.name), member=sender.member)
        room.state.members[sender.member].is_tv = request.role == "tv"


def _start(room: Room, sender: Connection) -> None:
    _require_host(room, sender)
    if room.live and not room.is_private:
        raise Denied("in_play", "A match is being played. Finish it, or go back to the lobby.")
    room.start()


def _to_lobby(room: Room, sender: Connection) -> None:
    _require_host(room, sender)
    with _editing(room):
        room.put_match_away()
        room.state.mode = "friends"


def _set_pause(room: Room, sender: Connection, request: protocol.SetPause) -> None:
    play = _match_of_player(room, sender)
    if request.paused and play.people - {sender.member}:
        raise Denied("not_allowed", "A match with other people in it cannot be paused.")
    if request.paused and not play.sitting.paused:
        play.pause("asked")
    elif not request.paused and play.sitting.paused:
        play.resume()


def _stand_in(room: Room, sender: Connection, request: protocol.StandIn) -> None:
    play = _match_of_player(room, sender)
    chairs = play.sitting.chairs
    if not 0 <= request.seat < len(chairs) or chairs[request.seat].bot or chairs[request.seat].member in room.present:
        raise Denied("invalid", "A bot can stand in only for a person who is away.")
    room.house.bot(play.match.game, request.bot)
    play.hand_to_bot(request.seat, request.bot)
    play.advance()
    room.changed()
