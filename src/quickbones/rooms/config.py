"""What a driver gives all its rooms."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from quickbones.core.game import AnyBaseGame
from quickbones.core.play import Ms
from quickbones.core.wording import phrase
from quickbones.protocol.messages import Denied

GENTLE_BOT = "easy"
USUAL_BOT = "medium"


@dataclass(frozen=True, kw_only=True)
class RoomConfig:
    new_token: Callable[[], str]
    new_seed: Callable[[], str]
    new_match_id: Callable[[], str]
    date: Callable[[], float]
    """Unix seconds, for dating things. Play is timed by the `now` that each call is given."""
    hosted_bots: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By game, the names of the owner's bots, which the driver runs."""
    build: str = ""
    local_only: bool = True
    lan_url: str | None = None
    public_url: str | None = None
    count_in_ms: Ms = 3000
    hosted_bots_a_match: int = 8
    name_length: int = 40
    people_a_screen: int = 8
    people_a_table: int = 500
    """With the bots, and those who played tonight and have gone. It is also the limit on screens."""
    departed_a_table: int = 1000
    matches_a_day: int = 1000

    def lobby_bots(self, game: AnyBaseGame) -> dict[str, str]:
        """The help for each bot that a client may ask for."""
        built_in = {name: kind.help for name, kind in game.bots.items() if kind.in_lobby}
        help_text = str(phrase("Written by whoever runs this server."))
        return built_in | dict.fromkeys(self.hosted_bots.get(game.name, ()), help_text)

    def check_bot(self, game: AnyBaseGame, name: str) -> None:
        if name not in (offered := self.lobby_bots(game)) and name not in game.ladder:
            why = phrase(
                "{game} has no bot '{name}'. Its bots are {bots}.",
                game=game.title,
                name=name[:40],
                bots=", ".join(offered),
            )
            raise Denied("invalid", why)
