"""What a Learner is given, and that nobody else is."""

from itertools import permutations

import pytest

from benchmarks import learner as models
from quickbones.core.chance import Chance
from quickbones.core.tiles import Tile, full_set
from quickbones.games import GAMES
from quickbones.games.loop import ring as rings
from quickbones.games.loop.model import Ring
from tests.rooms.memory import COUNT_IN, MemoryTable, lobby


def with_learner(game, names="Ann Kid", **settings):
    table, host, kid, *others = lobby(game, names, **settings)
    host.ask("edit_seat", id=host.id("Kid"), level="learner")
    host.ask("start")
    table.wait(COUNT_IN)
    return table, host, kid, *others


def act(table, device, kind, **fields):
    device.ask("act", seat=device.chairs[0], action={"type": kind, **fields})
    table.wait(700)


def test_in_shove_a_learner_needs_three_and_alone_sees_where_their_tile_fits():
    table, ann, kid = with_learner("shove", top=6)
    watcher = table.join(role="watch")
    assert ann.match["options"]["goals"] == [5, 3]
    marked = 0
    for _ in range(6):
        for seat, device in enumerate((ann, kid)):
            act(table, device, "draw")
            view = device.frame["view"]
            [(tile, *pair)] = view["hands"][seat]["tiles"]
            fits = [[tile, chain["id"], 0] for chain in view["chains"] if chain["ends"][0]["number"] in pair]
            assert view["hands"][seat].get("fits", []) == (fits if device is kid else [])
            marked += device is kid and bool(fits)
            act(table, device, "start", tile=tile, live=pair[0])
            table.wait(2500)
    assert marked and "fits" not in str([ann.messages, watcher.messages])


def test_in_loop_a_learner_has_longer_and_marks_and_a_lockout_that_never_grows():
    table, ann, kid = with_learner("loop", sets=2)
    table.wait(20_000)
    assert "joining" not in str(kid.messages)
    waits = {}
    for device in (ann, kid, ann, kid):
        act(table, device, "call", taken=0)
        table.wait(1500)  # Ann's call counts later.
        clock = device.frame["view"]["build"]["deadline"] - device.frame["at"]
        assert (clock, bool(device.frame["view"].get("joining"))) == (
            (12_000, True) if device is kid else (4000, False)
        )
        act(table, device, "give_up")
        waits.setdefault(device, []).append(device.frame["events"][0]["barred"])
        table.wait(7000)
    assert (waits[ann], waits[kid]) == ([3, 6], [3, 3])
    assert "joining" not in str(ann.messages)


def closes(ring, tiles):
    longer = (rings.link(ring, tile) for tile in tiles if tile.id not in ring.order)
    return rings.is_closed(ring) or any(closes(each, tiles) for each in longer if isinstance(each, Ring))


@pytest.mark.parametrize("seed", range(20))
def test_the_marks_are_exactly_the_tiles_that_lead_to_a_loop(seed):
    pairs = Chance(seed).shuffled(full_set(5, 2))[: 4 + seed % 4]
    tiles = [Tile(index, *pair) for index, pair in enumerate(pairs)]
    for first in (taps for count in range(3) for taps in permutations(tiles, count)):
        ring = Ring()
        for tile in first:
            if not isinstance(ring := rings.link(ring, tile), Ring) or rings.is_closed(ring):
                break
        else:
            longer = {tile: rings.link(ring, tile) for tile in tiles if tile not in first}
            wanted = [tile for tile, each in longer.items() if isinstance(each, Ring) and closes(each, tiles)]
            assert list(rings.joining(ring, tiles)) == wanted


def test_only_the_host_makes_someone_a_learner():
    _, ann, kid = lobby("shove", "Ann Kid")
    assert kid.attempt("edit_seat", id=kid.id("Kid"), level="learner") == "not_allowed"
    ann.ask("edit_seat", id=ann.id("Kid"), level="learner")
    kid.ask("edit_seat", id=kid.id("Kid"), level="keen")


@pytest.mark.parametrize(("game", "slowed"), [("shove", [0, 0]), ("loop", [3200, 0])])
def test_a_learner_is_never_slowed_and_in_shove_nor_is_a_keen_rival(game, slowed):
    table, ann, _ = lobby(game, "Ann Kid")
    for name, level in (("Ann", "keen"), ("Kid", "learner")):
        ann.ask("edit_seat", id=ann.id(name), level=level)
    table.wait(500)
    assert [seat["slowed_ms"] for seat in ann.room["seats"]] == slowed


def test_with_real_dominoes_only_a_buzzer_of_ones_own_is_slowed():
    table = MemoryTable("real_loop")
    ann, _ = table.creator, table.join("Cy")
    ann.ask("add_seat", name="Bo")
    for name in ("Bo", "Cy"):
        ann.ask("edit_seat", id=ann.id(name), level="sharp")
    ann.ask("start")
    assert ann.match["options"]["handicaps"] == {f"call_delay_ms@{ann.names.index('Cy') + 1}": 3350}


@pytest.mark.sweep
def test_a_modelled_child_has_a_chance():
    at, usual = ("learner", "keen"), ("easygoing", "easygoing")
    medium = GAMES["shove"].bot("medium")
    share, seconds = models.measure("shove", "classic", [models.ShoveChild, medium], at, 60, "test")
    assert 0.35 <= share <= 0.6
    assert seconds <= models.measure("shove", "classic", [medium, medium], usual, 60, "test")[1]
    for child, least in ((models.LoopChild, 0.25), (models.Masher, 0.2)):
        assert models.measure("loop", "gentle", [child, GAMES["loop"].bot("medium")], at, 300, "test")[0] >= least
