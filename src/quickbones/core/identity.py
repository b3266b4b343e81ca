"""How a person or a bot is shown. People, chairs, results and messages all hold this one value."""

from msgspec import Struct

from quickbones.core.looks import Look
from quickbones.core.wording import Wording, verbatim


class Identity(Struct, frozen=True, kw_only=True):
    """A message's struct inherits from it, so that the wire stays flat. A new field needs a default, for old rows."""

    name: str
    named: bool
    """False while the name is one that the table made up."""
    name_wording: Wording | None
    """For a made-up name that each screen translates, such as "Cat"."""
    look: Look
    bot: str | None

    @property
    def called(self) -> Wording:
        """The name, for use in a sentence."""
        return self.name_wording or verbatim(self.name)
