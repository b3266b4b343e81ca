"""A finished match as frames and a review, in memory that does not grow with its length."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from quickbones.core.game import AnyBaseGame
from quickbones.core.guidance import Review
from quickbones.core.play import Moment, Ms
from quickbones.match.frames import Frame, replay_frames
from quickbones.match.match import Entry
from quickbones.match.record import STAND_IN_LIMIT, Record, Replayer
from quickbones.match.timing import Timing, timing

PAGE_ENTRIES = 64
BOOKMARKS = 32
HELD_ENTRIES = 2000
"""A review reads a match several times over. A longer one than this is played again for each reading."""

EntriesFrom = Callable[[int], Iterator[Entry]]


def count_pages(entries: int) -> int:
    return -(-entries // PAGE_ENTRIES)


class _Survey(NamedTuple):
    """What one pass over the whole match finds."""

    page_times: list[Ms]
    last: Moment[Any]
    bot_shares: list[float]


class PagedReplay:
    def __init__(
        self, heading: Record, count: int, entries_from: EntriesFrom, games: Mapping[str, AnyBaseGame]
    ) -> None:
        self.heading = heading
        self.count = count
        self.pages = count_pages(count)
        self._entries_from = entries_from
        self._bookmarks = {0: Replayer(heading, games)}
        """By page: the match as it stood when that page began."""
        self._spacing = -(-self.pages // BOOKMARKS)
        self._next: dict[int, Replayer] = {}
        """The same for the page after the last one made, which is usually wanted next."""

    @property
    def options(self) -> Any:
        return self._bookmarks[0].match.options

    def page(self, number: int) -> list[Frame]:
        known = self._bookmarks | self._next
        replayer = known[max(page for page in known if page <= number)].fork()
        start = number * PAGE_ENTRIES
        moments = self._play(replayer)
        for _ in islice(moments, start - replayer.counts.entries):
            pass
        began = replayer.match.clock
        stretch = list(islice(moments, PAGE_ENTRIES))
        self._next = {number + 1: replayer}
        return list(replay_frames(replayer.match.rules, stretch, range(self.heading.seats), start, began))

    @property
    def page_times(self) -> list[Ms]:
        return self._survey.page_times

    @property
    def duration(self) -> Ms:
        return self._survey.last.at

    @property
    def bot_shares(self) -> list[float]:
        return self._survey.bot_shares

    @cached_property
    def review(self) -> Review:
        """Without the handicap, if a stand-in played for the winner or for whoever it would change."""
        match, outcome = self._bookmarks[0].match, self.heading.outcome
        lazy = _Moments(lambda: self._play(self._bookmarks[0].fork()), self.count, self._survey.last)
        review = match.game.review(match.options, list(lazy) if self.count <= HELD_ENTRIES else lazy)
        if review.handicap and outcome:
            named = [int(key.partition("@")[2]) - 1 for key in review.handicap.settings]
            if any(self.bot_shares[seat] >= STAND_IN_LIMIT for seat in (*named, *outcome.winners)):
                return replace(review, handicap=None)
        return review

    @cached_property
    def timing(self) -> Timing | None:
        return timing(self._bookmarks[0].match, self._play(self._bookmarks[0].fork()))

    @cached_property
    def _survey(self) -> _Survey:
        replayer, times = self._bookmarks[0].fork(), [0]
        for moment in self._play(replayer):
            if replayer.counts.entries % PAGE_ENTRIES == 0:
                times.append(moment.at)
        replayer.check_ending()
        return _Survey(times[: self.pages], moment, replayer.counts.bot_shares())

    def _play(self, replayer: Replayer) -> Iterator[Moment[Any]]:
        for entry in self._entries_from(replayer.counts.entries):
            moment = replayer.play(entry)
            if replayer.counts.entries % (PAGE_ENTRIES * self._spacing) == 0:
                self._bookmarks[replayer.counts.entries // PAGE_ENTRIES] = replayer.fork()
            yield moment


class _Moments(Sequence[Moment[Any]]):
    """A match's moments, made afresh whenever they are gone through. Only the last is kept."""

    def __init__(self, play: Callable[[], Iterator[Moment[Any]]], count: int, last: Moment[Any]) -> None:
        self._play, self._count, self._last = play, count, last

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Moment[Any]]:
        return self._play()

    def __getitem__(self, index: Any) -> Any:
        position = range(self._count)[index]
        return self._last if position == self._count - 1 else next(islice(self._play(), position, None))
