"""The long parts of a view change seldom, and are the same for every screen, so each is encoded only once."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

_encode = msgspec.json.Encoder().encode


class EncodedFields:
    def __init__(self, names: Sequence[str]) -> None:
        self._values: dict[str, object] = dict.fromkeys(names)
        self._encoded: dict[str, msgspec.Raw | None] = dict.fromkeys(names)

    def put_into(self, view: Any) -> Any:
        """A copy of the view with those fields already encoded, which is good only for sending.

        States are frozen, so a field that is the same object as before has not changed.
        """
        for name, before in self._values.items():
            if (value := getattr(view, name)) is not before:
                self._values[name] = value
                self._encoded[name] = None if value is None else msgspec.Raw(_encode(value))
        return replace(view, **self._encoded)
