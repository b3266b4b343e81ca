"""What the commands read and print."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO, cast

import msgspec
from typer import Option

from quickbones.core.errors import QuickbonesError

if TYPE_CHECKING:
    from rich.console import Console

AsJson = Annotated[bool, Option("--json", help="Print only JSON.")]
DataFolder = Annotated[
    Path | None,
    Option(metavar="DIR", envvar="QUICKBONES_DATA", help="Where games are saved. Default: your user data folder."),
]

MEGABYTE = 2**20
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""All that a terminal would obey, but for tabs and new lines; and the marks that reverse the order of text."""


class _TextOnly:
    buffer = None
    """Or Typer would write its errors straight to the bytes beneath."""

    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream

    def write(self, text: str) -> int:
        self.unfiltered.write(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)


@contextmanager
def only_text() -> Iterator[None]:
    """Spells out the control characters in all that is printed or logged, which may quote a file or a stranger."""
    # Under pythonw, or with a closed descriptor, a stream is None.
    out, errors = (cast(TextIO, stream and _TextOnly(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(errors):
        yield


def unfiltered(stream: TextIO) -> TextIO:
    """For output whose escape sequences are meant."""
    return getattr(stream, "unfiltered", stream)


def bot_prints() -> redirect_stdout[TextIO]:
    """A user's bot may print what it likes, but not among the results."""
    return redirect_stdout(unfiltered(sys.stderr))


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    try:
        return (given or user_data_path("quickbones", appauthor=False)).expanduser()
    except RuntimeError:
        raise QuickbonesError(f"There is no home folder for {given}. Give --data a whole path.") from None


def read_file(name: str, most_megabytes: int) -> bytes:
    """`-` is standard input."""
    limit = most_megabytes * MEGABYTE
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise QuickbonesError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > limit:
        raise QuickbonesError(f"{name} is over {most_megabytes} MB, far more than this command expects.")
    return data


def print_json(value: object) -> None:
    """In ASCII, so that it survives any terminal's encoding."""

    print(json.dumps(msgspec.to_builtins(value)))


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(file=unfiltered(sys.stderr if stderr else sys.stdout), markup=False, emoji=False, highlight=False)


def print_table(columns: list[str], rows: list[list[str]], right: int = 0) -> None:
    """The last `right` columns are figures."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, column in enumerate(columns):
        table.add_column(column, justify="right" if index >= len(columns) - right else "left", overflow="fold")
    for row in rows:
        table.add_row(*("".join(char if char.isprintable() else "\ufffd" for char in cell) for cell in row))
    console().print(table)
