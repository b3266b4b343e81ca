"""What a client is told of a finished match, apart from its frames."""

from quickbones.core.looks import nth_look
from quickbones.match.paged_replay import PAGE_ENTRIES, PagedReplay
from quickbones.protocol.http import ReplayPlayer, ReplaySummary


def summary_of(replay: PagedReplay, finished_at: int | None, is_void: bool = False) -> ReplaySummary:
    record = replay.heading
    players = [
        ReplayPlayer(player.name, player.bot, player.look or nth_look(chair), player.stand_ins)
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
        finished_at=finished_at,
        is_void=is_void,
        entries=replay.count,
        duration=replay.duration,
        page_entries=PAGE_ENTRIES,
        page_times=replay.page_times,
    )
