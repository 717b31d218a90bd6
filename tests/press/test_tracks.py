from collections import Counter
from dataclasses import replace

from kami.press.pieces.extremes import can_fall_below_zero, longest_wait, score_digits
from kami.press.pieces.simulated import SimulatedPlay, simulated_play
from kami.press.pieces.tracks import clan_tracks, round_spaces
from kami.sets import STATS, Power, default_set


def with_power(**fields):
    return replace(default_set(), powers=(Power(**fields),))


def seen(rounds=17, score=40, sums=(3,)):
    return SimulatedPlay(rounds, score, {stat: Counter(sums) for stat in STATS})


def test_the_default_tracks_hold_its_simulated_games():
    play = simulated_play(default_set())
    tracks = clan_tracks(default_set(), "red", play)
    for stat in STATS:
        assert len(play.stats[stat]) > 2
        assert set(play.stats[stat]) <= set(tracks.stats[stat].spaces)
    assert (round_spaces(default_set(), play), tracks.score_digits) == (20, 2)


def test_a_stat_track_follows_the_play_and_keeps_its_start():
    def attack(*sums):
        return clan_tracks(default_set(), "red", seen(sums=sums)).stats["attack"].spaces

    assert attack(3, 12) == range(3, 13)
    assert attack(-6, -6, 4) == range(-6, 4)
    assert 3 in attack(999)


def test_the_score_has_the_rows_that_play_needs_and_a_space_for_more():
    prized = default_set().with_rules({"battle_prize": 3})
    tracks = [clan_tracks(prized, "red", seen(score=score)) for score in (40, 95)]
    assert [(each.score_digits, each.score_may_overflow) for each in tracks] == [
        (2, True),
        (3, False),
    ]


def test_the_round_track_is_sized_to_the_game():
    def spaces(limit, rounds):
        return round_spaces(default_set().with_rules({"round_limit": limit}), seen(rounds))

    assert [spaces(12, 9), spaces(100, 7), spaces(100, 25), spaces(1000, 900)] == [12, 10, 30, 40]


def test_the_score_track_follows_powers_up_to_four_digits_and_below_zero():
    once = with_power(when="end", do="points", amount=5)
    each_turn = with_power(when="turn", do="points", amount=-1)
    freak = with_power(when="turn", do="points", amount=99, per="temple")
    assert [score_digits(each) for each in (once, each_turn, freak)] == [2, 3, 4]
    assert [can_fall_below_zero(each) for each in (once, each_turn)] == [False, True]


def test_waiting_is_counted_as_far_as_powers_make_it_matter():
    slower = with_power(when="wait", do="rounds", amount=2, per="neighbour")
    faster = with_power(when="wait", do="rounds", amount=-2)
    delayed = with_power(when="turn", do="delay", amount=1)
    plain = longest_wait(default_set())
    assert [longest_wait(each) - plain for each in (slower, faster, delayed)] == [8, 0, 1]
