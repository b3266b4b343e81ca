import re
from pathlib import Path

import pytest

from quickbones import simulate
from quickbones.games.shove.tactics import TACTICS
from scripts.findings.__main__ import rebuild
from scripts.findings.bench import Bench

DOCS = Path(__file__).parents[2] / "docs"


def outline(docs: Path) -> list[str]:
    return re.findall(r"^[#!].*", (docs / "findings.md").read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.sweep
def test_the_script_writes_the_questions_and_plots_that_are_published(tmp_path):
    rebuild(tmp_path, Bench(scale=0, jobs=1))
    assert outline(tmp_path) == outline(DOCS)
    assert {path.name for path in (tmp_path / "findings").iterdir()} == {
        path.name for path in (DOCS / "findings").iterdir()
    }


def duel(bot: str, games: int = 300):
    return simulate("shove", [bot, bot], {"wins": 1, "dry_limit": 1}, games=games).metrics


@pytest.mark.sweep
def test_each_dull_tactic_does_what_it_says():
    honest = duel("focused")
    assert duel("burner")["dry_rate"].mean > honest["dry_rate"].high
    assert duel("ambusher")["round_seconds"].mean > honest["round_seconds"].high
    assert duel("wrecker")["shoves"].low > honest["shoves"].high
    assert duel("pacifist")["shoves"].mean < 0.05


@pytest.mark.parametrize(
    "settings", [{"across": True, "relay": True, "hand": 3}, {"roles": "grabber", "open_draw": True}, {"turns": True}]
)
@pytest.mark.parametrize("bot", TACTICS)
def test_experiment_bots_can_play_the_variants(bot, settings):
    result = simulate("shove", [bot] * 4, settings | {"wins": 1, "goal": 4, "sets": 2}, games=3)
    assert result.metrics["dry_rate"].mean < 1
