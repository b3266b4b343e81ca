"""What the lobby says about a set-up of Shove. docs/findings.md has the evidence."""

from collections.abc import Iterator
from math import exp, log

from msgspec.structs import replace

from quickbones.core.guidance import Advice
from quickbones.core.options import Value
from quickbones.core.wording import Wording, counted, phrase
from quickbones.games.shove.options import Options, resolve

OFTEN = 0.45
NEARLY_ALWAYS = 0.8

WEIGHTS = {
    "base": 2.47,
    "goal": 3.36,
    "numbers": -4.59,
    "sets": -2.63,
    "sides": 4.12,
    "across": -1.4,
    "relay": 1.63,
    "hand": -0.55,
    "open": -1.56,
    "open_hand": 0.43,
    "hand_turns": 0.72,
    "open_turns": 3.26,
}
"""What each trait adds to the log-odds of a dry round. `scripts/findings/fit_advice.py` fits them to `medium` bots."""


def advice(options: Options) -> Iterator[Advice]:
    chance = dry_chance(options) if options.dry == "replay" else 0
    if chance >= OFTEN:
        change = _suggestion(options)
        changes = [_in_words(name, value) for name, value in change.items()]
        if chance >= NEARLY_ALWAYS:
            text = phrase("The tiles will nearly always run out before anyone wins. Try {changes}.", changes=changes)
        else:
            text = phrase("The tiles will often run out before anyone wins. Try {changes}.", changes=changes)
        yield Advice.of(text, change)


def dry_chance(options: Options) -> float:
    return 1 / (1 + exp(-sum(WEIGHTS[name] * value for name, value in traits(options).items())))


def traits(options: Options) -> dict[str, float]:
    """A choice of tiles makes dry rounds rarer. In turn play it makes them commoner, as a shove is always possible."""
    hand = log(options.hand)
    return {
        "base": 1,
        "goal": log(min(options.goals) - 2),
        "numbers": log(options.top + 1),
        "sets": log(options.sets),
        "sides": log(len(options.goals)),
        "across": options.across,
        "relay": options.relay,
        "hand": hand,
        "open": options.open_draw,
        "open_hand": options.open_draw * hand,
        "hand_turns": hand * options.turns,
        "open_turns": options.open_draw * options.turns,
    }


def _suggestion(options: Options) -> dict[str, Value]:
    """The mildest change that would do. Where none would, the house rule makes dry rounds count."""
    for change in _changes(options):
        if dry_chance(resolve(replace(options, **change), options.settings())) < OFTEN:
            return {name: value for name, value in change.items() if value != getattr(options, name)}
    return {"dry": "longest"}


def _changes(options: Options) -> Iterator[dict[str, Value]]:
    sets = max(options.sets, (options.seats + 1) // 2)
    if options.top <= 6 and sets == 1:
        yield {"goal": 3}
    for goal in range(options.goal, 2, -1):
        yield {"sets": sets, "goal": goal}
    for more in range(sets + 1, 5):
        yield {"sets": more, "goal": 3}


def _in_words(name: str, value: Value) -> Wording:
    if name == "sets":
        return counted("{count} set", "{count} sets", int(value))
    return phrase("a goal of {goal}", goal=value) if name == "goal" else phrase("letting the longest chain win")
