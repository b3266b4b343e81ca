"""A room, as the protocol tells it."""

from itertools import zip_longest

from quickbones.core.play import Ms
from quickbones.protocol import messages
from quickbones.protocol.requests import Role
from quickbones.rooms import permissions
from quickbones.rooms.context import RoomContext
from quickbones.rooms.night import levels
from quickbones.rooms.night.club import past_match
from quickbones.rooms.night.describe import night_info
from quickbones.rooms.play.lineup import in_chair_order, preview, without_official
from quickbones.rooms.play.live_match import LiveMatch
from quickbones.rooms.state import Person

LISTED_RESULTS = 5


def room_info(room: RoomContext, now: Ms) -> messages.RoomInfo:
    state, lineup, form = room.state, room.state.lineup, room.format
    starting = room.as_it_would_start()
    options, values, problem, advice = preview(starting, room.present)
    chairs = in_chair_order(state)
    return messages.RoomInfo(
        code=state.code,
        mode=state.mode,
        format=messages.FormatInfo(is_private=form.is_private, invites=form.invites, is_coached=form.is_coached),
        day=state.day,
        host=room.host,
        owner=state.owner,
        leader=room.leader,
        locked=state.locked,
        members=_members(room),
        people=_people(room, chairs),
        reclaims=[
            messages.ReclaimInfo(member=screen, id=asked.person, instead_of=asked.instead_of)
            for screen in sorted(room.present)
            if (asked := state.screens[screen].reclaim)
        ],
        local_only=room.config.local_only,
        lan_url=room.config.lan_url,
        public_url=room.config.public_url,
        game=lineup.game_name,
        preset=next((each.name for each in lineup.game.setup.presets if each.settings == lineup.settings), None),
        settings=dict(lineup.settings),
        values=values,
        options=options,
        seats=_seats(room, chairs),
        passed_over=[person for person in lineup.seated if person not in starting.lineup.seated],
        official=lineup.official_title,
        problem=str(problem) if problem else None,
        problem_wording=problem,
        advice=advice,
        match=_match(room, room.match, now) if room.match else None,
        results=[past_match(state.people, result) for result in room.results.all[: -LISTED_RESULTS - 1 : -1]],
        night=night_info(room),
    )


def _members(room: RoomContext) -> list[messages.MemberInfo]:
    state = room.state
    seated = {state.people[person].screen for person in state.lineup.seated}
    members = []
    for screen, connection in sorted(room.present.items()):
        role: Role = "play" if screen in seated else "tv" if state.screens[screen].is_tv else "watch"
        rights = permissions.special_rights(state, room.ranks(connection))
        members.append(messages.MemberInfo(id=screen, role=role, rights=rights))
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
            id=person.id,
            name=person.name,
            named=person.named,
            look=person.look,
            member=person.screen,
            bot=person.bot,
            connected=room.is_here(person.id),
            place=place,
            barred=state.screens[person.screen].barred if person.screen else None,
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
        labels[-1] = title
    slowing = levels.slowing(lineup.game, without_official(room.state, chairs))
    return [
        messages.SeatInfo(
            id=person.id,
            name=person.name,
            member=person.screen,
            bot=person.bot,
            connected=room.is_here(person.id),
            label=label,
            handicaps=dict(person.handicaps),
            slowed_ms=0 if lineup.game.setup.handicap in person.handicaps else slowed or 0,
        )
        for person, label, slowed in zip_longest(chairs, labels, slowing)
    ]


def _match(room: RoomContext, live: LiveMatch, now: Ms) -> messages.MatchInfo:
    match, reason = live.match, live.state.paused if room.live else None
    bot_shares = live.counts.bot_shares() if match.outcome else [0.0] * len(live.state.chairs)
    players = []
    for chair, bot_share in zip(live.state.chairs, bot_shares, strict=True):
        screen = room.state.screen_of(chair.person)
        players.append(
            messages.PlayerInfo(
                name=chair.name,
                named=chair.named,
                look=chair.look,
                person=chair.person,
                member=screen,
                bot=chair.bot,
                connected=not chair.by_screen or screen in room.present,
                stand_in=chair.stand_in,
                bot_share=bot_share,
                absent=chair.absent,
            )
        )
    ends_at = room.interruption.ends_at if room.interruption else None
    ends_in = None if ends_at is None else max(0, ends_at - now)
    return messages.MatchInfo(
        id=live.state.id,
        game=match.game.name,
        options=match.options,
        players=players,
        opens=live.runner.opens,
        pause=messages.PauseInfo(reason=reason, awaited=room.awaited_chairs(), ends_in=ends_in) if reason else None,
        outcome=match.outcome,
    )
