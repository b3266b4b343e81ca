"""Every released JSON field and its type.

A shape is a type, a dict of fields, `[item]` for a list, a tuple for a list of fixed length, or one of the functions
below. `released(value, shape)` checks a value and returns only its released part, so that additions compare equal.
"""

import hashlib
import json
from typing import Any, NamedTuple


class Omitted(NamedTuple):
    """A field that may be left out when it has its default."""

    shape: Any
    default: Any = None


def released(value, shape, path="$"):
    if isinstance(shape, type):
        allowed = (int, float) if shape is float else (shape,)
        assert type(value) in allowed, f"{path} should be {shape.__name__}, not {value!r}"
        return shape(value)
    if isinstance(shape, dict):
        released(value, dict, path)
        return {name: _field(value, name, each, f"{path}.{name}") for name, each in shape.items()}
    if isinstance(shape, list):
        return [released(item, shape[0], f"{path}[]") for item in released(value, list, path)]
    if isinstance(shape, tuple):
        assert len(released(value, list, path)) == len(shape), f"{path} should have {len(shape)} items: {value!r}"
        return [released(item, each, f"{path}[]") for item, each in zip(value, shape, strict=True)]
    return shape(value, path)


def _field(value, name, shape, path):
    if isinstance(shape, Omitted):
        return released(value.get(name, shape.default), shape.shape, path)
    assert name in value, f"{path} is missing"
    return released(value[name], shape, path)


def maybe(shape):
    return lambda value, path: None if value is None else released(value, shape, path)


def mapping(shape):
    return lambda value, path: {k: released(v, shape, f"{path}.{k}") for k, v in released(value, dict, path).items()}


def tagged(shapes):
    """A list of objects named by `type`. Unknown ones are dropped."""

    def check(value, path):
        known = [each for each in released(value, [dict], path) if each["type"] in shapes]
        return [released(each, {"type": str} | shapes[each["type"]], f"{path}.{each['type']}") for each in known]

    return check


def words(value, path):
    """Text for people, whose wording may change."""
    released(value, str, path)
    return "..."


def setting(value, path):
    assert type(value) in (bool, int, str), f"{path} should be an option's value, not {value!r}"
    return value


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def in_order(wanted, found):
    rest = iter(found)
    return all(each in rest for each in wanted)


TILE = (int, int, int)
RACE = {"winner": int, "loser": int, "margin": int}
OUTCOME = {"reason": str, "winners": [int], "scores": [int], "shares": [float]}
ADVICE = {"text": words, "settings": mapping(setting)}

RING = {"tiles": [TILE], "order": [int]}
PILE = {"seat": int, "tiles": [TILE], "score": int}
SHOUT = {"seat": int, "at": int}
ENDING = {"reason": str, "at": int, "loops_left": [[TILE]]}
FALL = {"chain": int, "side": int, "length": int, "tiles": [TILE], "by": int, "at": int}
ROUND = {"how": str, "side": maybe(int), "chain": maybe(int)} | dict.fromkeys(
    ("by", "began_at", "at", "drawn", "shoves"), int
)
HAND = {
    "move": str,
    "count": int,
    "tiles": [TILE],
    "ready_at": int,
    "busy_until": int,
    "deadline": Omitted(maybe(int)),
    "role": Omitted(str, "player"),
    "slot_full": Omitted(bool, False),
    "slot": Omitted(maybe(TILE)),
}
CHAIN = {
    "tiles": [TILE],
    "ends": [{"number": int, "laid_by": int, "block": Omitted(maybe(TILE))}],
    **dict.fromkeys(("id", "side", "lane", "version", "changed_by", "changed_at"), int),
}
VIEWS = {
    "loop": {
        "spots": [maybe(TILE)],
        "piles": [PILE],
        "scores": [int],
        "barred_until": [int],
        **dict.fromkeys(("stock", "beats", "flips", "taken"), int),
        **dict.fromkeys(("flipper", "tempo", "next_beat", "quiet_deadline"), maybe(int)),
        "build": maybe({"seat": int, "deadline": int, "ring": RING, "longest": int}),
        "dispute": maybe({"shouts": [SHOUT], "deadline": int, "closed": bool}),
        "ending": maybe(ENDING),
    },
    "shove": {
        "round": int,
        "wins": [int],
        "box": int,
        "hands": [HAND],
        "chains": [CHAIN],
        "floor": [FALL],
        "open_box": Omitted(maybe([TILE])),
        "turn": Omitted(maybe(int)),
        "result": Omitted(maybe(ROUND)),
        "next_round": Omitted(maybe(int)),
    },
}
LAID = {"seat": int, "chain": int, "tile": TILE}
EVENTS = {
    "loop": {
        "race": RACE,
        "flipped": {"tile": TILE},
        "beat": {},
        "called": {"seat": int},
        "linked": {"seat": int, "tile": TILE},
        "unlinked": {"seat": int, "tile": int},
        "bounced": {"seat": int, "tile": TILE, "why": words},
        "took": {"pile": PILE},
        "failed": {"seat": int, "reason": str, "returned": int, "barred": int},
        "disputed": {"shouts": [SHOUT]},
        "tempo": {"ms": int, "handed_over": bool},
        "ended": {"ending": ENDING},
    },
    "shove": {
        "race": RACE,
        "dealt": {"round": int},
        "drew": {"seat": int},
        "passed": {"seat": int},
        "started": LAID | {"forced": bool},
        "extended": LAID,
        "blocked": LAID,
        "shoved": {"seat": int, "fall": FALL},
        "fumbled": {"seat": int, "chain": int, "number": int},
        "heckled": {"seat": int, "kind": str},
        "decided": {"result": ROUND},
    },
}
FRAMES = {
    game: {"type": str, "seq": int, "at": int, "now": int, "ack": Omitted(maybe(int))}
    | {"events": tagged(EVENTS[game]), "view": view}
    for game, view in VIEWS.items()
}

VALUES = {
    "loop": {"last_loop_cap": bool, "flipper": str}
    | dict.fromkeys(("top", "sets", "beat_ms", "build_ms", "lockout_beats", "quiet_ms", "call_delay_ms"), int),
    "shove": {"roles": str, "dry": str}
    | dict.fromkeys(("turns", "teams", "relay", "across", "open_draw"), bool)
    | dict.fromkeys(("top", "sets", "goal", "wins", "hand", "dry_limit"), int)
    | dict.fromkeys(("reach_ms", "fumble_ms", "hold_ms", "turn_ms", "idle_ms"), int),
}
SEATING = {"seats": int, "handicaps": mapping(int)}
OPTIONS = {
    "loop": VALUES["loop"] | SEATING,
    "shove": VALUES["shove"] | SEATING | {"sides": [int], "reaches": [int], "goals": [int]},
}
PERSON = {"name": str, "member": maybe(int), "bot": maybe(str), "connected": bool}


def match(value, path):
    shape = {"id": str, "game": str, "opens": int, "paused": maybe(str), "outcome": maybe(OUTCOME)}
    shape |= {"players": [PERSON | {"stand_in": maybe(str)}], "options": OPTIONS[value["game"]]}
    return released(value, shape, path)


def room(value, path):
    shape = {
        "code": str,
        "mode": str,
        "day": maybe(str),
        "host": maybe(int),
        "members": [{"id": int, "role": str}],
        "local_only": bool,
        "lan_url": maybe(str),
        "game": str,
        "preset": maybe(str),
        "settings": mapping(setting),
        "values": VALUES[value["game"]],
        "seats": [PERSON | {"id": int, "label": words, "handicaps": mapping(int)}],
        "official": maybe(words),
        "problem": maybe(words),
        "advice": [ADVICE],
        "match": maybe(match),
    }
    return released(value, shape, path)


MESSAGES = {
    "welcome": {"code": str, "token": str, "member": int},
    "room": room,
    "refused": {"ref": maybe(int), "seat": int, "code": str, "message": words, "race": maybe(RACE)},
    "tip": {"text": words, "marks": [int], "control": str},
    "pings": {"ms": mapping(int)},
    "notice": {"message": words},
    "error": {"code": str, "message": words, "fatal": bool, "ref": maybe(int)},
}

OPTION = {"name": str, "label": words, "help": words, "kind": str, "per_seat": bool}
OPTION |= {"default": setting, "low": int, "high": int, "choices": [str]}
PRESET = {"name": str, "title": words, "blurb": words, "settings": mapping(setting), "seats": int, "house": bool}
SETUP = {"seats": (int, int), "options": [OPTION], "presets": [PRESET]}
GAMES = {"games": [SETUP | {"name": str, "title": str, "bots": [{"name": str, "help": words}], "practice": bool}]}
PUZZLE = {"top": int, "levels": int, "tiles": [TILE], "ring": RING, "solved": bool}
PUZZLE |= {"refusal": str, "hint": str, "marks": [int]}
HIGHLIGHT = {"kind": str, "text": words, "at": int, "entries": int, "seats": [int], "marks": [int]}
REVIEW = {"columns": [words], "rows": [[words]], "highlights": [HIGHLIGHT], "handicap": maybe(ADVICE)}
PLAYER = {"name": str, "bot": maybe(str)}
REPLAYS = {
    game: {"game": str, "options": OPTIONS[game], "players": [PLAYER], "outcome": OUTCOME}
    | {"frames": [FRAMES[game]], "review": REVIEW}
    for game in VIEWS
}
RECORD = {"format": str, "version": int, "game": str, "seats": int, "options": mapping(setting), "seed": str}
RECORD |= {"players": [{"name": str, "bot": Omitted(maybe(str))}], "entries": list, "outcome": maybe(OUTCOME)}
VERDICT = {"game": str, "players": [str], "seconds": float, "actions": int, "outcome": maybe(OUTCOME)}
METRICS = mapping({"mean": float, "low": float, "high": float})
