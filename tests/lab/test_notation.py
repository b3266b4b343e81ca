import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quickbones import TileError, parse_tiles

FORMS = ["{}-{}", "{}|{}", "{}:{}", "[{},{}]", "({}, {})", "[{}|{}]", "{}–{}", "{}—{}", "{}−{}", "{} - {}", '"{}-{}"']
SEPARATORS = [" ", ",", ", ", ";", "\t", "\n", "\r\n", "\r", "\n\n", "\u00a0", " -> ", " + ", ". "]
numbers = st.integers(0, 15)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@seeded
@given(st.lists(st.tuples(numbers, numbers, st.sampled_from(FORMS), st.sampled_from(SEPARATORS)), max_size=8))
def test_any_mix_of_forms_and_separators(written):
    text = "\ufeff" + "".join(form.format(a, b) + separator for a, b, form, separator in written)
    assert parse_tiles(text) == [(a, b) for a, b, *_ in written]


@pytest.mark.parametrize(
    "text",
    [
        "1|4-4|5",
        "1-4|4-5",
        "1-4/4-5",
        "1-4 - 4-5",
        "[1|4]-[4|5]",
        "[[1, 4], [4, 5]]",
        "[1 4][4 5]",
        "[\n [\n  1,\n  4\n ],\n [\n  4,\n  5\n ]\n]",
        "```csv\nsep=;\n1;4\n4;5\n```",
        "1-4 # 4-5",
        "1,4 4,5",
        "1 4, 4 5",
        "1;4\n4;5",
        '"1","4"\n,\n"4","5"',
        "- 1-4\n- 4-5",
        "1. 1-4\n2) 4-5",
        "# Round 2\n1-4 # first\n4-5",
        "１－４ ４－５",
        "🀼🁒",
        "🁮\ufe0f 🂄",
    ],
)
def test_other_ways_to_write_two_tiles(text):
    assert parse_tiles(text) == [(1, 4), (4, 5)]


def test_every_domino_character_is_read_as_unicode_names_it():
    for code in {*range(0x1F031, 0x1F094)} - {0x1F062}:
        _, a, b = unicodedata.name(chr(code)).split("-")
        assert parse_tiles(chr(code)) == [(int(a), int(b))]


@pytest.mark.parametrize(
    "bad",
    [
        *("1-4-5", "1-4-5-1", "1|4|4|5", "1,4,4,5", "1 4 4 5", "14", "1.4", "1-x", "1-?", "4-Jan", "#REF!", "🀰", "⚀⚁"),
        *("1-16", "[99,1]", "-1-4", "1--4", "[-1,4]", "(1, -4)"),
    ],
)
@pytest.mark.parametrize("around", ["{}", "2-3 {}", "2-3, {}, 0-0", "2-3\n{}\n0-0"])
def test_what_is_doubtful_is_named(bad, around):
    with pytest.raises(TileError) as refusal:
        parse_tiles(around.format(bad))
    assert bad in str(refusal.value)


def test_two_digits_and_no_dash_could_be_a_tile_each():
    with pytest.raises(TileError, match="'10 12' could be one tile or two"):
        parse_tiles("10 12")
    assert parse_tiles("10 12\n12 3") == [(10, 12), (12, 3)]


def test_a_huge_number_gets_a_short_message():
    with pytest.raises(TileError, match=r"^.{1,150}$"):
        parse_tiles("1-" + "9" * 10_000)


@seeded
@given(st.text("0123456789 -|:,;[]()\n.#x٣²–🀼🀰", max_size=20) | st.text(max_size=20))
def test_any_text_gives_tiles_or_a_tile_error(text):
    try:
        tiles = parse_tiles(text)
    except TileError:
        return
    assert all(0 <= half <= 15 for tile in tiles for half in tile)
