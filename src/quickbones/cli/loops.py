"""`quickbones loops`."""

import sys
from typing import Annotated

from typer import Argument, Option

from quickbones.api import is_loop, longest_loop
from quickbones.cli.terminal import AsJson, print_json, read_file
from quickbones.core.errors import TileError
from quickbones.core.notation import format_tiles, parse_tiles
from quickbones.core.tile_files import read_tiles


def loops(
    tiles: Annotated[
        list[str] | None, Argument(metavar="[TILE]...", help="Such as 1-4 4-5 5-1, in any order and either way round.")
    ] = None,
    files: Annotated[
        list[str] | None, Option("--file", metavar="FILE", help="Read tiles from a file too. - is standard input.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Referee a real table: are these tiles a loop?"""
    if not tiles and not files:
        raise TileError("Give some tiles, as in `quickbones loops 1-4 4-5 5-1`, or a file of them with --file.")
    if unknown := [word for word in tiles or () if word.startswith("--")]:
        raise TileError(f"There is no option {unknown[0]}. The options are --file and --json.")
    pairs = parse_tiles(" ".join(tiles or ()))
    for file in files or ():
        try:
            found, headings = read_tiles(read_file(file, most_megabytes=1))
        except TileError as error:
            raise TileError(f"{file}: {error}") from None
        pairs += found
        for heading in headings:
            print(f"{file}: {heading[:60]!r} is taken for a heading.", file=sys.stderr)

    whole, longest = is_loop(pairs), longest_loop(pairs)
    if as_json:
        print_json({"is_loop": whole, "longest": longest})
    elif whole:
        print(f"A loop of {len(longest)}: {format_tiles(longest)}")
    elif longest:
        print(f"Not one loop. The longest loop in these {len(pairs)} tiles has {len(longest)}: {format_tiles(longest)}")
    else:
        print(f"No loop in {len(pairs)} tile{'s' * (len(pairs) != 1)}.")
