"""Finished matches, played again for their summaries, pages and awards."""

from contextlib import suppress

from msgspec.structs import replace

from quickbones.core.errors import RecordError
from quickbones.core.guidance import Award
from quickbones.core.looks import nth_look
from quickbones.games import ALL_GAMES
from quickbones.match.paged_replay import PAGE_ENTRIES, PagedReplay
from quickbones.match.record import Player, Record
from quickbones.protocol.http import ReplayPlayer, ReplaySummary
from quickbones.protocol.messages import Denied
from quickbones.service.storage import DAMAGE, NO_FINISHED_MATCH, SavedMatch, Storage

KEPT_REPLAYS = 4
AWARDED_MATCHES = 400
"""A night's awards come from its last so many matches, since each must be played again."""
KEPT_AWARDS = 2 * AWARDED_MATCHES


class Replays:
    """It keeps the latest, since everyone at a table asks for the same one, a page at a time."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._replays: dict[str, PagedReplay] = {}
        self._awards: dict[str, tuple[tuple[Player, ...], tuple[Award, ...]]] = {}

    async def open(self, match: str) -> PagedReplay:
        return self._paged(match, await self._finished(match))

    async def summary(self, match: str) -> ReplaySummary:
        saved = await self._finished(match)
        return summary_of(self._paged(match, saved), saved.finished_at, saved.is_void)

    async def record(self, match: str) -> Record:
        saved = await self._finished(match)
        return replace(saved.heading, entries=tuple(saved.entries_from(0)))

    async def awards(self, match: str) -> tuple[tuple[Player, ...], tuple[Award, ...]]:
        """A damaged match costs its night only its own."""
        if match not in self._awards:
            with suppress(Denied, *DAMAGE):
                replay = await self.open(match)
                self._awards[match] = replay.heading.players, replay.review.awards
                self._awards = dict(list(self._awards.items())[-KEPT_AWARDS:])
        return self._awards.get(match, ((), ()))

    async def _finished(self, match: str) -> SavedMatch:
        """The storage is asked every time, so nothing that has been deleted is served from here."""
        saved = await self._storage.match(match)
        if not saved.heading.outcome:
            raise Denied("no_match", NO_FINISHED_MATCH)
        if not saved.entries:
            raise RecordError("This record has no entries.")
        return saved

    def _paged(self, match: str, saved: SavedMatch) -> PagedReplay:
        replay = self._replays.pop(match, None) or PagedReplay(
            saved.heading, saved.entries, saved.entries_from, ALL_GAMES
        )
        self._replays = dict([*self._replays.items(), (match, replay)][-KEPT_REPLAYS:])
        return replay


def summary_of(replay: PagedReplay, finished_at: int | None, is_void: bool = False) -> ReplaySummary:
    record = replay.heading
    players = [
        ReplayPlayer(player.name, player.bot, player.look or nth_look(chair), player.stand_ins, player.name_wording)
        for chair, player in enumerate(record.players)
    ]
    for player, share in zip(players, replay.bot_shares, strict=True):
        if share:  # A computed zero would be written out, and the default is not.
            player.bot_share = share
    assert record.outcome
    return ReplaySummary(
        game=record.game,
        options=replay.options,
        players=players,
        outcome=record.outcome,
        review=replay.review,
        timing=replay.timing,
        finished_at=finished_at,
        is_void=is_void,
        entries=replay.count,
        duration=replay.duration,
        page_entries=PAGE_ENTRIES,
        page_times=replay.page_times,
    )
