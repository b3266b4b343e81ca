"""Small positions written as text, and played through a real match."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from quickbones.core.play import Event, Refusal
from quickbones.core.tiles import Pair, Tile
from quickbones.games import GAMES, loop, shove
from quickbones.games.loop.model import Pile
from quickbones.games.shove.model import End, Hand
from quickbones.match.match import Match


def pairs(text: str) -> list[Pair]:
    return [(int(a), int(b)) for a, b in (word.split("-") for word in text.split())]


def spell(tiles: Sequence[Tile | None]) -> str:
    return " ".join(str(tile or "_") for tile in tiles)


class Position:
    """`do` and `wait` return the events, or else the refusal."""

    def __init__(self, game: str, seats: int, settings: Mapping[str, object]) -> None:
        self.match = Match(GAMES[game], GAMES[game].configure(settings, seats), "position")
        self.now = 0
        self._count = 500

    @property
    def state(self) -> Any:
        return self.match.state

    def view(self, *seats: int) -> Any:
        return self.match.rules.view(self.state, seats, self.now)

    def do(self, seat: int, action: Any) -> Any:
        result = self.match.act(seat, action, self.now)
        return result if isinstance(result, Refusal) else result.events

    def wait(self, ms: int) -> tuple[Event, ...]:
        self.now += ms
        events: tuple[Event, ...] = ()
        while self.match.due <= self.now:
            events += self.match.expire().events
        return events

    def _tiles(self, text: str) -> tuple[Tile, ...]:
        first, self._count = self._count, self._count + len(text.split())
        return tuple(Tile(id, a, b) for id, (a, b) in enumerate(pairs(text), first))

    def _arrange(self, **fields: Any) -> None:
        self.match.state = replace(self.state, **fields)
        self.match.due = self.match.rules.due(self.state)


class Loop(Position):
    """The last tile of `table` has just been flipped. `piles` are seat 0's, oldest first."""

    def __init__(
        self, table: str, stock: str = "0-6 1-6 2-6", piles: Sequence[str] = (), seats: int = 2, **settings: object
    ) -> None:
        super().__init__("loop", seats, settings)
        spots = self._tiles(table)
        kept = tuple(Pile(0, tiles, len(tiles)) for tiles in map(self._tiles, piles))
        scores = (sum(pile.score for pile in kept), *[0] * (seats - 1))
        self._arrange(spots=spots, stock=tuple(pairs(stock)), piles=kept, scores=scores)
        if self.state.tempo:
            self._arrange(next_beat=self.state.tempo, quiet_since=None if stock else 0)

    def call(self, seat: int = 0) -> Any:
        return self.do(seat, loop.Call(self.state.taken))

    def tap(self, text: str) -> Any:
        """Link tiles as the caller. Of twins, the first that is free."""
        for pair in pairs(text):
            build = self.state.build
            named = [tile for tile in self.view().tiles if sorted(tile.pair) == sorted(pair)]
            tile = next((tile for tile in named if tile.id not in build.ring.order), named[0])
            result = self.do(build.seat, loop.Link(tile.id))
        return result

    def take(self, text: str, seat: int = 0) -> Any:
        self.call(seat)
        return self.tap(text)

    def fail(self, seat: int = 0) -> Any:
        self.call(seat)
        return self.do(seat, loop.GiveUp())


class Shove(Position):
    """`hands` go by seat. A chain is "SEAT: TILES", live end last, and is named by its place in `chains`."""

    def __init__(
        self, hands: Sequence[str], chains: Sequence[str] = (), box: str = "0-0 0-1 0-2 0-3", **settings: object
    ) -> None:
        super().__init__("shove", len(hands), settings)
        options, laid = self.match.options, []
        for text in chains:
            seat, tiles = int(text[0]), self._tiles(text[2:])
            ends = (End(tiles[-1].b, seat), End(tiles[0].a, seat))[: 1 + options.across]
            lane = sum(chain.side == options.sides[seat] for chain in laid)
            laid.append(shove.Chain(tiles[0].id, options.sides[seat], lane, tiles, ends, 0, seat, 0))
        self.first = tuple(laid)
        self._arrange(hands=tuple(Hand(self._tiles(text)) for text in hands), chains=self.first, box=self._tiles(box))

    def aim(self, seat: int, chain: int, end: int = 0, tile: int = 0) -> shove.Play:
        """A play on the chain as it is now, or as it last was."""
        named = self.first[chain]
        named = next((each for each in self.state.chains if each.id == named.id), named)
        return named.play(self.state.hands[seat].tiles[tile], end)

    def play(self, seat: int, chain: int, end: int = 0, tile: int = 0) -> Any:
        return self.do(seat, self.aim(seat, chain, end, tile))

    def start(self, seat: int, live: int | None = None) -> Any:
        tile = self.state.hands[seat].tiles[0]
        return self.do(seat, shove.Start(tile.id, tile.b if live is None else live))

    def draw(self, seat: int, tile: int | None = None) -> Any:
        """Draw, and wait until the tile has come."""
        result = self.do(seat, shove.Draw(tile))
        self.wait(max(0, self.state.hands[seat].ready_at - self.now))
        return result

    def hand(self, seat: int) -> str:
        return spell(self.state.hands[seat].tiles)

    @property
    def chains(self) -> list[str]:
        return [f"{chain.side}: {spell(chain.tiles)}" for chain in self.state.chains]


def kinds(events: Sequence[Event]) -> list[str]:
    return [type(event).__name__ for event in events]
