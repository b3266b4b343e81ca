"""Levels and the catch-up. They slow the stronger players by the game's own handicap, and help a Learner."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from quickbones.core.game import AnyBaseGame
from quickbones.core.options import LEARNER, Settings, Value
from quickbones.core.play import Ms
from quickbones.protocol.night import Level
from quickbones.rooms.state import Person

STEP_MS = 50
MOST_SURPLUS = 3.0
"""Caps how far above an equal share a score counts, in shares, so that one runaway win is not over-corrected."""


def handicaps(game: AnyBaseGame, settings: Settings, players: Sequence[Person]) -> dict[str, Value]:
    """What the players' levels add to a table's settings."""
    learners = [number for number, person in enumerate(players, 1) if person.level == LEARNER]
    added: dict[str, Value] = {f"{LEARNER}@{number}": True for number in learners if LEARNER in game.options}
    for number, ms in enumerate(slowing(game, players), 1):
        if ms:
            option = game.options[game.setup.handicap]
            added[f"{option.name}@{number}"] = min(int(settings.get(option.name, option.default)) + ms, option.high)
    return added


def slowing(game: AnyBaseGame, players: Sequence[Person]) -> list[Ms]:
    """By seat. It counts from the least slowed, so equals play each other at full speed."""
    own = [_level_ms(game, person) + person.catch_up.get(game.name, 0) for person in players]
    least, screens = min(own, default=0), Counter(person.screen for person in players)

    def is_spared(person: Person) -> bool:
        # With real dominoes, whoever holds a shared screen presses for the person who shouted first.
        return person.level == LEARNER or (game.real_form_of is not None and screens[person.screen] > 1)

    return [0 if is_spared(person) else ms - least for person, ms in zip(players, own, strict=True)]


def catch_up(game: AnyBaseGame, players: Sequence[Person], scores: Sequence[int]) -> None:
    """Whoever scored more than their share is slowed more in the next game of this kind, and the others less."""
    if not (game.setup.levels and sum(scores) and len(players) > 1):
        return
    most = game.options[game.setup.handicap].high
    for person, points in zip(players, scores, strict=True):
        surplus = min(points * len(scores) / sum(scores) - 1, MOST_SURPLUS)
        change = STEP_MS * round(surplus * game.setup.levels.catch_up_ms / STEP_MS)
        ms = min(max(person.catch_up.get(game.name, 0) + change, -max(0, _level_ms(game, person))), most)
        person.catch_up = {**person.catch_up, game.name: ms}


def _level_ms(game: AnyBaseGame, person: Person) -> Ms:
    return game.setup.levels.ms[get_args(Level).index(person.level)] if game.setup.levels else 0
