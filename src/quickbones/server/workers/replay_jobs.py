"""Replays, made in a worker that reads the database for itself. Everything comes back compressed."""

import gzip
from functools import lru_cache, partial
from pathlib import Path

import msgspec

from quickbones.games import ALL_GAMES
from quickbones.match.paged_replay import PagedReplay
from quickbones.protocol.http import ReplayPage
from quickbones.service.replays import summary_of
from quickbones.store.reader import Reader

_encode = msgspec.json.encode


def summary(path: Path, match: str, is_void: bool) -> bytes:
    whole = summary_of(_open(path, match), _reader(path).finished_at(match), is_void)
    return gzip.compress(_encode(whole), 6, mtime=0)


def page(path: Path, match: str, number: int) -> bytes:
    return gzip.compress(_encode(ReplayPage(_open(path, match).page(number))), 6, mtime=0)


@lru_cache(maxsize=8)
def _reader(path: Path) -> Reader:
    return Reader(path)


@lru_cache(maxsize=4)
def _open(path: Path, match: str) -> PagedReplay:
    reader = _reader(path)
    return PagedReplay(reader.heading(match), reader.count_entries(match), partial(reader.entries, match), ALL_GAMES)
