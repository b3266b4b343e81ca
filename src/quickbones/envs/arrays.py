"""What one seat sees and may do, as arrays. What the numbers mean is each game's own."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from quickbones.core.errors import OptionError
from quickbones.core.game import AnyGame
from quickbones.core.play import Action, Ms

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Sight:
    """Action 0 waits, as does a masked one."""

    def __init__(self, game: AnyGame, options: Any, view: Any, seat: int, now: Ms) -> None:
        self._encoding, self._seen = game.encoding, (options, view, seat, now)
        self._moves = [None, *game.encoding.moves(*self._seen)]
        self.has_choice = any(self._moves)
        self.ready_at = game.encoding.ready_at(*self._seen)

    def observation(self) -> Observation:
        return np.array(self._encoding.observe(*self._seen), np.float32).clip(0, 1)

    def mask(self) -> Mask:
        return np.array([True, *(move is not None for move in self._moves[1:])], np.int8)

    def lead(self) -> int:
        return self._encoding.lead(*self._seen)

    def move(self, action: Any, chooser: str) -> Action | None:
        number = np.asarray(action)
        if number.size != 1 or number.dtype.kind not in "biuf" or number.item() not in range(len(self._moves)):
            raise OptionError(f"{chooser} chose action {action}, and actions run from 0 to {len(self._moves) - 1}.")
        return self._moves[int(number.item())]
