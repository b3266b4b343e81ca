"""Players' text is marked so that Babel finds it, in Python and in JavaScript."""

import ast
import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import extract

from quickbones.core.wording import counted, phrase, verbatim

SOURCE = Path(__file__).parents[2] / "src"
MARKERS = {"phrase": None, "counted": (1, 2)}
CALL = re.compile(r"(?<![\w`])(?<!def )(?<!function )(?:phrase|counted)\(")


def test_a_sentence_is_filled_in_and_what_fills_it_stays_text():
    assert str(phrase("{name} left.", name="{name!r} {0}")) == "{name!r} {0} left."
    assert [str(counted("A game.", "{count} games.", count)) for count in (0, 1)] == ["0 games.", "A game."]
    assert str(verbatim("{}")) == "{}"


@pytest.mark.parametrize(("language", "pattern"), [("python", "*.py"), ("javascript", "*.js")])
def test_babel_finds_every_marked_sentence(language, pattern):
    total = 0
    for path in SOURCE.rglob(pattern):
        if path.stem != "wording":
            text = path.read_text(encoding="utf-8")
            found = list(extract(language, BytesIO(text.encode()), MARKERS, options={"template_string": True}))
            assert len(found) == len(CALL.findall(text)), f"{path.name} marks something that is not a literal"
            total += len(found)
    assert total > 50


def test_each_python_sentence_is_given_just_the_parameters_that_it_names():
    calls = [
        node
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
    ]
    for call in calls:
        sentences = " ".join(ast.literal_eval(each) for each in call.args[:2])
        named = set(re.findall(r"{(\w+)}", sentences)) - ({"count"} if call.func.id == "counted" else set())
        assert named == {keyword.arg for keyword in call.keywords}, sentences
