"""Keeping clients' faults out of the owner's terminal, where aiohttp and asyncio would print a traceback for each."""

import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError

_WINDOWS_RESETS = (64, 10022)
"""ERROR_NETNAME_DELETED and WSAEINVAL, from accepting or closing a socket that its client has reset."""


def silence() -> None:
    for name in ("aiohttp.server", "asyncio"):
        logging.getLogger(name).addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)  # It warns of each subprotocol that a client offers.


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    is_gone = isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _WINDOWS_RESETS
    is_malformed = isinstance(error, HttpProcessingError | web.RequestPayloadError)
    # aiohttp fails in this way when its refusal quotes a header that is not UTF-8.
    is_garbled = record.name == "aiohttp.server" and isinstance(error, UnicodeEncodeError)
    return not (is_gone or is_malformed or is_garbled)
