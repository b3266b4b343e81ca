"""Keeping a real game of Loop. Each player calls for themselves, and anyone may record what came of it."""

from msgspec.structs import replace

from quickbones.core.play import NEVER, Event, Ms, Outcome, Refusal, Step, lost_race
from quickbones.core.tiles import Pair
from quickbones.games.loop.calls import LAST_LOOP_SCORE
from quickbones.games.real_loop import model
from quickbones.games.real_loop.model import Options, Penalty, Pile, Position, RealLoopAction, State, View
from quickbones.games.real_loop.referee import rule_on

UNDO_STEPS = 100


def start(options: Options, seed: str) -> State:
    return State(options=options, tempo=options.beat_ms)


def act(state: State, seat: int, action: RealLoopAction, at: Ms) -> Step[State] | Refusal:
    position = state.position
    if state.is_over:
        return Refusal("over", "The game is over.")
    if isinstance(action, model.SetBeat):
        return Step(replace(state, tempo=action.ms), ())
    if isinstance(action, model.Run):
        return _run(state, action.on, at)
    if isinstance(action, model.Call) and position.caller is not None:
        first = {"winner": position.caller, "won_at": state.called_at}
        return lost_race("beaten", "Someone has called already.", **first, loser=seat, at=at)
    if action.step != state.step:
        return Refusal("stale", "Someone else has just done that.")
    match action:
        case model.Call():
            return _decide(replace(state, called_at=at), Position(position.piles, seat), model.Called(seat))
        case model.Finish():
            return Step(replace(state, is_over=True, next_beat=None, position=Position(position.piles)), ())
        case model.Undo() if state.before:
            undone = replace(state, position=state.before[-1], before=state.before[:-1], step=state.step + 1)
            return Step(replace(undone, next_beat=None, ruling=None), (model.Undone(seat),))
        case model.Undo():
            return Refusal("nothing_done", "There is nothing to undo.")
    if position.caller is None:
        return Refusal("no_call", "Nobody has called.")
    return _settle_call(state, position.caller, action, at)


def due(state: State) -> Ms:
    return NEVER if state.next_beat is None else state.next_beat


def expire(state: State, at: Ms) -> Step[State]:
    return Step(replace(state, beats=state.beats + 1, next_beat=at + state.tempo), (model.Beat(),))


def delay(options: Options, seat: int, action: RealLoopAction) -> Ms:
    return options.for_seat("call_delay_ms", seat) if isinstance(action, model.Call) else 0


def outcome(state: State) -> Outcome | None:
    return Outcome.by_highest("finished", scores(state)) if state.is_over else None


def view(state: State, seats: object, now: Ms) -> View:
    return View(
        step=state.step,
        tempo=state.tempo,
        next_beat=state.next_beat,
        beats=state.beats,
        piles=state.position.piles,
        scores=scores(state),
        tiles_left=_tiles_left(state),
        caller=state.position.caller,
        sizes=_sizes(state),
        ruling=state.ruling,
        penalty=state.position.penalty,
        can_undo=bool(state.before),
        is_over=state.is_over,
    )


def scores(state: State) -> tuple[int, ...]:
    totals = [0] * state.options.seats
    for pile in state.position.piles:
        totals[pile.seat] += pile.score
    return tuple(totals)


def _tiles_left(state: State) -> int:
    return state.options.tiles - sum(pile.size for pile in state.position.piles)


def _sizes(state: State) -> tuple[int, ...]:
    """Only twins make a loop of two."""
    longest = min(state.options.top + 1, _tiles_left(state))
    return tuple(size for size in range(1, longest + 1) if size != 2 or state.options.sets > 1)


def _run(state: State, on: bool, at: Ms) -> Step[State] | Refusal:
    if state.position.caller is not None:
        return Refusal("calling", "The beat waits for this call.")
    if not on:
        return Step(replace(state, next_beat=None), ())
    next_beat = at + state.tempo if state.next_beat is None else state.next_beat
    return Step(replace(state, next_beat=next_beat, position=Position(state.position.piles)), ())


def _settle_call(state: State, caller: int, action: RealLoopAction, at: Ms) -> Step[State] | Refusal:
    piles, options = state.position.piles, state.options
    match action:
        case model.NameCaller(seat=seat) if 0 <= seat < options.seats:
            return Step(replace(state, position=Position(piles, seat), step=state.step + 1), (model.Called(seat),))
        case model.Check(tiles=tiles) if _could_be_tiles(options, tiles):
            return Step(replace(state, ruling=rule_on(tiles, options.sets) if tiles else None), ())
        case model.Take(size=size) if size in _sizes(state):
            is_last = size == _tiles_left(state)
            pile = Pile(caller, size, min(size, LAST_LOOP_SCORE) if is_last and options.last_loop_cap else size)
            return _decide(state, Position((*piles, pile)), model.Took(pile), None if is_last else at + state.tempo)
        case model.Fail():
            newest_first = [index for index in reversed(range(len(piles))) if piles[index].seat == caller]
            lost = min(newest_first, key=lambda index: piles[index].size, default=None)
            penalty = Penalty(caller, 0 if lost is None else piles[lost].size)
            kept = tuple(pile for index, pile in enumerate(piles) if index != lost)
            return _decide(state, Position(kept, penalty=penalty), model.Failed(penalty))
    return Refusal("impossible", "That cannot be, with these players and tiles.")


def _could_be_tiles(options: Options, tiles: tuple[Pair, ...]) -> bool:
    """One more than the longest loop is allowed, so that it can be told why it is none."""
    return len(tiles) <= options.top + 2 and all(0 <= number <= options.top for pair in tiles for number in pair)


def _decide(state: State, position: Position, event: Event, next_beat: Ms | None = None) -> Step[State]:
    before = (*state.before, state.position)[-UNDO_STEPS:]
    changed = replace(state, position=position, before=before, step=state.step + 1, next_beat=next_beat, ruling=None)
    return Step(changed, (event,))
