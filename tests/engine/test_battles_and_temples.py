"""Sections 6 and 7 of docs/rules.md."""

import pytest

from tests.scenes import Scene, attack, steps, strait, tile


def two_battles(**rules):
    """Each clan has a pawn on 3,1 and another on 3,2. Red has just marched."""
    scene = Scene(pawn_unlocks=[0], move=9, **rules).play("deploy", "deploy").turn()
    scene.turn(*steps("WW"), *steps("WSW", 2))
    return scene.turn(*steps("EEEE"), *steps("ESEEE", 2))


def test_6_1_the_attacker_names_the_battle_even_when_only_one_is_due():
    scene = attack()
    assert (scene.game.to_act, scene.legal()) == ("red", ["fight 3,1"])
    scene.refuses("fight 2,1", "No battle is due on that tile.")


def test_6_1_battles_come_in_the_attackers_order_and_each_once():
    scene = two_battles()
    assert scene.legal() == ["fight 3,1", "fight 3,2"]
    scene.fight("3,2").play("stay", "stay").refuses("fight 3,2", "No battle is due on that tile.")
    assert scene.fight("3,1").play("stay", "stay").view["mover"] == "blue"


def test_6_2_the_attacker_lays_attack_cards_and_the_defender_defend_cards():
    scene = attack(red="A1 D1 V1", blue="A2 D2").play("fight 3,1")
    assert scene.legal() == ["commit A1"]
    scene.refuses("commit D1", "In this battle you may lay only Attack cards.")
    scene.refuses("commit A2", "That card is not in your hand.")
    assert scene.play("commit A1").legal() == ["commit D2"]
    scene.refuses("commit A2", "In this battle you may lay only Defend cards.")


def test_6_2_at_most_one_card_for_each_pawn_on_the_tile():
    scene = attack(red="A1 A1 A2", blue="D1 D2", pawns=(2, 1)).play("fight 3,1")
    assert scene.legal() == ["commit A1", "commit A1 A1", "commit A1 A2", "commit A2"]
    too_many = "You may lay at most one card for each of your pawns on the tile."
    scene.refuses("commit A1 A1 A2", too_many)
    scene.refuses("commit A2 A2", "That card is not in your hand.")
    scene.refuses("commit A2 A1", "Battle cards are written in order: commit A1 A2")
    scene.play("commit A1 A2").refuses("commit D1 D2", too_many)


def test_6_2_at_least_one_card_if_it_holds_any():
    scene = attack(red="A1", blue="A1").play("fight 3,1")
    scene.refuses("commit", "You must lay at least one Attack card if you hold any.")
    assert scene.play("commit A1").legal() == ["commit"]


def test_6_2_the_defender_learns_nothing_of_the_attackers_choice():
    one, two = (
        attack(red="A1 A2", blue="D1", pawns=(2, 1)).play("fight 3,1", choice).game
        for choice in ("commit A1", "commit A1 A2")
    )
    for viewer in ("blue", None):
        assert (one.view(viewer), one.log(viewer)) == (two.view(viewer), two.log(viewer))
    assert two.view("blue")["clans"]["red"]["hand_size"] == 2
    assert two.view("red")["battle"]["laid"] == ["A1", "A2"]


def test_6_3_a_total_is_the_stat_and_the_cards_and_pawns_add_nothing():
    scene = attack(red="A1 A2", blue="D3", pawns=(3, 1), attack=2, defend=4)
    report = scene.fight("3,1", "A1 A2", "D3").game.log(None)[-1]["battle"]
    assert report["attacker"] == {
        "clan": "red",
        "stat": 2,
        "cards": ["A1", "A2"],
        "powers": [],
        "total": 5,
    }
    assert report["defender"] == {
        "clan": "blue",
        "stat": 4,
        "cards": ["D3"],
        "powers": [],
        "total": 7,
    }
    assert (report["winner"], report["lost"]) == ("blue", [1, 2, 3])


def test_6_4_all_the_losers_pawns_there_go_to_its_supply_and_can_be_deployed_again():
    scene = attack(red="A1", pawns=(1, 2)).fight("3,1", "A1").refill()
    assert (scene.pawns("red"), scene.pawns("blue")) == ({1: (3, 1)}, {})
    assert scene.play("deploy").pawns("blue") == {1: (5, 1)}


def test_6_4_the_losers_pawns_elsewhere_stay():
    assert two_battles(attack=4).fight("3,1").pawns("blue") == {2: (3, 2)}


def test_6_4_the_winner_keeps_its_waiting():
    scene = attack(blue="D1").fight("3,1", defence="D1")
    assert (scene.pawns("red"), scene.waited("blue")) == ({}, 1)


def test_6_5_on_a_tie_the_attacker_chooses_first_and_then_the_defender():
    scene = attack().fight("3,1")
    choices = ["stay", "withdraw E", "withdraw N", "withdraw S", "withdraw W"]
    assert (scene.game.to_act, scene.legal()) == ("red", choices)
    assert (scene.play("stay").game.to_act, scene.legal()) == ("blue", choices)
    assert scene.play("stay").pawns("red") == scene.pawns("blue") == {1: (3, 1)}


def test_6_5_the_pawns_withdraw_together_and_the_other_clan_is_not_asked():
    scene = attack(pawns=(2, 1)).fight("3,1").play("withdraw N")
    assert (scene.pawns("red"), scene.now) == ({1: (3, 0), 2: (3, 0)}, ("blue", "opening"))


def test_6_5_no_withdrawal_onto_an_enemy():
    scene = two_battles().fight("3,1")
    scene.refuses("withdraw S", "You cannot withdraw to a tile that holds an enemy pawn.")


def test_6_5_no_withdrawal_into_the_enemys_home():
    scene = Scene(move=5).turn().turn("step 1 W").turn(*steps("EEEEE")).fight("4,1")
    scene.refuses("withdraw E", "No pawn may enter the other clan's home.")
    assert scene.play("stay", "withdraw E").pawns("blue") == {1: (5, 1)}


def test_6_5_withdrawing_costs_nothing_even_across_the_sea():
    scene = strait(move=7, sea_cost=50).turn().turn(*steps("WWWWWNN")).fight("0,-1")
    scene.refuses("withdraw E", "There is no tile there.")
    assert scene.play("withdraw N").pawns("blue") == {1: (0, -2)}


def test_7_1_a_pawn_must_have_waited_the_tiles_rounds():
    scene = Scene(row=[tile("Slow", rounds=3)]).turn("step 1 E").wait()
    for _ in range(2):
        scene.refuses(
            "build 0,1", "Your pawn has not yet waited as many rounds as this tile takes."
        )
        scene.wait(2)
    assert scene.legal() == ["build 0,1", "done"]


def test_7_1_building_is_optional_and_may_come_later():
    assert Scene().turn("step 1 E").wait(5).legal() == ["build 0,1", "done"]


def test_7_1_one_pawn_that_has_waited_is_enough():
    scene = Scene(row=[tile("Slow", rounds=3)], pawn_unlocks=[0]).turn("step 1 E").wait()
    assert scene.play("deploy").wait().turn("step 2 E").wait().legal("build") == ["build 0,1"]


def test_7_1_where_no_temple_goes():
    scene = Scene()
    scene.refuses("build -1,1", "A temple cannot be built on a home.")
    scene.refuses("build 0,1", "To build, you need a pawn of your own on the tile.")
    scene.refuses("build 9,9", "There is no tile there.")
    scene.turn("step 1 E").wait().play("build 0,1")
    scene.refuses("build 0,1", "That tile already has a temple.")


def test_7_1_no_temple_in_a_standoff():
    scene = attack().fight("3,1").play("stay", "stay").fight("3,1").play("stay", "stay")
    scene.refuses("build 3,1", "You cannot build where an enemy pawn stands.")


@pytest.mark.parametrize("change", [2, -2])
def test_7_2_a_temple_scores_and_changes_a_stat_at_once(change):
    scene = Scene(row=[tile("Fort", points=4, stat="defend", change=change)])
    scene.turn("step 1 E").wait().play("build 0,1")
    assert scene.game.score == {"red": 4, "blue": 0}
    assert (scene.stat("red", "defend"), scene.stat("blue", "defend")) == (3 + change, 3)


def test_7_2_a_temple_outlasts_its_pawn():
    scene = Scene(move=5, attack=9).turn("step 1 E").wait().play("build 0,1").turn()
    scene.turn(*steps("WWWWW")).fight("0,1")
    assert (scene.pawns("red"), scene.map[0, 1]["temple"], scene.game.score["red"]) == (
        {},
        "red",
        1,
    )


def test_7_3_a_temple_on_an_island_scores_one_more():
    assert strait().turn("step 1 N").wait().play("build 0,-2").game.score["red"] == 2


def test_7_3_the_near_shore_is_no_island():
    assert strait().turn().wait().play("build 0,-1").game.score["red"] == 1


def test_7_3_a_second_crossing_of_the_sea_leaves_it_an_island():
    scene = strait().turn().lay("SC", "1,-2 S").turn().lay("SC", "1,-1 N")
    assert [scene.map[at]["island"] for at in [(0, -2), (1, -2), (1, -1)]] == [True, True, False]


def bridge(scene):
    """Six tiles join the island 0,-2 to the mainland, around the east of the strait."""
    for name, where in [("SC", "1,-2 S"), ("C", "1,-3"), ("C", "2,-3"), ("C", "3,-3")]:
        scene.lay(name, where).turn()
    assert scene.lay("C", "3,-2").turn().map[0, -2]["island"]
    return scene.lay("C", "3,-1").turn()


def test_7_3_one_route_over_land_ends_an_island():
    scene = bridge(strait().turn("step 1 N").wait())
    assert scene.play("build 0,-2").game.score["red"] == 1


def test_7_3_the_bonus_is_judged_when_the_temple_is_built():
    scene = bridge(strait().turn("step 1 N").wait().play("build 0,-2"))
    assert not scene.map[0, -2]["island"]
    assert scene.game.score["red"] == scene.map[0, -2]["points"] == 2
