"""What a review of Shove says."""

from quickbones.core.play import Ms
from quickbones.core.reviewing import CLOSE, CLOSEST_RACE, FIRST, SECOND, AwardKind, MomentKind, Said, names_of, seconds
from quickbones.core.tiles import Tile
from quickbones.core.wording import counted, phrase

BEST_SHOVE = MomentKind("best_shove", phrase("Biggest shove"), "fall")
MISSED_WIN = MomentKind("missed_win", phrase("Missed win"), "target")
MISSED_SHOVE = MomentKind("missed_shove", phrase("Missed save"), "shield")
MOMENTS = BEST_SHOVE, CLOSE, MISSED_WIN, MISSED_SHOVE

BIGGEST_SHOVE = AwardKind(
    "biggest_shove",
    phrase("Biggest shove"),
    phrase("Good shove"),
    "fall",
    lambda length: phrase("A chain of {length}", length=length),
)
QUICKEST_SAVE = AwardKind(
    "quickest_save",
    phrase("Quickest save"),
    phrase("Timely save"),
    "shield",
    lambda ms: phrase("Within {seconds} s", seconds=seconds(ms)),
    -1,
    worst=5000,
)
QUICKEST_ROUND = AwardKind(
    "quickest_round",
    phrase("Quickest round"),
    phrase("Round winner"),
    "stopwatch",
    lambda ms: phrase("Won in {seconds} s", seconds=seconds(ms)),
    -1,
    worst=90_000,
)
MOST_SHOVES = AwardKind(
    "most_shoves",
    phrase("Most shoves"),
    phrase("Busy shover"),
    "flame",
    lambda shoves: counted("{count} in one round", "{count} in one round", shoves),
)
QUICKEST_HANDS = AwardKind(
    "quickest_hands",
    phrase("Quickest hands"),
    phrase("Quick hands"),
    "bolt",
    lambda ms: phrase("{seconds} s a tile", seconds=seconds(ms)),
    -1,
    worst=4000,
)
STEADIEST_HAND = AwardKind(
    "steadiest_hand",
    phrase("Steadiest hand"),
    phrase("Steady hand"),
    "target",
    lambda tiles: counted("{count} good play in a row", "{count} good plays in a row", tiles),
)
AWARDS = BIGGEST_SHOVE, QUICKEST_SAVE, CLOSEST_RACE, QUICKEST_ROUND, MOST_SHOVES, QUICKEST_HANDS, STEADIEST_HAND


def best_shove(length: int, *, turned_round: bool) -> Said:
    if turned_round:
        return (
            phrase(
                "{name} sent a chain of {length} to the floor, and went on to take the round.",
                name=FIRST,
                length=length,
            ),
            phrase("You sent a chain of {length} to the floor, and went on to take the round.", length=length),
        )
    return (
        phrase("{name} sent a chain of {length} to the floor.", name=FIRST, length=length),
        phrase("You sent a chain of {length} to the floor.", length=length),
    )


def played_first(ms: Ms) -> Said:
    return (
        phrase("{winner} played {ms} ms before {loser}.", winner=FIRST, loser=SECOND, ms=ms),
        phrase("You played {ms} ms before {loser}.", loser=SECOND, ms=ms),
        phrase("{winner} played {ms} ms before you.", winner=FIRST, ms=ms),
    )


def grabbed_first(ms: Ms) -> Said:
    return (
        phrase("{winner} grabbed a tile {ms} ms before {loser}.", winner=FIRST, loser=SECOND, ms=ms),
        phrase("You grabbed a tile {ms} ms before {loser}.", loser=SECOND, ms=ms),
        phrase("{winner} grabbed a tile {ms} ms before you.", winner=FIRST, ms=ms),
    )


def missed_win(held: Tile, number: int) -> Said:
    return (
        phrase("{name} held {tile}, which would have won round {number}.", name=FIRST, tile=str(held), number=number),
        phrase("You held {tile}, which would have won round {number}.", tile=str(held), number=number),
    )


def missed_shove(held: Tile, length: int, *, went_on_to_win: bool) -> Said:
    tile = str(held)
    if went_on_to_win:
        return (
            phrase(
                "{name} held {tile}, which would have shoved a chain of {length} that went on to win.",
                name=FIRST,
                tile=tile,
                length=length,
            ),
            phrase(
                "You held {tile}, which would have shoved a chain of {length} that went on to win.",
                tile=tile,
                length=length,
            ),
        )
    return (
        phrase(
            "{name} held {tile}, which would have shoved a chain of {length}.", name=FIRST, tile=tile, length=length
        ),
        phrase("You held {tile}, which would have shoved a chain of {length}.", tile=tile, length=length),
    )


def missed_block(held: Tile, length: int, *, went_on_to_win: bool) -> Said:
    tile = str(held)
    if went_on_to_win:
        return (
            phrase(
                "{name} held {tile}, which would have blocked a chain of {length} that went on to win.",
                name=FIRST,
                tile=tile,
                length=length,
            ),
            phrase(
                "You held {tile}, which would have blocked a chain of {length} that went on to win.",
                tile=tile,
                length=length,
            ),
        )
    return (
        phrase(
            "{name} held {tile}, which would have blocked a chain of {length}.", name=FIRST, tile=tile, length=length
        ),
        phrase("You held {tile}, which would have blocked a chain of {length}.", tile=tile, length=length),
    )


def reach(team: list[int], ms: Ms, before: Ms) -> Said:
    new, old = seconds(ms), seconds(before)
    return (
        phrase(
            "For a closer rematch, {names} will take {new} s to draw a tile, not {old} s.",
            names=names_of(team),
            new=new,
            old=old,
        ),
        phrase("For a closer rematch, you will take {new} s to draw a tile, not {old} s.", new=new, old=old),
    )


def goal(team: list[int], new: int, old: int) -> Said:
    return (
        phrase(
            "For a closer rematch, {names} will need a chain of {new}, not {old}.",
            names=names_of(team),
            new=new,
            old=old,
        ),
        phrase("For a closer rematch, you will need a chain of {new}, not {old}.", new=new, old=old),
    )
