"""What the routes of the server's owner answer."""

from typing import Literal

from msgspec import Struct

from quickbones.core.wording import Wording
from quickbones.protocol.messages import KnockInfo
from quickbones.protocol.night import PastMatch


class LanAddress(Struct):
    address: str
    adapter: str
    is_virtual: bool
    """It seems to belong to a virtual machine or a VPN."""


class ReachInfo(Struct, kw_only=True):
    """Who can reach the server."""

    addresses: list[LanAddress]
    """The likeliest first."""
    lan_address: str | None
    """The one that invitations name."""
    lan_is_fixed: bool
    """The server was started on the network, and so cannot leave it."""
    public_url: str | None
    sharing: Literal["off", "starting", "on", "fixed"]
    """`fixed` if it was started with a public address."""
    problem: Wording | None
    """Why the last tunnel failed or ended."""
    install: str | None
    """While cloudflared is missing: a command that installs it, or the address of its downloads."""


class TableSummary(Struct, kw_only=True):
    code: str
    game: str | None
    """None if its saved game is damaged."""
    names: list[str]
    """The first few."""
    screens: int
    """How many are connected."""
    is_playing: bool
    is_closed: bool
    knocks: list[KnockInfo]
    used_at: int | None
    """Unix seconds."""


class TableList(Struct):
    tables: list[TableSummary]
    """The most recently used, with all that have someone at them first."""
    total: int


class TableDetail(Struct):
    table: TableSummary
    matches: list[PastMatch]
    """The latest, newest first."""


class Copies(Struct):
    copies: list[str]
    """The backups and earlier databases in the data folder, which a deletion does not reach."""
