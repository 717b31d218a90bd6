import numpy as np
import pytest
from scipy import stats

from kami.lab.stats.figures import difference, proportion, ratio
from kami.lab.stats.tally import Moments


def moments(*columns):
    return Moments.of(np.array(columns, dtype=float).T[:, np.newaxis, :])


def test_a_mean_has_students_interval():
    values = [12, 15, 15, 19, 22, 14]
    figure = ratio(moments(values, [1] * 6), 0)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (figure.low, figure.high) == pytest.approx(tuple(expected))


def test_a_difference_has_the_paired_interval():
    first, second, ones = [12, 15, 15, 19, 22, 14], [13, 15, 17, 20, 22, 16], [1] * 6
    figure = difference(moments(first, ones, second, ones), 0)
    expected = stats.ttest_rel(second, first).confidence_interval()
    assert (figure.low, figure.high) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("hits", [0, 3, 500, 1000])
def test_a_proportion_has_wilsons_interval_even_at_the_ends(hits):
    expected = stats.binomtest(hits, 1000).proportion_ci(method="wilson")
    assert proportion(hits, 1000).interval() == pytest.approx(tuple(expected), abs=1e-4)


def test_a_share_of_turns_is_covered_though_the_turns_of_a_game_go_together():
    rng = np.random.default_rng(1)
    turns = rng.integers(10, 50, (80, 1000))
    dead = rng.binomial(turns, rng.beta(0.6, 1.4, turns.shape))
    runs = Moments.of(np.stack((dead, turns), axis=2).astype(float))
    figures = [ratio(runs, row, share=True) for row in range(1000)]
    assert 930 <= sum(figure.low <= 0.3 <= figure.high for figure in figures) <= 970


def test_nothing_to_measure_is_no_figure_and_one_game_has_no_upper_end():
    assert ratio(moments([0, 0], [0, 0]), 0) is None
    assert ratio(moments([7], [1]), 0).to_json() == {"value": 7, "low": 0, "high": None}
