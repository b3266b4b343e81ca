"""Every sentence that a player can meet, found in the source and in the games' declarations."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from quickbones.games import ALL_GAMES
from quickbones.rooms.formats import TEACHER
from scripts.client.build import BUILT, PACKAGE
from scripts.client.languages import forms

MARKERS = {
    "phrase": (1,),
    "phraseAs": ((1, "c"), 2),
    "counted": (1, 2),
    "marked": (1,),
    "Refusal": (2,),
    "lost_race": (2,),
}
METHODS = {".py": "python", ".js": "javascript", ".jsx": "javascript"}
NOTES = Path(__file__).with_name("notes.toml")


class Sentence(NamedTuple):
    english: str | tuple[str, ...]
    context: str | None
    place: str
    note: str = ""


def label(english: str | tuple[str, ...] | list[str], context: str | None) -> str:
    """How a sentence is named in notes.toml and in faults."""
    return f"{context}|{forms(english)[0]}" if context else forms(english)[0]


def all_sentences() -> list[Sentence]:
    return [*_marked(), *_declared()]


def notes() -> dict[str, str]:
    return tomllib.loads(NOTES.read_text(encoding="utf-8"))


def template_of(sentences: list[Sentence], notes: dict[str, str]) -> Catalog:
    """In the order of the source, and with no line numbers, so that it changes only when the words do."""
    template = Catalog(project="Quickbones")
    for english, context, place, note in sentences:
        said = [each for each in (note, notes.get(label(english, context))) if each]
        template.add(english, context=context, locations=[(place, 0)], auto_comments=said)
    return template


def marked_files() -> list[Path]:
    paths = (path for path in PACKAGE.rglob("*") if path.suffix in METHODS and not path.is_relative_to(BUILT))
    return sorted(paths, key=lambda path: path.parts)


def marked_in(path: Path) -> Iterator[Sentence]:
    options = {"jsx": path.suffix == ".jsx"}
    for _, english, _, context in extract_from_file(METHODS[path.suffix], path, MARKERS, options=options):
        yield Sentence(english, context, path.relative_to(PACKAGE).as_posix())


def _marked() -> Iterator[Sentence]:
    for path in marked_files():
        yield from marked_in(path)


def _declared() -> Iterator[Sentence]:
    """These are plain English in the Python API and in `api/games`. `web/kit/server-words.js` looks them up."""
    yield Sentence(TEACHER, "bot", "rooms/formats.py", "The bot in a lesson. It stands in “{level} bot”.")
    for name in ("Player {number}", "Watcher {number}"):
        yield Sentence(name, None, "old_formats.py", "A made-up name in a table that an earlier version saved.")
    for game in ALL_GAMES.values():
        place = f"games/{game.name}/game.py"
        if game.real_form_of:
            yield Sentence(game.title, "game", place, "The game as it is played with real dominoes.")
        for preset in game.setup.presets:
            yield Sentence(preset.title, "preset", place, "The title of a way to play.")
            yield Sentence(preset.blurb, None, place, f"Describes the way to play called “{preset.title}”.")
        for option in game.options.values():
            yield Sentence(option.label, "option", place, f"The label of the option {option.name}.")
            yield Sentence(option.help, None, place, f"Explains the option “{option.label}”.")
            for choice in option.choices:
                note = f"A choice for the option “{option.label}”. Use the same word where its explanation names it."
                yield Sentence(choice, "choice", place, note)
        for name, bot in game.bots.items():
            if bot.in_lobby:
                yield Sentence(name, "bot", place, "A kind of bot. It stands alone in a list, and in “{level} bot”.")
                yield Sentence(bot.help, None, place, f"Describes the {name} bot.")
