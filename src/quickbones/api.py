"""The functions and the one class behind `import quickbones`. docs/python.md is their manual."""

import operator
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from quickbones.bots import BotSpec, bot_maker, runner_with_bots
from quickbones.core.errors import OptionError, SimulationError, TileError
from quickbones.core.notation import parse_tiles
from quickbones.core.options import Value
from quickbones.core.play import Action, Event, Ms, Outcome, Refusal
from quickbones.core.tiles import Pair
from quickbones.games import find_game
from quickbones.games.loop import finder
from quickbones.lab.experiment import DEFAULT_GAMES, Experiment, Result
from quickbones.lab.trial import make_trial
from quickbones.match.bot_seats import well_formed
from quickbones.match.frames import Refused, Update
from quickbones.match.record import Player, record_of

Tiles = str | Iterable[Sequence[int]]


def is_loop(tiles: Tiles) -> bool:
    """Whether all the tiles together make one loop, in any order and either way round."""
    return finder.is_loop(_pairs(tiles))


def longest_loop(tiles: Tiles) -> list[Pair]:
    """A longest loop among the tiles, in ring order from whichever of its tiles was given first, or []."""
    pairs = _pairs(tiles)
    ring = finder.longest_loop(pairs)
    backwards = [(b, a) for a, b in reversed(ring)]
    for pair in pairs:
        for way in (ring, backwards):
            if pair in way:
                return way[way.index(pair) :] + way[: way.index(pair)]
    return []


def simulate(
    game: str,
    bots: Sequence[BotSpec],
    options: Mapping[str, Value] | None = None,
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    ping: Sequence[Ms] | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    rows: bool = False,
) -> Result:
    """What `quickbones simulate` does. `jobs=None` uses every core, and `rows` keeps a row for each game."""
    return Experiment([make_trial(game, bots, options or {}, ping)], games, seed, rows).run(jobs, cluster)[0]


class Match:
    """A match whose clock moves only when you let it. Seats count from 0.

    `players` has a bot's name or class for each seat, or None for a seat that you play with `act`.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[BotSpec | None],
        options: Mapping[str, Value] | None = None,
        *,
        seed: int | str | None = None,
    ) -> None:
        if isinstance(players, str):
            raise OptionError(f"players is a list with one entry a seat, not the text '{players[:40]}'.")
        found = find_game(game)
        checked = found.configure(options or {}, len(players))
        makers = [None if player is None else bot_maker(found, player) for player in players]
        self._runner = runner_with_bots(found, checked, secrets.token_hex(16) if seed is None else str(seed), makers)
        self._events: list[Event] = []

    @property
    def now(self) -> Ms:
        """Milliseconds since the start."""
        return self._runner.now

    @property
    def options(self) -> Any:
        """The game's Options, with every default filled in."""
        return self._runner.match.options

    @property
    def outcome(self) -> Outcome | None:
        """None until the match is over."""
        return self._runner.match.outcome

    @property
    def events(self) -> Sequence[Event]:
        """All that everyone has seen happen, oldest first."""
        return self._events

    def view(self, seat: int | None = None) -> Any:
        """The game's View: what that seat sees now or, with no seat, what a spectator sees."""
        match = self._runner.match
        return match.rules.view(match.state, () if seat is None else (self._checked(seat),), self.now)

    def act(self, seat: int, action: Action) -> Refusal | None:
        """Act now. An action that the rules refuse changes nothing, and the refusal says why."""
        runner = self._runner
        if not isinstance(action, runner.match.rules.actions):
            raise OptionError(f"{action!r} is not an action of {runner.match.game.title}.")
        try:
            action = well_formed(runner.match.rules.actions, action)
        except (TypeError, ValueError, msgspec.MsgspecError) as error:
            raise OptionError(f"{action!r} is not a well-formed action: {error}.") from None
        if runner.paused:
            runner.resume(self.now)
        runner.submit(self._checked(seat), action, self.now, ref=1)
        while True:  # A handicap can hold the action back, and then the clock moves on to its answer.
            for news in self._advance(runner.next_wake() or self.now):
                if news.claim and news.claim.ref:
                    return news.refusal if isinstance(news, Refused) else None
            if runner.paused:
                runner.resume(self.now)

    def wait(self, ms: Ms | None = None) -> None:
        """Let bots and timers run for that long or, with no time given, until there is something new to see."""
        if ms is not None and (not isinstance(ms, int) or ms < 0):
            raise OptionError(f"ms must be a whole number from 0 up, not {ms!r}.")
        while not self.outcome:
            wake = self._runner.next_wake()
            if wake is None:
                raise SimulationError("Nobody has acted for so long that the table has paused. An action resumes it.")
            if self._advance(wake if ms is None else self.now + ms) or ms is not None:
                return

    def record(self) -> bytes:
        """The match so far, as the JSON that `quickbones replay` checks."""
        match = self._runner.match
        chairs = range(1, match.game.chairs(match.options) + 1)
        return msgspec.json.encode(record_of(match, [Player(f"Player {chair}") for chair in chairs]))

    def _advance(self, until: Ms) -> list[Update | Refused]:
        news = self._runner.advance(until)
        self._events += [event for each in news if isinstance(each, Update) for event in each.events]
        return news

    def _checked(self, seat: int) -> int:
        if not isinstance(seat, int) or not 0 <= seat < self.options.seats:
            raise OptionError(f"There is no seat {seat!r}: in Python, seats run from 0 to {self.options.seats - 1}.")
        return seat


def _pairs(tiles: Tiles) -> list[Pair]:
    return parse_tiles(tiles) if isinstance(tiles, str) else [_pair(tile) for tile in tiles]


def _pair(tile: Any) -> Pair:
    try:
        a, b = map(operator.index, tile)
    except (TypeError, ValueError):
        raise TileError(f"{tile!r} is not a tile: give two whole numbers, such as (1, 4).") from None
    return a, b
