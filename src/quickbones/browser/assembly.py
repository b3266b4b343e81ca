"""Puts the parts together for the worker. Whatever this imports is packed into the site, and nothing else."""

import time
from random import SystemRandom

from quickbones.browser.answers import Answers
from quickbones.browser.driver import Driver, Page
from quickbones.browser.store import Database, Store
from quickbones.rooms.config import RoomConfig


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
