"""One set-up to simulate, and playing its matches."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from quickbones.bots import BotSpec, bot_maker, portable, runner_with_bots
from quickbones.bots.bot_files import BotFile
from quickbones.core.errors import BotError, OptionError, SimulationError
from quickbones.core.play import Ms
from quickbones.games import find_game
from quickbones.lab.tally import Tally
from quickbones.match.match import Match
from quickbones.match.runner import Runner

SLOWEST_PING_MS = 10_000
MOST_UPDATES = 500_000
"""A few hundred times what an ordinary match has."""
STRIDE_MS = 600_000

Figures = Mapping[str, tuple[float, float]]
Row = dict[str, Any]
"""One match: its number from 1, its seed, each metric and each seat's score."""


class Trial(Struct, frozen=True):
    """All that a worker needs, in a form that can be pickled. `make_trial` checks it."""

    game: str
    bots: tuple[BotSpec | BotFile, ...]
    settings: dict[str, object]
    ping: tuple[Ms, ...] | None = None
    measure: Callable[[Match], Figures] | None = None
    """Figures of the experimenter's own, beside the game's."""


def make_trial(
    game: str,
    bots: Sequence[BotSpec],
    settings: Mapping[str, object],
    ping: Sequence[Ms] | None = None,
    measure: Callable[[Match], Figures] | None = None,
) -> Trial:
    found = find_game(game)
    specs = portable(found, bots)
    found.configure(settings, len(bots))
    if ping is not None:
        if len(ping) != len(bots):
            raise OptionError(f"ping needs one round trip for each of the {len(bots)} seats, not {len(ping)}.")
        for ms in ping:
            if not isinstance(ms, int) or not 0 <= ms <= SLOWEST_PING_MS:
                raise OptionError(f"A ping is a whole number of milliseconds from 0 to {SLOWEST_PING_MS}, not {ms}.")
    return Trial(game, specs, dict(settings), None if ping is None else tuple(ping), measure)


def play(trial: Trial, seed: int | str, numbers: range, keep_rows: bool = False) -> tuple[Tally, list[Row]]:
    """Play the matches with these numbers. A match's deal depends on the seed and its number alone."""
    game = find_game(trial.game)
    options = game.configure(trial.settings, len(trial.bots))
    makers = [bot_maker(game, spec) for spec in trial.bots]
    tally, rows = Tally(), []
    for number in numbers:
        try:
            match = _play_out(runner_with_bots(game, options, f"{seed}/{number}", makers, trial.ping), number)
        except BotError as error:
            raise BotError(f"{error} (game {number + 1}{_where(error.__cause__)})", error.seat) from error.__cause__
        tally.add(figures := _figures(match, trial))
        if keep_rows:
            rows.append(_row(match, number, figures))
    return tally, rows


def _play_out(runner: Runner, number: int) -> Match:
    match, updates = runner.match, 0
    while not match.outcome:
        wake = runner.next_wake()
        if wake is None:
            raise SimulationError(
                f"Game {number + 1} came to a stop after {match.clock / 1000:.0f} s: "
                "the bots made no legal move for so long that the table paused."
            )
        if updates > MOST_UPDATES:
            raise SimulationError(
                f"Game {number + 1} does not end: after {runner.now / 3_600_000:.1f} hours of play, "
                "its bots still act and there is no result."
            )
        updates += len(runner.advance(wake + STRIDE_MS)) or 1
    return match


def _where(cause: BaseException | None) -> str:
    """The command line prints no traceback, so a bot's author gets the line in the message."""
    frames = traceback.extract_tb(cause.__traceback__) if cause else []
    return f", at line {frames[-1].lineno} of {frames[-1].filename}" if frames else ""


def _figures(match: Match, trial: Trial) -> Figures:
    assert match.outcome
    figures: dict[str, Any] = {"seconds": (match.clock / 1000, 1), "actions": (match.actions, 1)}
    figures |= {f"win_rate_{seat}": (share, 1) for seat, share in enumerate(match.outcome.shares, 1)}
    metrics = find_game(trial.game).metrics(match.state)
    return {**figures, **metrics, **(trial.measure(match) if trial.measure else {})}


def _row(match: Match, number: int, figures: Figures) -> Row:
    assert match.outcome
    metrics = {
        name: total if count == 1 else total / count if count else None for name, (total, count) in figures.items()
    }
    scores = {f"score_{seat}": score for seat, score in enumerate(match.outcome.scores, 1)}
    return {"game": number + 1, "seed": match.seed, **metrics, **scores}
