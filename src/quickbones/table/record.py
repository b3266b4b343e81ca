"""The saved form of a match, and playing it again."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from quickbones.core.errors import OptionError, RecordError
from quickbones.core.game import AnyGame
from quickbones.core.options import Value
from quickbones.core.play import Moment, Outcome, Refusal, Step
from quickbones.table.match import Entry, Match

FORMAT = "quickbones-record"
VERSION = 1
LONGEST_MS = 2**40


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None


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


def replay(record: Record, games: Mapping[str, AnyGame]) -> tuple[Match, list[Moment[Any]]]:
    """Play a record again under the rules, and check that it ends as it says."""
    if record.game not in games:
        raise RecordError(f"This record is of an unknown game, '{record.game[:40]}'.")
    game = games[record.game]
    try:
        options = game.configure(record.options, record.seats)
    except OptionError as error:
        raise RecordError(f"This record's options cannot be played: {error}") from None
    if len(record.players) != (chairs := game.chairs(options)):
        raise RecordError(f"This record names {len(record.players)} players, and its game has {chairs}.")
    match = Match(game, options, record.seed)
    moments = list(_moments(match, record))
    if match.outcome != record.outcome:
        raise RecordError("This record's moves do not lead to the result that it states.")
    return match, moments


def _moments(match: Match, record: Record) -> Iterator[Moment[Any]]:
    for number, entry in enumerate(record.entries, 1):
        before = match.state
        try:
            step = _play(match, entry, len(record.players))
        except (RecordError, msgspec.ValidationError) as error:
            raise RecordError(f"Entry {number} of this record does not replay: {str(error).rstrip('.')}.") from None
        action = match.entries[-1].action
        yield Moment(entry.at, entry.at + entry.lag, entry.seat, action, before, step.state, step.events)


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
    action = msgspec.convert(msgspec.to_builtins(entry.action), match.rules.actions)
    result = match.act(entry.seat, action, entry.at, entry.lag)
    if not isinstance(result, Refusal):
        return result
    if not result.race:
        raise RecordError(f"the rules say “{result.message}”")
    match.note_race(entry.seat, action, entry.at, entry.lag)
    return Step(match.state, (result.race,))
