"""Who has a seat in the next match, and who waits for one. Arrivals and departures keep the set-up playable."""

from collections.abc import Collection, Container
from copy import copy

from quickbones.rooms.config import USUAL_BOT, RoomConfig
from quickbones.rooms.ids import PersonId, ScreenId
from quickbones.rooms.people import roster
from quickbones.rooms.play.lineup import suits
from quickbones.rooms.state import Lineup, RoomState


def first_come_first_seated(state: RoomState, present: Container[ScreenId]) -> None:
    """Those who wait sit down in order, as soon as there is room or a bot to make way. The absent keep their turn."""
    lineup = state.lineup
    for person in reversed(lineup.seated[lineup.capacity :]):
        _stand_up(state, person, to_front=True)
    while ready := [each for each in lineup.waiting if not state.is_away(each, present)]:
        if fitting := _first_who_fit(lineup, ready):
            for person in fitting:
                sit(state, person)
        elif (bot := _spare_bot(state)) and state.people[ready[0]].screen and suits(lineup, len(lineup.seated)):
            take_seat_of(state, ready[0], bot)
        else:
            break


def passing_over_the_absent(state: RoomState, present: Container[ScreenId]) -> Lineup:
    """A line-up in which they wait, at the front, and others who are here have their seats.

    They keep their seats if the rest could not make a game. A rota has its own rule for the absent.
    """
    lineup = copy(state.lineup)
    absent = [person for person in lineup.seated if state.is_away(person, present)]
    if lineup.rota.takes_turns or not absent:
        return lineup
    ready = (person for person in lineup.waiting if not state.is_away(person, present))
    heirs = dict(zip(absent, ready, strict=False))
    seated = [heirs.get(person, person) for person in lineup.seated]
    staying = [person for person in seated if person not in absent]
    players = [person for person in staying if not (lineup.official_title and person == lineup.official)]
    if len(players) > 1 and suits(lineup, len(staying)):
        seated = staying
    taken = set(seated)
    lineup.seated, lineup.waiting = seated, [person for person in lineup.in_line if person not in taken]
    return lineup


def sit(state: RoomState, person: PersonId) -> None:
    roster.step_out(state, person)
    state.lineup.seated.append(person)


def take_seat_of(state: RoomState, person: PersonId, other: PersonId) -> None:
    """The other goes to the back of the line. If it is a bot that the server plays, it is removed."""
    lineup = state.lineup
    roster.step_out(state, person)
    lineup.seated.insert(lineup.seated.index(other), person)
    if lineup.official == other:
        lineup.official = person
    _stand_up(state, other)


def vacate(state: RoomState, config: RoomConfig, leaving: Collection[PersonId], *, even_in_lobby: bool = False) -> None:
    """Outside the lobby, bots fill a gap that would stop the rematch. Someone who waits then takes it from the bot."""
    lineup = state.lineup
    staying = [person for person in lineup.seated if person not in leaving]
    fills = (state.matches or even_in_lobby) and lineup.game.bots and not lineup.rota.takes_turns
    if fills and suits(lineup, len(lineup.seated)) and not suits(lineup, len(staying)):
        lineup.seated = [
            roster.add_person(state, config, bot=USUAL_BOT).id if person in leaving else person
            for person in lineup.seated
        ]
    for person in leaving:
        roster.step_out(state, person)


def trim_to_fit(state: RoomState) -> None:
    """After a change of settings that leaves too many, the last people wait. Bots are the host's to remove."""
    seated = state.lineup.seated
    most = next((total for total in range(len(seated), 0, -1) if suits(state.lineup, total)), len(seated))
    if all(state.people[person].screen for person in seated[most:]):
        for person in reversed(seated[most:]):
            _stand_up(state, person, to_front=True)


def keep_an_official(state: RoomState) -> None:
    """Until the host chooses, it is whoever's table it is. Once it is anyone, it stays with them."""
    lineup = state.lineup
    if lineup.official not in lineup.seated:
        own = [
            person.id
            for person in state.people_on(state.console or state.screen_of(state.host))
            if person.id in lineup.seated
        ]
        lineup.official = own[0] if own and lineup.official_title and not lineup.rota.takes_turns else None


def _first_who_fit(lineup: Lineup, ready: list[PersonId]) -> list[PersonId]:
    """One person or, where teams must stay even, the fewest who can sit down together."""
    seated = len(lineup.seated)
    more = next((total - seated for total in range(seated + 1, lineup.capacity + 1) if suits(lineup, total)), 0)
    if suits(lineup, seated):
        return ready[:more] if more <= len(ready) else []
    is_hopeless = not more and not any(suits(lineup, total) for total in range(seated))
    # Seat one at a time until the number works. If no number would, the settings are at fault, so seat them anyway.
    return ready[:1] if (more or is_hopeless) and seated < lineup.capacity else []


def _spare_bot(state: RoomState) -> PersonId | None:
    return next((person for person in reversed(state.lineup.seated) if not state.people[person].screen), None)


def _stand_up(state: RoomState, person: PersonId, *, to_front: bool = False) -> None:
    if state.people[person].screen:
        roster.step_out(state, person)
        state.lineup.waiting.insert(0 if to_front else len(state.lineup.waiting), person)
    else:
        roster.drop_person(state, person)
