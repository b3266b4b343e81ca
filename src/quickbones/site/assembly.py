"""Puts the parts together for the worker. Whatever this imports is packed into the site, and nothing else."""

import time
from random import SystemRandom

from quickbones.rooms.config import RoomConfig
from quickbones.site.answers import Answers
from quickbones.site.driver import Driver, Page
from quickbones.site.store import Database, Store


def _random_hex(digits: int) -> str:
    return SystemRandom().randbytes(digits // 2).hex()


def site_config(build: str) -> RoomConfig:
    return RoomConfig(
        new_token=lambda: _random_hex(32),
        new_seed=lambda: _random_hex(32),
        new_match_id=lambda: _random_hex(16),
        date=time.time,
        build=build,
    )


def assemble(build: str, database: Database, page: Page) -> tuple[Driver, Answers]:
    config = site_config(build)
    store = Store(database, tab=config.new_token(), date=config.date)
    return Driver(config, store, page), Answers(config, store)
