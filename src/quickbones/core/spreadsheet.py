"""Users' text in a CSV file."""

import re


def as_text(cell: str) -> str:
    """With an apostrophe before whatever a spreadsheet would run as a formula. A plain number stays a number."""
    is_formula = re.match(r"\s*[=+\-@＝＋－＠]|[\t\r]", cell) and not re.fullmatch(r"-[0-9]+(\.[0-9]+)?", cell)
    # Where lists are written with semicolons, a spreadsheet may begin a new cell after one.
    cell = re.sub(r'([;\t]["\s]*)(?=[=+\-@＝＋－＠])', r"\1'", cell)
    return f"'{cell}" if is_formula else cell
