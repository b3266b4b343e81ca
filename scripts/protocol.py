"""Makes the protocol's JSON Schema and the browser's types from the Python declarations. It needs `npm ci`.

python -m scripts.protocol [--check]
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_type_hints

import msgspec
from msgspec import Struct, inspect

from quickbones.core.game import AnyBaseGame
from quickbones.core.play import Action, Race
from quickbones.core.tiles import Tile
from quickbones.games import ALL_GAMES
from quickbones.protocol import http, messages, night, owner, requests

ROOT = Path(__file__).parents[1]
SCHEMA = ROOT / "docs" / "protocol.schema.json"
TYPES = ROOT / "src" / "quickbones" / "web" / "protocol.d.ts"
BANNER = "Made by `python -m scripts.protocol`. Do not edit."

UNIONS = {"Request": requests.AnyRequest, "Message": messages.AnyMessage}
SHARED = (
    Tile,
    Race,
    http.Catalogue,
    http.Build,
    http.Failure,
    http.ReplaySummary,
    http.ReplayPage,
    http.Played,
    http.StillThere,
    night.Club,
    night.NightAwards,
    owner.ReachInfo,
    owner.TableList,
    owner.TableDetail,
    owner.Copies,
)
GAME_FIELDS = (
    ("Act", "action", "Action"),
    ("Frame", "view", "View"),
    ("MatchInfo", "options", "Options"),
    ("RoomInfo", "options", "Options"),
    ("ReplaySummary", "options", "Options"),
)
"""Fields whose type depends on the game, each with the name of that type."""

Schema = dict[str, Any]


def schema() -> Schema:
    """Each game's definitions have its title as a prefix, as in `LoopView`."""
    definitions = _definitions(UNIONS, SHARED)
    for game in ALL_GAMES.values():
        definitions |= _game_definitions(game, definitions)

    def of_any_game(name: str) -> Schema:
        return {"anyOf": [{"$ref": f"#/$defs/{_prefix(game)}{name}"} for game in ALL_GAMES.values()]}

    for holder, field, name in GAME_FIELDS:
        definitions[holder]["properties"][field] = of_any_game(name)
    definitions["Frame"]["properties"]["events"]["items"] = of_any_game("Event")
    definitions["GameInfo"]["properties"]["preset_options"]["items"] = of_any_game("Options")
    del definitions["Event"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Protocol",
        "$comment": BANNER,
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in UNIONS],
        "$defs": definitions,
    }


def _prefix(game: AnyBaseGame) -> str:
    return game.title.replace(" ", "")


def _game_definitions(game: AnyBaseGame, shared: Schema) -> Schema:
    others = [game.rules.view_type, game.setup.options]
    if game.practice:
        others.append(get_type_hints(game.practice)["return"])
    found = _definitions({"Action": game.rules.actions, "Event": game.rules.events}, tuple(others))
    own = {name: shape for name, shape in found.items() if shared.get(name) != shape}
    text = re.sub(r"(?<=#/\$defs/)\w+", lambda name: _prefix(game) * (name[0] in own) + name[0], json.dumps(own))
    return {_prefix(game) + name: shape for name, shape in json.loads(text).items()}


def _definitions(unions: Mapping[str, Any], others: tuple[type, ...]) -> Schema:
    roots = (*unions.values(), *others)
    shapes, found = msgspec.json.schema_components(roots)
    for kind in {kind for root in roots for kind in _structs(inspect.type_info(root), set())}:
        shape = found[kind.__name__]
        del shape["title"]
        # msgspec describes what it can decode. What the server sends has its defaults filled in.
        if "properties" in shape and not (kind.__struct_config__.omit_defaults or issubclass(kind, requests.Request)):
            shape["required"] = list(shape["properties"])
        if issubclass(kind, Action | requests.Request):
            shape["required"] = list(dict.fromkeys(["type", *shape["required"]]))
    return found | {name: {"anyOf": shape["anyOf"]} for name, shape in zip(unions, shapes, strict=False)}


def _structs(node: object, seen: set[type]) -> Iterator[type[Struct]]:
    if isinstance(node, inspect.StructType):
        if node.cls in seen:
            return
        seen.add(node.cls)
        yield node.cls
    if isinstance(node, Struct | tuple):
        for part in msgspec.structs.astuple(node) if isinstance(node, Struct) else node:
            yield from _structs(part, seen)


def _in_draft_7(node: Any) -> Any:
    """The converter knows only the older way to write a tuple, and copies a type whose reference has a default."""
    if isinstance(node, list):
        return [_in_draft_7(each) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    if "prefixItems" in node:
        node = node | {"items": node["prefixItems"], "maxItems": len(node["prefixItems"])}
    return {key: _in_draft_7(value) for key, value in node.items() if key != "prefixItems"}


def _run(*arguments: str, given: str) -> str:
    command = [shutil.which("npx") or "npx", "--no", "--", *arguments]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT, check=True).stdout


def generated() -> dict[Path, str]:
    whole = schema()
    # The converter leaves out what the root does not lead to.
    reachable = whole | {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in whole["$defs"]]}
    flags = "--no-additionalProperties", f"--bannerComment=// {BANNER}", "--style.printWidth=120"
    types = _run("json2ts", *flags, given=json.dumps(_in_draft_7(reachable)))
    return {
        SCHEMA: json.dumps(whole, indent=1, ensure_ascii=False) + "\n",
        TYPES: types,
    }


def main() -> None:
    for path, text in generated().items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is stale. Run python -m scripts.protocol")


if __name__ == "__main__":
    main()
