from dataclasses import replace

from kami.press.tracks import can_fall_below_zero, longest_wait, round_rows, score_rows, stat_rows
from kami.sets import Patron, Power, default_set


def with_power(**fields):
    return replace(default_set(), powers=(Power(**fields),))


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


def test_a_stat_track_has_room_for_one_patron_at_a_time():
    patrons = tuple(
        Patron(id=str(amount), powers=(Power(when="always", do="attack", amount=amount),))
        for amount in (1, 2, -3)
    )
    game_set = replace(default_set(), patrons=patrons).with_rules({"temples": 1})
    assert stat_rows(game_set, "attack", "red") == [list(range(-1, 8))]


def test_the_score_track_follows_powers_up_to_four_digits_and_below_zero():
    once = with_power(when="end", do="points", amount=5)
    each_turn = with_power(when="turn", do="points", amount=-1)
    freak = with_power(when="turn", do="points", amount=99, per="temple")
    assert [len(score_rows(each)) for each in (once, each_turn, freak)] == [2, 3, 4]
    assert [can_fall_below_zero(each) for each in (once, each_turn)] == [False, True]


def test_waiting_is_counted_as_far_as_powers_make_it_matter():
    slower = with_power(when="wait", do="rounds", amount=2, per="neighbour")
    faster = with_power(when="wait", do="rounds", amount=-2)
    delayed = with_power(when="turn", do="delay", amount=1)
    plain = longest_wait(default_set())
    assert [longest_wait(each) - plain for each in (slower, faster, delayed)] == [8, 0, 1]
