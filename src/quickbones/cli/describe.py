"""`quickbones describe`."""

from typing import Annotated

from typer import Argument

from quickbones.cli.terminal import AsJson, print_json, print_table
from quickbones.core.options import Option
from quickbones.games import GAMES, find_game
from quickbones.lab.grid import format_settings, format_value

GameName = Annotated[str, Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]


def describe(name: GameName, as_json: AsJson = False) -> None:
    """List a game's options, presets and bots."""
    game = find_game(name)
    options, presets, seats = game.options.values(), game.setup.presets, game.setup.seats
    bots = {name if kind.number is None else f"{name}:{kind.number}": kind.help for name, kind in game.bots.items()}
    if as_json:
        print_json({"seats": [seats[0], seats[-1]], "options": list(options), "presets": presets, "bots": bots})
        return
    print(f"{game.title}, for {seats[0]} to {seats[-1]} players. @SEAT marks what can be set for one seat.\n")
    print_table(["Option", "Default", "Values", "Meaning"], [_option_row(option) for option in options])
    print()
    print_table(
        ["Preset", "Seats", "Options", "Meaning"],
        [[each.name, str(each.seats), format_settings(each.settings), each.blurb] for each in presets],
    )
    print()
    print_table(["Bot", "Meaning"], [list(bot) for bot in bots.items()])


def _option_row(option: Option) -> list[str]:
    choices = ("true", "false") if isinstance(option.default, bool) else option.choices
    values = ", ".join(choices) or f"{option.low} to {option.high}"
    return [option.name + "@SEAT" * option.per_seat, format_value(option.default), values, option.help]
