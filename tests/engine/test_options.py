"""Sections 9 and 10 of docs/rules.md. The other files test each option at its default."""

import pytest

from kami import Game
from tests.scenes import Scene, attack, race, steps, strait


def test_the_defaults_never_change():
    assert Game().view(None)["rules"] == {
        **{"attack": 3, "defend": 3, "land": 1, "move": 2, "hand": 5, "temples": 15},
        **{"pawn_unlocks": [3, 5, 9, 10], "sea_cost": 1, "island_bonus": 1, "round_limit": 100},
        **{"cards_per_turn": "both", "land_tiles": "all", "battle_card": "required"},
        **{"losses": "all", "movement": "turning", "coast": "strict", "refill": "full"},
        **{"ending": "sudden", "blue_bonus": 0, "blue_move": 0, "discards": 0, "battle_prize": 0},
    }


@pytest.mark.parametrize(("stat", "loser"), [("attack", "blue"), ("defend", "red")])
def test_attack_and_defend(stat, loser):
    assert attack(**{stat: 4}).fight("3,1").pawns(loser) == {}


@pytest.mark.parametrize(("base", "counts_as"), [(0, 1), (3, 3)])
def test_land_and_move(base, counts_as):
    scene = Scene(land=base, move=base).march()
    assert (len(scene.map) - 22, scene.view["turn"]["moves"]) == (counts_as, counts_as)


@pytest.mark.parametrize("size", [0, 12])
def test_hand(size):
    scene = Scene(hand=size)
    assert (scene.now, scene.clan("blue")["hand_size"]) == (("red", "opening"), size)


def test_temples():
    scene = race(temples=2).play("build 0,1")
    assert (scene.clan("red")["temples_left"], scene.game.result) == (1, None)


def test_pawn_unlocks_sets_how_many_pawns_there_are():
    Scene(pawn_unlocks=[]).march().refuses("step 2 E", "A clan has no pawn 2.")


def test_pawn_unlocks_may_repeat_and_come_in_any_order():
    red = race(pawn_unlocks=[7, 1, 1]).play("build 0,1").clan("red")
    assert (len(red["pawns"]), red["pawns_allowed"], red["next_unlock"]) == (4, 3, 7)


def test_sea_cost():
    assert strait(sea_cost=0).play("step 1 N").view["turn"]["moves"] == 1
    too_dear = "Crossing the sea costs 3 moves, and you have too few left."
    strait(sea_cost=2).refuses("step 1 N", too_dear)


@pytest.mark.parametrize("bonus", [0, 4])
def test_island_bonus(bonus):
    scene = strait(island_bonus=bonus).turn("step 1 N").wait().play("build 0,-2")
    assert scene.game.score["red"] == 1 + bonus


def test_round_limit():
    assert Scene(round_limit=1).wait(2).game.result == {"winner": None, "reason": "limit"}


@pytest.mark.parametrize(("first", "second"), [("L1", "V1"), ("V1", "L1")])
def test_cards_per_turn_one(first, second):
    scene = Scene(red="L1 V1", cards_per_turn="one").march(f"play {first}")
    words = "In this game you may play a Land card or a Move card in a turn, not both."
    scene.refuses(f"play {second}", words)
    assert f"play {second}" in scene.turn().wait().march().legal()


def test_land_tiles_first_leaves_the_rest_of_land_as_optional_draws():
    scene = Scene(red="L1", land=3, land_tiles="first").lay("C", "0,4")
    assert {"draw", "done"} <= set(scene.legal())
    assert scene.play("play L1").view["turn"]["draws"] == 2 + 1


def test_battle_card_optional():
    scene = attack(red="A1", blue="D1", battle_card="optional").play("fight 3,1")
    assert scene.legal() == ["commit", "commit A1"]
    assert scene.play("commit").legal() == ["commit", "commit D1"]


def test_losses_one_takes_the_highest_pawn_and_leaves_a_standoff():
    scene = attack(pawns=(1, 3), attack=4, losses="one").fight("3,1")
    assert list(scene.pawns("blue")) == [1, 2]
    assert (scene.game.to_act, scene.legal()) == ("blue", ["fight 3,1"])


def test_movement_straight_binds_each_pawn_for_one_turn():
    scene = Scene(movement="straight", move=4, pawn_unlocks=[0]).play("deploy").wait()
    scene.march("step 1 E", "step 2 E")
    for turning in ("step 1 N", "step 1 W"):
        scene.refuses(turning, "In this game all the steps of a pawn in one turn go the same way.")
    scene.turn().wait().march("step 1 N", "step 2 S")
    assert scene.pawns("red") == {1: (0, 0), 2: (0, 2)}


def test_coast_loose_counts_shores_as_land():
    scene = Scene(coast="loose").play("done", "tile SC")
    assert scene.legal("place 2,-1") == ["place 2,-1 E", "place 2,-1 N", "place 2,-1 W"]
    scene.refuses("place 2,-1 S", "Sea never touches land.")


def test_refill_one_gives_one_card_to_the_mover_alone():
    scene = attack(red="A1 A2", blue="D1", pawns=(2, 1), refill="one").fight("3,1", "A1 A2", "D1")
    assert scene.play("card V1").now == ("blue", "opening")
    assert (scene.clan("red")["hand"], scene.clan("blue")["hand"]) == (["V1"], ["X"])


def test_refill_one_gives_nothing_to_a_full_hand():
    assert Scene(hand=2, refill="one").march("done").now == ("blue", "opening")


def test_ending_round_lets_blue_finish_the_round():
    scene = race(temples=1, ending="round", hand=1).play("build 0,1").turn()
    assert scene.march("play X", "done").game.result is None
    assert scene.refill().game.result == {"winner": "red", "reason": "temples"}


def test_ending_round_stops_at_blues_last_temple():
    scene = race(temples=1, ending="round").play("build 0,1").turn().play("build 4,1")
    assert scene.game.result == {"winner": "blue", "reason": "temples"}


def test_ending_round_goes_before_the_round_limit():
    scene = race(temples=1, ending="round", round_limit=2).play("build 0,1").wait(2)
    assert scene.game.result["reason"] == "temples"


def test_ending_round_gives_red_no_temple_beyond_its_last():
    scene = Scene(temples=1, ending="round", pawn_unlocks=[0], move=3).play("deploy").wait()
    scene.turn("step 1 E", *steps("EE", 2)).wait().play("build 0,1")
    scene.refuses("build 1,1", "You have no temple left to build.")


def test_10_1_blue_starts_with_its_bonus_and_can_win_by_it():
    scene = race(blue_bonus=2, temples=1).play("build 0,1")
    assert (scene.game.score, scene.game.result["winner"]) == ({"red": 1, "blue": 2}, "blue")


def test_10_2_the_mover_may_discard_so_many_cards_face_up_in_its_march():
    scene = Scene(red="A1 D1 V1", discards=2).march("discard A1", "step 1 E", "discard V1")
    assert scene.game.view("blue")["discards"] == {"A1": 1, "V1": 1}
    assert scene.view["turn"]["moves"] == 1
    scene.refuses("discard D1", "You have no discards left in this turn.")
    assert scene.turn().clan("red")["hand"] == ["D1", "X", "X"]
    assert scene.wait().march().legal("discard") == ["discard D1", "discard X"]


def test_10_2_a_discard_is_not_the_turns_card():
    scene = Scene(red="V1 V2", discards=1, cards_per_turn="one").march("discard V1")
    assert "play V2" in scene.legal()


def test_10_2_without_the_house_rule_nothing_is_discarded():
    Scene(red="A1").march().refuses("discard A1", "You have no discards left in this turn.")


@pytest.mark.parametrize(("strength", "red", "blue"), [(4, 5, 0), (2, 0, 5), (3, 0, 0)])
def test_10_3_the_winner_of_a_battle_takes_the_prize_once(strength, red, blue):
    scene = attack(pawns=(2, 2), attack=strength, battle_prize=5).fight("3,1")
    assert scene.game.score == {"red": red, "blue": blue}


def test_10_4_blue_starts_with_more_move():
    scene = Scene(blue_move=1).turn().march()
    assert (scene.stat("red", "move"), scene.clan("blue")["stats"]["move"]["base"]) == (2, 3)
    assert scene.view["turn"]["moves"] == 3
