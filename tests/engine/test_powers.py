"""Rules 13.1 to 13.5."""

import pytest

from tests.invented import power
from tests.scenes import CARDS, Scene, attack, card, race, steps, strait, tile


def shrine(*powers, **fields):
    return tile("Shrine", powers=[*powers], **fields)


def building(count, **more):
    """Red has built on its first tiles of row 1, and is still in that opening."""
    scene = Scene(**more).turn("step 1 E").wait().play("build 0,1")
    for x in range(1, count):
        scene.turn("step 1 E").wait().play(f"build {x},1")
    return scene


def scores(scene):
    return tuple(scene.game.score.values())


def with_card(name, stat, *powers):
    return [*CARDS, {**card(name, stat, 1), "powers": [*powers]}]


# 13.1 Whose it is


def test_13_1_both_clans_have_the_sets_own_power():
    scene = Scene(powers=[power("always", "attack", 2)], attack=1)
    assert (scene.stat("red", "attack"), scene.stat("blue", "attack")) == (3, 3)


def test_13_1_a_clan_has_its_patrons_power():
    scene = Scene(blues=[power("always", "attack", 2)], attack=1)
    assert (scene.stat("red", "attack"), scene.stat("blue", "attack")) == (1, 3)


def test_13_1_a_clan_has_a_tiles_power_once_for_each_temple_from_the_moment_of_building():
    row = [shrine(power("always", "attack", 2))] * 2
    assert Scene(row=row, attack=1).turn("step 1 E").wait().stat("red", "attack") == 1
    assert [building(n, row=row, attack=1).stat("red", "attack") for n in (1, 2)] == [3, 5]
    assert building(2, row=row, attack=1).stat("blue", "attack") == 1


def test_13_1_a_battle_cards_power_counts_once_for_each_copy_laid():
    cards = with_card("P", "attack", power("battle", "strength", 10))
    totals = attack(red="P P P", pawns=(2, 1), cards=cards, attack=0).play("fight 3,1")
    assert totals.game.battle_totals("red") == {"commit P": 11, "commit P P": 22}


# 13.2 When


def test_13_2_always_is_read_whenever_the_number_is():
    scene = Scene(blues=[power("always", "move", 1, "behind")], move=2)
    assert scene.stat("blue", "move") == 2
    assert scene.turn("step 1 E").wait().play("build 0,1").stat("blue", "move") == 3


def test_13_2_wait_looks_at_the_tile_waited_on():
    row = [tile("Slow", rounds=2)]
    for place, ready in (("city", True), ("forest", False)):
        scene = Scene(row=row, reds=[power("wait", "rounds", -1, place)]).turn("step 1 E").wait()
        assert ("build 0,1" in scene.legal()) == ready


def test_13_2_start_acts_after_the_deal_for_both_clans():
    game = Scene(powers=[power("start", "points", 3)], hand=1).game
    assert game.score == {"red": 3, "blue": 3}
    assert game.rewound(len(game.events) - 1).score == {"red": 0, "blue": 0}


def test_13_2_turn_acts_in_the_clans_own_turn_after_its_pawns_have_waited():
    scene = Scene(powers=[power("turn", "points", 1)])
    assert [scores(scene), scores(scene.wait()), scores(scene.wait())] == [(1, 0), (1, 1), (2, 1)]
    scene = Scene(row=[tile("Slow", rounds=2)], reds=[power("turn", "hasten", 1)])
    assert "build 0,1" in scene.turn("step 1 E").wait().legal()


def test_13_2_build_acts_after_the_temple_has_scored():
    assert scores(building(1, reds=[power("build", "points", 5, "ahead")])) == (6, 0)


def test_13_2_a_tiles_build_power_acts_only_for_the_temple_just_built_on_it():
    row = [shrine(power("build", "points", 10))] * 2
    assert [scores(building(n, row=row))[0] for n in (1, 2, 3)] == [11, 22, 23]


def test_13_2_battle_adds_to_both_totals():
    scene = attack(attack=1, defend=1, powers=[power("battle", "strength", 2)]).fight("3,1")
    report = scene.game.log(None)[-1]["battle"]
    assert (report["attacker"]["total"], report["defender"]["total"]) == (3, 3)


@pytest.mark.parametrize(("strength", "expected"), [(2, (5, 1)), (1, (0, 0)), (0, (1, 5))])
def test_13_2_win_and_lose_follow_a_battle_and_a_tie_has_neither(strength, expected):
    powers = [power("win", "points", 5), power("lose", "points", 1)]
    assert scores(attack(attack=strength, defend=1, powers=powers).fight("3,1")) == expected


def test_13_2_win_and_lose_come_after_the_losses_and_the_prize():
    reds, blues = [power("win", "points", 10, "ahead")], [power("lose", "deploy", 1)]
    scene = attack(attack=9, battle_prize=1, reds=reds, blues=blues).fight("3,1")
    assert (scores(scene), scene.pawns("blue")) == ((11, 0), {1: (5, 1)})


def test_13_2_end_scores_for_both_clans_before_the_winner_is_named():
    scene = race(temples=1, blues=[power("end", "points", 2)]).play("build 0,1")
    assert (scores(scene), scene.game.result["winner"]) == ((1, 2), "blue")
    assert scores(Scene(round_limit=1, powers=[power("end", "points", 4)]).wait(2)) == (4, 4)


def test_13_2_a_last_temples_build_powers_act_before_the_end_powers():
    reds = [power("build", "points", -5), power("end", "points", 20, "behind")]
    assert scores(race(temples=1, reds=reds).play("build 0,1")) == (16, 0)


def test_a_last_temple_that_loses_to_an_end_power_is_warned_of():
    assert "build 0,1" not in race(temples=1).game.warnings()
    assert "build 0,1" in race(temples=1, blues=[power("end", "points", 2)]).game.warnings()


# 13.3 If


@pytest.mark.parametrize(
    ("condition", "red", "blue"),
    [("behind", True, False), ("ahead", False, True), ("fewer_temples", False, True)],
)
def test_13_3_a_clan_compares_its_points_or_its_temples(condition, red, blue):
    powers = [power("always", "attack", 1, condition)]
    scene = building(1, powers=powers, attack=0, blue_bonus=5)
    assert (scene.stat("red", "attack"), scene.stat("blue", "attack")) == (red, blue)
    level = Scene(powers=powers, attack=0)
    assert (level.stat("red", "attack"), level.stat("blue", "attack")) == (0, 0)


@pytest.mark.parametrize(
    ("place", "holds"),
    [("city", True), ("coast", True), ("island", True), ("forest", False), ("mountain", False)],
)
def test_13_3_here_is_such_a_tile_and_a_coast_is_also_its_terrain(place, holds):
    scene = strait(move=5, island_bonus=0, reds=[power("build", "points", 10, place)])
    assert scores(scene.turn("step 1 N").wait().play("build 0,-2")) == (1 + 10 * holds, 0)


def test_13_3_an_island_is_judged_by_the_map_as_it_is_now():
    scene = strait(move=5, attack=0, reds=[power("always", "attack", 1, per="island")])
    scene.turn("step 1 N").wait().play("build 0,-2")
    assert scene.stat("red", "attack") == 1
    scene.lay("C", "0,-3").turn().lay("C", "2,-1").turn().lay("C", "2,-2").turn()
    assert scene.lay("C", "2,-3").turn().stat("red", "attack") == 1
    assert scene.lay("C", "1,-3").stat("red", "attack") == 0


@pytest.mark.parametrize(("role", "totals"), [("attacking", (5, 0)), ("defending", (0, 5))])
def test_13_3_a_clan_has_its_part_in_the_battle(role, totals):
    scene = attack(attack=0, defend=0, powers=[power("battle", "strength", 5, role)])
    battle = scene.play("fight 3,1").view["battle"]
    assert (battle["attack"], battle["defend"]) == totals


def test_13_3_most_gives_its_amount_once_and_to_nobody_on_a_tie():
    powers = [power("always", "attack", 5, "most", "city")]
    scene = building(2, powers=powers, attack=0)
    assert (scene.stat("red", "attack"), scene.stat("blue", "attack")) == (5, 0)
    tied = race(powers=powers, attack=0).play("build 0,1").wait().play("build 4,1")
    assert (tied.stat("red", "attack"), tied.stat("blue", "attack")) == (0, 0)


# 13.4 Per


@pytest.mark.parametrize(
    ("per", "red", "blue"),
    [
        *[("temple", 4, 0), ("forest", 1, 0), ("city", 2, 0), ("mountain", 1, 0)],
        *[("coast", 0, 0), ("island", 0, 0), ("trio", 1, 0), ("group", 3, 0)],
        *[("pawn", 1, 1), ("gap", 0, 4)],
    ],
)
def test_13_4_the_amount_is_multiplied_by_a_count(per, red, blue):
    scene = building(2, powers=[power("always", "attack", 10, per=per)], attack=0, move=5)
    scene.turn("step 1 N").wait().play("build 1,0").turn(*steps("SSS")).wait().play("build 1,3")
    assert (scene.stat("red", "attack"), scene.stat("blue", "attack")) == (10 * red, 10 * blue)


def test_13_4_neighbours_are_its_own_temples_beside_here():
    reds = [power("build", "points", 10, per="neighbour")]
    assert [scores(building(n, reds=reds))[0] for n in (1, 2, 3)] == [1, 12, 23]


def test_13_4_a_group_is_joined_across_the_sea_too():
    scene = strait(move=5, attack=0, reds=[power("always", "attack", 1, per="group")])
    scene.turn().wait().play("build 0,-1").turn("step 1 N").wait().play("build 0,-2")
    assert scene.stat("red", "attack") == 2


# 13.5 Do


def test_13_5_the_powers_of_a_moment_all_read_the_game_as_it_was():
    powers = [power("start", "points", 5, "behind"), power("start", "points", 1, "ahead")]
    for order in (powers, powers[::-1]):
        assert scores(Scene(powers=order, blue_bonus=2)) == (5, 3)


def test_13_5_a_power_is_added_to_a_stat_before_the_floor():
    scene = building(
        1, row=[tile("Bog", stat="move", change=-5)], move=2, reds=[power("always", "move", 2)]
    )
    assert scene.clan("red")["stats"]["move"] == {
        **{"base": 2, "changes": [-5], "powers": [{"power": 0, "amount": 2}]},
        **{"sum": -1, "total": 1},
    }


def test_13_5_a_turn_reads_land_and_move_once_as_its_opening_ends():
    reds = [power("always", "move", 3, "ahead")]
    cards = with_card("P", "move", power("invoke", "points", -9))
    scene = building(1, red="P", cards=cards, reds=reds, move=2).march("invoke P")
    assert (scene.stat("red", "move"), scene.view["turn"]["moves"]) == (2, 5)


@pytest.mark.parametrize(("amount", "size"), [(2, 5), (99, 12), (-99, 0)])
def test_13_5_a_full_hand_stays_from_0_to_12(amount, size):
    assert Scene(hand=3, reds=[power("always", "hand", amount)]).clan("red")["hand_size"] == size


def test_13_5_nobody_discards_down_to_a_full_hand():
    red = building(1, hand=3, reds=[power("always", "hand", -2, "ahead")]).wait(2).clan("red")
    assert (red["full_hand"], red["hand_size"]) == (1, 3)


@pytest.mark.parametrize(("amount", "allowed"), [(2, 3), (99, 5), (-99, 1)])
def test_13_5_the_pawns_allowed_stay_from_1_to_all_that_it_owns(amount, allowed):
    assert Scene(reds=[power("always", "pawns", amount)]).clan("red")["pawns_allowed"] == allowed


def test_13_5_no_pawn_is_taken_off_when_fewer_are_allowed():
    scene = Scene(reds=[power("always", "pawns", 1, "behind")], blue_bonus=1).play("deploy").wait()
    scene.turn("step 1 E").wait().play("build 0,1")
    assert (scene.clan("red")["pawns_allowed"], len(scene.pawns("red"))) == (1, 2)


def test_13_5_a_score_may_fall_below_0():
    assert scores(Scene(reds=[power("start", "points", -4)])) == (-4, 0)


@pytest.mark.parametrize(("hasten", "delay", "waited"), [(3, 1, 2), (1, 1, 0), (1, 9, 0)])
def test_13_5_hasten_and_delay_are_summed_first_and_a_count_stops_at_0(hasten, delay, waited):
    reds, blues = [power("win", "hasten", hasten)], [power("lose", "delay", delay)]
    scene = attack(attack=9, reds=reds, blues=blues)
    assert scene.waited("red") == 0
    assert scene.fight("3,1").waited("red") == waited


def test_13_5_deploy_takes_the_lowest_pawns_as_far_as_allowed_and_ends_no_turn():
    scene = Scene(pawn_unlocks=[0, 0, 5], reds=[power("turn", "deploy", 9)])
    assert scene.pawns("red") == dict.fromkeys([1, 2, 3], (-1, 1))
    assert scene.now == ("red", "opening")


def test_13_5_the_limits_are_read_after_the_other_gifts_and_before_any_pawn_is_deployed():
    ahead = [power("start", "points", 1), power("always", "pawns", 1, "ahead")]
    assert len(Scene(reds=[*ahead, power("start", "deploy", 9)]).pawns("red")) == 2
    each = [power("always", "pawns", 1, per="pawn"), power("start", "deploy", 9)]
    assert len(Scene(reds=each).pawns("red")) == 2


def test_the_journal_names_each_power_before_what_their_sum_did():
    scene = building(1, powers=[power("build", "points", 2)], reds=[power("build", "points", 3)])
    *_, first, second, scored = scene.game.log(None)[-1]["outcomes"]
    assert first == {"kind": "power", "clan": "red", "power": 0, "at": [0, 1], "amount": 2}
    assert (second["power"], second["amount"]) == (1, 3)
    assert (scored["cause"], scored["points"], scored["score"]) == ("power", 5, 6)
