from kami.press.tracks import round_rows, score_rows, stat_rows
from kami.sets import default_set


def test_a_stat_track_holds_every_sum_that_temples_can_reach():
    assert stat_rows(default_set(), "attack", "red") == [list(range(-4, 10)), list(range(10, 15))]
    assert stat_rows(default_set().with_rules({"temples": 1}), "attack", "red") == [[2, 3, 4, 5]]


def test_the_score_track_grows_with_the_highest_score():
    assert [row[-1] for row in score_rows(default_set())] == [9, 90]
    assert [row[-1] for row in score_rows(default_set().with_rules({"battle_prize": 3}))] == [
        9,
        90,
        900,
    ]


def test_a_long_game_counts_its_rounds_by_digits():
    rows, markers = round_rows(default_set().with_rules({"round_limit": 12}))
    assert (rows[-1], markers) == ([11, 12], 1)
    rows, markers = round_rows(default_set().with_rules({"round_limit": 1000}))
    assert (rows[-1][1], markers) == (1000, 4)
