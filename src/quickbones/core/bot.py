"""What a bot is."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, structs

from quickbones.core.chance import Chance
from quickbones.core.errors import OptionError
from quickbones.core.play import Action, Ms

OptionsT = TypeVar("OptionsT")
ViewT = TypeVar("ViewT")
TraitsT = TypeVar("TraitsT", bound=Struct)

Share = Annotated[float, Meta(ge=0, le=1)]
Duration = Annotated[Ms, Meta(ge=0, le=3_600_000)]


class Plan(Struct, frozen=True, gc=False):
    """An intention to act at a time. With no action, the bot looks away and is next asked at that time."""

    at: Ms
    action: Action | None = None


class Bot(Generic[OptionsT, ViewT]):
    """A player that sees only its seat's view. One is made for each match."""

    def __init__(self, seat: int, options: OptionsT, chance: Chance) -> None:
        self.seat = seat
        self.options = options
        self.chance = chance

    def decide(self, view: ViewT, now: Ms, pending: Plan | None) -> Plan | None:
        """Called for each new frame, and when the bot's last action has been answered.

        Return `pending` to carry on with it, so that a new frame does not restart a reaction.
        Return None to wait for the next frame.
        """
        raise NotImplementedError


BotMaker = Callable[[int, Any, Chance], Bot[Any, Any]]


class BotKind(Struct, frozen=True):
    """A bot that can be asked for by name. One that takes a number (`guard:3`) gets it as a fourth argument."""

    help: str
    make: Callable[..., Bot[Any, Any]]
    in_lobby: bool = False
    number: int | None = None
    """The number that it takes when none is given."""
    numbers: range = range(0)


def with_traits(base: TraitsT | str, changes: Mapping[str, object], named: Mapping[str, TraitsT]) -> TraitsT:
    """A bot's traits, given or named, with a user's changes checked and made."""
    if isinstance(base, str):
        if base not in named:
            raise OptionError(f"There is no style '{base[:40]}'. The styles are {', '.join(named)}.")
        base = named[base]
    if not changes:
        return base
    if unknown := [name for name in changes if name not in base.__struct_fields__]:
        raise OptionError(f"There is no trait '{unknown[0][:40]}'. The traits are {', '.join(base.__struct_fields__)}.")
    try:
        return convert(structs.asdict(base) | dict(changes), type(base))
    except ValidationError as error:
        wanted, _, name = str(error).replace("`", "").partition(" - at $.")
        raise OptionError(f"The trait {name} has the wrong kind of value, {changes.get(name)!r}. {wanted}.") from None
