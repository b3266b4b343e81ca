"""The rules pages follow the declarations."""

import pytest

from quickbones.core.options import declared
from quickbones.games import GAMES
from scripts.option_tables import DOCS, PAGES, refreshed


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_tables_are_current(path):
    page = path.read_text(encoding="utf-8")
    assert page == refreshed(page), "Run python scripts/option_tables.py"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_has_a_page_with_every_option(game):
    page = (DOCS / f"{game.name}.md").read_text(encoding="utf-8")
    assert [name for name in declared(game.setup.options) if f"| `{name}` |" not in page] == []
