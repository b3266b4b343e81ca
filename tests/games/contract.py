"""What must hold of every game under any options. A new game adds how to count and how to reshuffle its tiles."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from quickbones.core.chance import Chance
from quickbones.core.play import NEVER
from quickbones.core.tiles import Tile, full_set
from quickbones.games import GAMES
from quickbones.match.frames import Update, frame, replay_frames
from quickbones.match.record import read_record, replay
from quickbones.rooms.play.encoded_fields import EncodedFields
from tests.games.playing import record

LONGEST_MATCH_MS = 24 * 3_600_000
SAMPLED_MOMENTS = 40


def loop_tiles(state):
    seen = [*filter(None, state.spots), *(tile for pile in state.piles for tile in pile.tiles)]
    return [*state.stock, *(tile.pair for tile in seen)]


def shove_tiles(state):
    tiles = [*state.box]
    for hand in state.hands:
        tiles += [*hand.tiles, hand.slot]
    for chain in state.chains:
        tiles += [*chain.tiles, *(end.block for end in chain.ends)]
    for fall in state.floor:
        tiles += fall.tiles
    return [tile.pair for tile in tiles if tile]


def reshuffle_loop(state, seats, now, chance):
    return replace(state, seed="another", stock=tuple(chance.shuffled(state.stock)))


def reshuffle_shove(state, seats, now, chance):
    hidden = [] if state.options.open_draw else [*state.box]
    for seat, hand in enumerate(state.hands):
        hidden += hand.tiles if seat not in seats else hand.tiles[-1:] if now < hand.ready_at else ()
        if hand.slot and not {seat, (seat + 2) % 4} & set(seats):
            hidden.append(hand.slot)
    swapped = {old: Tile(old.id, *new.pair) for old, new in zip(hidden, chance.shuffled(hidden), strict=True)}

    def swap(tiles):
        return tuple(swapped.get(tile, tile) for tile in tiles)

    hands = tuple(replace(hand, tiles=swap(hand.tiles), slot=swapped.get(hand.slot, hand.slot)) for hand in state.hands)
    return replace(state, seed="another", box=swap(state.box), hands=hands)


TILES = {"loop": loop_tiles, "shove": shove_tiles}
RESHUFFLE = {"loop": reshuffle_loop, "shove": reshuffle_shove}


def check_contract(make_table):
    """`make_table` gives the same table each time. Returns it, played out."""
    table = make_table()
    news = table.advance(LONGEST_MATCH_MS)
    match = table.match
    assert match.outcome or table.paused
    again, moments = replay(read_record(msgspec.json.encode(record(match))), GAMES)
    assert (again.state, again.entries) == (match.state, match.entries)
    _check_small_steps(make_table(), news, table.now if table.paused else match.clock + 5000)
    chance = Chance("contract")
    for moment in chance.shuffled(moments)[:SAMPLED_MOMENTS] + moments[-1:]:
        _check_tiles(match, moment.after)
        _check_secrets(match, moment, chance)
    if match.outcome:
        _check_aftermath(match, moments)
    return table


def _check_small_steps(table, news, until):
    def gist(items):
        return [(each.seq, each.now, each.state) if isinstance(each, Update) else each.refusal for each in items]

    chance, now, stepped = Chance("steps"), 0, []
    while now < until:
        now += chance.choice((1, 7, 90, 2500))
        stepped += table.advance(now)
    assert gist(stepped + table.advance(LONGEST_MATCH_MS)) == gist(news)


def _check_tiles(match, state):
    found = Counter(tuple(sorted(pair)) for pair in TILES[match.game.name](state))
    assert found == Counter(full_set(match.options.top, match.options.sets))


def _check_secrets(match, moment, chance):
    for seats in (), (chance.below(match.options.seats),):
        states = moment.after, RESHUFFLE[match.game.name](moment.after, seats, moment.shown, chance)
        updates = [Update(1, moment.at, moment.shown, state, moment.events) for state in states]
        real, other = (msgspec.json.encode(frame(match.rules, update, seats)) for update in updates)
        assert real == other
    # A server makes the view of no seat once for each state, and adds each screen's secrets to it.
    rules, state = match.rules, moment.after
    shared = EncodedFields(rules.long_fields).put_into(rules.view(state, (), moment.at))
    for later in (moment.shown, moment.shown + 20_000):
        quick = rules.private(shared, state, seats, later) if rules.private else shared
        assert msgspec.json.encode(quick) == msgspec.json.encode(rules.view(state, seats, later))


def _check_aftermath(match, moments):
    seats = range(match.options.seats)
    assert match.due == NEVER
    assert [seat for seat in seats if match.outcome.shares[seat]] == list(match.outcome.winners) != []
    frames = list(replay_frames(match.rules, moments, seats))
    assert [each.now for each in frames] == sorted(each.now for each in frames)
    assert frames[-1].seq == len(moments)

    review = match.game.review(match.options, moments)
    assert {len(figure.cells) for figure in review.figures} == {len(seats)}
    assert len(review.highlights) <= 12
    assert [each.at for each in review.highlights] == sorted(each.at for each in review.highlights)
    views = {each.seq: each.view for each in frames}
    for highlight in review.highlights:
        assert "{" not in highlight.text.format(*highlight.seats)
        assert str(highlight.wording) == highlight.text and len(highlight.to_reader) == len(highlight.seats)
        assert not any(f"{{{index}}}" in str(each) for index, each in enumerate(highlight.to_reader))
        view = views[highlight.entries]
        assert set(highlight.marks) <= {each.id for each in (view.tiles if hasattr(view, "tiles") else view.chains)}
    assert sorted(each.rank for each in review.highlights) == list(range(len(review.highlights)))
    assert len({(each.kind, each.seat) for each in review.awards}) == len(review.awards)
    assert all(0 <= each.start < each.end <= len(moments) and each.seat in seats for each in review.awards)
    if review.handicap:
        assert str(review.handicap.wording) == review.handicap.text
        review.handicap.text.format(*seats)
        assert match.game.configure(match.options.settings() | review.handicap.settings, len(seats)) != match.options
