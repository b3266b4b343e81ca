"""The releases' files, and how today's answers are compared with theirs."""

import csv
import hashlib
import io
import json
from collections import Counter
from pathlib import Path

BC7573E = Path(__file__).parent / "data" / "bc7573e"
E8A23F3 = Path(__file__).parent / "data" / "e8a23f3"


def read(path: Path):
    return json.loads(path.read_bytes())


def trimmed(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: trimmed(new[name], old[name]) for name in old if name in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [trimmed(*pair) for pair in zip(new, old, strict=True)]
    return new


def pick(rows, *names):
    return [{name: row[name] for name in names} for row in rows]


def digest(record: dict) -> str:
    return hashlib.sha256(json.dumps([record["seed"], record["entries"]], sort_keys=True).encode()).hexdigest()


def announced(standings):
    return [(row["who"]["name"], row["rank"], row["points"], row["games"], row["wins"]) for row in standings]


def played(standings):
    return {row["who"]["name"]: (row["games"], row["wins"]) for row in standings}


def check_past(table: dict, page: dict, spreadsheet: str) -> None:
    """Every game and every person is still there. Points are left to the two functions below."""
    old = table["club"]
    nights, old_nights = (pick(each["nights"], "number", "is_over", "matches") for each in (page, old))
    if table["room"].get("day"):  # Nobody wins a game alone.
        for night in old_nights:
            night["matches"] = [{**match, "winners": [], "winner_wordings": []} for match in night["matches"]]
    assert trimmed(nights, old_nights) == old_nights
    assert [played(each["standings"]) for each in page["nights"]] == [
        played(each["standings"]) for each in old["nights"]
    ]
    assert trimmed(page["regulars"], old["regulars"]) == old["regulars"]
    old_rows = _rows(table["csv"])
    columns = [name for name in old_rows[0] if name != "points"]
    rows = pick(_rows(spreadsheet), *columns)
    assert [row for row in pick(old_rows, *columns) if row not in rows] == []


def check_points(table: dict, page: dict) -> None:
    """A night that was over is as it was announced. In any other, a game gives 1 to 10, and a missed one nothing."""
    for night, old in zip(page["nights"], table["club"]["nights"], strict=True):
        if old["is_over"]:
            assert announced(night["standings"]) == announced(old["standings"])
        else:
            for row in night["standings"]:
                assert 9 * row["wins"] + row["games"] <= row["points"] <= 10 * row["games"], row


def check_sums(page: dict, spreadsheet: str) -> None:
    sums = Counter()
    for row in _rows(spreadsheet):
        sums[int(row["night"]), int(row["person"])] += int(row["points"] or 0)
    assert dict(sums) == {
        (night["number"], row["who"]["id"]): row["points"] for night in page["nights"] for row in night["standings"]
    }


def _rows(spreadsheet: str) -> list[dict]:
    return list(csv.DictReader(io.StringIO(spreadsheet)))
