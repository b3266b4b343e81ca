"""A game's lesson, and the tips that follow its frames."""

from collections import deque
from typing import Any

from quickbones.core.game import AnyBaseGame, Game
from quickbones.core.guidance import Lesson
from quickbones.core.play import Event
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

    def note(self, update: Update) -> None:
        self._recent.extend(update.events)

    def tip(self, view: Any) -> TipInfo:
        tip = lesson_of(self._match.game).tip(self._match.options, view, tuple(self._recent))
        return TipInfo(str(tip.text), tip.text, tip.marks, tip.control)
