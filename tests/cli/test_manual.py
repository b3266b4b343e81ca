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


@pytest.mark.parametrize("page", ["cli.md", "lab.md", "python.md"])
def test_examples(run, page):
    for source in blocks(page, "python"):
        Path(source.splitlines()[0].removeprefix("# ")).write_text(source)

    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    complaints = []
    failed, _ = doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(session, out=complaints.append)
    assert not failed, "".join(complaints)

    commands = re.findall(r"^\$ quickbones (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert commands
    for command, shown in commands:
        result = run(shlex.split(command))
        printed = result.out if result.code == 0 else result.err
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{command}\n{printed}"
