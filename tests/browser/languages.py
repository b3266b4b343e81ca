"""Driving a page that is not in English, and finding the English that is left on one."""

import calendar
import re
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from playwright.sync_api import Locator, Page

from quickbones.rooms.people.names import BOT_NAMES
from scripts.client import languages
from scripts.client.languages import PSEUDO, forms

CAST = "Ann Bo Cy Di Mum Max Mia Margarethe Maximiliane"
"""For scenes that have no stage to say who is in them."""
DATES = [*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr, "AM", "PM"]
NOT_TRANSLATED = {"Quickbones", "Loop", "Shove", "und", *CAST.split(), *BOT_NAMES, *DATES}
"""The pseudo-language has German's lists and English's dates."""
ADDRESS_OR_CODE = re.compile(r"https://\S+|\S*\d+\.\d+\.\d+\.\d+\S*|\b[B-Z]{6}\b")
PLAIN = re.compile(r"\b[A-Za-z]{2,}\b|(?<=\d )s\b|\d\.\d")


def english_seen(device):
    """In the pseudo-language every letter has an accent, so a plain word, unit or decimal point was never marked."""
    texts = device.page.evaluate("textsSeen()") if device.locale == PSEUDO else []
    people = device.stage.room.state.people.values() if device.stage else ()
    allowed = NOT_TRANSLATED | {
        word for person in people if person.who.named for word in PLAIN.findall(person.who.name)
    }
    return [f"English: “{text}”" for text in texts if set(PLAIN.findall(ADDRESS_OR_CODE.sub("", text))) - allowed]


def said_in(tag, english, **params):
    """The translation of a sentence that has only one."""
    (sentence,) = {own for each, own in _pairs(tag) if each == english}
    assert sentence != english
    return sentence.format(**params)


@contextmanager
def found_by_english(tag):
    """Meanwhile, looking for a control or a text by its English finds its translation."""

    def translating(find):
        def found(self, first, **how):
            if find.__name__ != "get_by_role":
                return find(self, _pattern(tag, first, how.pop("exact", False)), **how)
            if "name" in how:
                how["name"] = _pattern(tag, how["name"], how.pop("exact", False))
            return find(self, first, **how)

        return found

    with ExitStack() as patches:
        for kind in (Page, Locator) if tag in languages.catalogue_files() else ():
            for name in ("get_by_role", "get_by_text", "get_by_label"):
                patches.enter_context(patch.object(kind, name, translating(getattr(kind, name))))
        yield


@cache
def _pairs(tag):
    table = languages.sentences(languages.catalogue_files()[tag])
    return [
        (english, translation)
        for message in languages.read(languages.TEMPLATE)
        if (found := table.get(languages.key(message)))
        for english in forms(message.id)
        for translation in ([found] if isinstance(found, str) else found.values())
    ]


def _pattern(tag, wanted, is_exact):
    """The translations of sentences that are the English, or failing that of those that contain it.

    The English itself is found too, since it may be a name.
    """
    text = wanted if isinstance(wanted, str) else re.sub(r"\\(.)", r"\1", wanted.pattern)
    pairs = [pair for pair in _pairs(tag) if re.search(r"\w\w", re.sub(r"{\w+}", "", pair[0]))]
    said = [_filled(own, {}) for english, own in pairs if english == text]
    said = said or [_filled(own, each.groupdict()) for english, own in pairs if (each := _match(english, text))]
    said = said or [_filled(own, {}) for english, own in pairs if text in english and not is_exact]
    choices = "|".join([*said, re.escape(text)])
    return re.compile(f"^(?:{choices})$" if is_exact else choices)


def _match(english, text):
    pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(english))
    names = re.findall(r"{(\w+)}", english)
    return len(names) == len(set(names)) and re.fullmatch(pattern, text)


def _filled(sentence, params):
    pieces = re.split(r"{(\w+)}", sentence)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = [re.escape(params[name]) if name in params else ".*" for name in pieces[1::2]]
    return "".join(pieces).replace("'", r"\x27").replace('"', r"\x22")
