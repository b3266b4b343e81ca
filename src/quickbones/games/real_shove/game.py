"""Shove with real dominoes, as the registry sees it."""

from collections.abc import Sequence

from msgspec.structs import replace

from quickbones.core.errors import OptionError
from quickbones.core.game import BaseGame, Rules, Setup
from quickbones.core.guidance import Preset, Review
from quickbones.core.options import Settings
from quickbones.core.play import NEVER, Moment, Step
from quickbones.core.reviewing import counts
from quickbones.core.wording import phrase
from quickbones.games.real_shove import rules
from quickbones.games.real_shove.rules import Options, State


def resolve(options: Options, given: Settings) -> Options:
    if options.teams and options.seats not in (4, 6, 8):
        raise OptionError(phrase("Teams need 4, 6 or 8 players, not {seats}.", seats=options.seats))
    return replace(options, sides=tuple(seat % 2 if options.teams else seat for seat in range(options.seats)))


def review(options: Options, moments: Sequence[Moment[State]]) -> Review:
    wins = rules.wins(moments[-1].after)
    rounds = counts(phrase("Rounds"), [wins[side] for side in options.sides], is_good=True)
    return Review((rounds,), (), None, ())


REAL_SHOVE = BaseGame(
    name="real_shove",
    title="Real Shove",
    real_form_of="shove",
    rules=Rules(
        actions=rules.RealShoveAction,
        events=rules.RealShoveEvent,
        view_type=rules.View,
        start=lambda options, seed: State(options),
        act=rules.act,
        due=lambda state: NEVER,
        expire=lambda state, at: Step(state, ()),
        view=rules.view,
        outcome=rules.outcome,
    ),
    setup=Setup(
        options=Options,
        seats=range(2, 9),
        presets=(
            Preset("classic", "Best of seven", "You play with real tiles, and a phone keeps the score."),
            Preset("quick", "One round", "A single round with real tiles.", {"wins": 1}),
            Preset("teams", "Teams", "Two teams share their chains and their score.", {"teams": True}, 4),
        ),
        resolve=resolve,
        advice=lambda options: (),
        seat_label=lambda settings, seat: (
            phrase("Team {number}", number=seat % 2 + 1) if settings.get("teams") else None
        ),
        teams=lambda options: options.sides,
    ),
    bots={},
    review=review,
    facts={},
)
