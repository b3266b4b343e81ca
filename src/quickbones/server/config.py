"""What one server is started with."""

import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from quickbones import client_files
from quickbones.rooms.config import RoomConfig
from quickbones.server.addresses import Network
from quickbones.server.limits import Limits


@dataclass(frozen=True, kw_only=True)
class ServerConfig(RoomConfig):
    data: Path
    keep_days: int | None = None
    trusted_proxies: tuple[Network, ...] = ()
    """Besides any on this machine."""
    limits: Limits = field(default_factory=Limits)
    hosted_bots: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The owner's bots by game and name, each as `FILE:CLASS`."""
    new_token: Callable[[], str] = lambda: secrets.token_urlsafe(18)
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16)
    new_match_id: Callable[[], str] = lambda: secrets.token_hex(8)
    date: Callable[[], float] = time.time
    build: str = field(default_factory=client_files.build)
