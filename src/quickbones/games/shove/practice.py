"""Shove for one: a run of positions, each with a tile in hand that wins, or stops a rival who is one tile short.

They come from seeded games between two players who overlook every such play, so that chains which are one short
pile up. The rules say which plays are right. A run follows from its seed, so the server keeps nothing.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from quickbones.core.chance import Chance
from quickbones.core.errors import OptionError
from quickbones.core.play import Ms, Step
from quickbones.games.shove import rules
from quickbones.games.shove.model import Chain, Decided, Draw, ShoveAction, Shoved, Start, State
from quickbones.games.shove.options import Options, resolve
from quickbones.games.shove.view import View, view

RUN_MS = 60_000
SLIP_MS = 5000
POSITIONS = 50
SMALL_SET_UNTIL = 12
"""The first positions use Double-6, whose chains grow long while they are still few."""
FEWEST_CHAINS, MOST_CHAINS = 4, 19
MOST_A_SIDE = 12
PLAYER = 0


class Asked(Struct, forbid_unknown_fields=True):
    deal: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class Position(Struct, frozen=True):
    view: View
    right: tuple[int, ...]
    """The ids of the chains to play on. Any one will do."""
    wins: bool
    """Otherwise it stops the rival."""


class Run(Struct, frozen=True):
    options: Options
    ms: Ms
    slip_ms: Ms
    positions: tuple[Position, ...]
    """The least busy comes first."""


def practise(request: Mapping[str, object]) -> Run:
    try:
        return _run(msgspec.convert(request, Asked).deal)
    except msgspec.ValidationError as error:
        raise OptionError(f"That is not a run: {error}.") from None


@lru_cache(maxsize=8)
def _run(deal: str) -> Run:
    positions = (_position(deal, number) for number in range(POSITIONS))
    return Run(_options(top=9), RUN_MS, SLIP_MS, tuple(sorted(positions, key=lambda each: len(each.view.chains))))


def _options(top: int) -> Options:
    return resolve(Options(seats=2, top=top, sets=2, wins=1, warnings=False, reach_ms=0, start_ms=0), {})


def _position(deal: str, number: int) -> Position:
    """Each has a chain that is one short and does not fit, so that picking the longest chain is only a guess."""
    busyness = min(1, number / 36)
    chains = FEWEST_CHAINS + busyness * (MOST_CHAINS - FEWEST_CHAINS)
    wins = Chance(deal, "kind", number).happens(0.5)
    options = _options(top=6 if number < SMALL_SET_UNTIL else 9)
    games = (_careless_game(options, f"{deal}/{number}/{attempt}", 1 - busyness / 4) for attempt in count())
    states = (state for game in games for state in game if chains <= len(state.chains) <= chains + 3)
    for state in states:
        found = _judged(state)
        is_tempting = found and any(_is_one_short(state, each) and not _fits(state, each) for each in state.chains)
        if found and is_tempting and found.wins == wins:
            return found
    raise AssertionError("There is always another game.")


def _careless_game(options: Options, seed: str, attention: float) -> Iterator[State]:
    """Yields each moment at which the player holds a tile."""
    chance, state = Chance(seed, "plays"), rules.start(options, seed)
    for turn in range(len(state.box) - 1):
        seat = turn % 2
        state = _act(state, seat, Draw()).state
        if seat == PLAYER:
            yield state
        [tile] = state.hands[seat].tiles
        own = [chain for chain in state.chains if chain.side == seat]
        fits = [chain for chain in own if tile.has(chain.ends[0].number) and not _is_one_short(state, chain)]
        if fits and chance.happens(attention):
            state = _act(state, seat, max(fits, key=lambda chain: len(chain.tiles)).play(tile)).state
        elif len(own) < MOST_A_SIDE:
            state = _act(state, seat, Start(tile.id, chance.choice(tile.pair))).state
        else:
            return


def _judged(state: State) -> Position | None:
    """A win comes before all else."""
    [tile] = state.hands[PLAYER].tiles
    near = [chain for chain in state.chains if _is_one_short(state, chain)]
    tried = [(chain.id, _act(state, PLAYER, chain.play(tile)).events[-1]) for chain in near]
    winning, stopping = (tuple(id for id, last in tried if isinstance(last, kind)) for kind in (Decided, Shoved))
    return Position(view(state, (PLAYER,), 0), winning or stopping, bool(winning)) if winning or stopping else None


def _is_one_short(state: State, chain: Chain) -> bool:
    return len(chain.tiles) == state.options.goal - 1


def _fits(state: State, chain: Chain) -> bool:
    return state.hands[PLAYER].tiles[0].has(chain.ends[0].number)


def _act(state: State, seat: int, action: ShoveAction) -> Step[State]:
    step = rules.act(state, seat, action, 0)
    assert isinstance(step, Step)
    return step
