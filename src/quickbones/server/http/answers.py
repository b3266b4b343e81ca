"""What all the HTTP routes share. Every error is JSON."""

import asyncio
import gzip
from concurrent.futures import BrokenExecutor

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from quickbones.core.errors import QuickbonesError
from quickbones.core.wording import Wording, phrase, verbatim
from quickbones.protocol.messages import Denied
from quickbones.server.addresses import THIS_MACHINE, client_address
from quickbones.server.limits import Allowances
from quickbones.service.routes import Answer, failure, refusal

UNCHANGING = {"Cache-Control": "private, max-age=3600"}
UNCACHED = {"Cache-Control": "no-store"}
"""For whatever has been saved: it may be deleted, or undone by a restore, and no copy must outlive that."""


class HttpError(Exception):
    def __init__(self, status: int, wording: Wording) -> None:
        super().__init__(str(wording))
        self.status = status
        self.wording = wording


def json_response(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")


def respond(answer: Answer) -> web.Response:
    return web.Response(body=answer.body, status=answer.status, content_type=answer.kind)


def gzipped(request: web.Request, zipped: bytes, headers: dict[str, str], status: int = 200) -> web.Response:
    """For a body that has been compressed already."""
    headers = headers | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=zipped, status=status, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(zipped), status=status, headers=headers)


def bearer(request: web.Request) -> str:
    """The token or key that it offers, if any."""
    scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
    return offered if scheme.lower() == "bearer" and offered.isascii() else ""


def count_call(calls: Allowances, request: web.Request) -> str:
    """Returns the address that it was counted against."""
    address = client_address(request)
    if address != THIS_MACHINE and not calls.spend(address, asyncio.get_running_loop().time()):
        raise HttpError(429, phrase("Too many requests have come from your address. Try again in a minute."))
    return address


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except HttpError as error:
        answer = failure(error.status, error.wording)
    except web.HTTPError as error:
        answer = failure(error.status, verbatim(error.text or error.reason))
    except web.RequestPayloadError:
        answer = failure(400, verbatim("The request's body cannot be read."))
    except (Denied, QuickbonesError) as error:
        answer = refusal(error)
    except BrokenExecutor:
        answer = failure(503, phrase("The server was interrupted while it made that. Try again."))
    return respond(answer)
