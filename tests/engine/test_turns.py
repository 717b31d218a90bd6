"""Sections 3 and 8 of docs/rules.md."""

import pytest

from tests.scenes import JUST_THE_MAP, Scene, attack, card, race, steps, tile

MARCHING = (
    "You are marching: step, play a card or end your turn. "
    "Building and deploying come at the start of a turn."
)


def test_3_a_round_is_reds_turn_and_then_blues():
    scene = Scene()
    assert [scene.turn().view["round"] for _ in range(4)] == [1, 2, 2, 3]


def test_3_one_turn_may_hold_a_card_steps_and_a_battle():
    scene = Scene(red="V3").turn().turn("step 1 W")
    assert scene.turn("play V3", *steps("EEEEE")).legal() == ["fight 4,1"]


def test_3_1_only_the_movers_pawns_wait():
    scene = Scene()
    assert (scene.waited("red"), scene.waited("blue")) == (1, 0)
    scene.wait(2)
    assert (scene.waited("red"), scene.waited("blue")) == (2, 1)


def test_3_1_a_step_loses_the_waiting_even_if_the_pawn_comes_back():
    scene = Scene().turn("step 1 E").wait(5)
    assert scene.waited("red") == 3
    assert scene.march(*steps("EW")).waited("red") == 0


def test_3_1_a_pawn_that_withdraws_or_is_deployed_has_not_waited():
    scene = attack(red="A1", blue="D1").fight("3,1", "A1", "D1").play("stay")
    assert scene.waited("blue") == 1
    assert scene.play("withdraw N").waited("blue") == 0
    scene.refill()
    assert scene.play("deploy").waited("blue", 2) == 0


def test_3_2_a_standoff_is_fought_before_the_opening_and_the_mover_attacks():
    scene = attack(red="D3", blue="A1").fight("3,1").play("stay", "stay")
    assert (scene.game.to_act, scene.legal()) == ("blue", ["fight 3,1"])
    scene.refuses("done", "A battle is due: first name the tile to fight on.")
    scene.fight("3,1", "A1", "D3")
    assert (scene.pawns("blue"), scene.now) == ({}, ("blue", "opening"))


def test_3_3_after_building_the_mover_chooses_again():
    scene = Scene(pawn_unlocks=[0], move=3).play("deploy").wait()
    scene.turn("step 1 E", *steps("EE", 2)).wait()
    assert scene.legal() == ["build 0,1", "build 1,1", "done"]
    assert scene.play("build 1,1").legal() == ["build 0,1", "done"]


def test_3_3_done_is_asked_even_when_it_is_the_only_choice():
    assert Scene().legal() == ["done"]


def test_3_3_deploying_puts_a_pawn_at_home_and_skips_the_turn():
    scene = Scene(pawn_unlocks=[0]).turn("step 1 E").wait()
    tiles = len(scene.map)
    scene.play("deploy")
    assert scene.pawns("red") == {1: (0, 1), 2: (-1, 1)}
    assert (scene.now, len(scene.map)) == (("blue", "opening"), tiles)


def test_3_3_deploying_takes_the_lowest_pawn_in_supply():
    scene = Scene(pawn_unlocks=[0, 0], move=5, defend=9).play("deploy").turn("step 1 W")
    scene.turn(*steps("EEEEE")).fight("4,1").wait()
    assert list(scene.pawns("red")) == [2]
    assert list(scene.play("deploy").pawns("red")) == [1, 2]


def test_3_3_a_clan_that_has_built_deploys_in_a_later_turn():
    scene = Scene(pawn_unlocks=[1]).turn("step 1 E").wait().play("build 0,1")
    scene.refuses("deploy", "You cannot deploy a pawn in a turn in which you have built.")
    assert scene.wait(2).legal() == ["deploy", "done"]


def test_3_3_even_a_clan_with_no_pawn_on_the_map_need_not_deploy():
    scene = attack(red="A1").fight("3,1", "A1").refill()
    assert (scene.pawns("blue"), scene.legal()) == ({}, ["deploy", "done"])


def test_3_4_the_mover_lays_as_many_tiles_as_its_land_one_at_a_time():
    scene = Scene(land=2).play("done")
    scene.refuses("done", "A tile must be drawn first.")
    scene.play("tile C").refuses("tile C", "First place the tile that you drew.")
    assert scene.play("place 0,4").now == ("chance", "draw")
    assert scene.lay("C", "0,5").now == ("red", "march")


def test_3_4_a_temple_changes_land_in_the_same_turn():
    scene = Scene(row=[tile("Farm", stat="land", change=1)]).turn("step 1 E").wait()
    tiles = len(scene.map)
    assert len(scene.play("build 0,1").march().map) == tiles + 2


def test_3_5_the_mover_has_as_many_moves_as_its_move():
    scene = Scene().march(*steps("EE"))
    scene.refuses("step 1 E", "You have no moves left.")
    scene.refuses("build 1,1", MARCHING)
    assert scene.legal() == ["done"]


def test_3_5_a_land_card_allows_that_many_draws_and_each_must_be_placed():
    scene = Scene(red="L2").march()
    scene.refuses("draw", "You have no draws left. A Land card gives more.")
    scene.play("play L2", "draw", "tile C").refuses("done", "First place the tile that you drew.")
    scene.play("place 0,4", "draw").lay("C", "0,5")
    scene.refuses("draw", "You have no draws left. A Land card gives more.")


def test_3_5_land_cards_and_draws_come_before_the_first_step():
    too_late = "Land cards and extra tiles come before your first step."
    Scene(red="L2").march("step 1 E").refuses("play L2", too_late)
    Scene(red="L2").march("play L2", "step 1 E").refuses("draw", too_late)


def test_3_5_a_move_card_may_be_played_after_stepping():
    scene = Scene(red="V2").march(*steps("EE"), "play V2", *steps("EE"))
    assert (scene.pawns("red"), scene.legal()) == ({1: (3, 1)}, ["done"])


def test_3_5_one_land_card_and_one_move_card_a_turn():
    scene = Scene(red="A1 L1 L2 V1 V2").march("play V1", "play L1")
    for second in ("play L2", "play V2"):
        scene.refuses(second, "You may play only one Land card and one Move card in a turn.")
    scene.refuses("play A1", "Attack and Defend cards are played only in a battle.")
    scene.refuses("play V3", "That card is not in your hand.")


def test_3_5_a_card_may_be_played_even_when_it_gains_nothing():
    scene = Scene(red="L3", tiles=JUST_THE_MAP).march("play L3")
    scene.refuses("draw", "No tile in the bag can be placed.")


def test_3_5_unused_draws_and_moves_are_lost():
    scene = Scene(red="L3 V3").turn("play L3", "play V3").wait().march()
    assert (scene.view["turn"]["draws"], scene.view["turn"]["moves"]) == (0, 2)


def test_3_6_a_standoff_is_not_fought_again_after_the_march():
    scene = attack().fight("3,1").play("stay", "stay").fight("3,1").play("stay", "stay")
    assert scene.turn().view["mover"] == "red"


def test_3_6_a_pawn_that_joins_a_standoff_brings_a_battle():
    scene = attack().fight("3,1").play("stay", "stay")
    scene.fight("3,1").play("stay", "stay", "deploy")
    scene.fight("3,1").play("stay", "stay").turn()
    scene.fight("3,1").play("stay", "stay").turn(*steps("WW", 2))
    assert (scene.game.to_act, scene.legal()) == ("blue", ["fight 3,1"])


def test_3_7_the_mover_refills_and_then_the_other_clan():
    scene = attack(red="A2", blue="D1").fight("3,1", "A2", "D1")
    scene.refuses("done", "A card must be drawn first.")
    scene.play("card L1", "card V1")
    assert (scene.clan("red")["hand"], scene.clan("blue")["hand"]) == (["L1"], ["V1"])


def test_3_7_the_discards_become_the_deck_only_when_it_is_empty():
    cards = [card("V1", "move", 1, count=2), card("V2", "move", 2, count=1)]
    scene = Scene(red="V1", blue="V1", cards=cards).march("play V1", "done")
    assert scene.legal() == ["card V2"]
    scene.play("card V2").march("play V1", "done")
    assert (scene.legal(), scene.game.odds(), scene.view["discards"]) == (["card V1"], [2], {})


def test_3_7_with_no_deck_and_no_discards_nothing_is_drawn():
    scene = Scene(red="A1", cards=[card("A1", "attack", 1, count=1)])
    assert scene.march("done").now == ("blue", "opening")
    assert scene.clan("blue")["hand"] == []


def test_8_1_the_last_temple_ends_the_game_at_once():
    scene = race(temples=1).play("build 0,1")
    assert scene.game.result == {"winner": "red", "reason": "temples"}
    assert (scene.game.to_act, scene.legal()) == (None, [])
    scene.refuses("done", "The game is over.")


def test_8_1_more_points_win_whoever_built_the_last_temple():
    scene = race(temples=2).play("build 0,1").turn("step 1 E")
    scene.play("build 4,1").turn().play("build 1,1")
    assert scene.game.score == {"red": 2, "blue": 3}
    assert scene.game.result == {"winner": "blue", "reason": "temples"}


def test_8_1_equal_points_are_a_draw():
    scene = Scene(row=[tile("Bare", points=0)], temples=1).turn("step 1 E").wait()
    assert scene.play("build 0,1").game.result == {"winner": None, "reason": "temples"}


def test_8_2_the_last_round_is_played_to_the_end_of_blues_refill():
    scene = race(round_limit=2, hand=1).play("build 0,1").turn().march("play X", "done")
    assert scene.game.result is None
    assert scene.play("card X").game.result == {"winner": "red", "reason": "limit"}


def test_8_2_the_limit_is_100_rounds():
    scene = Scene(tiles=JUST_THE_MAP).wait(199)
    assert scene.game.result is None
    assert scene.turn().game.result == {"winner": None, "reason": "limit"}


def too_late(scene):
    return [name for name in ("red", "blue") if scene.clan(name)["pawns"][0]["too_late"]]


@pytest.mark.parametrize(("rounds", "late"), [(2, []), (3, ["red", "blue"])])
def test_8_2_a_wait_is_too_late_just_when_it_never_leads_to_a_temple(rounds, late):
    scene = Scene(row=[tile("Slow", rounds=rounds)] * 5, round_limit=3)
    assert too_late(scene) == []
    scene.turn("step 1 E").march("step 1 W")
    assert too_late(scene) == late
    scene.play("done").wait(2)
    assert (too_late(scene), bool(scene.legal("build"))) == (late, not late)
    assert "red" in too_late(scene.march())
    scene.play("done")
    assert ("blue" in too_late(scene), bool(scene.legal("build"))) == (bool(late), not late)


def test_8_2_a_last_temple_makes_longer_waits_too_late():
    row = [tile("Quick")] * 4 + [tile("Slow", rounds=2)]
    scene = Scene(row=row, temples=1, ending="round").turn("step 1 E").turn("step 1 W")
    assert too_late(scene) == []
    assert too_late(scene.play("build 0,1")) == ["blue"]
