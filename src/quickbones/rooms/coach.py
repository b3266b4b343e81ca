"""The tips of a lesson."""

from collections import deque
from typing import Any

from quickbones.core.play import Event
from quickbones.games import GAMES
from quickbones.protocol.messages import TipInfo
from quickbones.table.frames import Update
from quickbones.table.match import Match

REMEMBERED_EVENTS = 200


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._recent: deque[Event] = deque(maxlen=REMEMBERED_EVENTS)

    def note(self, update: Update) -> None:
        self._recent.extend(update.events)

    def tip(self, view: Any) -> TipInfo:
        tip = GAMES[self._match.game.name].lesson.tip(self._match.options, view, tuple(self._recent))
        return TipInfo(str(tip.text), tip.text, tip.marks, tip.control)
