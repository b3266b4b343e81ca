"""Errors whose message is fit to show to a user as it stands."""

from quickbones.core.wording import Wording, verbatim


class QuickbonesError(Exception):
    """Base of every error that names its cause in plain words. Those that a player can meet have a marked wording."""

    def __init__(self, why: object = "", *more: object) -> None:
        super().__init__(str(why) if isinstance(why, Wording) else why, *more)
        self.wording = why if isinstance(why, Wording) else verbatim(str(self))


class TileError(QuickbonesError, ValueError):
    """Text that is not a list of tiles."""


class OptionError(QuickbonesError, ValueError):
    """A game, option, bot or combination that cannot be played."""


class RecordError(QuickbonesError, ValueError):
    """A saved record that cannot be read, or does not replay."""


class BotError(QuickbonesError):
    """A bot that raised, or answered with something that is not a plan."""

    def __init__(self, message: str, seat: int | None = None) -> None:
        super().__init__(message)
        self.seat = seat


class SimulationError(QuickbonesError):
    """A simulation that cannot go on: a match that never ends, or workers that fail."""


class StorageError(QuickbonesError):
    """Games cannot be saved or read back."""
