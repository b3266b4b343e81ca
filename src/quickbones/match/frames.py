"""What a runner tells its driver, and what a driver shows a screen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from quickbones.core.game import Rules
from quickbones.core.play import Event, Moment, Ms, Refusal
from quickbones.match.judge import Claim


class Update(Struct, frozen=True, gc=False):
    """Something to show. It holds the whole state, so only its `frame` may leave the server."""

    seq: int
    at: Ms
    """The rules' clock."""
    now: Ms
    """The runner's clock, which is ahead of the rules' by the judge's wait, and behind it in a count-in."""
    state: Any
    events: tuple[Event, ...] = ()
    claim: Claim | None = None
    only: int | None = None
    """The one seat that has anything new to see."""


class Refused(Struct, frozen=True, gc=False):
    claim: Claim
    refusal: Refusal


class Frame(Struct, frozen=True, tag="frame", omit_defaults=True, gc=False):
    """The one shape for playing, joining, watching and replaying."""

    seq: int
    at: Ms
    now: Ms
    events: tuple[Event, ...]
    view: Any
    ack: int | None = None
    """The `ref` of the recipient's action that this frame answers."""


def frame(rules: Rules[Any, Any, Any], update: Update, seats: Sequence[int]) -> Frame:
    view = rules.view(update.state, seats, max(update.now, update.at))
    return Frame(update.seq, update.at, update.now, update.events, view)


def replay_frames(
    rules: Rules[Any, Any, Any], moments: Sequence[Moment[Any]], seats: Iterable[int], played: int = 0, at: Ms = 0
) -> Iterator[Frame]:
    """A stretch of a finished match, after `played` entries and from the time `at`, with every hand shown.

    The first frame is the table before the stretch. A frame's `seq` is the count of entries played.
    """
    seats = tuple(seats)
    shown = Update(played, at, at, moments[0].before)
    yield frame(rules, shown, seats)
    for count, moment in enumerate(moments, played + 1):
        for reveal in sorted({time for time, _ in rules.reveals(shown.state, shown.now)} if rules.reveals else ()):
            if reveal < moment.at:
                yield frame(rules, Update(shown.seq, reveal, reveal, shown.state), seats)
        shown = Update(count, moment.at, moment.at, moment.after, moment.events)
        yield frame(rules, shown, seats)
