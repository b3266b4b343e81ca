"""Players' text is marked so that Babel finds it, in Python and in JavaScript."""

import ast
import pickle
import re
from decimal import Decimal

from quickbones.core.errors import OptionError
from quickbones.core.wording import Term, Wording, counted, phrase, verbatim
from scripts.translations.sentences import MARKERS, marked_files, marked_in

LITERAL = r"""\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*"""
JS_CALL = re.compile(r"(?<![\w`])(?<!function )(?:phrase|phraseAs|counted|marked)\(")
JS_LITERAL_CALL = re.compile(rf"\b(?:(?:phrase|marked)\({LITERAL}|(?:phraseAs|counted)\({LITERAL},{LITERAL})[,)]")
SOURCES = [
    path for path in marked_files() if path.stem not in ("wording", "play") or path.parent.name not in ("core", "kit")
]


def python_calls(path):
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in MARKERS]


def test_a_sentence_is_filled_in_and_what_fills_it_stays_text():
    assert str(phrase("{name} left.", name="{name!r} {0}")) == "{name!r} {0} left."
    assert [str(counted("A game.", "{count} games.", count)) for count in (0, 1)] == ["0 games.", "A game."]
    assert str(verbatim("{}")) == "{}"


def test_a_parameter_that_is_english_travels_as_a_wording_too():
    one, two, label = phrase("one"), phrase("two"), Wording("Beat", context="option")
    said = phrase("{a}: {b}, {c}, {d}", a=Term("beat_ms", label), b=[one, two], c=one, d=Decimal("1.50"))
    assert str(said) == "beat_ms: one and two, one, 1.50"
    assert (said.parts, said.decimals) == ({"a": (label,), "b": (one, two), "c": (one,)}, ("d",))


def test_an_error_keeps_its_wording_on_the_way_from_a_worker():
    why = phrase("{name} left.", name="Ann")
    error = pickle.loads(pickle.dumps(OptionError(why)))
    assert (error.args, error.wording, OptionError("{No}").wording) == (("Ann left.",), why, verbatim("{No}"))


def test_babel_finds_every_sentence_in_javascript():
    """It misses one inside a template literal, and runs together the two of `a ? "b" : "c"`."""
    for path in (path for path in SOURCES if path.suffix in (".js", ".jsx")):
        text = path.read_text(encoding="utf-8")
        assert len(JS_CALL.findall(text)) == len(JS_LITERAL_CALL.findall(text)) == len(list(marked_in(path))), path


def test_babel_finds_every_sentence_in_python_and_each_has_just_the_parameters_that_it_names():
    for path in (path for path in SOURCES if path.suffix == ".py"):
        calls = python_calls(path)
        assert len(calls) == len(list(marked_in(path))), f"{path}: Babel misses a call inside another's arguments"
        for call in calls:
            sentences = [call.args[place - 1] for place in MARKERS[call.func.id]]
            assert all(isinstance(each, ast.Constant) for each in sentences), f"{path}:{call.lineno} is no literal"
            named = {name for each in sentences for name in re.findall(r"{(\w+)}", each.value)}
            given = {keyword.arg for keyword in call.keywords} if call.func.id in ("phrase", "counted") else set()
            assert named - ({"count"} if call.func.id == "counted" else set()) == given, f"{path}:{call.lineno}"
