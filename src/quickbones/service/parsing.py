"""From a client's text to a request."""

import msgspec

from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied
from quickbones.protocol.requests import AnyRequest, Request

_decode = msgspec.json.Decoder(AnyRequest).decode


def parse(text: str | bytes) -> Request:
    try:
        request: Request = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Denied.unreadable(error) from None
    return request


def not_at_a_table() -> Denied:
    return Denied("invalid", phrase("The first message must be create or join."))
