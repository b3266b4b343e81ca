"""Whether a small child has a chance, by a model of one: `python -m benchmarks.learner [GAMES]`.

The model is slow, and plays by its marks whenever it has any. No child has been measured.
"""

import sys
from collections.abc import Sequence

from msgspec.structs import replace

from benchmarks.levels import ANYONE
from quickbones.bots import runner_with_bots
from quickbones.core.bot import BotMaker, Plan
from quickbones.core.chance import Chance
from quickbones.core.play import Ms
from quickbones.games import GAMES, loop, shove
from quickbones.games.shove.human_bots import Target
from quickbones.protocol.night import Level
from quickbones.rooms.ids import PersonId
from quickbones.rooms.night import levels
from quickbones.rooms.state import Person

TAP_MS = 1500
LONGEST_MS = 3_600_000


class ShoveChild(shove.Human):
    """`easy` at six seconds a tile."""

    def __init__(self, seat: int, options: shove.Options, chance: Chance) -> None:
        super().__init__(seat, options, chance, "easy", pace_ms=6000)

    def notice(self, view: shove.View, now: Ms) -> list[Target]:
        if not self.options.is_learner(self.seat):
            return super().notice(view, now)
        chains = {chain.id: chain for chain in view.chains}
        return [(chains[fit.chain], fit.end) for fit in view.hands[self.seat].fits]


class LoopChild(loop.Human):
    """Half as quick as `easy`, and calls for nothing on one flip in ten."""

    def __init__(self, seat: int, options: loop.Options, chance: Chance) -> None:
        traits = {"double_ms": 3600, "triangle_ms": 10_000, "tap_ms": TAP_MS, "misses": 0.4, "false_alarms": 0.1}
        super().__init__(seat, options, chance, "easy", **traits)

    def decide(self, view: loop.View, now: Ms, pending: Plan | None) -> Plan | None:
        plan = super().decide(replace(view, joining=None), now, pending)
        if view.joining is None or plan is pending:
            return plan
        tap = loop.Link(self.chance.choice(view.joining)) if view.joining else loop.GiveUp()
        return Plan(now + self.chance.around(TAP_MS), tap)


class Masher(LoopChild):
    """Presses the buzzer again and again, whatever is there."""

    def calls_unseen(self, view: loop.View) -> bool:
        return True


def measure(
    name: str, preset: str, bots: Sequence[BotMaker], at: Sequence[Level], games: int, seed: str = "learner"
) -> tuple[float, float]:
    """The first seat's share of all that was scored, and the seconds that a round or a game lasts."""
    game = GAMES[name]
    settings = game.preset(preset).settings
    players = [Person(PersonId(seat), ANYONE, level=level) for seat, level in enumerate(at)]
    options = game.configure(settings | levels.handicaps(game, settings, players), len(bots))
    own = scored = seconds = rounds = 0.0
    for number in range(games):
        table = runner_with_bots(game, options, f"{seed}/{number}", bots, None)
        table.advance(LONGEST_MS)
        match = table.match
        assert match.outcome, "The game went on for an hour."
        total, count = game.metrics(match.state).get("round_seconds", (match.clock / 1000, 1))
        own, scored = own + match.outcome.scores[0], scored + sum(match.outcome.scores)
        seconds, rounds = seconds + total, rounds + count
    return own / scored, seconds / rounds


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 400
    rows: list[tuple[str, str, str, BotMaker, tuple[Level, Level]]] = [
        ("shove", "classic", "medium", GAMES["shove"].bot("medium"), ("easygoing", "easygoing")),
        ("shove", "classic", "child", ShoveChild, ("easygoing", "easygoing")),
        ("shove", "classic", "child", ShoveChild, ("learner", "keen")),
        ("shove", "gentle", "child", ShoveChild, ("learner", "keen")),
        ("loop", "classic", "child", LoopChild, ("easygoing", "easygoing")),
        ("loop", "classic", "child", LoopChild, ("learner", "keen")),
        ("loop", "gentle", "child", LoopChild, ("learner", "keen")),
        ("loop", "gentle", "masher", Masher, ("learner", "keen")),
    ]
    for name, preset, title, bot, at in rows:
        share, seconds = measure(name, preset, [bot, GAMES[name].bot("medium")], at, games)
        print(f"{name} {preset}, {title} ({at[0]}) against medium ({at[1]}): {share:.0%}, in {seconds:.0f} s")


if __name__ == "__main__":
    main()
