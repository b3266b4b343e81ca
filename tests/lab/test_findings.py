import re
from pathlib import Path

import pytest

from quickbones import simulate
from quickbones.games import GAMES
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


ONE_DEAL = {"wins": 1, "dry_limit": 1}
CLAIMS = [
    (r"dry\? About one round in \d+: \d+% for `easy`, (\d+)%", "shove", "medium,medium", ONE_DEAL, "dry_rate"),
    (r"a round lasts \d+ s for `easy`, (\d+) s", "shove", "medium,medium", {"wins": 1}, "round_seconds"),
    (r"`hard` in seat 1 wins (\d+)% of rounds", "shove", "hard,medium", {"wins": 1}, "win_rate_1"),
    (r"less time over each tile, wins (\d+)%", "shove", "paced:2160,medium", {"wins": 1}, "win_rate_1"),
    (r"`medium` in seat 1 wins (\d+)% of games", "loop", "medium,easy", {}, "win_rate_1"),
    (r"(\d+)% of games as `hard`", "loop", "hard,hard:counts=false", {}, "win_rate_1"),
    (r"(\d+) s with one\.", "loop", "medium,medium", {}, "seconds"),
]


def agrees(figure: str, estimate, scale: int) -> bool:
    """Within rounding, and half as much again as the interval: the page's figure has an error of its own."""
    return abs(int(figure) - estimate.mean * scale) <= 0.5 + 0.75 * (estimate.high - estimate.low) * scale


@pytest.mark.sweep
@pytest.mark.parametrize(("pattern", "game", "bots", "settings", "metric"), CLAIMS)
def test_a_published_figure_holds_on_other_deals(pattern, game, bots, settings, metric):
    [figure] = re.findall(pattern, " ".join((DOCS / "findings.md").read_text(encoding="utf-8").split()))
    estimate = simulate(game, bots.split(","), settings, games=300, seed=77).metrics[metric]
    assert agrees(figure, estimate, 100 if "rate" in metric else 1)


@pytest.mark.sweep
@pytest.mark.parametrize("preset", GAMES["shove"].setup.presets, ids=lambda preset: preset.name)
def test_the_published_best_blind_habits_win_as_seldom_as_the_page_says(preset):
    row = rf"\| `{preset.name}` \| \d+% \| (\d+)% \| \d+% \| `(.*)` \|"
    [(figure, habits)] = re.findall(row, (DOCS / "findings.md").read_text(encoding="utf-8"))
    bots = [f"flooder:{habits}", "medium"] * (preset.seats // 2)
    won = simulate("shove", bots, preset.settings, games=400 if preset.name == "quick" else 25, seed=77).metrics
    assert agrees(figure, won["win_rate_1"], 100) and int(figure) <= (35 if preset.name == "classic" else 50)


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
