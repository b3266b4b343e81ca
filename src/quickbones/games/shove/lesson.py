"""The guided first round of Shove: a short goal, and a rival who never shoves and never runs ahead."""

from collections.abc import Sequence

from quickbones.core.bot import Bot, Plan
from quickbones.core.guidance import PUPIL, Lesson, Tip
from quickbones.core.play import Event, Ms
from quickbones.core.tiles import Tile
from quickbones.core.wording import Wording, phrase
from quickbones.games.shove.model import Chain, Dealt, Draw, Drew, Extended, Fumbled, Shoved, Start, Started
from quickbones.games.shove.options import Options
from quickbones.games.shove.view import View

FEW_TILES = 6


class PatientRival(Bot[Options, View]):
    """Draws one tile for each that the pupil has laid, and stops one short of winning."""

    drawn = 0

    def decide(self, view: View, now: Ms, pending: Plan | None) -> Plan | None:
        hand = view.hands[self.seat]
        if view.result:
            self.drawn = 0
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


def tip(options: Options, view: View, recent: Sequence[Event], idle: Ms) -> Tip:
    hand, last = view.hands[PUPIL], _last_deed(recent)
    if view.result:
        return Tip(_on_result(view))
    if hand.move == "draw":
        return Tip(_before_drawing(options, view, last), control="draw")
    if hand.tiles:
        return _on_tile(options, view, hand.tiles[0], last)
    if hand.count:
        return Tip(phrase("Here comes your tile. Compare it with the live ends."))
    return Tip(phrase("The box is empty, so this round will be played again."))


def _last_deed(recent: Sequence[Event]) -> Event | None:
    """What the pupil last did in this round."""
    for event in reversed(recent):
        if isinstance(event, Dealt):
            break
        if isinstance(event, (Drew, Started, Extended, Shoved, Fumbled)) and event.seat == PUPIL:
            return event
    return None


def _has_shoved(view: View) -> bool:
    return any(fall.by == PUPIL for fall in view.floor)


def _on_result(view: View) -> Wording:
    if not view.result or view.result.side != PUPIL:
        return phrase("The tiles ran out, so nobody wins. Match your own chain’s end to make it longer.")
    if _has_shoved(view):
        return phrase("You won the round! A real one needs a chain of five, and your rival won’t wait for you.")
    return phrase("You won without a shove. A real rival builds fast, so you will need one.")


def _before_drawing(options: Options, view: View, last: Event | None) -> Wording:
    if isinstance(last, Shoved):
        return phrase("Crash! Their whole chain is gone. They can do that to you, too. Draw again.")
    if isinstance(last, Extended):
        return phrase("Your chain is longer, and {number} is its live end now. Draw again.", number=last.tile.b)
    if isinstance(last, Started):
        others = [chain for chain in view.chains if chain.side == PUPIL and chain.id != last.chain]
        if any(last.tile.has(chain.ends[0].number) for chain in others):
            return phrase("That tile fitted your chain, but it started a new one. Draw again.")
        return phrase("You started a chain, and {number} is its live end. Draw again.", number=last.tile.b)
    if view.chains or view.floor:
        return phrase("Draw again. There are no turns, so be quick.")
    return phrase("The first chain of {goal} tiles wins. Draw a tile.", goal=options.goal)


def _on_tile(options: Options, view: View, tile: Tile, last: Event | None) -> Tip:
    chain = _best_chain(options, view, tile)
    number = chain.ends[0].number if chain else max(tile.pair)
    marks, control = ((chain.id,), "") if chain else ((), "start")
    if isinstance(last, Fumbled) and chain:
        text = phrase(
            "A fumble: your tile has no {missed}. Try the end with {number}.", missed=last.number, number=number
        )
    elif isinstance(last, Fumbled):
        text = phrase("A fumble: your tile has no {missed}. Pick a half of it to start a chain.", missed=last.number)
    elif chain and chain.side != PUPIL:
        text = phrase("Their chain ends in {number}, like your tile. Play there to shove it off!", number=number)
    elif chain and len(chain.tiles) + 1 == options.goal:
        text = phrase("Your chain ends in {number}, and this tile finishes it. Play it there!", number=number)
    elif chain:
        text = phrase("Your chain ends in {number}, like your tile. Play there to extend it.", number=number)
    elif any(view.matches(tile)):
        text = phrase("This tile could win, but learn to shove first. Pick a half to start a chain.")
    else:
        text = phrase("Start a chain: pick the {number} on your tile to be its live end.", number=number)
    return Tip(text, marks, control)


def _best_chain(options: Options, view: View, tile: Tile) -> Chain | None:
    """The win waits until the pupil has shoved, unless the box is running out."""
    fits = sorted((chain for chain, _ in view.matches(tile)), key=lambda chain: -len(chain.tiles))
    own = [chain for chain in fits if chain.side == PUPIL]
    rivals = [chain for chain in fits if chain.side != PUPIL]
    wins = [chain for chain in own if len(chain.tiles) + 1 == options.goal]
    if _has_shoved(view) or (view.box < FEW_TILES and not rivals):
        choices = own + rivals
    else:
        long_rivals = [chain for chain in rivals if len(chain.tiles) > 1]
        choices = long_rivals + [chain for chain in own if chain not in wins] + rivals
    return choices[0] if choices else None


LESSON = Lesson(
    settings={"top": 6, "goal": 3, "wins": 1, "idle_ms": 600_000},
    seats=2,
    seed="lesson-462",
    teacher=PatientRival,
    tip=tip,
)
