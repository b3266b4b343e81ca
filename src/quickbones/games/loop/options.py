"""Loop's options."""

from typing import Annotated

from msgspec.structs import replace

from quickbones.core.game import Levels
from quickbones.core.options import BaseOptions, Option, Settings
from quickbones.core.tiles import MAX_NUMBER

FASTEST_BEAT_MS = 300
SLOWEST_BEAT_MS = 10_000
LONGEST_BUILD_MS = 120_000
LEARNERS_EXTRA_MS = 8000
PLAYER_LEVELS = Levels((-1900, 0, 1300, 3350), catch_up_ms=1100)


class Options(BaseOptions, frozen=True, kw_only=True):
    top: Annotated[
        int, Option("Highest number", "6 is a Double-6 set. Bigger sets make longer loops.", 3, MAX_NUMBER)
    ] = 6
    sets: Annotated[int, Option("Sets", "More sets make a longer game. Two twins are a loop.", 1, 4)] = 1
    beat_ms: Annotated[
        int,
        Option("Beat", "Time between flips. 3 s above Double-6, unless set.", FASTEST_BEAT_MS, SLOWEST_BEAT_MS),
    ] = 2000
    last_loop_cap: Annotated[
        bool, Option("Cap the last loop", "The loop that takes the last tiles scores 2 at most.")
    ] = False
    flipper: Annotated[
        str,
        Option(
            "Flipper",
            "auto: the computer flips. judge: a person with no seat flips, and rules on close calls. "
            "player: seat 1 flips, and plays too.",
            choices=("auto", "judge", "player"),
        ),
    ] = "auto"
    flip_limit: Annotated[
        bool,
        Option(
            "Flip limit",
            "Flipping waits while so many tiles are face up that a loop must be there: seven, with Double-6.",
            kind="house",
        ),
    ] = False
    build_ms: Annotated[
        int,
        Option(
            "Time to build",
            "The caller's clock, which gains 1.5 s each time the ring is longer than before. "
            "6 s above Double-6, unless set.",
            1000,
            LONGEST_BUILD_MS,
            kind="guard",
            per_seat=True,
        ),
    ] = 4000
    lockout_beats: Annotated[
        int,
        Option(
            "Lockout",
            "A failed call bars the caller for this many beats, the next for twice as many, "
            "the third for three times as many. 0 turns it off.",
            0,
            20,
            kind="guard",
        ),
    ] = 3
    quiet_ms: Annotated[
        int,
        Option(
            "Quiet time",
            "With the stock empty, the game ends this long after the last flip or taken loop. "
            "A Flipper who is idle for as long hands over to the computer.",
            2000,
            600_000,
            kind="guard",
        ),
    ] = 20_000
    call_delay_ms: Annotated[
        int, Option("Call delay", "A handicap: calls count this much later.", 0, 10_000, kind="house", per_seat=True)
    ] = 0
    learner: Annotated[
        bool,
        Option(
            "Learner",
            "8 s more to build, and a lockout that never grows. After a call, their own screen marks what can join.",
            kind="house",
            per_seat=True,
        ),
    ] = False

    @property
    def leaves_tiles(self) -> bool:
        """Whether tiles are always left over. Each number is then on an odd count of tiles, and rings use pairs."""
        return self.top % 2 == 1 and self.sets % 2 == 1

    def is_full(self, face_up: int) -> bool:
        """With as many tiles as the set has numbers, a loop is certain."""
        return self.flip_limit and face_up > self.top

    @property
    def flipper_chair(self) -> int | None:
        return {"judge": self.seats, "player": 0}.get(self.flipper)


def resolve(options: Options, given: Settings) -> Options:
    slower = {"beat_ms": 3000, "build_ms": 6000} if options.top > 6 else {}
    options = replace(options, **{name: ms for name, ms in slower.items() if name not in given})
    longer = min(options.build_ms + LEARNERS_EXTRA_MS, LONGEST_BUILD_MS)
    clocks = {f"build_ms@{seat + 1}": longer for seat in range(options.seats) if options.is_learner(seat)}
    return replace(options, handicaps=clocks | options.handicaps)
