"""Names that can be seen, and told apart, whatever their script and however they were typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, count

from quickbones.core.looks import EMBLEM_NAMES
from quickbones.core.wording import Wording, phrase
from quickbones.protocol.messages import Denied

BOT_NAMES = ("Pip", "Dot", "Ivy", "Otto", "Juno", "Milo", "Nell", "Ziggy", "Bea", "Rex", "Lulu", "Finn")
MOST_MARKS = 4
"""On one letter. Real scripts need no more, and a tall stack covers the lines around it."""

# Controls, the marks that reorder text, and letters and symbols that are drawn as nothing.
_BLANKS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Invisible too, but they shape what is beside them: joiners, variation selectors, and the tags in some flags.
_SHAPERS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# Characters that common fonts draw like a Latin letter, each with that letter.
_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухһԁԛԝӏ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧικνορυϲ" + "I1|0ıɑɡǀ’‘ʼ`´‐‑–—",
    "ABESlJKMHOPCTYXQWlaesijopcyxhdqwl" + "ABEZHlKMNOPTYXikvopuc" + "lllOiagl'''''----",
)


def clean(text: str, limit: int) -> str:
    """One visible line, or nothing."""
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", _BLANKS.sub(" ", text)):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else marks if category == "Cf" else 0
        if marks <= MOST_MARKS and (category != "Cf" or _SHAPERS.match(character)):
            kept.append(character)
    name = " ".join("".join(kept).split())
    if len(name) > limit:
        raise Denied("limit", phrase("A name can have {limit} characters at most.", limit=limit))
    return name if any(unicodedata.category(each)[0] in "LNPS" or _is_unassigned(each) for each in _bare(name)) else ""


def distinct(name: str, taken: Iterable[str], limit: int) -> str:
    """The name itself or, if it could be mistaken for another, with a number after it."""
    with_numbers = (f"{name[: limit - len(str(number)) - 1].rstrip()} {number}" for number in count(2))
    return first_free(chain([name], with_numbers), taken)


def first_free(candidates: Iterator[str], taken: Iterable[str]) -> str:
    looks = _all_looks(taken)
    return next(name for name in candidates if looks.isdisjoint(_looks(name)))


def for_bots() -> Iterator[str]:
    return chain(BOT_NAMES, (f"{name} {number}" for number in count(2) for name in BOT_NAMES))


def after_emblem(emblem: int, taken: Iterable[str]) -> Wording:
    """A made-up name that someone who cannot read can tell from their picture."""
    looks = _all_looks(taken)
    plain = EMBLEM_NAMES[emblem % len(EMBLEM_NAMES)]
    names = chain([plain], (phrase("{emblem} {number}", emblem=plain, number=number) for number in count(2)))
    return next(name for name in names if looks.isdisjoint(_looks(str(name))))


def are_alike(name: str, other: str) -> bool:
    return not set(_looks(name)).isdisjoint(_looks(other))


def _is_unassigned(character: str) -> bool:
    """A phone may know an emoji that this Python does not."""
    return unicodedata.category(character) == "Cn" and "\U0001f000" <= character <= "\U0001faff"


def _bare(name: str) -> str:
    return _SHAPERS.sub("", name)


def _all_looks(names: Iterable[str]) -> set[str]:
    return {look for name in names for look in _looks(name)}


@lru_cache(maxsize=2048)
def _looks(name: str) -> tuple[str, str]:
    """Two names that share either form could be taken for each other: by their letters, or by their shapes."""
    plain = " ".join(unicodedata.normalize("NFKD", _bare(name)).split())
    return f"letters {plain.casefold()}", f"shapes {plain.translate(_LOOK_ALIKES)}"
