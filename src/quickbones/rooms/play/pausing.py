"""Whether a match is paused, and why. `settling` acts on the answer."""

from msgspec import Struct

from quickbones.core.play import Ms
from quickbones.protocol.messages import PauseReason
from quickbones.rooms.ids import ScreenId
from quickbones.rooms.state import Hold

GRACE_MS = 8000
"""After an interruption, how long the first player back waits for the rest."""


class Interruption(Struct):
    """The server has restarted or slept, so a screen is not taken to be there until it is heard from."""

    reason: PauseReason
    heard: set[ScreenId] = set()
    ends_at: Ms | None = None
    """Set when the first player is back."""

    def hear(self, screen: ScreenId) -> bool:
        """Returns whether that is news."""
        is_news = screen not in self.heard
        self.heard.add(screen)
        return is_news


def why_paused(
    *,
    cannot_save: bool,
    hold: Hold | None,
    interruption: Interruption | None,
    attended: bool,
    everyone_back: bool,
    now: Ms,
) -> PauseReason | None:
    """The first of these that holds. When none does, play resumes after a count-in.

    1. Moves cannot be saved, so none may be shown.
    2. Someone asked for a pause, or nobody moved for a long time. Only a request ends these.
    3. The server was interrupted. Play goes on when everyone is back, or GRACE_MS after the first is.
    4. No person in the match is connected. With only bots and stand-ins in it, any screen will do.
    """
    if cannot_save:
        return "storage"
    if hold:
        return hold
    if interruption:
        waited = interruption.ends_at is not None and now >= interruption.ends_at
        if not (attended and (everyone_back or waited)):
            return interruption.reason
    return None if attended else "away"
