"""Nights whose results a test chooses: the games are Shove with real dominoes, where a press says who won."""

from collections import Counter
from fractions import Fraction

from tests.rooms.memory import COUNT_IN, lobby


def gathering(names, rota=None, game="real_shove", **settings):
    table, *devices = lobby(game, names, **settings)
    if rota:
        devices[0].ask("set_rota", rota=rota)
    table.wait(1000)
    return table, dict(zip(names.split(), devices, strict=True))


def score(table, devices, **rounds):
    """Ends the match in play, with these rounds won."""
    table.wait(COUNT_IN)
    scorer = next(each for each in devices.values() if each.is_open and each.chairs)
    names = [player["name"] for player in scorer.match["players"]]
    sides = [scorer.match["options"]["sides"][names.index(name)] for name, won in rounds.items() for _ in range(won)]
    for action in [*({"type": "win", "side": side} for side in sides), {"type": "finish"}]:
        scorer.ask("act", seat=scorer.chairs[0], action=action | {"step": scorer.frame["view"]["step"]})
        table.wait(100)
    table.wait(1000)
    assert scorer.match["outcome"]


def play(table, devices, **rounds):
    table.wait(1000)
    next(each for each in devices.values() if each.is_open and each.room["leader"] == each.member).ask("start")
    score(table, devices, **rounds)


def points(device):
    return {row["who"]["name"]: row["points"] for row in device.room["night"]["standings"]}


def ranks(device):
    return {row["who"]["name"]: row["rank"] for row in device.room["night"]["standings"]}


def count_by_hand(games):
    """The rule, worked apart from the product's code. A game maps each name to its team and its score."""
    totals = Counter()
    for game in games:
        for name, (team, own) in game.items():
            rivals = [score for other, score in game.values() if other != team]
            beaten = Fraction(sum(2 if own > each else own == each > 0 for each in rivals), 2 * len(rivals))
            totals[name] += {0: 1, 1: 10}.get(beaten) or sorted([2, int(1 + 9 * beaten + Fraction(1, 2)), 9])[1]
    return dict(totals)
