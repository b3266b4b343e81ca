"""What a review of Loop says."""

from quickbones.core.play import Ms
from quickbones.core.reviewing import (
    CLOSE,
    CLOSEST_RACE,
    FIRST,
    SECOND,
    AwardKind,
    MomentKind,
    Said,
    in_seconds,
    names_of,
    seconds,
)
from quickbones.core.wording import counted, phrase
from quickbones.games.loop.sight import Loop

LONGEST = MomentKind("longest", phrase("Longest ring"), "ring")
FASTEST = MomentKind("fastest", phrase("Quickest call"), "stopwatch")
MISSED = MomentKind("missed", phrase("In plain sight"), "eye")
MOMENTS = LONGEST, FASTEST, CLOSE, MISSED

LONGEST_RING = AwardKind(
    "longest_ring",
    phrase("Longest ring"),
    phrase("Ring maker"),
    "ring",
    lambda size: counted("{count} tile", "{count} tiles", size),
)
QUICKEST_CALL = AwardKind(
    "quickest_call",
    phrase("Quickest call"),
    phrase("Quick call"),
    "stopwatch",
    lambda ms: in_seconds(ms, 2),
    -1,
    worst=5000,
)
LONGEST_STREAK = AwardKind(
    "longest_streak",
    phrase("Hottest streak"),
    phrase("Hot streak"),
    "flame",
    lambda loops: counted("{count} loop in a row", "{count} loops in a row", loops),
)
MOST_DOUBLES = AwardKind(
    "most_doubles",
    phrase("Most doubles"),
    phrase("Double spotter"),
    "double",
    lambda taken: counted("{count} double", "{count} doubles", taken),
)
SHARPEST_EYE = AwardKind(
    "sharpest_eye",
    phrase("Sharpest eye"),
    phrase("Sharp eye"),
    "eye",
    lambda ms: phrase("Unseen for {seconds} s", seconds=seconds(ms)),
)
QUICKEST_BUILD = AwardKind(
    "quickest_build",
    phrase("Quickest build"),
    phrase("Quick build"),
    "bolt",
    lambda ms: phrase("{seconds} s a tile", seconds=seconds(ms, 2)),
    -1,
    worst=2000,
)
AWARDS = LONGEST_RING, QUICKEST_CALL, CLOSEST_RACE, LONGEST_STREAK, MOST_DOUBLES, SHARPEST_EYE, QUICKEST_BUILD


def fastest(loop: Loop, ms: Ms) -> Said:
    time, number, size = seconds(ms, 2), loop[0].a, len(loop)
    if size == 1:
        return (
            phrase("{name} called the double {number} in {seconds} s.", name=FIRST, number=number, seconds=time),
            phrase("You called the double {number} in {seconds} s.", number=number, seconds=time),
        )
    return (
        phrase("{name} called a ring of {size} in {seconds} s.", name=FIRST, size=size, seconds=time),
        phrase("You called a ring of {size} in {seconds} s.", size=size, seconds=time),
    )


def longest(loop: Loop) -> Said:
    return (
        phrase("{name} took a ring of {size}, the longest of the game.", name=FIRST, size=len(loop)),
        phrase("You took a ring of {size}, the longest of the game.", size=len(loop)),
    )


def called_first(ms: Ms) -> Said:
    return (
        phrase("{winner} called {ms} ms before {loser}.", winner=FIRST, loser=SECOND, ms=ms),
        phrase("You called {ms} ms before {loser}.", loser=SECOND, ms=ms),
        phrase("{winner} called {ms} ms before you.", winner=FIRST, ms=ms),
    )


def broken_up(lost: Loop, taken: Loop) -> Said:
    size, smaller = len(lost), len(taken)
    return (
        phrase(
            "Nobody took a ring of {size}: {name} broke it up for one of {smaller}.",
            size=size,
            name=FIRST,
            smaller=smaller,
        ),
        phrase("Nobody took a ring of {size}: you broke it up for one of {smaller}.", size=size, smaller=smaller),
    )


def overlooked(loop: Loop, ms: Ms) -> Said:
    time, number, size = seconds(ms), loop[0].a, len(loop)
    if size == 1:
        return (
            phrase(
                "Everyone missed the double {number} for {seconds} s, until {name} saw it.",
                number=number,
                seconds=time,
                name=FIRST,
            ),
            phrase("The double {number} lay there for {seconds} s, until you saw it.", number=number, seconds=time),
        )
    return (
        phrase(
            "Everyone missed a ring of {size} for {seconds} s, until {name} saw it.",
            size=size,
            seconds=time,
            name=FIRST,
        ),
        phrase("A ring of {size} lay there for {seconds} s, until you saw it.", size=size, seconds=time),
    )


def never_called(loop: Loop) -> Said:
    if len(loop) == 1:
        return (phrase("Nobody ever called the double {number}.", number=loop[0].a),)
    return (phrase("Nobody ever called a ring of {size}.", size=len(loop)),)


def call_delay(seat: int, ms: Ms) -> Said:
    name, time = names_of([seat]), seconds(ms, 2)
    if not ms:
        return (
            phrase("For a closer rematch, {name}’s calls will count at once.", name=name),
            phrase("For a closer rematch, your calls will count at once."),
        )
    return (
        phrase("For a closer rematch, {name}’s calls will count {seconds} s late.", name=name, seconds=time),
        phrase("For a closer rematch, your calls will count {seconds} s late.", seconds=time),
    )
