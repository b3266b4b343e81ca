"""Whatever the protocol has lost or changed since e8a23f3 is named in the changelog."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from aiohttp.test_utils import make_mocked_request

from tests.released.stored import E8A23F3, read

ROOT = Path(__file__).parents[2]
RELEASED = read(E8A23F3 / "docs" / "protocol.schema.json")["$defs"]
PAGE = (E8A23F3 / "docs" / "protocol.md").read_text(encoding="utf-8")


def named_in(changelog: str) -> set[str]:
    """Each word in backticks. `match.paused` names `paused` too."""
    words = " ".join(re.findall(r"`([^`\n]+)`", changelog)).split()
    return {*words, *(word.rpartition(".")[2] for word in words)}


@pytest.fixture
def announced():
    path = ROOT / "CHANGELOG.md"
    return named_in(path.read_text(encoding="utf-8") if path.exists() else "")


def allowed(shape, place=""):
    """Each thing that a value may be: where in it, of what kind, and which type or constant if it is a named one."""
    if "$ref" in shape:
        yield place, "reference", shape["$ref"].rpartition("/")[2]
    elif "enum" in shape:
        yield from ((place, type(each).__name__, str(each)) for each in shape["enum"])
    elif "anyOf" in shape:
        for each in shape["anyOf"]:
            yield from allowed(each, place)
    else:
        yield place, shape.get("type"), None
    parts = {**dict(enumerate(shape.get("prefixItems", ()))), **shape}
    for key, part in parts.items():
        if isinstance(part, dict) and (isinstance(key, int) or key in ("items", "additionalProperties")):
            yield from allowed(part, f"{place}/{key}")


def changes(name, label, old, new):
    """What a client of the old would miss, each with the names that can announce it."""
    if new is None:
        yield f"{label} is gone", {name}
        return
    before, now = set(allowed(old)), set(allowed(new))
    if {each[:2] for each in before} != {each[:2] for each in now}:
        yield f"{label} has another type", {name}
    else:
        yield from ((f"{label} cannot be {lost}", {name, lost}) for _, _, lost in before - now)
    for field, shape in old.get("properties", {}).items():
        yield from changes(field, f"{label}.{field}", shape, new.get("properties", {}).get(field))


def unannounced(today, announced):
    found = (change for name, old in RELEASED.items() for change in changes(name, name, old, today.get(name)))
    return sorted(what for what, names in found if not names & announced)


def test_the_schema_has_lost_nothing_unannounced(announced):
    assert unannounced(read(ROOT / "docs" / "protocol.schema.json")["$defs"], announced) == []


def test_the_comparison_finds_each_kind_of_loss_and_allows_growth():
    today = deepcopy(RELEASED)
    today["Novelty"] = today["Welcome"]["properties"]["novelty"] = {"type": "string"}
    today["Join"]["properties"]["role"]["enum"].append("referee")
    today["Request"]["anyOf"].append({"$ref": "#/$defs/Novelty"})
    assert unannounced(today, set()) == []

    del today["Build"], today["Welcome"]["properties"]["token"]
    today["Join"]["properties"]["role"]["enum"].remove("tv")
    today["Outcome"]["properties"]["scores"]["items"] = {"type": "string"}
    today["Standing"]["properties"]["rank"] = {"anyOf": [{"type": "integer"}, {"type": "null"}]}
    assert unannounced(today, named_in("Build, token, tv, scores and rank, in `Welcome`")) == [
        "Build is gone",
        "Join.role cannot be tv",
        "Outcome.scores has another type",
        "Standing.rank has another type",
        "Welcome.token is gone",
    ]
    assert unannounced(today, named_in("`Build`, `welcome.token`, `tv`, `scores` and `rank`")) == []


async def missing_routes(club, routes):
    """It asks the router, since some of the owner's routes would open the server to others."""
    await club.open()
    missing = []
    for method, path in routes:
        request = make_mocked_request(method, "/" + re.sub(r"\b(ID|CODE|N)\b", "1", path))
        if (await club._runner.app.router.resolve(request)).http_exception:
            missing.append(path)
    return missing


async def test_no_route_has_gone_unannounced(club, announced):
    public, _, owners = PAGE.partition("### The server's owner")
    route = re.compile(r"`(GET|POST|PUT|DELETE) ([^`?]+)")
    routes = route.findall(public) + [(method, f"api/owner/{path}") for method, path in route.findall(owners)]
    assert len(routes) == 24
    assert [path for path in await missing_routes(club, routes) if path not in announced] == []


async def test_a_missing_route_is_found(club):
    routes = [("GET", "healthz"), ("PUT", "api/games"), ("GET", "api/matches/ID/film")]
    assert await missing_routes(club, routes) == ["api/games", "api/matches/ID/film"]
