"""How rounds and matches begin and end."""

from typing import Literal

from msgspec.structs import replace

from quickbones.core.play import Ms, Outcome, Step, with_item
from quickbones.core.tiles import full_set
from quickbones.games.shove import supply
from quickbones.games.shove.model import Chain, Decided, Round, State
from quickbones.games.shove.options import Options

BREAK_MS = 4000


def begin(options: Options, seed: str, wins: tuple[int, ...], rounds: tuple[Round, ...], at: Ms) -> State:
    number = len(rounds)
    box, hands = supply.deal(options, seed, number, at)
    return State(
        options=options,
        seed=seed,
        wins=wins,
        rounds=rounds,
        round=number,
        began_at=at,
        box=box,
        hands=hands,
        turn=number % options.seats if options.turns else None,
        turn_began=at,
        emptied_at=at,
    )


def finish(step: Step[State], seat: int, winner: Chain | None, at: Ms) -> Step[State]:
    """End the round on a chain that reached its goal or, without one, because the tiles ran out."""
    state, options = step.state, step.state.options
    how: Literal["goal", "longest", "dry"] = "goal"
    if not winner:
        winner = _longest(state) if options.dry == "longest" else None
        how = "longest" if winner else "dry"
    side, chain = (winner.side, winner.id) if winner else (None, None)
    drawn = len(full_set(options.top, options.sets)) - len(state.box)
    result = Round(how, side, chain, seat, state.began_at, at, drawn, len(state.floor))
    rounds = (*state.rounds, result)
    wins = state.wins if side is None else with_item(state.wins, side, state.wins[side] + 1)
    dry_run = sum(each.how == "dry" for each in rounds[-options.dry_limit :])
    over = "wins" if max(wins) >= options.wins else "dry_limit" if dry_run == options.dry_limit else None
    return Step(replace(state, result=result, rounds=rounds, wins=wins, over=over), (*step.events, Decided(result)))


def outcome(state: State) -> Outcome | None:
    """Each member of a winning team has a whole win. Sides that end level split it."""
    if not state.over:
        return None
    best = max(state.wins)
    scores = tuple(state.wins[side] for side in state.options.sides)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    level = state.wins.count(best)
    return Outcome("drawn" if level > 1 else state.over, winners, scores, tuple((s == best) / level for s in scores))


def _longest(state: State) -> Chain | None:
    by_length = sorted(state.chains, key=lambda chain: -len(chain.tiles))
    lengths = [[len(chain.tiles) for chain in by_length if chain.side == side] for side in range(len(state.wins))]
    best = max(lengths)
    if lengths.count(best) > 1:
        return None
    return next(chain for chain in by_length if chain.side == lengths.index(best))
