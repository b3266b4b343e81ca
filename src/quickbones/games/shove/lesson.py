"""The guided first round of Shove: a short goal, and a rival who never shoves and never runs ahead."""

from collections.abc import Sequence

from quickbones.core.bot import Bot, Plan
from quickbones.core.guidance import Lesson, Tip
from quickbones.core.play import Event, Ms
from quickbones.core.wording import verbatim
from quickbones.games.shove.model import Draw, Start
from quickbones.games.shove.options import Options
from quickbones.games.shove.view import View

LEARNER = 0


class PatientRival(Bot[Options, View]):
    """Draws one tile for each that the learner has laid, and stops one short of winning."""

    drawn = 0

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        hand = view.hands[self.seat]
        if pending or view.result:
            return pending
        if hand.tiles:
            tile = hand.tiles[0]
            for chain, end in view.matches(tile):
                if chain.side == self.seat and len(chain.tiles) + 1 < self.options.goal:
                    return Plan(now, chain.play(tile, end))
            return Plan(now, Start(tile.id, tile.b))
        laid = sum(len(chain.tiles) for chain in view.chains) + sum(len(fall.tiles) for fall in view.floor)
        if hand.move == "draw" and laid > 2 * self.drawn:
            self.drawn += 1
            return Plan(now, Draw())
        return None


def _tip(text: str, marks: tuple[int, ...] = (), control: str = "") -> Tip:
    return Tip(verbatim(text), marks, control)


def tip(options: Options, view: View, recent: Sequence[Event]) -> Tip:
    hand = view.hands[LEARNER]
    if view.result and view.result.side == LEARNER:
        return _tip("You won the round! A real one needs a chain of five, and your rival won’t wait for you.")
    if hand.move == "draw":
        if not view.chains and not view.floor:
            return _tip(f"The first chain of {options.goal} tiles wins. Draw a tile.", control="draw")
        return _tip("Draw again. There are no turns, so be quick.", control="draw")
    if not hand.tiles:
        return _tip("")
    tile = hand.tiles[0]
    fits = sorted((chain for chain, _ in view.matches(tile)), key=lambda chain: -len(chain.tiles))
    own = next((chain for chain in fits if chain.side == LEARNER), None)
    rival = next((chain for chain in fits if chain.side != LEARNER and len(chain.tiles) > 1), None)
    if own and len(own.tiles) + 1 == options.goal:
        return _tip(f"Your chain ends in {own.ends[0].number}, and this tile finishes it. Tap the chain!", (own.id,))
    if rival:
        return _tip(
            f"You hold a {rival.ends[0].number}, like their chain’s end. Tap that chain to shove it off!", (rival.id,)
        )
    if own:
        return _tip(f"You hold a {own.ends[0].number}, like your chain’s end. Tap the chain to extend it.", (own.id,))
    return _tip(
        f"Start a chain: tap the {max(tile.pair)} on your tile, and that half becomes its live end.", control="start"
    )


LESSON = Lesson(
    settings={"top": 6, "goal": 3, "wins": 1, "idle_ms": 600_000},
    seats=2,
    seed="lesson-462",
    teacher=PatientRival,
    tip=tip,
)
