"""Bots for experiments: dull tactics to set against honest play, and `medium` with one trait changed.

A tactic has `medium`'s hands and eyes. It is quicker only where it looks at less.
"""

from functools import partial

from msgspec.structs import replace

from quickbones.core.bot import BotKind, Plan
from quickbones.core.chance import Chance
from quickbones.core.play import Ms
from quickbones.games.shove.human_bots import MEDIUM, TAP_MS, Human, Target
from quickbones.games.shove.model import Chain, Start
from quickbones.games.shove.options import Options
from quickbones.games.shove.view import View

REFLEX_MS = 350
GLANCE_MS = 300
"""To check one end, which is about what `medium` spends on each of the five or so that it checks."""
PATIENCE_MS = 4000


def _short(options: Options, chain: Chain) -> int:
    return options.goals[chain.side] - len(chain.tiles)


class Burner(Human):
    """When running out of tiles would suit it, it watches only the chains that matter and dumps the rest."""

    def time_to_think(self, view: View) -> Ms:
        usual = super().time_to_think(view)
        if view.hands[self.seat].move != "play" or not self._burning(view):
            return usual
        return min(usual, self.chance.around(REFLEX_MS + GLANCE_MS * len(self._near_the_goal(view))))

    def notice(self, view: View, now: Ms) -> list[Target]:
        if not self._burning(view):
            return super().notice(view, now)
        return [
            (chain, index)
            for chain in self._near_the_goal(view)
            if chain.changed_by == self.seat or now - chain.changed_at >= self.style.lag_ms
            for index, end in enumerate(chain.ends)
            if not end.block and not (self.options.relay and end.laid_by == self.seat)
        ]

    def _near_the_goal(self, view: View) -> list[Chain]:
        return [chain for chain in view.chains if len(chain.tiles) > 1 and _short(self.options, chain) <= 2]

    def _burning(self, view: View) -> bool:
        """A replay suits whoever is behind, and `dry=longest` whoever is ahead."""
        leader = min(self._near_the_goal(view), key=partial(_short, self.options), default=None)
        return leader is not None and (leader.side == self.side) == (self.options.dry == "longest")


class Ambusher(Human):
    """While a rival's chain nears its goal, it keeps a tile that has no use yet, ready to shove with it."""

    waits_until: Ms | None = None

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        hand = view.hands[self.seat]
        prey = [chain for chain in view.chains if chain.side != self.side and _short(self.options, chain) <= 2]
        if self.waits_until is not None and pending and hand.move == "play":
            for tile in hand.tiles:
                for chain, end in view.matches(tile):
                    if chain in prey and len(chain.tiles) > 1:
                        self.waits_until, self.acted_at = None, now + REFLEX_MS + TAP_MS
                        return Plan(self.acted_at, chain.play(tile, end))
            return pending
        self.waits_until = None
        plan = super().decide(view, now, pending)
        if plan and plan is not pending and isinstance(plan.action, Start) and prey and view.turn is None:
            self.waits_until = self.acted_at = plan.at + PATIENCE_MS
            return Plan(self.waits_until, plan.action)
        return plan


def _paced(seat: int, options: Options, chance: Chance, ms: Ms) -> Human:
    return Human(seat, options, chance, replace(MEDIUM, pace_ms=ms))


def _planner(seat: int, options: Options, chance: Chance, tiles: int) -> Human:
    return Human(seat, options, chance, replace(MEDIUM, foresight=tiles))


_PACIFIST = replace(
    MEDIUM,
    own_attention=min(MEDIUM.own_attention + MEDIUM.rival_attention, 1),
    rival_attention=0,
    shove_within=0,
    spite=0,
)
_WRECKER = replace(MEDIUM, shove_within=9)
_FLAWLESS = replace(MEDIUM, own_attention=1, rival_attention=1, lag_ms=0, slips=0)

TACTICS: dict[str, BotKind] = {
    "burner": BotKind("When behind, dumps tiles to run the round dry.", partial(Burner, style=MEDIUM)),
    "ambusher": BotKind("Holds a useless tile, in wait for a long chain.", partial(Ambusher, style=MEDIUM)),
    "pacifist": BotKind("Never shoves, and has eyes only for its own chains.", partial(Human, style=_PACIFIST)),
    "wrecker": BotKind("Would always rather shove than build.", partial(Human, style=_WRECKER)),
    "flawless": BotKind("medium's pace and choices, but it sees everything.", partial(Human, style=_FLAWLESS)),
    "paced": BotKind("medium, taking MS ms a tile.", _paced, number=MEDIUM.pace_ms, numbers=range(1000, 10_001)),
    "planner": BotKind("medium, planning N tiles ahead.", _planner, number=3, numbers=range(7)),
}
