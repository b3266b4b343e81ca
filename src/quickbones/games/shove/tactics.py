"""Bots for experiments: dull tactics to set against honest play, and `medium` with one trait changed.

A tactic that checks fewer chains is quicker for that alone. So compare it with `Focused`, which plays honestly and
takes the same time for each chain that it checks.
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
WATCHED = 3
PATIENCE_MS = 2000


class Focused(Human):
    """Honest and brisk: it watches only its three longest chains, and the rivals' that are near their goal."""

    def time_to_think(self, view: View) -> Ms:
        usual = super().time_to_think(view)
        if view.hands[self.seat].move != "play":
            return usual
        return min(usual, self.chance.around(REFLEX_MS + GLANCE_MS * len(self.watched(view))))

    def notice(self, view: View, now: Ms) -> list[Target]:
        return super().notice(replace(view, chains=tuple(self.watched(view))), now)

    def watched(self, view: View) -> list[Chain]:
        return self.best_own(view) + self.threats(view, self.style.shove_within)

    def best_own(self, view: View) -> list[Chain]:
        return sorted((chain for chain in view.chains if chain.side == self.side), key=self.short)[:WATCHED]

    def threats(self, view: View, within: int) -> list[Chain]:
        rivals = (chain for chain in view.chains if chain.side != self.side and len(chain.tiles) > 1)
        return [chain for chain in rivals if self.short(chain) <= within]

    def short(self, chain: Chain) -> int:
        return self.options.goals[chain.side] - len(chain.tiles)


class Burner(Focused):
    """When a rival is one tile from winning, it gives up building and dumps tiles, to run the round dry."""

    def watched(self, view: View) -> list[Chain]:
        usual = super().watched(view)
        if not self.threats(view, 1):
            return usual
        return [chain for chain in usual if chain.side != self.side or self.short(chain) == 1]


class Ambusher(Focused):
    """While a rival's chain nears its goal, it keeps a tile that has no use yet, ready to shove with it."""

    waits_until: Ms | None = None

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        hand = view.hands[self.seat]
        threats = self.threats(view, 2)
        if self.waits_until is not None and pending and hand.move == "play":
            for tile in hand.tiles:
                for chain, end in view.matches(tile):
                    if chain in threats:
                        self.waits_until, self.acted_at = None, now + REFLEX_MS + TAP_MS
                        return Plan(self.acted_at, chain.play(tile, end))
            return pending
        self.waits_until = None
        plan = super().decide(view, now, pending)
        if plan and plan is not pending and isinstance(plan.action, Start) and threats and view.turn is None:
            self.waits_until = self.acted_at = plan.at + PATIENCE_MS
            return Plan(self.waits_until, plan.action)
        return plan


def _paced(seat: int, options: Options, chance: Chance, ms: Ms, **traits: float) -> Human:
    return Human(seat, options, chance, replace(MEDIUM, pace_ms=ms), **traits)


def _planner(seat: int, options: Options, chance: Chance, tiles: int, **traits: float) -> Human:
    return Human(seat, options, chance, replace(MEDIUM, foresight=tiles), **traits)


_ALERT = replace(MEDIUM, own_attention=1, rival_attention=1)
_NEVER_SHOVES = replace(_ALERT, shove_within=0, spite=0)
_ALWAYS_SHOVES = replace(_ALERT, shove_within=9)
_FLAWLESS = replace(_ALERT, lag_ms=0, slips=0)

TACTICS: dict[str, BotKind] = {
    "focused": BotKind("Plays briskly, and watches only the chains that matter.", partial(Focused, style=_ALERT)),
    "burner": BotKind("focused, but about to lose it dumps tiles to run dry.", partial(Burner, style=_ALERT)),
    "ambusher": BotKind("focused, but it holds a spare tile in wait for a shove.", partial(Ambusher, style=_ALERT)),
    "pacifist": BotKind("focused, but it never shoves.", partial(Focused, style=_NEVER_SHOVES)),
    "wrecker": BotKind("focused, but it would always rather shove than build.", partial(Focused, style=_ALWAYS_SHOVES)),
    "flawless": BotKind("medium's pace and choices, but it sees everything.", partial(Human, style=_FLAWLESS)),
    "paced": BotKind("medium, taking MS ms a tile.", _paced, number=MEDIUM.pace_ms, numbers=range(1000, 10_001)),
    "planner": BotKind("medium, planning N tiles ahead.", _planner, number=3, numbers=range(7)),
}
