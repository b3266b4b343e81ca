"""`quickbones replay`."""

from typing import Annotated

from typer import Argument

from quickbones.cli.terminal import AsJson, print_json, print_table, read_file
from quickbones.core.errors import RecordError
from quickbones.games import GAMES
from quickbones.table import record as records


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A record saved from a match. - is standard input.")],
    as_json: AsJson = False,
) -> None:
    """Check a saved record by playing it again, and print the result."""
    try:
        record = records.read_record(read_file(file, most_megabytes=64))
        match, _ = records.replay(record, GAMES)
    except RecordError as error:
        raise RecordError(f"{file}: {error}") from None

    outcome, names, seconds = match.outcome, [player.name for player in record.players], match.clock / 1000
    if as_json:
        print_json(
            {"game": record.game, "players": names, "seconds": seconds, "actions": match.actions, "outcome": outcome}
        )
        return
    print(f"The record is sound: {match.game.title}, {match.actions} actions in {seconds:.1f} s.")
    if not outcome:
        print("The match was not finished.")
        return
    won = "Won" if max(outcome.shares) == 1 else "Shared the win"
    rows = [[names[seat], won * (seat in outcome.winners), str(score)] for seat, score in enumerate(outcome.scores)]
    print_table(["Player", "Result", "Score"], rows, right=1)
