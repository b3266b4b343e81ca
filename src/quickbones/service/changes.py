"""One `room` message as changes to another. In a crowd that is a few bytes for each screen, and not all the people."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

import msgspec

from quickbones.protocol.messages import Change, Changes, MatchInfo, RoomInfo
from quickbones.protocol.night import NightInfo

_encode = msgspec.json.Encoder().encode


def changes_between(old: RoomInfo, new: RoomInfo) -> Changes:
    return Changes(list(_compare(old, new, ())))


def _compare(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[Change]:
    if old is new or old == new:
        return
    if type(old) is type(new) and isinstance(new, RoomInfo | MatchInfo | NightInfo):
        for name in new.__struct_fields__:
            yield from _compare(getattr(old, name), getattr(new, name), (*path, name))
    elif isinstance(old, list) and isinstance(new, list):
        steps = SequenceMatcher(None, list(map(_encode, old)), list(map(_encode, new))).get_opcodes()
        # From the end, so that no change moves the place of the next.
        for kind, start, end, first, last in reversed(steps):
            if kind != "equal":
                yield Change(path, new[first:last], (start, end))
    else:
        yield Change(path, new)
