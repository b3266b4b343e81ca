"""A game's lesson, and the tips that follow its frames."""

import re
from collections import deque
from typing import Any

from quickbones.core.game import AnyBaseGame, Game
from quickbones.core.guidance import Lesson, Pointed
from quickbones.core.play import NEVER, Event, Ms
from quickbones.core.wording import phrase
from quickbones.match.frames import Update
from quickbones.match.match import Match
from quickbones.protocol.messages import TipInfo

REMEMBERED_EVENTS = 200


def lesson_of(game: AnyBaseGame) -> Lesson:
    assert isinstance(game, Game), "new_table refuses a lesson with real dominoes"
    return game.lesson


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._recent: deque[Event] = deque(maxlen=REMEMBERED_EVENTS)
        self._last_event_at: Ms | None = None
        self.next_tip_in: Ms = NEVER
        """From the latest tip, if nothing happens."""

    def tip(self, update: Update, view: Any) -> TipInfo:
        if update.events or self._last_event_at is None:
            self._last_event_at = update.now
        self._recent.extend(update.events)
        lesson, idle = lesson_of(self._match.game), update.now - self._last_event_at
        tip = lesson.tip(self._match.options, view, tuple(self._recent), idle)
        if tip.marks:
            self._recent.append(Pointed(tip.marks))
        self.next_tip_in = tip.lasts_ms
        text = phrase("{tip} Blank is 0.", tip=tip.text) if re.search(r"\b0\b", str(tip.text)) else tip.text
        return TipInfo(str(text), text, tip.marks, tip.control, tip.is_learnt)
