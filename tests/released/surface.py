"""Describes the public Python API and the games' set-ups, and says whether a later one still offers all of it.

`python -m tests.released.surface` wrote `fixtures/python.json`, with the release on the path.
"""

import importlib
import inspect
import json
import types
import typing
from functools import cache

from . import shapes
from .program import FIXTURES, run

SNAPSHOT = FIXTURES / "python.json"
MODULES = ("quickbones", "quickbones.games.loop", "quickbones.games.shove", "quickbones.envs")
MEMBERS = {
    "quickbones.Match": ("act", "wait", "view", "record", "now", "options", "events", "outcome"),
    "quickbones.Bot": ("decide",),
    "quickbones.games.loop.View": ("tiles", "may_call"),
    "quickbones.games.shove.View": ("matches",),
    "quickbones.games.shove.Chain": ("play",),
}
FREE_DEFAULTS = ("reach_ms", "fumble_ms", "hold_ms", "turn_ms", "idle_ms", "dry_limit")
"""Shove's guards."""


@cache
def snapshot():
    return json.loads(SNAPSHOT.read_text(encoding="utf-8"))


def describe(module, name):
    thing = getattr(importlib.import_module(module), name)
    if not isinstance(thing, type):
        return {"parameters": _parameters(thing)}
    if issubclass(thing, BaseException):
        return {"bases": [base.__name__ for base in thing.__mro__[1:]]}
    members = {each: getattr(thing, each) for each in MEMBERS.get(f"{module}.{name}", ())}
    return {
        "parameters": _parameters(thing),
        "members": {each: _parameters(member) if callable(member) else None for each, member in members.items()},
        "type": _type(thing),
    }


def _parameters(function):
    """Each is its name, its kind, and its default or None."""
    return [[each.name, each.kind.name, _default(each)] for each in inspect.signature(function).parameters.values()]


def _default(parameter):
    if parameter.default is parameter.empty:
        return None
    plain = parameter.default is None or isinstance(parameter.default, int | str | tuple)
    return repr(parameter.default) if plain and parameter.name not in FREE_DEFAULTS else "any"


def _fields(cls):
    return getattr(cls, "__struct_fields__", None) or getattr(cls, "__match_args__", ())


def _type(hint):
    """By structure, since the classes that are not exported may move or be renamed."""
    hint = getattr(hint, "__supertype__", getattr(hint, "__value__", hint))
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return type(arguments[0]).__name__
    if origin in (typing.Union, types.UnionType):
        return ["or", *sorted(map(_type, arguments), key=lambda each: each if isinstance(each, str) else "~")]
    if origin:
        return [origin.__name__, *(_type(each) for each in arguments if each is not ...)]
    if fields := _fields(hint):
        hints = typing.get_type_hints(hint)
        return {field: _type(hints[field]) for field in fields}
    plain = (bool, int, float, str, bytes, types.NoneType)
    return next((each.__name__ for each in plain if isinstance(hint, type) and issubclass(hint, each)), "object")


def check(old, new, path):
    assert old.keys() == new.keys(), f"{path} is another kind of thing"
    if "bases" in old:
        assert shapes.in_order(old["bases"], new["bases"]), f"{path} has lost a base"
        return
    _check_parameters(old["parameters"], new["parameters"], path)
    for name, member in old.get("members", {}).items():
        assert (member is None) == (new["members"][name] is None), f"{path}.{name} is another kind of member"
        _check_parameters(member or [], new["members"][name] or [], f"{path}.{name}")
    _check_type(old.get("type", "object"), new.get("type"), path)


def _check_parameters(old, new, path):
    found = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if kind.startswith("VAR_"):
            assert kind in [each[1] for each in new], f"{path} no longer takes *{name}"
            continue
        assert name in found, f"{path} has lost {name}"
        new_place, new_kind, new_default = found.pop(name)
        assert new_kind in (kind, "POSITIONAL_OR_KEYWORD"), f"{path}: {name} is now {new_kind}"
        assert kind == "KEYWORD_ONLY" or new_place == place, f"{path}: {name} has moved"
        if default:
            assert new_default and default in ("any", new_default), f"{path}: {name} has lost its default, {default}"
    for name, (_, kind, default) in found.items():
        assert default or kind.startswith("VAR_"), f"{path} now requires {name}"


def _check_type(old, new, path):
    if isinstance(old, dict):
        assert isinstance(new, dict) and shapes.in_order(old, new), f"{path} had the fields {list(old)}"
        for name in old:
            _check_type(old[name], new[name], f"{path}.{name}")
    elif isinstance(old, list):
        assert isinstance(new, list) and len(old) == len(new), f"{path} was {old}, and is {new}"
        for before, after in zip(old, new, strict=True):
            _check_type(before, after, path)
    else:
        assert old in ("object", new), f"{path} was {old}, and is {new}"


def check_setup(game, new):
    """Whatever could be asked for still can be. Ranges may widen."""
    old = snapshot()["games"][game]
    assert new["seats"][0] <= old["seats"][0] and new["seats"][1] >= old["seats"][1]
    assert {preset["name"] for preset in new["presets"]} >= set(old["presets"])
    options = {option["name"]: option for option in new["options"]}
    for name, before in old["options"].items():
        after = options[name]
        assert type(after["default"]) is type(before["default"]), name
        assert name in FREE_DEFAULTS or after["default"] == before["default"], name
        assert after["low"] <= before["low"] and after["high"] >= before["high"], name
        assert set(after["choices"]) >= set(before["choices"]) and after["per_seat"] >= before["per_seat"], name


def _setup(game):
    told = json.loads(run("describe", game, "--json").stdout)
    kept = ("default", "low", "high", "choices", "per_seat")
    return {
        "seats": told["seats"],
        "options": {option["name"]: {key: option[key] for key in kept} for option in told["options"]},
        "presets": [preset["name"] for preset in told["presets"]],
        "bots": list(told["bots"]),
    }


if __name__ == "__main__":
    names = {each: {name: describe(each, name) for name in importlib.import_module(each).__all__} for each in MODULES}
    with SNAPSHOT.open("x", encoding="utf-8") as file:
        print(json.dumps({"names": names, "games": {game: _setup(game) for game in shapes.VIEWS}}, indent=1), file=file)
