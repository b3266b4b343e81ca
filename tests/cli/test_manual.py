"""The examples in the manual, run as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page: str, language: str) -> list[str]:
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def commands(page: str) -> list[tuple[str, str]]:
    found = re.findall(r"^\$ quickbones (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert found
    return found


@pytest.mark.parametrize(
    "page", ["cli.md", "lab.md", "python.md", pytest.param("learning.md", marks=pytest.mark.sweep)]
)
def test_examples(run, page, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    for source in blocks(page, "python"):
        Path(source.splitlines()[0].removeprefix("# ")).write_text(source)

    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    complaints = []
    failed, _ = doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(session, out=complaints.append)
    assert not failed, "".join(complaints)

    for command, shown in commands(page):
        result = run(shlex.split(command))
        printed = result.out if result.code == 0 else result.err
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{command}\n{printed}"
