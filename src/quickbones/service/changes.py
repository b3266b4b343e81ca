"""One `room` message as changes to another. In a crowd that is a few bytes for each screen, and not all the people."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

import msgspec

from quickbones.protocol.messages import Change, Changes, MatchInfo, RoomInfo
from quickbones.protocol.night import NightInfo

_encode = msgspec.json.Encoder().encode


class Differ:
    """For one round of messages. Those of a table's matches share most of their lists, so each is compared once."""

    def __init__(self) -> None:
        self._lists: dict[tuple[int, int], tuple[object, object, list[Change]]] = {}
        """By the identities of two lists, which it holds so that no others can take them."""

    def changes(self, old: RoomInfo, new: RoomInfo) -> Changes:
        return Changes(list(self._compare(old, new, ())))

    def _compare(self, old: Any, new: Any, path: tuple[str, ...]) -> Iterator[Change]:
        if old is new:
            return
        if type(old) is type(new) and isinstance(new, RoomInfo | MatchInfo | NightInfo):
            for name in new.__struct_fields__:
                before, after = getattr(old, name), getattr(new, name)
                if before is not after:
                    yield from self._compare(before, after, (*path, name))
        elif isinstance(old, list) and isinstance(new, list):
            if (key := (id(old), id(new))) not in self._lists:
                self._lists[key] = old, new, [] if old == new else list(_edits(old, new, path))
            yield from self._lists[key][2]
        elif old != new:
            yield Change(path, new)


def _edits(old: list[Any], new: list[Any], path: tuple[str, ...]) -> Iterator[Change]:
    steps = SequenceMatcher(None, list(map(_encode, old)), list(map(_encode, new))).get_opcodes()
    # From the end, so that no change moves the place of the next.
    for kind, start, end, first, last in reversed(steps):
        if kind != "equal":
            yield Change(path, new[first:last], (start, end))
