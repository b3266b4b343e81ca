"""What `simulate` and `balance` share: their flags, and the progress bar."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from typer import Option

from quickbones.cli.terminal import console
from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.options import Value, parse_settings

INTERRUPTED = 130

Bots = Annotated[str, Option(metavar="A,B,...", help="One bot a seat, such as hard, guard:3 or mybot.py:MyBot:x=1.")]
Options = Annotated[
    list[str] | None, Option("--option", "-o", metavar="NAME=VALUE", help="Set an option. NAME@SEAT is a handicap.")
]
PresetName = Annotated[str | None, Option(metavar="NAME", help="Start from a preset's options.")]
Seed = Annotated[int, Option(metavar="S", help="The same seed gives the same results.")]
Jobs = Annotated[int | None, Option(metavar="J", help="Processes to use.  [default: one for each core]")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")]


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def bot_list(text: str) -> list[str]:
    if stray := [item for item in items(text) if re.fullmatch(r"\w+=.*", item)]:
        raise OptionError(f"Put a colon before each parameter of a bot, and not a comma: BOT:{stray[0][:40]}.")
    return items(text)


def assignment(flag: str, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise OptionError(f"{flag} needs a name, then = and a value, not '{text[:40]}'.")
    return name.strip(), value


def given_options(game: AnyGame, texts: Sequence[str] | None) -> dict[str, Value]:
    return parse_settings(game.setup.options, dict(assignment("-o", text) for text in texts or ()))


def preset_options(game: AnyGame, name: str | None) -> dict[str, Value]:
    return {} if name is None else dict(game.preset(name).settings)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each further count of games. Only a terminal shows the bar."""
    from rich.progress import MofNCompleteColumn, Progress

    screen = console(stderr=True)
    if not screen.is_terminal:
        yield lambda games: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=screen, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda games: bar.advance(task, games)
