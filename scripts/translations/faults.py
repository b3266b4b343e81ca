"""What can be wrong with the sentences, or with a translation of them."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

from scripts.client.languages import forms, key

from .sentences import Sentence, label

_PARAMETER = re.compile(r"{(\w+)}")


def in_source(sentences: list[Sentence], notes: dict[str, str]) -> Iterator[str]:
    by_key: dict[str, set[str | tuple[str, ...]]] = {}
    for each in sentences:
        by_key.setdefault(key(Message(each.english, context=each.context)), set()).add(each.english)
    for alike in by_key.values():
        if len(alike) > 1:
            yield f"clash: {sorted(map(str, alike))} would share one translation, so reword one"
    for name in notes.keys() - {label(each.english, each.context) for each in sentences}:
        yield f"unused note: {name}"


def out_of_step(template: Catalog, kept: Catalog) -> Iterator[str]:
    """`template` is fresh from the source."""
    wanted, found = _by_label(template), _by_label(kept)
    for name, message in wanted.items():
        if name not in found:
            yield f"missing: {name}"
        elif forms(found[name].id) != forms(message.id):
            yield f"stale: {name}"
    for name in (*found, *(label(each.id, each.context) for each in kept.obsolete.values())):
        if name not in wanted:
            yield f"unused: {name}"


def in_translation(catalogue: Catalog) -> Iterator[str]:
    for name, message in _by_label(catalogue).items():
        if not all(forms(message.string)):
            yield f"missing: {name}"
        elif message.fuzzy:
            yield f"fuzzy: {name}"
        elif not has_right_parameters(catalogue, message):
            yield f"mismatched parameters: {name}"


def has_right_parameters(catalogue: Catalog, message: Message) -> bool:
    """A plural form may leave out `{count}` if only one number takes that form. In French, both 0 and 1 do."""
    english = {name for text in forms(message.id) for name in _PARAMETER.findall(text)}
    optional: list[set[str]] = [set()]
    if message.pluralizable:
        numbers = Counter(map(gettext.c2py(catalogue.plural_expr), range(200)))
        may_omit = (numbers[form] <= 1 or "count" not in english for form in range(catalogue.num_plurals))
        optional = [{"count"} if each else set() for each in may_omit]
    return all(
        set(_PARAMETER.findall(text)) | spare == english | spare and not re.search("[{}]", _PARAMETER.sub("", text))
        for text, spare in zip(forms(message.string), optional, strict=False)
    )


def _by_label(catalogue: Catalog) -> dict[str, Message]:
    return {label(message.id, message.context): message for message in catalogue if message.id}
