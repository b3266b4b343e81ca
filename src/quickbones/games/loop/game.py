"""Loop, as the registry sees it."""

from quickbones.core.game import AgainstTheClock, Game, Rules, Setup, SmallTables
from quickbones.core.options import Settings
from quickbones.core.tiles import full_set
from quickbones.core.wording import Wording, marked, phrase
from quickbones.games.loop import calls, flipper, rules
from quickbones.games.loop.advice import advice, players_suited
from quickbones.games.loop.bots import BOTS, LADDER
from quickbones.games.loop.encoding import ENCODING
from quickbones.games.loop.lesson import LESSON
from quickbones.games.loop.model import LoopAction, LoopEvent, State, face_up
from quickbones.games.loop.options import PLAYER_LEVELS, Options, resolve
from quickbones.games.loop.practice import GRADES, practise
from quickbones.games.loop.presets import PRESETS
from quickbones.games.loop.review import review
from quickbones.games.loop.view import View, view, with_marks


def _metrics(state: State) -> dict[str, tuple[float, float]]:
    held = [0] * state.options.seats
    for pile in state.piles:
        held[pile.seat] += len(pile.tiles)
    total = sum(held)
    shares = {f"tile_share_{seat + 1}": (tiles, total) for seat, tiles in enumerate(held)}
    left = len(face_up(state.spots))
    return {"loops": (state.taken, 1), "loop_length": (total, len(state.piles)), "tiles_left": (left, 1), **shares}


def _progress(state: State) -> list[float]:
    half = len(full_set(state.options.top, state.options.sets)) / 2
    return [min(1, score / half) for score in state.scores]


def _done(state: State) -> float:
    if state.ending and state.ending.reason != "quiet":
        return 1  # Some sets always leave tiles over.
    return sum(len(pile.tiles) for pile in state.piles) / len(full_set(state.options.top, state.options.sets))


def _seat_label(settings: Settings, seat: int) -> Wording | None:
    return phrase("Flips too") if seat == 0 and settings.get("flipper") == "player" else None


LOOP = Game(
    name="loop",
    title="Loop",
    rules=Rules(
        actions=LoopAction,
        events=LoopEvent,
        view_type=View,
        start=rules.start,
        act=rules.act,
        due=rules.due,
        expire=rules.expire,
        view=view,
        outcome=rules.outcome,
        private=with_marks,
        long_fields=("spots", "piles"),
        delay=rules.delay,
    ),
    setup=Setup(
        options=Options,
        seats=range(1, 201),
        presets=PRESETS,
        resolve=resolve,
        advice=advice,
        seat_label=_seat_label,
        handicap="call_delay_ms",
        levels=PLAYER_LEVELS,
        official=lambda settings: marked("Flipper") if settings.get("flipper") == "judge" else None,
    ),
    small_tables=SmallTables(
        most_seats=4,
        settings={"flipper": "auto"},
        crowd_above=players_suited,
        scores=lambda state: state.scores,
        progress=_progress,
    ),
    against_the_clock=AgainstTheClock(
        is_timed=lambda options: options.seats == 1 and options.flipper != "judge",
        done=_done,
        preset="solo",
        par_bot="medium",
        par_settings={"beat_ms": 700},
    ),
    bots=BOTS,
    ladder=LADDER,
    metrics=_metrics,
    metric_titles={
        "loops": "Loops taken in a game",
        "loop_length": "Tiles in a loop",
        "tiles_left": "Tiles left at the end",
        "tile_share": "Share of the tiles",
    },
    review=review,
    lesson=LESSON,
    encoding=ENCODING,
    facts={
        "bounce_ms": calls.BOUNCE_COST_MS,
        "growth_ms": calls.GROWTH_BONUS_MS,
        "last_loop_score": calls.LAST_LOOP_SCORE,
        "ruling_ms": flipper.RULING_MS,
        "practice_levels": GRADES,
    },
    practice=practise,
)
