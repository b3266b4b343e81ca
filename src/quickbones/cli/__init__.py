"""The command line. A wrong call prints one message that names the cause, and exits with 2."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from quickbones.cli.backup import backup, restore
from quickbones.cli.balance import balance
from quickbones.cli.bot import bot
from quickbones.cli.describe import describe
from quickbones.cli.loops import loops
from quickbones.cli.replay import replay
from quickbones.cli.serve import serve
from quickbones.cli.simulate import simulate
from quickbones.cli.terminal import only_text
from quickbones.core.errors import QuickbonesError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Messages quote what users typed, which must never be read as markup.
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(serve)
app.command(context_settings={"ignore_unknown_options": True})(loops)  # So that -1-4 is refused as a tile.
app.command()(simulate)
app.command()(balance)
app.command()(bot)
app.command()(describe)
app.command()(replay)
app.command()(backup)
app.command()(restore)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"quickbones {version('quickbones')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Loop and Shove: two real-time domino games. With no command, `serve`."""


def main(args: Sequence[str] | None = None) -> NoReturn:
    args = list(sys.argv[1:] if args is None else args)
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name that the terminal cannot show must not end the command.
    with only_text():
        try:
            app(args, prog_name="quickbones")
        except QuickbonesError as error:
            print(f"Error: {error}", file=sys.stderr)
            sys.exit(2)
    sys.exit(0)
