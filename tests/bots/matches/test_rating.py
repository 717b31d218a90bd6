import random

import pytest

from kami.bots.matches.rating import MatchScore, elo, expected_score


def score_of(rng, chance, pairs):
    score = MatchScore()
    for _ in range(pairs):
        score.add(float(rng.random() < chance), float(rng.random() < chance))
    return score


def test_elo_and_score_are_inverse():
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert expected_score(elo(0.3)) == pytest.approx(0.3)
    assert elo(1) is None


@pytest.mark.parametrize("chance", [0.5, 0.8, 0.97])
def test_the_interval_covers_the_truth(chance):
    rng = random.Random(1)
    intervals = [score_of(rng, chance, 100).interval() for _ in range(500)]
    assert sum(low <= chance <= high for low, high in intervals) >= 0.93 * 500


def test_a_clean_sweep_still_has_doubt():
    low, high = score_of(random.Random(1), 1, 10).interval()
    assert 0.6 < low < 0.9
    assert high == 1


@pytest.mark.parametrize(("true_elo", "right"), [(0, "no gain"), (50, "gain")])
def test_the_sequential_test_errs_about_one_time_in_twenty(true_elo, right):
    rng, chance, verdicts = random.Random(2), expected_score(true_elo), []
    for _ in range(200):
        score = MatchScore()
        while not score.verdict(0, 50):
            score.add(float(rng.random() < chance), float(rng.random() < chance))
        verdicts.append(score.verdict(0, 50))
    assert verdicts.count(right) >= 182
