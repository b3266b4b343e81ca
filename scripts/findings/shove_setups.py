"""Shove: how long rounds last and how often they run dry, by set-up."""

from collections.abc import Iterator

from quickbones.games import GAMES
from quickbones.games.shove.advice import OFTEN
from quickbones.lab.plots import Panel
from quickbones.lab.trial import make_trial

from .bench import Bench, Finding, above, column, listed, one_deal, one_round, percent, seconds, table, yes_or_no

STRENGTHS = ("easy", "medium", "hard")
TWO = ["medium"] * 2


def length_and_drag(bench: Bench) -> Iterator[Finding]:
    bots = (*STRENGTHS, "flawless")
    runs = bench.run(
        {(bot, turns): one_round([bot] * 2, {"turns": turns}) for bot in bots for turns in (False, True)}, 2000
    )
    match = bench.run({0: make_trial("shove", TWO, {})}, 300)[0]

    def panel(title: str, metric: str, rate: bool = False, mark: float | None = None) -> Panel:
        ways = {"both at once": False, "taking turns": True}
        series = {way: [runs[bot, turns][metric] for bot in bots] for way, turns in ways.items()}
        return Panel(title, series, rate, mark)

    def by_level(metric: str) -> str:
        word = percent if metric == "dry_rate" else seconds
        return listed(f"{word(runs[level, False][metric])} for `{level}`" for level in STRENGTHS)

    usual, turns, flawless = runs["medium", False], runs["medium", True], runs["flawless", False]
    length = usual["round_seconds"].mean
    verdict = "No, less." if length < 90 else "No, more." if length > 150 else "Yes."
    yield Finding(
        "Does a round take about two minutes?",
        f"{verdict} Between equals a round lasts {by_level('round_seconds')}. "
        f"A best of seven between `medium` bots takes {match['seconds'].mean / 60:.0f} minutes.",
        bots,
        [panel("Seconds a round", "round_seconds", mark=120), panel("Dry rounds", "dry_rate", rate=True)],
    )
    yield Finding(
        "How often does it run dry?",
        f"About one round in {1 / max(usual['dry_rate'].mean, 0.01):.0f}: {by_level('dry_rate')}.",
    )
    causes = {"turns": turns, "flawless attention": flawless}
    slower = [name for name, run in causes.items() if run["seconds"].low > 1.25 * usual["seconds"].high]
    drier = [name for name, run in causes.items() if above(run["dry_rate"], usual["dry_rate"])]
    yield Finding(
        "Does taking turns make it drag, or flawless attention?",
        f"Play is much slower with {listed(slower or ['neither'])}, and drier with {listed(drier or ['neither'])}. "
        f"Two `medium` bots need {seconds(usual['seconds'])} to settle a round, replays included. "
        f"Taking turns they need {seconds(turns['seconds'])}, with {percent(turns['dry_rate'])} of rounds dry. "
        f"Seeing everything at the same pace (`flawless`), they need {seconds(flawless['seconds'])}, "
        f"with {percent(flawless['dry_rate'])} dry.",
    )


def double_six(bench: Bench) -> Iterator[Finding]:
    goals = (3, 4, 5)
    setups = {f"Double-6, goal {goal}": one_deal(TWO, {"top": 6, "goal": goal}) for goal in goals}
    runs = bench.run(setups | {"Double-9, goal 5": one_deal(TWO, {})}, 2000)
    *dry, usual = column(runs, "dry_rate")
    best = max((goal for goal, rate in zip(goals, dry, strict=True) if not above(rate, usual)), default=min(goals))
    boxes = {"short": {"top": 6, "goal": best}, "usual": {}}
    without_shoves = bench.run({name: one_round(["pacifist", "focused"], box) for name, box in boxes.items()}, 2000)
    short, full = column(without_shoves, "win_rate_1")
    cost = "But shoving then matters less" if above(short, full) else "Shoving matters as much"
    yield Finding(
        "Which goal suits Double-6?",
        f"A goal of {best} is the longest that runs dry no more often than the usual game. "
        f"Goals of 3, 4 and 5 leave {listed(map(percent, dry))} of rounds dry. {cost}: a bot that never "
        f"shoves wins {percent(short)} of rounds against one that does, and is otherwise the same. Compare "
        "[the usual game](#does-a-dull-tactic-help-a-player-who-does-look).",
        list(runs),
        [
            Panel("Seconds a round", {"": column(runs, "round_seconds")}),
            Panel("Dry rounds", {"": [*dry, usual]}, rate=True),
        ],
    )


def more_players(bench: Bench) -> Iterator[Finding]:
    crowds, boxes, goals = (3, 4, 6, 8), (1, 2, 3, 4), (5, 4)
    grid = [(goal, seats, sets) for goal in goals for seats in crowds for sets in boxes]
    runs = bench.run({(g, n, s): one_deal(["medium"] * n, {"goal": g, "sets": s}) for g, n, s in grid}, 300)

    def fewest(goal: int, seats: int) -> str:
        return next((str(sets) for sets in boxes if runs[goal, seats, sets]["dry_rate"].mean < OFTEN), "over 4")

    def panel(goal: int) -> Panel:
        series = {f"sets={sets}": [runs[goal, seats, sets]["dry_rate"] for seats in crowds] for sets in boxes}
        return Panel(f"Dry rounds, goal {goal}", series, rate=True, mark=OFTEN)

    short = [str(seats) for seats in crowds if runs[5, seats, (seats + 1) // 2]["dry_rate"].mean >= OFTEN]
    rows = ([f"Sets for goal {goal}", *(fewest(goal, seats) for seats in crowds)] for goal in goals)
    yield Finding(
        "How many sets do more players need?",
        "One for each two players"
        + (f", but {listed(short)} players need a shorter goal as well. " if short else ". ")
        + f"These are the fewest that keep dry rounds under {OFTEN:.0%}, with everyone against everyone:\n\n"
        + table(["Players", *map(str, crowds)], rows),
        [f"{seats} players" for seats in crowds],
        [panel(goal) for goal in goals],
    )


def presets(bench: Bench) -> Iterator[Finding]:
    offered = GAMES["shove"].setup.presets
    runs = bench.run({each.name: one_deal(["medium"] * each.seats, each.settings) for each in offered}, 600)
    driest = max(runs, key=lambda name: runs[name]["dry_rate"].mean)
    rate = runs[driest]["dry_rate"]
    yield Finding(
        "Does every preset get to a result?",
        f"{yes_or_no(rate.mean < OFTEN)} The driest is `{driest}`, at {percent(rate)} of rounds.",
        list(runs),
        [
            Panel("Seconds a round", {"": column(runs, "round_seconds")}),
            Panel("Dry rounds", {"": column(runs, "dry_rate")}, rate=True),
        ],
    )
