"""`quickbones replay`."""

from typing import Annotated

from typer import Argument

from quickbones.cli.terminal import AsJson, print_json, print_table, read_file
from quickbones.core.errors import RecordError
from quickbones.games import ALL_GAMES
from quickbones.match import record as records


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A record saved from a match. - is standard input.")],
    as_json: AsJson = False,
) -> None:
    """Check a saved record by playing it again, and print the result."""
    try:
        record = records.read_record(read_file(file, most_megabytes=64))
        match, _ = records.replay(record, ALL_GAMES)
    except RecordError as error:
        raise RecordError(f"{file}: {error}") from None

    outcome, names, seconds = match.outcome, [player.name for player in record.players], match.clock / 1000
    counts = records.MoveCounts(len(names))
    for entry in record.entries:
        counts.add(entry, record.players)
    by_bots = counts.bot_shares()
    if as_json:
        facts = {"game": record.game, "players": names, "seconds": seconds, "actions": match.actions}
        print_json(facts | {"outcome": outcome} | ({"bot_shares": by_bots} if any(by_bots) else {}))
        return
    print(f"The record is sound: {match.game.title}, {match.actions} actions in {seconds:.1f} s.")
    if not outcome:
        print("The match was not finished.")
        return
    won = "Won" if max(outcome.shares) == 1 else "Shared the win"
    names = [f"{name} ({share:.0%} by a bot)" if share else name for name, share in zip(names, by_bots, strict=True)]
    rows = [[names[seat], won * (seat in outcome.winners), str(score)] for seat, score in enumerate(outcome.scores)]
    print_table(["Player", "Result", "Score"], rows, right=1)
