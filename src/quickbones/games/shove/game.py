"""Shove, as the registry sees it."""

from quickbones.core.game import Game, Levels, Rules, Setup, SmallTables
from quickbones.core.options import Settings
from quickbones.core.play import Ms
from quickbones.core.wording import Wording, phrase
from quickbones.games.shove import clocks, rounds, rules
from quickbones.games.shove.advice import advice
from quickbones.games.shove.bots import BOTS, LADDER
from quickbones.games.shove.encoding import ENCODING
from quickbones.games.shove.lesson import LESSON
from quickbones.games.shove.model import ShoveAction, ShoveEvent, State
from quickbones.games.shove.options import Options, resolve, team_rules
from quickbones.games.shove.practice import practise
from quickbones.games.shove.presets import PRESETS
from quickbones.games.shove.review import review
from quickbones.games.shove.view import View, reveals, view, with_secrets

MOST_SEATS = 8
PATIENCE_MS = 15_000


def _metrics(state: State) -> dict[str, tuple[float, float]]:
    played = state.rounds
    return {
        "rounds": (len(played), 1),
        "dry_rate": (sum(each.how == "dry" for each in played), len(played)),
        "goal_rate": (sum(each.how == "goal" for each in played), len(played)),
        "longest_rate": (sum(each.how == "longest" for each in played), len(played)),
        "tiles_drawn": (sum(each.drawn for each in played), len(played)),
        "shoves": (sum(each.shoves for each in played), len(played)),
        "round_seconds": (sum(each.at - each.began_at for each in played) / 1000, len(played)),
    }


def _idle_ms(options: Options) -> Ms:
    """Beyond all that the rules can make a player wait for: a draw, two turns, and a rival's last tiles."""
    return PATIENCE_MS + max(options.reaches) + 2 * options.turn_ms * options.turns + options.hand * options.hold_ms


def _progress(state: State) -> list[float]:
    return [
        max((len(chain.tiles) for chain in state.chains if chain.side == side), default=0) / goal
        for side, goal in enumerate(state.options.goals)
    ]


def _seat_label(settings: Settings, seat: int) -> Wording | None:
    return phrase("Team {number}", number=seat % 2 + 1) if team_rules(settings) else None


SHOVE = Game(
    name="shove",
    title="Shove",
    rules=Rules(
        actions=ShoveAction,
        events=ShoveEvent,
        view_type=View,
        start=rules.start,
        act=rules.act,
        due=clocks.due,
        expire=rules.expire,
        view=view,
        outcome=rounds.outcome,
        private=with_secrets,
        long_fields=("chains", "floor", "open_box"),
        reveals=reveals,
        wins_ties=rules.wins_ties,
        idle_ms=lambda options: options.idle_ms,
    ),
    setup=Setup(
        options=Options,
        seats=range(2, MOST_SEATS + 1),
        presets=PRESETS,
        resolve=resolve,
        advice=advice,
        seat_label=_seat_label,
        handicap="reach_ms",
        levels=Levels((2450, 0, 2450, 3800), catch_up_ms=1200),  # With their help, a Learner is a match for Keen.
        teams=lambda options: options.sides,
        filled_seats=lambda settings, seats: 4 if settings.get("across") and seats == 3 else seats,
    ),
    small_tables=SmallTables(
        most_seats=2,
        settings={"wins": 1, "dry_limit": 3},
        crowd_above=lambda options: MOST_SEATS,
        idle_ms=_idle_ms,
        scores=lambda state: tuple(state.wins[side] for side in state.options.sides),
        progress=_progress,
    ),
    bots=BOTS,
    ladder=LADDER,
    metrics=_metrics,
    metric_titles={
        "rounds": "Rounds in a match",
        "dry_rate": "Rounds that nobody won",
        "goal_rate": "Rounds won by reaching the goal",
        "longest_rate": "Rounds won by the longest chain",
        "tiles_drawn": "Tiles drawn in a round",
        "shoves": "Shoves in a round",
        "round_seconds": "Seconds in a round",
    },
    review=review,
    lesson=LESSON,
    encoding=ENCODING,
    facts={"heckle_ms": rules.HECKLE_MS},
    practice=practise,
)
