"""Parameters after a bot's name, as in `medium:pace_ms=2000` or `mybot.py:MyBot:patience=3:greedy=true`."""

import re
from functools import partial

import msgspec

from quickbones.core.bot import BotMaker
from quickbones.core.errors import OptionError

_PARAMETERS = re.compile(r"(?::[A-Za-z_]\w*=[^:]*)*\Z")


def split_parameters(spec: str) -> tuple[str, str]:
    """The bot, and what follows it."""
    spec = spec.strip()
    found = _PARAMETERS.search(spec)
    assert found
    return spec[: found.start()], found[0]


def with_parameters(maker: BotMaker, text: str) -> BotMaker:
    """They become keyword arguments of its constructor. A value is read as JSON where it is JSON, and else as text."""
    given: dict[str, object] = {}
    for name, _, value in (each.partition("=") for each in text.split(":")[1:]):
        if name in given:
            raise OptionError(f"The bot's parameter {name} is given twice.")
        try:
            given[name] = msgspec.json.decode(value.lower() if value in ("True", "False") else value)
        except (msgspec.DecodeError, UnicodeError):
            given[name] = value
    return partial(maker, **given) if given else maker
