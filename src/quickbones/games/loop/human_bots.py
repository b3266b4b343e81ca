"""Bots that play Loop as people do: they notice first, then call, and sometimes get it wrong."""

from msgspec import Struct

from quickbones.core.bot import Bot, Duration, Plan, Share, with_traits
from quickbones.core.chance import Chance
from quickbones.core.errors import OptionError
from quickbones.core.play import NEVER, Ms
from quickbones.core.tiles import Tile
from quickbones.games.loop import sight
from quickbones.games.loop.model import Build, Call, Flip, Rule, Spots
from quickbones.games.loop.options import Options
from quickbones.games.loop.view import View

EACH_FURTHER_TILE = 0.3
"""How much longer than a triangle a ring takes to see, for each tile beyond three."""
CLEAR_TABLE = 5
EACH_TILE_OF_CLUTTER = 0.04
SECOND_LOOK = 4
"""How many times longer a loop takes to see once it has been overlooked."""
SPREAD = 0.45
"""Finding something varies more than tapping it does."""
RULING_MS = 1200


class Style(Struct, frozen=True, kw_only=True):
    """The traits of a `Human`. Times are medians."""

    double_ms: Duration
    triangle_ms: Duration
    tap_ms: Duration
    misses: Share
    """The share of loops that it overlooks at first."""
    false_alarms: Share
    """The share of flips on which it sees a loop that is not there."""
    greed: Share
    """The share of calls on which it finds the longest loop, and not just the one that it saw."""
    counts: bool = False
    """Whether it calls first and looks afterwards when a loop must be there."""


EASY = Style(double_ms=1800, triangle_ms=5000, tap_ms=800, misses=0.25, false_alarms=0.03, greed=0)
MEDIUM = Style(double_ms=1100, triangle_ms=3000, tap_ms=600, misses=0.12, false_alarms=0.02, greed=0.25)
HARD = Style(double_ms=700, triangle_ms=1600, tap_ms=400, misses=0.05, false_alarms=0.01, greed=0.6, counts=True)
STYLES = {"easy": EASY, "medium": MEDIUM, "hard": HARD}


class Sighting(Struct, frozen=True, gc=False):
    """When the bot will have seen a loop. A false alarm has no tiles."""

    at: Ms
    loop: sight.Loop


class Human(Bot[Options, View]):
    """Takes time to notice each loop, calls, and then taps the loop out."""

    def __init__(
        self, seat: int, options: Options, chance: Chance, style: Style | str = "medium", **traits: object
    ) -> None:
        if not isinstance(options, Options):
            raise OptionError(f"{type(self).__name__} plays Loop.")
        super().__init__(seat, options, chance)
        self.style = with_traits(style, traits, STYLES)
        self.spots: Spots = ()
        self.flips = 0
        self.sightings: list[Sighting] = []
        self.building: sight.Loop | None = None
        self.call_at: Ms | None = None
        self.flip_at: Ms | None = None

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        if view.build and view.build.seat == self.seat:
            return self._build(view, view.build, now, pending)
        self.building = None
        if view.dispute and view.dispute.closed and view.flipper == self.seat:
            return pending or Plan(now + self.chance.around(RULING_MS), Rule(view.dispute.shouts[0].seat))
        if view.spots != self.spots and self.seat < self.options.seats:
            self._look(view, now)
        call_at, flip_at = self._when_to_call(view, now), self._when_to_flip(view, now)
        if call_at == flip_at == NEVER:
            return None
        plan = Plan(call_at, Call(view.taken)) if call_at <= flip_at else Plan(flip_at, Flip())
        return pending if plan == pending else plan

    def calls_unseen(self, view: View) -> bool:
        """Whether to call before it has found a loop. It must then find one on the caller's clock.

        A loop must be there once as many tiles show as the set has numbers. So must one be with the stock empty, or
        the game would be over.
        """
        return self.style.counts and (len(view.tiles) > self.options.top or not view.stock)

    def choose(self, view: View, seen: sight.Loop) -> sight.Loop:
        """The tiles to tap, in order, given the loop that it noticed. With none, it gives up."""
        return sight.longest(view.spots) if self.chance.happens(self.style.greed) else seen

    def _look(self, view: View, now: Ms) -> None:
        """Forget the loops that have gone, and begin to notice what the newest tile makes."""
        tiles = {tile.id: tile for tile in view.tiles}
        self.sightings = [seen for seen in self.sightings if seen.loop and all(t.id in tiles for t in seen.loop)]
        newest = tiles.get(view.flips - 1) if view.flips > self.flips else None
        loop = sight.through(view.spots, newest) if newest else ()
        if loop := loop or (() if self.sightings else sight.plainest(view.spots)):
            self.sightings.append(Sighting(now + self._time_to_see(len(loop), len(tiles), not view.stock), loop))
        # A crowd raises no more false alarms than two players do, or it would never get to play.
        elif newest and self.chance.happens(self.style.false_alarms * min(1, 2 / self.options.seats)):
            self.sightings.append(Sighting(now + self.chance.around(self.style.double_ms), ()))
        self.spots, self.flips, self.call_at = view.spots, view.flips, None

    def _time_to_see(self, length: int, clutter: int, expected: bool) -> Ms:
        style = self.style
        median = style.double_ms if length == 1 else style.triangle_ms * (1 + EACH_FURTHER_TILE * (length - 3))
        median *= 1 + EACH_TILE_OF_CLUTTER * max(0, clutter - CLEAR_TABLE)
        if expected:
            # Nobody overlooks a loop that they are sure is there.
            return self.chance.around(min(median, 1.5 * style.triangle_ms), SPREAD)
        return self.chance.around(median * SECOND_LOOK if self.chance.happens(style.misses) else median, SPREAD)

    def _when_to_call(self, view: View, now: Ms) -> Ms:
        if not view.may_call(self.seat):
            self.call_at = None
            return NEVER
        if self.call_at is None:
            seen_at = min((seen.at for seen in self.sightings), default=NEVER)
            # A loop that was seen during someone else's call still takes a moment to shout about.
            self.call_at = seen_at if seen_at > now else now + self.chance.around(self.style.tap_ms)
            if self.calls_unseen(view):
                self.call_at = min(self.call_at, now + self.chance.around(self.style.tap_ms))
        return self.call_at

    def _when_to_flip(self, view: View, now: Ms) -> Ms:
        if not view.may_flip(self.seat):
            self.flip_at = None
            return NEVER
        if self.flip_at is None or self.flip_at <= now:
            self.flip_at = now + self.chance.around(self.options.beat_ms, 0.1)
        return self.flip_at

    def _build(self, view: View, build: Build, now: Ms, pending: Plan | None) -> Plan:
        searching = 0
        if self.building is None:
            first = min(self.sightings, key=lambda seen: seen.at, default=Sighting(now, sight.plainest(view.spots)))
            if first.loop and first.at > now:
                searching = min(first.at - now, self._time_to_see(len(first.loop), len(view.tiles), expected=True))
            self.building, self.call_at = tuple(self.choose(view, first.loop) or ()), None
            if not all(isinstance(tile, Tile) for tile in self.building):
                raise TypeError(f"choose must return tiles from view.tiles, not {self.building!r}")
            self.sightings = [seen for seen in self.sightings if seen.loop]
        elif pending:
            return pending
        pause = self.style.tap_ms if self.building else 3 * self.style.tap_ms
        return Plan(now + searching + self.chance.around(pause), sight.next_tap(self.building, build))
