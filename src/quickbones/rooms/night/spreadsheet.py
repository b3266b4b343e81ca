"""A table's results as CSV: one row for each player of each finished match."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from quickbones.core.spreadsheet import as_text
from quickbones.rooms.night.results import Placing, Result
from quickbones.rooms.night.standings import Standings
from quickbones.rooms.state import RoomState

COLUMNS = [
    "night",
    "match",
    "finished_utc",
    "game",
    "seat",
    "team",
    "person",
    "name",
    "bot",
    "score",
    "won",
    "points",
    "stand_in_share",
    "night_points",
    "night_place",
]


def results_csv(state: RoomState, nights: Iterable[Standings], *, decimal_comma: bool = False) -> bytes:
    """Where numbers have a decimal comma, a spreadsheet expects semicolons between cells.

    Without the byte-order mark, Excel would read names in the computer's own code page.
    """
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, COLUMNS, delimiter=";" if decimal_comma else ",")
    writer.writeheader()
    for standings in nights:
        totals: dict[object, dict[str, object]] = {
            row.who.id: {"night_points": row.points, "night_place": row.rank} for row in standings.table(state)
        }
        for result in standings.results:
            when = result.finished_at and f"{datetime.fromtimestamp(result.finished_at, UTC):%Y-%m-%d %H:%M:%S}"
            heading = {"night": result.night, "match": result.match, "finished_utc": when, "game": result.game}
            for row in _rows(standings, result, "," if decimal_comma else "."):
                writer.writerow(heading | row | totals.get(row["person"], {}))
    return text.getvalue().encode("utf-8-sig")


def _rows(standings: Standings, result: Result, decimal: str) -> Iterator[dict[str, object]]:
    """A night's `points` add up to its standings."""
    earned = {person: points for person, points in standings.earned(result).items() if person in standings.last_seen}
    for seat, each in enumerate(result.placings, 1):
        if each.score is not None:
            yield _who(each) | {
                "seat": seat,
                "team": each.team + 1,
                "score": each.score,
                "won": int(result.is_won_by(each)),
                "points": earned.pop(each.person, 0) if each.person else 0,
                "stand_in_share": f"{each.bot_share:.2g}".replace(".", decimal),
            }
    for person, points in earned.items():  # Announced points were also given for a game that was missed.
        yield _who(standings.last_seen[person]) | {"won": 0, "points": points}


def _who(placing: Placing) -> dict[str, object]:
    return {"person": placing.person, "name": as_text(placing.who.name), "bot": placing.who.bot}
