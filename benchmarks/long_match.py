"""Very long matches, saved into a data folder as if they had been played there."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quickbones.bots import runner_with_bots
from quickbones.games import GAMES
from quickbones.match.record import Player, Record, record_of
from quickbones.protocol.requests import Create
from quickbones.rooms.effects import SaveEntry, SaveMatch, SaveRoom
from quickbones.rooms.people import roster, seats
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.state import Chair, MatchState
from quickbones.server.config import ServerConfig
from quickbones.store.writer import Store

SEATS = 8


class Saved(NamedTuple):
    match: str
    token: str


def play_long_match(most_entries: int = 10**9, **settings: int) -> Record:
    """Shove between eight bots, by default with four Double-15 sets: the biggest frames that there are."""
    game = GAMES["shove"]
    options = game.configure({"top": 15, "sets": 4} | settings, SEATS)
    table = runner_with_bots(game, options, "long", [game.bot("guard:3")] * SEATS)
    while not table.match.outcome and len(table.match.entries) < most_entries:
        table.advance(table.now + 1000)
    return record_of(table.match, [Player(f"Player {seat + 1}") for seat in range(SEATS)])


async def save_table(folder: Path, code: str, record: Record, entries: int | None = None) -> Saved:
    """A table whose one screen holds every chair. With `entries`, its match was left after that many."""
    config, saved = ServerConfig(data=folder), Saved(f"long{code}", f"token-of-{code}")
    state = new_table(config, code, Create(record.game))
    (screen,) = state.screens
    state.screens[screen].token_hash = roster.hashed(saved.token)
    for _ in range(SEATS - 1):
        seats.sit(state, roster.add_person(state, config, screen=screen).id)
    chairs = [Chair(each.id, each.who, by_screen=True) for each in state.people.values()]
    state.matches[saved.match] = MatchState(saved.match, chairs)
    store = Store(folder)
    store.save(SaveRoom(state))
    store.save(SaveMatch(code, saved.match, replace(record, entries=(), outcome=None if entries else record.outcome)))
    for number, entry in enumerate(record.entries[:entries]):
        store.save(SaveEntry(saved.match, number, entry))
    await store.write(())
    store.close()
    return saved
