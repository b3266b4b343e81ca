import pytest

from quickbones.core.chance import Chance
from quickbones.lab.tally import Estimate, Tally


def tally_of(matches) -> Tally:
    tally = Tally()
    for figure in matches:
        tally.add({"m": figure})
    return tally


def test_a_plain_mean_gets_students_interval():
    estimate = tally_of((value, 1) for value in (12, 14, 14, 14, 15, 15, 17, 19)).estimate("m")
    margin = 2.3646 * (32 / 7 / 8) ** 0.5
    assert (estimate.mean, estimate.low, estimate.high) == pytest.approx((15, 15 - margin, 15 + margin), abs=0.001)


def test_a_ratio_weighs_each_round_and_not_each_match():
    assert tally_of([(1, 1), (0, 9)]).estimate("m", rate=True).mean == 0.1


@pytest.mark.parametrize(("chance", "games"), [(0.5, 30), (0.05, 60), (0.9, 12)])
def test_intervals_cover_the_truth_though_rounds_of_a_match_go_together(chance, games):
    luck, covered = Chance("coverage"), 0
    for _ in range(500):
        rounds = [1 + luck.below(7) for _ in range(games)]
        estimate = tally_of((count * luck.happens(chance), count) for count in rounds).estimate("m", rate=True)
        assert 0 <= estimate.low <= estimate.mean <= estimate.high <= 1
        covered += estimate.low <= chance <= estimate.high
    assert 0.92 <= covered / 500 < 0.995


def test_a_rate_that_never_varied_is_still_uncertain():
    estimate = tally_of([(0, 1)] * 100).estimate("m", rate=True)
    assert (estimate.low, estimate.high) == pytest.approx((0, 0.037), abs=0.001)


def test_too_little_to_go_on_gives_no_nan():
    assert tally_of([(7, 1)]).estimate("m") == Estimate(7, 7, 7)
    assert tally_of([(0, 0)] * 3).estimate("m", rate=True) == Estimate(0, 0, 1)


def test_the_order_of_adding_changes_no_bit():
    luck = Chance("order")
    matches = [(luck.random() * 10 ** luck.below(7), 1 + luck.below(5)) for _ in range(200)]
    shared_out = tally_of(matches[150:]).merged(tally_of(luck.shuffled(matches[:150])))
    assert shared_out.estimate("m") == tally_of(matches).estimate("m")
