"""The service's routes, answered in a worker that reads the database for itself."""

import gzip
from functools import cache
from pathlib import Path

from quickbones.service.routes import Answer, Ask, Routes
from quickbones.store.reader import Reader


def answer(path: Path, ask: Ask) -> Answer:
    """With its body compressed. SQLite never has to be waited for, so the routes need no event loop."""
    try:
        _routes(path).answer(ask).send(None)
    except StopIteration as done:
        answered: Answer = done.value
        return answered._replace(body=gzip.compress(answered.body, 6, mtime=0))
    raise RuntimeError("A route waited for something.")


@cache
def _routes(path: Path) -> Routes:
    return Routes(Reader(path))
