"""Playing whole matches on the virtual clock."""

from collections.abc import Mapping, Sequence
from typing import Any

from quickbones.core.bot import Bot, BotMaker, Plan
from quickbones.core.play import NEVER, Action, Moment
from quickbones.games import GAMES, loop, shove
from quickbones.match.match import Match
from quickbones.match.record import Player, Record, record_of, replay
from quickbones.match.runner import Runner

PRESETS = {
    f"{game.name}-{preset.name}": (game.name, preset) for game in GAMES.values() for preset in game.setup.presets
}


def new_table(
    game: str,
    bots: Sequence[str | BotMaker | None],
    settings: Mapping[str, object] | None = None,
    seed: object = 0,
    pings: Sequence[int] | None = None,
) -> Runner:
    """A seat for each of `bots`, left empty for None. An official's chair goes to the same bot as the last seat."""
    found = GAMES[game]
    options = found.configure(settings or {}, len(bots))
    table = Runner(Match(found, options, str(seed)))
    for chair, bot in enumerate([*bots, bots[-1]][: found.chairs(options)]):
        if bot:
            table.seat_bot(chair, found.bot(bot) if isinstance(bot, str) else bot, pings[chair] if pings else None)
    return table


def play(*args: Any, **kwargs: Any) -> Match:
    table = new_table(*args, **kwargs)
    table.advance(NEVER)
    assert table.match.outcome
    return table.match


def averages(game: str, bots: Sequence[str], games: int, settings: Any = None, pings: Any = None) -> dict[str, float]:
    """The game's metrics over seeded matches, and the first seat's `win_rate`."""
    sums: dict[str, tuple[float, float]] = {}
    for seed in range(games):
        match = play(game, bots, settings, seed, pings)
        figures = {"win_rate": (match.outcome.shares[0], 1), **match.game.metrics(match.state)}
        for name, (total, count) in figures.items():
            so_far = sums.get(name, (0, 0))
            sums[name] = so_far[0] + total, so_far[1] + count
    return {name: total / count for name, (total, count) in sums.items()}


def record(match: Match) -> Record:
    return record_of(match, [Player(f"Player {chair + 1}") for chair in range(match.game.chairs(match.options))])


def moments(match: Match) -> list[Moment[Any]]:
    return replay(record(match), GAMES)[1]


class Monkey(Bot[Any, Any]):
    """Presses things at random, legal or not."""

    def decide(self, view: Any, now: int, pending: Plan | None) -> Plan | None:
        actions = self._loop(view) if isinstance(view, loop.View) else self._shove(view)
        return pending or Plan(now + self.chance.below(1200), self.chance.choice(actions))

    def _loop(self, view: loop.View) -> list[Action]:
        below = self.chance.below
        if view.build and view.build.seat == self.seat:
            return [*(loop.Link(tile.id) for tile in view.tiles), loop.Link(-1), loop.Undo(), loop.GiveUp()]
        idle = [loop.Flip(), loop.SetBeat(below(1500)), loop.Rule(below(3)), loop.Link(0), loop.Undo()]
        return [loop.Call(view.taken - below(2))] if self.chance.happens(0.2) else idle

    def _shove(self, view: shove.View) -> list[Action]:
        chance = self.chance
        actions: list[Action] = [shove.Draw(), shove.Pass(), shove.Heckle("bee"), shove.Start(-1, 0)]
        actions += [shove.Draw(chance.choice(view.open_box).id if view.open_box else None)] * 3
        for tile in view.hands[self.seat].tiles:
            actions += [shove.Start(tile.id, live) for live in (*tile.pair, 16)]
            actions += [chain.play(tile, end) for chain, end in view.matches(tile)] * 2
            actions += [chain.play(tile, chance.below(4) - 1) for chain in view.chains[:2]]
        return actions
