"""A table's results as CSV: one row for each player of each finished match."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from quickbones.core.spreadsheet import as_text
from quickbones.rooms.night.standings import score
from quickbones.rooms.results import Result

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
]


def results_csv(results: Iterable[Result]) -> bytes:
    """Without the byte-order mark, Excel would read names in the computer's own code page."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for result in results:
        when = result.finished_at and f"{datetime.fromtimestamp(result.finished_at, UTC):%Y-%m-%d %H:%M:%S}"
        scored = score(result)
        for seat, each in enumerate(result.placings):
            if each.score is not None:
                who = seat + 1, each.team + 1, each.person, as_text(each.name), each.bot
                earned = (int(scored[seat].has_won), scored[seat].points) if scored else (0, None)
                heading = result.night, result.match, when, result.game
                writer.writerow((*heading, *who, each.score, *earned, f"{each.bot_share:.2g}"))
    return text.getvalue().encode("utf-8-sig")
