from collections import Counter
from statistics import median

import pytest

from kami import Game
from kami.bots.matches.players import Player
from kami.lab.simulate.studies import SelfPlay
from kami.lab.stats.gaps import gap_step, median_gap
from kami.lab.stats.results import Plain
from kami.sets import default_set


@pytest.mark.parametrize(
    ("winner", "loser", "gap"),
    [
        (40, 30, 0.25),
        (7, 7, 0),
        (0, 0, 0),
        (-3, -3, 0),
        (5, 0, 1),
        (5, -9, 1),
        (0, -1, 1),
        (-2, -3, 1),
    ],
)
def test_a_gap_lies_between_a_draw_and_all_of_the_winners_points(winner, loser, gap):
    assert median_gap(Counter([gap_step(winner + loser, winner - loser)])).value == gap


def test_the_interval_of_a_hundred_games_runs_from_the_40th_to_the_61st():
    assert median_gap(Counter(range(1, 101))).interval() == (0.04, 0.061)
    assert median_gap(Counter(range(5))).interval() == (0, 1)


def test_batches_add_up_to_the_median_of_the_final_scores():
    study = SelfPlay(default_set().with_rules({"temples": 5}), Player("adept"), seed=1)
    scores = [sorted(Game.from_record(study.record(n)).score.values()) for n in range(6)]
    expected = median((high - low) / high for low, high in scores)
    tally = study.play(range(2)) + study.play(range(2, 6))
    assert Plain(tally)["median_gap"].value == pytest.approx(expected, abs=0.001)
