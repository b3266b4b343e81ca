"""The games, options and bots that a client may choose from."""

from quickbones.core.game import STRENGTHS, AnyBaseGame
from quickbones.games import GAMES, REAL_GAMES
from quickbones.protocol.http import BotInfo, Catalogue, GameInfo
from quickbones.rooms.codes import CODE_LENGTH
from quickbones.rooms.config import RoomConfig


def catalogue(config: RoomConfig) -> Catalogue:
    """The static site keeps it as a file, so nothing in it may depend on the date."""
    return Catalogue(
        games=[_describe(game, config) for game in GAMES.values()],
        real_games=[_describe(game, config) for game in REAL_GAMES.values()],
        levels=STRENGTHS,
        name_length=config.name_length,
        code_length=CODE_LENGTH,
        build=config.build,
    )


def _describe(game: AnyBaseGame, config: RoomConfig) -> GameInfo:
    return GameInfo(
        name=game.name,
        title=game.title,
        seats=(game.setup.seats[0], game.setup.seats[-1]),
        options=list(game.options.values()),
        presets=game.setup.presets,
        preset_options=[game.preset_options(preset) for preset in game.setup.presets],
        bots=[BotInfo(name, text) for name, text in config.lobby_bots(game).items()],
        ladder=game.ladder,
        practice=game.practice is not None,
        timed_preset=game.against_the_clock.preset if game.against_the_clock else None,
        facts=dict(game.facts),
        handicap=game.setup.handicap,
        real_form_of=game.real_form_of,
    )
