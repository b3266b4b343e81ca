"""The next match's set-up: the game, its settings, and who sits where."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import Any

from msgspec import Struct

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.guidance import Advice
from quickbones.core.options import Value, parse_settings
from quickbones.games import GAMES, find_game
from quickbones.server.house import USUAL_BOT, options_of
from quickbones.server.limits import Denied

BOT_NAMES = ("Pip", "Dot", "Ivy", "Otto", "Juno", "Milo", "Nell", "Ziggy", "Bea", "Rex", "Lulu", "Finn")
HOUSE_OFFICIAL = 0
"""The seat id of the bot that officiates when no person can be spared."""

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Seat(Struct):
    id: int
    name: str
    member: int | None = None
    bot: str | None = None
    handicaps: dict[str, int] = {}


def clean_name(text: str, limit: int) -> str:
    """One line, without the controls that could reorder the text around it."""
    name = " ".join(_CONTROLS.sub(" ", text).split())
    if len(name) > limit:
        raise Denied("limit", f"A name can have {limit} characters at most.")
    return name


class Lineup(Struct):
    game_name: str
    settings: dict[str, Value] = {}
    seats: list[Seat] = []
    official: int | None = None
    """The id of the seat that was chosen for it, if one was."""
    last_id: int = HOUSE_OFFICIAL

    def __post_init__(self) -> None:
        parse_settings(find_game(self.game_name).setup.options, self.settings)  # It may come from a damaged file.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def title(self) -> str | None:
        return self.game.setup.official(self.settings)

    @property
    def preset(self) -> str | None:
        return next((preset.name for preset in self.game.setup.presets if preset.settings == self.settings), None)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.game.setup.seats[-1] + bool(self.title)

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        if seat_id == HOUSE_OFFICIAL and self.title:
            raise Denied("invalid", f"This bot is the {self.title} only until there is someone else to do it.")
        raise Denied("invalid", "That seat is no longer at the table.")

    def seats_of(self, member: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.member == member]

    def add(self, name: str = "", *, member: int | None = None, bot: str | None = None) -> Seat:
        if self.is_full:
            raise Denied("limit", f"{self.game.title} has room for {self.game.setup.seats[-1]} players.")
        self.last_id += 1
        seat = Seat(self.last_id, name or self.spare_name(bot, self.seats), member, bot)
        self.seats.append(seat)
        return seat

    @staticmethod
    def spare_name(bot: str | None, others: Iterable[Seat]) -> str:
        taken = [seat.name for seat in others]
        bots = chain(BOT_NAMES, (f"{name} {number}" for number in count(2) for name in BOT_NAMES))
        people = (f"Player {number}" for number in count(len(taken) + 1))
        return next(name for name in (bots if bot else people) if name not in taken)

    def ordered(self, host: int | None) -> list[Seat]:
        """In chair order, so an official comes last."""
        if not self.title:
            return list(self.seats)
        if len(self.seats) > 1:
            chosen = [seat for seat in self.seats if seat.id == self.official]
            for official in chosen or (self.seats_of(host) if host else ()):
                return [*(seat for seat in self.seats if seat is not official), official]
        return [*self.seats, Seat(HOUSE_OFFICIAL, self.spare_name(USUAL_BOT, self.seats), bot=USUAL_BOT)]

    def players(self, host: int | None) -> list[Seat]:
        return self.ordered(host)[: -1 if self.title else None]

    def swap(self, seat: Seat, place: int, host: int | None) -> None:
        order = [each for each in self.ordered(host) if each.id != HOUSE_OFFICIAL]
        if not 0 <= place < len(order):
            raise Denied("invalid", f"Places run from 0 to {len(order) - 1}.")
        if self.title and len(order) == len(self.ordered(host)) and order[-1] in (seat, order[place]):
            self.official = order[place].id if order[-1] is seat else seat.id
        order[order.index(seat)], order[place] = order[place], seat
        self.seats = order

    def choose_game(self, name: str) -> None:
        if find_game(name) is not self.game:
            for seat in self.seats:
                seat.handicaps = {}
                seat.bot = seat.bot and (seat.bot if seat.bot in GAMES[name].bots else USUAL_BOT)
        self.game_name, self.settings = name, {}

    def change(self, changes: Mapping[str, Value | None], host: int | None) -> None:
        """None resets a setting. `name@seat` is kept on that seat, and moves with it."""
        for key, value in self._parse(changes).items():
            name, at, number = key.partition("@")
            if not at:
                self.settings = _with(self.settings, name, value)
            elif int(number) <= len(players := self.players(host)):
                self.handicap(players[int(number) - 1], {name: value})
            else:
                raise OptionError(f"{key} names a seat that is not there: the last is seat {len(players)}.")

    def handicap(self, seat: Seat, changes: Mapping[str, Value | None]) -> None:
        for key, value in self._parse({f"{name}@1": value for name, value in changes.items()}).items():
            seat.handicaps = _with(seat.handicaps, key.partition("@")[0], value)

    def deal(self, host: int | None) -> tuple[Any, list[Seat]]:
        """The options and chairs of a match that started now. Raises OptionError if none could."""
        chairs, players = self.ordered(host), self.players(host)
        while len(players) < self.game.setup.filled_seats(self.settings, len(players)):
            filler = Seat(HOUSE_OFFICIAL, self.spare_name(USUAL_BOT, chairs), bot=USUAL_BOT)
            chairs.insert(len(players), filler)
            players.append(filler)
        handicaps = {
            f"{name}@{number}": value
            for number, seat in enumerate(players, 1)
            for name, value in seat.handicaps.items()
        }
        return self.game.configure(self.settings | handicaps, len(players)), chairs

    def appraise(self, host: int | None) -> tuple[dict[str, Value], str | None, list[Advice]]:
        """Every option's value, why no match can start, and advice."""
        known = options_of(self.game)
        try:
            options, _ = self.deal(host)
        except OptionError as error:
            return {name: option.default for name, option in known.items()} | self.settings, str(error), []
        advice = list(self.game.setup.advice(options))
        if missing := options.seats - len(self.players(host)):
            advice.insert(0, Advice(f"{'A bot' if missing == 1 else f'{missing} bots'} will make up the numbers."))
        return {name: getattr(options, name) for name in known}, None, advice

    def _parse(self, changes: Mapping[str, Value | None]) -> dict[str, Value | None]:
        options = self.game.setup.options
        defaults = {name: option.default for name, option in options_of(self.game).items()}
        parsed: dict[str, Value | None] = {}
        for key, value in changes.items():
            # A reset's key is checked like any other, with the default for a value.
            given = defaults.get(key.strip().partition("@")[0]) if value is None else value
            checked = parse_settings(options, {key: given})
            parsed |= dict.fromkeys(checked) if value is None else checked
        return parsed


def _with(values: Mapping[str, Any], name: str, value: Value | None) -> dict[str, Any]:
    return {key: each for key, each in {**values, name: value}.items() if each is not None}
