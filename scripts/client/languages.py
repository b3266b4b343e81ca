"""The translations, compiled for the browser. docs/translating.md says how to add one."""

import gettext
import json
import re
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parents[2] / "src" / "quickbones" / "languages"
TEMPLATE = FOLDER / "template.pot"
PSEUDO = "en-XA"
"""The customary tag of accented, lengthened English, which shows what is unmarked and what would not fit."""

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
_PSEUDO_GROWTH = 0.4
_KEYS = 4_294_967_291


def catalogue_files() -> dict[str, Path]:
    """By the tag that a browser knows the language by."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))} | {PSEUDO: TEMPLATE}


def language_names() -> dict[str, str]:
    """Those that a player may choose, each as it calls itself."""
    tags = ["en", *(tag for tag in catalogue_files() if tag != PSEUDO)]
    names = {tag: Locale.parse(tag, sep="-").display_name or tag for tag in tags}
    return {tag: name[0].upper() + name[1:] for tag, name in names.items()}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's English or its translation, with or without plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def key(message: Message) -> str:
    """A checksum of the English, which the browser then need not fetch twice. `web/app/boot.js` makes the same one."""
    english = forms(message.id)[0]
    checksum = 0
    for letter in f"{message.context}|{english}" if message.context else english:
        checksum = (checksum * 131 + ord(letter)) % _KEYS
    return f"{checksum:x}"


def sentences(path: Path) -> dict[str, str | dict[str, str]]:
    """By key. A plural has a form for each of Intl.PluralRules' categories. What is unfinished stays English."""
    catalogue = read(path)
    categories = {"one": 0, "other": 1} if path == TEMPLATE else _plural_categories(catalogue)
    found: dict[str, str | dict[str, str]] = {}
    for message in catalogue:
        texts = [pseudo(text) for text in forms(message.id)] if path == TEMPLATE else forms(message.string)
        if message.id and all(texts) and not message.fuzzy:
            plurals = {name: texts[min(index, len(texts) - 1)] for name, index in categories.items()}
            found[key(message)] = plurals if message.pluralizable else texts[0]
    return found


def script(path: Path) -> str:
    """A classic script, so that even a browser too old for the client is told so in its own language."""
    tag = PSEUDO if path == TEMPLATE else path.stem.replace("_", "-")
    table = json.dumps(sentences(path), ensure_ascii=False, separators=(",", ":"))
    return f'quickbonesLanguage.sentences["{tag}"]={table}'


def pseudo(english: str) -> str:
    """Vowels are doubled, so that words grow as well as sentences. Decimals take a comma. Parameters stay."""
    pieces = re.split(r"({\w+})", re.sub(r"(?<=\d)\.(?=\d)", ",", english))
    words = "".join(pieces[::2])
    each = len(words) * _PSEUDO_GROWTH / max(1, len(re.findall("[aeiouy]", words, re.IGNORECASE)))
    owed = 0.5

    def lengthen(vowel: re.Match[str]) -> str:
        nonlocal owed
        extra, owed = divmod(owed + each, 1)
        return vowel[0] + vowel[0].lower() * int(extra)

    pieces[::2] = [re.sub("[aeiouy]", lengthen, text, flags=re.IGNORECASE).translate(_ACCENTS) for text in pieces[::2]]
    return "".join(pieces)


def _plural_categories(catalogue: Catalog) -> dict[str, int]:
    """A .po file numbers its plural forms, and the browser names them. Where they differ on 0, the file is right."""
    index_of, category_of = gettext.c2py(catalogue.plural_expr), Locale.parse(catalogue.locale or "en").plural_form
    found = {"other": catalogue.num_plurals - 1} | {category_of(n): index_of(n) for n in (0, *range(200, 0, -1))}
    return found if found[category_of(0)] == index_of(0) else found | {"0": index_of(0)}
