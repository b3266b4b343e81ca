"""What a change means for the matches: which there are, who plays each chair, and whether play is paused."""

from functools import cache

from quickbones.core.play import Ms
from quickbones.match.match import Match
from quickbones.match.record import MoveCounts
from quickbones.rooms.config import USUAL_BOT
from quickbones.rooms.context import RoomContext
from quickbones.rooms.effects import Connection, DeleteMatch
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.play import pausing
from quickbones.rooms.play.live_match import LiveMatch


def open_match(room: RoomContext, key: str, match: Match, counts: MoveCounts) -> LiveMatch:
    state = room.state
    room.matches[key] = LiveMatch(room.config, state.code, room.format, state.matches[key], match, counts, room.effects)
    return room.matches[key]


def open_and_close_matches(room: RoomContext) -> None:
    """One that is put away unfinished is not kept."""
    state = room.state
    for key in [key for key in room.matches if key not in state.matches]:
        (match := room.matches.pop(key)).close()
        if not match.is_over:
            room.effects.append(DeleteMatch(key))
    for key in [key for key in state.matches if key not in room.matches]:
        match = open_match(room, key, room.dealt[key], MoveCounts(len(state.matches[key].chairs)))
        for index, chair in enumerate(match.state.chairs):
            if room.is_missing(chair):
                match.hand_to_bot(index, USUAL_BOT)
        match.save_heading()
    room.dealt.clear()


def attach_screens(room: RoomContext) -> list[Connection]:
    """Each screen plays its people's chairs, and a bot those whose person has gone for good.

    Returns the connections that are owed a frame.
    """
    state, owed = room.state, list[Connection]()
    chairs: dict[LiveMatch, dict[ScreenId | None, tuple[int, ...]]] = {match: {} for match in room.matches.values()}
    own: dict[ScreenId | None, list[LiveMatch]] = {}
    for match, by_screen in chairs.items():
        for index, chair in enumerate(match.state.chairs):
            screen = state.screen_of(chair.person)
            by_screen[screen] = (*by_screen.get(screen, ()), index)
        match.players = {screen for screen in by_screen if screen and not state.screens[screen].bot}
        for screen in by_screen:
            own.setdefault(screen, []).append(match)
    attached: dict[LiveMatch, dict[Connection, tuple[int, ...]]] = {match: {} for match in chairs}
    featured = cache(lambda: max(chairs, key=_interest))
    for screen, connection in room.present.items() if chairs else ():
        match = _match_for(room, connection, own.get(screen, [])) or featured()
        attached[match][connection] = chairs[match].get(screen, ())
    for match, connections in attached.items():
        match.release_screens(keeping=connections)
    for match, connections in attached.items():
        owed += match.attach_screens(connections)
        for index, chair in enumerate(() if match.is_over or state.lineup.running_arena else match.state.chairs):
            if chair.by_screen and not chair.stand_in and not state.screen_of(chair.person):
                match.hand_to_bot(index, USUAL_BOT)
        owed += [bot for bot in match.hosted_bots if bot.last_frame == (0, 0)]
    return owed


def awaited_chairs(room: RoomContext, match: LiveMatch) -> list[int]:
    """After an interruption, those whose screens have not been heard from."""
    if not match.interruption:
        return []
    back = match.interruption.heard & room.present.keys()
    return [
        index
        for index, chair in enumerate(match.state.chairs)
        if chair.by_screen and not chair.stand_in and room.state.screen_of(chair.person) not in back
    ]


def pause_or_resume(room: RoomContext, match: LiveMatch, now: Ms) -> bool:
    """Returns whether the match paused, resumed, or changed its reason for a pause."""
    interruption, attended = match.interruption, _is_attended(room, match)
    if interruption:
        waits = attended and not (room.trouble or match.state.hold)
        interruption.ends_at = (interruption.ends_at or now + pausing.GRACE_MS) if waits else None
    reason = pausing.why_paused(
        cannot_save=bool(room.trouble),
        hold=match.state.hold,
        interruption=interruption,
        attended=attended,
        everyone_back=not awaited_chairs(room, match),
        now=now,
    )
    changed = reason != match.state.paused or (not reason and match.runner.paused)
    match.state.paused = reason
    if changed and reason:
        match.pause()
    elif changed:
        match.resume(now)
    return changed


def _match_for(room: RoomContext, connection: Connection, own: list[LiveMatch]) -> LiveMatch | None:
    """The one that it plays in, or asked for, or played in, or is watching already."""
    if playing := [match for match in own if not match.is_over]:
        connection.watches = None
        return playing[0]
    if wanted := room.matches.get(connection.watches or "") or (own and own[-1]):
        return wanted
    watching = room.match_of(connection)
    return watching if watching and not _is_deserted(watching) else None


def _is_deserted(match: LiveMatch) -> bool:
    return not match.is_over and match.state.paused in ("away", "restart")


def _interest(match: LiveMatch) -> tuple[bool, bool, float]:
    """A match is close when its second is well on the way to winning, and its leader no further."""
    small_tables = match.match.game.small_tables
    *_, second, first = sorted([0, 0, *(small_tables.progress(match.match.state) if small_tables else ())])
    return not match.is_over, not _is_deserted(match), 2 * second - first


def _is_attended(room: RoomContext, match: LiveMatch) -> bool:
    """Whether a person who plays their own chair is connected. If bots play every chair, any screen will do."""
    connected = room.present.keys() & match.interruption.heard if match.interruption else room.present.keys()
    without_bots = (chair for chair in match.state.chairs if not (chair.who.bot or chair.stand_in))
    needed = match.players.intersection(room.state.screen_of(chair.person) for chair in without_bots)
    return bool(connected & needed if needed else connected)
