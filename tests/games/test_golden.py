"""Whole matches, kept as text. If one changes, saved records have changed their meaning.

`python -m tests.games.test_golden` writes those that are missing.
"""

from pathlib import Path

import msgspec
import pytest

from quickbones.core.play import Refusal
from quickbones.games import GAMES
from quickbones.match.match import Match
from tests.games.playing import play

FOLDER = Path(__file__).parent / "golden"
MATCHES = {
    "loop": ("loop", ["blind", "medium"], {}),
    "loop-judge": ("loop", ["hard"] * 3, {"top": 3, "sets": 2, "flipper": "judge", "last_loop_cap": True}),
    "shove": ("shove", ["medium", "hard"], {"wins": 1}),
    "shove-across": ("shove", ["hard"] * 4, {"wins": 1, "across": True, "relay": True, "hand": 3, "turns": True}),
    "shove-grabber": ("shove", ["medium"] * 4, {"wins": 2, "goal": 3, "roles": "grabber", "open_draw": True}),
}


def transcript(heading, moves):
    """The set-up, a line for each move with what came of it, and the outcome."""
    game = GAMES[heading["game"]]
    match = Match(game, game.configure_as_recorded(heading["options"], heading["seats"]), heading["seed"])
    lines = [heading]
    for seat, at, action in moves:
        result = match.expire() if seat is None else match.act(seat, msgspec.convert(action, game.rules.actions), at)
        lines.append(
            [
                seat,
                match.clock if seat is None else at,
                action,
                result if isinstance(result, Refusal) else result.events,
            ]
        )
    return [msgspec.json.encode(line).decode() for line in (*lines, match.outcome)]


@pytest.mark.parametrize("name", MATCHES)
def test_playthrough(name):
    lines = (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    heading, *moves, _ = map(msgspec.json.decode, lines)
    assert transcript(heading, [move[:3] for move in moves]) == lines


if __name__ == "__main__":
    for name, (game, bots, settings) in MATCHES.items():
        if not (path := FOLDER / f"{name}.jsonl").exists():
            match = play(game, bots, settings, name)
            heading = {"game": game, "seats": len(bots), "seed": name, "options": match.options.settings()}
            moves = [(entry.seat, entry.at, msgspec.to_builtins(entry.action)) for entry in match.entries]
            path.write_text("\n".join(transcript(heading, moves)) + "\n", encoding="utf-8")
