"""A room, as the protocol tells it."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, cast

from msgspec.structs import asdict, replace

from quickbones.core.play import Ms
from quickbones.core.wording import Wording
from quickbones.protocol import messages
from quickbones.protocol.night import ArenaInfo, NightInfo, Rota
from quickbones.protocol.requests import Role
from quickbones.rooms import permissions
from quickbones.rooms.context import RoomContext
from quickbones.rooms.night import levels, progress
from quickbones.rooms.night.club import past_match
from quickbones.rooms.people import door
from quickbones.rooms.play.lineup import in_chair_order, preview, without_official
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.play.settling import awaited_chairs
from quickbones.rooms.state import Person

LISTED_RESULTS = 5
WHOLE_STANDINGS = 32
LEADERS = 10
"""While a larger crowd is running, each result would move a hundred rows on every phone, so only these are told."""


def room_infos(room: RoomContext, now: Ms) -> dict[str | None, messages.RoomInfo]:
    """For those attached to each match, and to none."""
    info = _without_match(room, now)
    rows = info.night.standings
    is_cut = info.night.is_running and len(rows) > WHOLE_STANDINGS
    places = {row.who.id: place for place, row in enumerate(rows)} if is_cut else {}

    def night_for(people: Iterable[int]) -> NightInfo:
        own = sorted(places[person] for person in people if places.get(person, 0) >= LEADERS)
        return replace(info.night, standings=[*rows[:LEADERS], *(rows[each] for each in own)]) if is_cut else info.night

    return {None: replace(info, night=night_for(()))} | {
        key: replace(info, match=_match(room, match, now), night=night_for(match.state.people))
        for key, match in room.matches.items()
    }


def _without_match(room: RoomContext, now: Ms) -> messages.RoomInfo:
    state, lineup, form = room.state, room.state.lineup, room.format
    starting, chairs = room.as_it_would_start(), in_chair_order(state)
    options, values, problem, advice = preview(starting, room.present)
    return messages.RoomInfo(
        code=state.code,
        mode=state.mode,
        format=messages.FormatInfo(is_private=form.is_private, invites=form.invites, is_coached=form.is_coached),
        day=state.day,
        deal=state.known_deal,
        host=room.roles.host,
        owner=room.roles.keeper,
        leader=room.roles.leader,
        locked=state.locked,
        made_up_names=state.made_up_names,
        members=_members(room),
        people=_people(room, chairs),
        reclaims=[
            messages.ReclaimInfo(member=screen, id=asked.person, instead_of=asked.instead_of)
            for screen in sorted(room.present)
            if (asked := state.screens[screen].reclaim)
        ],
        knocks=door.knocks(room),
        local_only=room.config.local_only,
        lan_url=room.config.lan_url,
        public_url=room.config.public_url,
        game=lineup.game_name,
        preset=next((each.name for each in lineup.game.setup.presets if each.settings == lineup.settings), None),
        settings=dict(lineup.settings),
        values=values,
        options=options,
        seats=_seats(room, chairs),
        passed_over=sorted(set(lineup.seated) - set(starting.lineup.seated)),
        official=lineup.official_title,
        problem=str(problem) if problem else None,
        problem_wording=problem,
        advice=advice,
        match=None,
        matches=[
            messages.MatchListing(id=key, people=[chair.person for chair in match.state.chairs], is_over=match.is_over)
            for key, match in room.matches.items()
        ],
        results=[past_match(state, result) for result in room.results.all[: -LISTED_RESULTS - 1 : -1]],
        night=_night(room, options, now),
    )


def _members(room: RoomContext) -> list[messages.MemberInfo]:
    state = room.state
    seated = {state.people[person].screen for person in state.lineup.seated}
    members = []
    for screen, connection in sorted(room.present.items()):
        role: Role = "play" if screen in seated else "tv" if state.screens[screen].is_tv else "watch"
        members.append(messages.MemberInfo(id=screen, role=role, rights=permissions.special_rights(room, connection)))
    return members


def _people(room: RoomContext, chairs: list[Person]) -> list[messages.PersonInfo]:
    state = room.state
    places: dict[int, tuple[Person, messages.Place]] = {
        person.id: (person, "seated") for person in chairs if person.id in state.people
    }
    places |= {person: (state.people[person], "waiting") for person in state.lineup.waiting}
    places |= {person.id: (person, "watching") for person in state.people.values() if person.id not in places}
    return [
        messages.PersonInfo(
            **asdict(person.who),
            id=person.id,
            member=person.screen,
            connected=room.is_here(person.id),
            place=place,
            barred=person.barred,
            games=room.results.games[person.id],
            wins=room.results.wins[person.id],
            level=person.level,
        )
        for person, place in places.values()
    ]


def _seats(room: RoomContext, chairs: list[Person]) -> list[messages.SeatInfo]:
    lineup = room.state.lineup
    labels = [lineup.game.setup.seat_label(lineup.settings, index) for index in range(len(chairs))]
    if title := lineup.official_title:
        labels[-1] = Wording(title)
    slowing = levels.slowing(lineup.game, without_official(room.state, chairs))
    return [
        messages.SeatInfo(
            **asdict(person.who),
            id=person.id,
            member=person.screen,
            connected=room.is_here(person.id),
            label=str(label or ""),
            label_wording=label,
            handicaps=dict(person.handicaps),
            slowed_ms=0 if lineup.game.setup.handicap in person.handicaps else slowed or 0,
        )
        for person, label, slowed in zip_longest(chairs, labels, slowing)
    ]


def _match(room: RoomContext, live: LiveMatch, now: Ms) -> messages.MatchInfo:
    match, reason = live.match, None if live.is_over else live.state.paused
    bot_shares = live.counts.bot_shares() if match.outcome else [0.0] * len(live.state.chairs)
    players = []
    for chair, bot_share in zip(live.state.chairs, bot_shares, strict=True):
        players.append(
            messages.PlayerInfo(
                **asdict(chair.who),
                person=chair.person,
                member=room.state.screen_of(chair.person),
                connected=not room.is_missing(chair),
                stand_in=chair.stand_in,
                bot_share=bot_share,
                absent=chair.absent,
            )
        )
    ends_at = live.interruption.ends_at if live.interruption else None
    ends_in = None if ends_at is None else max(0, ends_at - now)
    return messages.MatchInfo(
        id=live.state.id,
        game=match.game.name,
        options=match.options,
        players=players,
        opens=live.runner.opens,
        pause=messages.PauseInfo(reason=reason, awaited=awaited_chairs(room, live), ends_in=ends_in)
        if reason
        else None,
        outcome=match.outcome,
    )


def _night(room: RoomContext, options: Any, now: Ms) -> NightInfo:
    state, rota = room.state, room.state.lineup.rota
    return NightInfo(
        number=state.night.number,
        games=room.standings.games,
        is_finished=state.night.is_finished,
        standings=room.standings.table(state),
        catch_up=state.catches_up,
        rota=cast(Rota, rota.__struct_config__.tag),
        line_ups=[list(people) for people in room.line_ups],
        side_by_side=rota.is_side_by_side,
        is_running=rota.is_running,
        is_paused=rota.is_running and rota.is_paused,
        arena=_arena(room, now),
        suggested="arena" if _is_overcrowded(room, options) else None,
        bracket=rota.rounds(),
        learning=None if state.ready is None else list(progress.not_ready(room)),
    )


def _arena(room: RoomContext, now: Ms) -> ArenaInfo | None:
    if not (arena := room.state.lineup.arena):
        return None
    uncounted = 0 if room.ticking_since is None else max(0, now - room.ticking_since)
    return ArenaInfo(
        minutes=arena.minutes,
        both_games=arena.both_games,
        left_ms=max(0, arena.left_ms - uncounted),
        is_ticking=room.ticking_since is not None,
        resting=list(arena.resting),
    )


def _is_overcrowded(room: RoomContext, options: Any) -> bool:
    lineup = room.state.lineup
    if lineup.rota.takes_turns or not (small_tables := lineup.game.small_tables):
        return False
    return sum(map(room.is_here, lineup.in_line)) > max(small_tables.crowd_above(options), small_tables.most_seats)
