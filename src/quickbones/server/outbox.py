"""Nobody is shown what a crash could take back: a room's messages wait until what it wrote is on disk."""

from collections.abc import Callable, Iterable
from functools import partial

from quickbones.server.connection import Connection, packet
from quickbones.server.store import Batch


class Outbox:
    __slots__ = ("behind",)

    def __init__(self) -> None:
        self.behind: Batch | None = None
        """The batch that holds the room's latest write."""

    @property
    def is_waiting(self) -> bool:
        return bool(self.behind and not self.behind.saved)

    def when_saved(self, callback: Callable[[], None]) -> None:
        if self.behind and not self.behind.saved:
            self.behind.waiting.append(callback)
        else:
            callback()

    def send(self, message: object, recipients: Iterable[Connection]) -> None:
        self.when_saved(partial(write_to_all, packet(message), tuple(recipients)))


def write_to_all(data: bytes, recipients: Iterable[Connection]) -> None:
    for connection in recipients:
        connection.write(data)
