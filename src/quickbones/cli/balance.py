"""`quickbones balance`."""

from typing import Annotated

from typer import Exit, Option

from quickbones.cli import experiments
from quickbones.cli.describe import GameName
from quickbones.cli.terminal import AsJson, bot_prints, print_json, print_table
from quickbones.core.errors import OptionError
from quickbones.games import find_game
from quickbones.lab.balance import DEFAULT_GAMES, even_handicaps, is_even, steps, win_rates
from quickbones.lab.experiment import Experiment, Result
from quickbones.lab.trial import make_trial

FEWEST_GAMES = 50


def balance(
    name: GameName,
    bots: experiments.Bots,
    option: experiments.Options = None,
    preset: experiments.PresetName = None,
    games: Annotated[
        int, Option(metavar="N", help="Matches to search with. A third as many more check the answer.")
    ] = (DEFAULT_GAMES),
    seed: experiments.Seed = 0,
    jobs: experiments.Jobs = None,
    cluster: experiments.Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Find the handicaps that even out unequal players."""
    game, players = find_game(name), experiments.bot_list(bots)
    settings = experiments.preset_options(game, preset) | experiments.given_options(game, option)
    if games < FEWEST_GAMES:
        raise OptionError(f"The search needs at least {FEWEST_GAMES} games, not {games}.")
    total = sum(count for count, _ in steps(games)) + games // 3
    try:
        with bot_prints(), experiments.progress_bar(total) as advance:

            def run(experiment: Experiment) -> list[Result]:
                return experiment.run(jobs, cluster, advance)

            handicaps = even_handicaps(name, players, settings, games, seed, run)
            [check] = run(Experiment([make_trial(name, players, {**settings, **handicaps})], games // 3, seed))
    except KeyboardInterrupt:
        raise Exit(experiments.INTERRUPTED) from None

    if as_json:
        print_json({"handicaps": handicaps, "even": is_even(check), "games": check.games, "metrics": check.metrics})
        return
    slowing = game.setup.handicap
    usual = getattr(game.configure(settings, len(players)), slowing)
    print(" ".join(f"-o {key}={ms}" for key, ms in handicaps.items()) or "No handicap is needed.", end="\n\n")
    rows = []
    for seat, bot in enumerate(players, 1):
        won = check.metrics[f"win_rate_{seat}"]
        ms = handicaps.get(f"{slowing}@{seat}", usual)
        rows.append([str(seat), bot, str(ms), f"{won.mean:.0%}", f"{won.low:.0%} to {won.high:.0%}"])
    print_table(["Seat", "Bot", slowing, "Wins", "95% interval"], rows, right=3)
    print(f"\nThe wins are from {check.games} games that the search did not see.")
    if games < DEFAULT_GAMES:
        print("With so few, the handicaps are rough. More --games would narrow the intervals.")
    if not is_even(check):
        best = players[win_rates(check).index(max(win_rates(check)))]
        print(f"They are not even: {best} is still ahead. Try more --games, or {slowing} may not be what decides here.")
