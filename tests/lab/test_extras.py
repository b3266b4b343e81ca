import tomllib
from pathlib import Path

from quickbones.extras import REQUIREMENTS


def test_install_hints_match_the_declared_extras():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert {extra: [needed] for extra, needed in REQUIREMENTS.items()} == project["optional-dependencies"]
