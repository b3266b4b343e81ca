"""Levels and the catch-up. Both only slow the stronger players, by the game's own handicap."""

from collections.abc import Sequence
from typing import get_args

from quickbones.core.game import AnyBaseGame
from quickbones.core.play import Ms
from quickbones.protocol.night import Level
from quickbones.rooms.state import Person

STEP_MS = 50
MOST_SURPLUS = 3.0
"""Caps how far above an equal share a score counts, in shares, so that one runaway win is not over-corrected."""


def slowing(game: AnyBaseGame, players: Sequence[Person]) -> list[Ms]:
    """By seat. It counts from the least slowed, so equals play each other at full speed."""
    own = [_level_ms(game, person) + person.catch_up.get(game.name, 0) for person in players]
    least = min(own, default=0)
    return [each - least for each in own]


def catch_up(game: AnyBaseGame, players: Sequence[Person], scores: Sequence[int]) -> None:
    """Whoever scored more than their share is slowed more in the next game of this kind, and the others less."""
    if not (game.setup.levels and sum(scores) and len(players) > 1):
        return
    most = game.options[game.setup.handicap].high
    for person, points in zip(players, scores, strict=True):
        surplus = min(points * len(scores) / sum(scores) - 1, MOST_SURPLUS)
        change = STEP_MS * round(surplus * game.setup.levels.catch_up_ms / STEP_MS)
        ms = min(max(person.catch_up.get(game.name, 0) + change, -_level_ms(game, person)), most)
        person.catch_up = {**person.catch_up, game.name: ms}


def _level_ms(game: AnyBaseGame, person: Person) -> Ms:
    return game.setup.levels.ms[get_args(Level).index(person.level)] if game.setup.levels else 0
