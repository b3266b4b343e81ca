"""Errors whose message is fit to show to a user as it stands."""


class QuickbonesError(Exception):
    """Base of every error that names its cause in plain words."""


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
