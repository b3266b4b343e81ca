"""The saved form of a match, and playing it again."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy, deepcopy
from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta, Struct

from quickbones.core.errors import OptionError, RecordError
from quickbones.core.game import AnyBaseGame
from quickbones.core.looks import Look
from quickbones.core.options import Value
from quickbones.core.play import Moment, Outcome, Refusal, Step
from quickbones.core.wording import Wording
from quickbones.match.bot_seats import action_decoder
from quickbones.match.match import WALKOVER, Entry, Match

FORMAT = "quickbones-record"
VERSION = 1
LONGEST_MS = 2**40
STAND_IN_LIMIT = 0.5
"""If a stand-in made at least this share of a chair's moves, the match does not count for its person."""


class StandInSpell(Struct, frozen=True):
    """A stretch of a match in which a bot played a person's chair. Its ends are counts of entries played."""

    bot: str
    start: int
    end: int | None = None
    """None if the person did not come back."""

    def covers(self, entry: int) -> bool:
        """Whether the entry at this index was played in the spell."""
        return self.start <= entry and (self.end is None or entry < self.end)


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    stand_ins: tuple[StandInSpell, ...] = ()
    look: Look | None = None
    name_wording: Wording | None = None


class _Heading(Struct):
    format: str
    version: int


class Record(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    seats: Annotated[int, Meta(ge=0)]
    options: dict[str, Value]
    seed: str
    players: tuple[Player, ...]
    """By chair: the seats, then the official if there is one."""
    entries: tuple[Entry, ...] = ()
    outcome: Outcome | None = None


def record_of(match: Match, players: Iterable[Player]) -> Record:
    return Record(
        game=match.game.name,
        seats=match.options.seats,
        options=match.options.settings(),
        seed=match.seed,
        players=tuple(players),
        entries=tuple(match.entries),
        outcome=match.outcome,
    )


def read_record(data: bytes) -> Record:
    """Parse a record's JSON, also after an editor has saved it with a byte-order mark or as UTF-16."""
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise RecordError(f"This is not a Quickbones record: its format is '{heading.format[:40]}'.")
        if heading.version != VERSION:
            raise RecordError(
                f"This record has version {heading.version}, and this Quickbones reads version {VERSION}."
            )
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(f"This is not a readable Quickbones record: {error}.") from None


class _HasStandIns(Protocol):
    @property
    def stand_ins(self) -> Sequence[StandInSpell]: ...


class MoveCounts:
    """How many entries have been played, and how many of each chair's by a stand-in."""

    def __init__(self, chairs: int) -> None:
        self.entries = 0
        self._moves = [0] * chairs
        self._by_bots = [0] * chairs

    def add(self, entry: Entry, players: Sequence[_HasStandIns]) -> None:
        if (seat := entry.seat) is not None:
            self._moves[seat] += 1
            if spells := players[seat].stand_ins:
                self._by_bots[seat] += any(spell.covers(self.entries) for spell in reversed(spells))
        self.entries += 1

    def has_moved(self, chair: int) -> bool:
        return bool(self._moves[chair])

    def bot_shares(self) -> list[float]:
        return [by_bots / (moves or 1) for by_bots, moves in zip(self._by_bots, self._moves, strict=True)]


class Replayer:
    """Plays a record again under the rules, an entry at a time. It keeps only the last, so length costs no memory."""

    def __init__(self, heading: Record, games: Mapping[str, AnyBaseGame]) -> None:
        """The heading's own entries are not played."""
        if heading.game not in games:
            raise RecordError(f"This record is of an unknown game, '{heading.game[:40]}'.")
        game = games[heading.game]
        try:
            options = game.configure_as_recorded(heading.options, heading.seats)
        except OptionError as error:
            raise RecordError(f"This record's options cannot be played: {error}") from None
        if len(heading.players) != (chairs := game.chairs(options)):
            raise RecordError(f"This record names {len(heading.players)} players, and its game has {chairs}.")
        self.heading = heading
        self.match = Match(game, options, heading.seed)
        self.counts = MoveCounts(chairs)

    def play(self, entry: Entry) -> Moment[Any]:
        match, before = self.match, self.match.state
        match.entries.clear()
        try:
            step = _play(match, entry, len(self.heading.players))
        except (RecordError, msgspec.ValidationError) as error:
            number, why = self.counts.entries + 1, str(error).rstrip(".")
            raise RecordError(f"Entry {number} of this record does not replay: {why}.") from None
        self.counts.add(entry, self.heading.players)
        return Moment(
            entry.at, entry.at + entry.lag, entry.seat, match.entries[0].action, before, step.state, step.events
        )

    def check_ending(self) -> None:
        """A walkover is no move, so it is taken from the heading."""
        match, stated = self.match, self.heading.outcome
        if stated and stated.reason == WALKOVER and stated.winners and match.game.small_tables and not match.outcome:
            match.walk_over(stated.winners[0] % match.options.seats)
        if match.outcome != stated:
            raise RecordError("This record's moves do not lead to the result that it states.")

    def fork(self) -> "Replayer":
        """An independent copy, at the same point of the match."""
        other = copy(self)
        other.match, other.counts = copy(self.match), deepcopy(self.counts)
        other.match.entries = []
        return other


def replay(record: Record, games: Mapping[str, AnyBaseGame]) -> tuple[Match, list[Moment[Any]]]:
    """Play a whole record again, and check that it ends as it says."""
    replayer = Replayer(record, games)
    moments = [replayer.play(entry) for entry in record.entries]
    replayer.check_ending()
    replayer.match.entries = [Entry(each.at, each.shown - each.at, each.seat, each.action) for each in moments]
    return replayer.match, moments


def _play(match: Match, entry: Entry, chairs: int) -> Step[Any]:
    if match.outcome:
        raise RecordError("the match was over")
    if not (match.clock <= entry.at <= min(match.due, LONGEST_MS) and 0 <= entry.lag <= LONGEST_MS):
        raise RecordError(f"its time, {entry.at} ms, is out of order")
    if entry.seat is None:
        if entry.at != match.due or entry.action is not None:
            raise RecordError(f"no timer ran out at {entry.at} ms")
        return match.expire(entry.lag)
    if not 0 <= entry.seat < chairs:
        raise RecordError(f"there is no seat {entry.seat}")
    action = action_decoder(match.rules.actions).decode(msgspec.json.encode(entry.action))
    result = match.act(entry.seat, action, entry.at, entry.lag)
    if not isinstance(result, Refusal):
        return result
    if not result.race:
        raise RecordError(f"the rules say “{result.message}”")
    match.note_race(entry.seat, action, entry.at, entry.lag)
    return Step(match.state, (result.race,))
