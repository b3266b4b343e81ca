"""A file of tiles, as editors and spreadsheets save it."""

import codecs
import re

from quickbones.core.errors import TileError
from quickbones.core.notation import parse_tiles
from quickbones.core.tiles import Pair

MOST_HEADINGS = 3
_WHOLE = r"""["']?\s*(\d+)(?:\.0+)?\s*["']?"""
_TWO_CELLS = re.compile(rf"(?:^|(?<=[\[(]))[ \t]*{_WHOLE}[,;\t] *{_WHOLE}(?=[ \t,;]*$|[\])])", re.MULTILINE)
_PART_OF_A_TILE = re.compile(r"""(?:^|[,;\t])[\s"']*\d+[\s"'.0]*(?:[,;\t]|$)|(?<![\d/:-])\d\d?\s*[-–|:/]|[-–|]\s*\d""")
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}")


def read_tiles(data: bytes) -> tuple[list[Pair], list[str]]:
    """The tiles, and the lines above them that were taken for a title or for the names of columns."""
    lines = decode(data).splitlines()
    headings: list[str] = []
    for index, line in enumerate(lines):
        if _tiles_in(line) == []:
            continue
        if len(headings) == MOST_HEADINGS or not _is_heading(line):
            break
        headings.append(line.strip("\ufeff ,;\t"))
        lines[index] = ""
    tiles = parse_tiles("\n".join(map(_without_decimals, lines)))
    if not tiles:
        raise TileError("It holds no tiles. Write each tile as two numbers, such as 1-4.")
    return tiles, headings


def decode(data: bytes) -> str:
    marks = {"utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-16": (codecs.BOM_LE, codecs.BOM_BE)}
    try:
        return data.decode(next((name for name, mark in marks.items() if data.startswith(mark)), "utf-8-sig"))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _tiles_in(line: str) -> list[Pair] | None:
    try:
        return parse_tiles(line)
    except TileError:
        return None


def _is_heading(line: str) -> bool:
    """Words, with nothing that might be a mistyped tile."""
    has_words = any(char.isalpha() for char in line) and not re.search(r"[\x00-\x08\x0e-\x1f]", line)
    has_dominoes = re.search("[\U0001f030-\U0001f093]|\\d[ ,;]+\\d\\d?\\b", line)
    return has_words and not has_dominoes and not _PART_OF_A_TILE.search(_DATE.sub("", line))


def _without_decimals(line: str) -> str:
    """`1.0,4.0`, as a program writes a row of two numbers. Elsewhere 1.0 might be the tile 1-0, and is refused."""
    return _TWO_CELLS.sub(r"\1,\2", line) if "." in line else line
