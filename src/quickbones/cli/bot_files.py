"""A user's own bot, as the command line names it."""

from quickbones.core.bot import BotMaker
from quickbones.seating.bot_files import read_bot_file


def load_bot(spec: str) -> tuple[str, BotMaker]:
    """The class's name and the class, for `mybot.py:MyBot`. It runs that file, so never pass it what a browser sent."""
    file = read_bot_file(spec)
    return file.name, file.load()
