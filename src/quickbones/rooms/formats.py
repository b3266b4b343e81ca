"""The kinds of table. Each is a value, so that a room asks what its kind allows and not what it is called."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from quickbones.core.game import AnyBaseGame
from quickbones.core.guidance import Preset
from quickbones.core.options import Settings
from quickbones.core.wording import Wording, phrase
from quickbones.protocol.requests import Mode
from quickbones.rooms.play.coach import lesson_of

TEACHER = "teacher"
"""The bot of a lesson."""


class Opening(NamedTuple):
    """A new table's settings, and the bots that sit with its creator."""

    settings: Settings
    bots: tuple[str, ...] = ()
    bot_name: Wording | None = None


def _without_bots(game: AnyBaseGame, preset: Preset, bot: str) -> Opening:
    return Opening(preset.settings)


def _against_bots(game: AnyBaseGame, preset: Preset, bot: str) -> Opening:
    return Opening(preset.settings, (bot,) * (preset.seats - 1))


def _with_teacher(game: AnyBaseGame, preset: Preset, bot: str) -> Opening:
    return Opening(lesson_of(game).settings, (TEACHER,), phrase("Coach"))


@dataclass(frozen=True, kw_only=True)
class Format:
    opening: Callable[[AnyBaseGame, Preset, str], Opening]
    chooses_bot: bool = False
    """Whether the request that opens the table names its bots."""
    starts_at_once: bool = True
    invites: bool = False
    is_private: bool = False
    """Nobody may join, the set-up cannot change, and a match may be started again at any moment."""
    is_dated: bool = False
    """Whether its deal follows from a date."""
    is_given_deal: bool = False
    """Whether the request that opens it names its deal and its settings."""
    is_coached: bool = False
    counts_in: bool = True
    lobby: Mode = "friends"
    """What the table becomes when its match is put away."""


FORMATS: Mapping[Mode, Format] = {
    "friends": Format(opening=_without_bots, starts_at_once=False, invites=True),
    "bot": Format(opening=_against_bots, chooses_bot=True),
    "lesson": Format(opening=_with_teacher, is_private=True, is_coached=True, counts_in=False),
    "daily": Format(opening=_against_bots, chooses_bot=True, is_private=True, is_dated=True),
    "challenge": Format(opening=_without_bots, is_private=True, is_given_deal=True),
}
