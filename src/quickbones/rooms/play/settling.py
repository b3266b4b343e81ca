"""What a change of people means for the match on show: who plays each chair, and whether play is paused."""

from quickbones.core.play import Ms
from quickbones.rooms.config import USUAL_BOT
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection
from quickbones.rooms.play import pausing
from quickbones.rooms.play.live_match import LiveMatch


def seat_screens(room: RoomContext) -> list[Connection]:
    """Each connected screen plays its people's chairs, and a bot those whose person has gone for good.

    Returns the connections whose chairs have changed.
    """
    state = room.state
    room.players = set()
    if not (match := room.match):
        return []
    held: dict[Connection, tuple[int, ...]] = dict.fromkeys(room.present.values(), ())
    for index, chair in enumerate(match.state.chairs):
        screen = state.screen_of(chair.person)
        if screen in room.present:
            held[room.present[screen]] += (index,)
        if screen and not chair.bot:
            room.players.add(screen)
    reseated = match.seat_screens(held)
    for index, chair in enumerate(match.state.chairs if room.live else ()):
        if chair.by_screen and not chair.stand_in and not state.screen_of(chair.person):
            match.hand_to_bot(index, USUAL_BOT)
    return reseated


def pause_or_resume(room: RoomContext, now: Ms) -> bool:
    """Returns whether the match paused, resumed, or changed its reason for a pause."""
    if not (match := room.live):
        return False
    interruption, attended = room.interruption, _is_attended(room, match)
    if interruption:
        waits = attended and not (room.trouble or match.state.hold)
        interruption.ends_at = (interruption.ends_at or now + pausing.GRACE_MS) if waits else None
    reason = pausing.why_paused(
        cannot_save=bool(room.trouble),
        hold=match.state.hold,
        interruption=interruption,
        attended=attended,
        everyone_back=not room.awaited_chairs(),
        now=now,
    )
    changed = reason != match.state.paused or (not reason and match.runner.paused)
    match.state.paused = reason
    if changed and reason:
        match.pause()
    elif changed:
        room.interruption = None
        match.resume(now)
    return changed


def _is_attended(room: RoomContext, match: LiveMatch) -> bool:
    """Whether a person who plays their own chair is connected. If bots play every chair, any screen will do."""
    connected = room.present.keys() & room.interruption.heard if room.interruption else room.present.keys()
    without_bots = (chair for chair in match.state.chairs if not (chair.bot or chair.stand_in))
    needed = room.players.intersection(room.state.screen_of(chair.person) for chair in without_bots)
    return bool(connected & needed if needed else connected)
