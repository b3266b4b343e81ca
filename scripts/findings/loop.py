"""Loop."""

from collections.abc import Iterator

from quickbones.lab.plots import Panel
from quickbones.lab.trial import Figures, make_trial
from quickbones.match.match import Match

from .bench import Bench, Finding, above, column, listed, nearest_even, percent, seconds, yes_or_no

TWO = ["medium"] * 2
PROOF = """\
Apart from its double, each number stands on `top` tiles of a set: one with every other number. A ring uses each of \
its numbers on exactly two tiles, and a returned pile puts the same two back, so whether that count is even or odd \
never changes. If it is even, walk from number to number along unused tiles. Every number that you enter has a tile \
left to leave by, so you must come to a number a second time, and that closes a loop. So while any tile remains, \
a loop remains.

If `top` and `sets` are both odd, all `top` + 1 numbers keep an odd count, so each keeps at least one tile. That \
takes (`top` + 1) / 2 tiles or more. More than `top` tiles would hold a loop. """


def sets(bench: Bench) -> Iterator[Finding]:
    boxes = {"one Double-6": {}, "two Double-6": {"sets": 2}, "one Double-12": {"top": 12}}
    runs = bench.run({name: make_trial("loop", TWO, box) for name, box in boxes.items()}, 500)
    one, two, big = runs.values()
    holds = above(two["seconds"], one["seconds"]) and above(big["loop_length"], two["loop_length"])
    yield Finding(
        "Do two Double-6 sets give a longer game than one, with shorter loops than Double-12?",
        f"{yes_or_no(holds)} A game lasts {seconds(two['seconds'])} with two sets and {seconds(one['seconds'])} with "
        f"one. The average loop, doubles included, has {two['loop_length'].mean:.1f} tiles with two sets and "
        f"{big['loop_length'].mean:.1f} with Double-12.",
        list(runs),
        [
            Panel("Seconds a game", {"": column(runs, "seconds")}),
            Panel("Tiles a loop", {"": column(runs, "loop_length")}),
        ],
    )


def _without_the_cap(match: Match) -> Figures:
    """The bots play the same with the cap as without, so one match gives both results."""
    assert match.outcome
    tiles = [
        sum(len(pile.tiles) for pile in match.state.piles if pile.seat == seat) for seat in range(match.options.seats)
    ]
    winners = {seat for seat, count in enumerate(tiles) if count == max(tiles)}
    capped = set(match.outcome.winners)
    return {"changed_rate": (winners != capped, 1), "overturned_rate": (winners.isdisjoint(capped), 1)}


def cap(bench: Bench) -> Iterator[Finding]:
    capped = {"last_loop_cap": True}
    lineups = {
        "two `medium` bots": TWO,
        "two `hard` bots": ["hard"] * 2,
        "four `hard` bots": ["hard"] * 4,
        "a `hard` bot and one that looks first": ["hard", "hard:counts=false"],
    }
    runs = bench.run(
        {name: make_trial("loop", bots, capped, measure=_without_the_cap) for name, bots in lineups.items()}, 800
    )
    medium, hard, four, unequal = runs.values()
    series = {"a different result": column(runs, "changed_rate"), "the winner loses": column(runs, "overturned_rate")}
    yield Finding(
        "How often does the last-loop cap change the winner?",
        f"In {percent(hard['changed_rate'])} of Double-6 games between two `hard` bots, which both call on the last "
        f"flip without looking, if making or breaking a tie counts. It turns the winner into a loser in "
        f"{percent(hard['overturned_rate'])}. The result changes in {percent(four['changed_rate'])} of games with "
        f"four of them, and in {percent(medium['changed_rate'])} between `medium` bots, which look first. Where only "
        f"one of two `hard` bots knows when a loop must be there, it still wins "
        f"{percent(unequal['win_rate_1'])} of games with the cap.",
        [name.replace("`", "") for name in runs],
        [Panel("Games that the cap changes", series, rate=True)],
    )


def leftovers(bench: Bench) -> Iterator[Finding]:
    runs = bench.run({top: make_trial("loop", ["perfect"], {"top": top}) for top in range(5, 13)}, 200)
    left = listed(f"{runs[top]['tiles_left'].mean:.1f} in Double-{top}" for top in runs if top % 2)
    yield Finding(
        "Why does an even top number leave no tile over, and what does an odd one leave?",
        f"{PROOF}On average a player who misses nothing leaves {left}.",
        [f"Double-{top}" for top in runs],
        [Panel("Tiles left over", {"": column(runs, "tiles_left")})],
    )


def handicaps(bench: Bench) -> Iterator[Finding]:
    pairs, delays = (("hard", "medium"), ("medium", "easy")), (0, 500, 1000, 1500, 2000, 2500)
    runs = bench.run(
        {(pair, ms): make_trial("loop", pair, {"call_delay_ms@1": ms}) for pair in pairs for ms in delays}, 600
    )
    even = {pair: nearest_even(runs, [(pair, ms) for ms in delays]) for pair in pairs}
    series = {" against ".join(pair): [runs[pair, ms]["win_rate_1"] for ms in delays] for pair in pairs}
    yield Finding(
        "Which call delay evens a game?",
        " ".join(
            f"`{pair[0]}` in seat 1 wins {percent(runs[pair, 0]['win_rate_1'])} of games against `{pair[1]}`, "
            f"and {percent(runs[key]['win_rate_1'])} with `call_delay_ms@1={key[1]}`."
            for pair, key in even.items()
        ),
        [f"call_delay_ms@1={ms}" for ms in delays],
        [Panel("Games won by the stronger bot", series, True, 0.5)],
    )
