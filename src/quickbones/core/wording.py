"""The marker for players' text. Babel finds each `phrase` and `counted` call, so its sentence must be a literal.

Write whole sentences with named parameters, and never glue them from parts: word order differs between languages.
The browser's twin is `web/kit/wording.js`.
"""

from msgspec import Struct


class Wording(Struct, frozen=True, omit_defaults=True):
    """A sentence that each screen can put into its own language. Its id is the English."""

    id: str
    params: dict[str, str | int] = {}
    plural: str | None = None
    """The English for when the parameter `count` is not 1."""

    def __str__(self) -> str:
        sentence = self.plural if self.plural and self.params["count"] != 1 else self.id
        return sentence.format_map(self.params)


def phrase(sentence: str, /, **params: str | int) -> Wording:
    return Wording(sentence, params)


def counted(one: str, many: str, count: int, /, **params: str | int) -> Wording:
    return Wording(one, {"count": count, **params}, many)


def verbatim(text: str) -> Wording:
    """Text that has no marker, such as an exception's."""
    return Wording("{text}", {"text": text})
