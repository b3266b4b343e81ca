"""A game against the clock: the player's pace, and the deal's par."""

from collections.abc import Iterable
from statistics import median
from typing import Any

from msgspec import Struct

from quickbones.core.chance import Chance
from quickbones.core.game import AnyBaseGame
from quickbones.core.play import NEVER, Moment, Ms
from quickbones.match.match import Match
from quickbones.match.runner import Runner

STRETCHES = 7
PAR_GAMES = 9


class Timing(Struct, frozen=True):
    deal: str
    """The seed, with which someone else can play the same tiles."""
    pace: tuple[Ms, ...]
    """When each seventh of the game was done for good. There are fewer if it was not finished."""
    par: Ms | None
    """Only the daily deal's rules have one."""


def timing(match: Match, moments: Iterable[Moment[Any]]) -> Timing | None:
    game = match.game
    clock = game.against_the_clock
    if not (clock and clock.is_timed(match.options)):
        return None
    pace: list[Ms] = []
    for moment in moments:
        stretches = int(clock.done(moment.after) * STRETCHES + 1e-9)
        pace = [*pace, *[moment.at] * STRETCHES][:stretches]
    has_par = match.options == game.preset_options(game.preset(clock.preset))
    return Timing(match.seed, tuple(pace), par(game, match.seed) if has_par else None)


def par(game: AnyBaseGame, deal: str) -> Ms:
    """A bot's median time for this deal, in whole seconds. It is the same on every machine."""
    clock = game.against_the_clock
    assert clock
    options = game.configure({**game.preset(clock.preset).settings, **clock.par_settings}, 1)
    make = game.bot(clock.par_bot)

    def time_taken(attempt: int) -> Ms:
        runner = Runner(Match(game, options, deal))
        runner.seat_bot(0, lambda seat, options, _: make(seat, options, Chance(deal, "par", attempt)))
        runner.advance(NEVER)
        return runner.match.clock

    return 1000 * round(median(map(time_taken, range(PAR_GAMES))) / 1000)
