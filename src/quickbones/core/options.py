"""Options are declared once, on a game's Options class. The lobby, `-o`, Python and the docs all read that."""

import difflib
import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, get_type_hints

from msgspec import Struct, structs

from quickbones.core.errors import OptionError
from quickbones.core.wording import Term, Wording, phrase

Value = bool | int | str
Settings = Mapping[str, Value]
"""Options as users give them: `{"goal": 4, "reach_ms@1": 1200}`. Seats count from 1 here."""

LEARNER = "learner"
"""The option, set by seat, with which a game helps a small child."""

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Option(Struct, frozen=True):
    """What `Annotated[type, Option(...)]` says of a field. `declared` fills in the name and default."""

    label: str
    help: str
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    kind: Literal["rule", "guard", "house"] = "rule"
    per_seat: bool = False
    formerly: Value | None = None
    """What a record made before the option existed was played with, if that is not the default."""
    name: str = ""
    default: Value = 0

    def term(self, key: str = "") -> Term:
        """For a sentence about it: its name to a program, and its label to a player."""
        return Term(key or self.name, Wording(self.label, context="option"))

    def parse(self, key: str, given: object) -> Value:
        text, shown, option = str(given).strip().lower(), str(given)[:40], self.term(key)
        if isinstance(self.default, bool):
            if text in _TRUTH:
                return _TRUTH[text]
            why = phrase("{option} must be true or false, not '{given}'.", option=option, given=shown)
        elif self.choices:
            if text in self.choices:
                return text
            choices = ", ".join(self.choices)
            why = phrase(
                "{option} must be one of {choices}, not '{given}'.", option=option, choices=choices, given=shown
            )
        else:
            if re.fullmatch(r"[0-9]{1,9}", text) and self.low <= int(text) <= self.high:
                return int(text)
            why = phrase(
                "{option} must be a whole number from {low} to {high}, not '{given}'.",
                option=option,
                low=self.low,
                high=self.high,
                given=shown,
            )
        raise OptionError(why)


class BaseOptions(Struct, frozen=True, kw_only=True):
    """A checked, complete set of options for a number of seats."""

    seats: int
    handicaps: dict[str, int] = {}

    def for_seat(self, name: str, seat: int) -> int:
        shared: int = getattr(self, name)
        return self.handicaps.get(f"{name}@{seat + 1}", shared)

    def is_learner(self, seat: int) -> bool:
        return bool(self.for_seat(LEARNER, seat))

    def settings(self) -> dict[str, Value]:
        """Every value, defaults included, so that a record outlives a change of defaults."""
        return {name: getattr(self, name) for name in declared(type(self))} | self.handicaps


@cache
def declared(options: type) -> dict[str, Option]:
    hints = get_type_hints(options, include_extras=True)
    return {
        field.name: structs.replace(note, name=field.name, default=field.default)
        for field in structs.fields(options)
        for note in getattr(hints[field.name], "__metadata__", ())
        if isinstance(note, Option)
    }


def parse_settings(options: type, given: Mapping[str, object]) -> dict[str, Value]:
    """Check each setting by itself. Values may be text, as they are on the command line."""
    known = declared(options)
    settings: dict[str, Value] = {}
    for key, value in given.items():
        name, at, seat = key.strip().partition("@")
        if name not in known:
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(known)}."
            raise OptionError(f"There is no option '{name[:40]}'. {hint}")
        if at and not known[name].per_seat:
            handicaps = ", ".join(option.name for option in known.values() if option.per_seat)
            raise OptionError(f"{name} is the same for every seat. The handicaps are {handicaps}.")
        if at and not re.fullmatch(r"[1-9][0-9]{0,3}", seat):
            raise OptionError(f"'{key[:40]}' needs a seat number from 1 up, as in {name}@1.")
        settings[name + at + seat] = known[name].parse(key, value)
    return settings
