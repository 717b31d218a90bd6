"""Sections 4 and 5 of docs/rules.md."""

import pytest

from tests.scenes import JUST_THE_MAP, Scene, attack, steps, strait, tile

SEA_ON_LAND = "Sea never touches land."
SHORES = "A shore must meet a shore, with both seas facing the same way."


def drawn(name, *laid, **rules):
    """Red holds a tile, after laying some others."""
    scene = Scene(land=len(laid) + 1, **rules).play("done")
    for other, where in laid:
        scene.lay(other, where)
    return scene.play(f"tile {name}")


def walled_in(*tiles):
    """Coast lies along the whole north side, so that no cell is left for a forest."""
    bag = [*JUST_THE_MAP, tile("SC", coast=True, count=7), *tiles]
    scene = Scene(tiles=bag, land=8)
    for where in ["0,-1 N", "1,-1 N", "2,-1 N", "3,-1 N", "4,-1 N"]:
        scene.lay("SC", where)
    return scene


def no_room_for_forest(*tiles):
    scene = walled_in(tile("Pine", "forest"), tile("Town", count=2), *tiles)
    return scene.lay("Town", "-1,0").lay("Town", "5,0")


def test_4_1_a_tile_that_fits_nowhere_is_not_drawn():
    scene = no_room_for_forest(tile("Peak", "mountain", count=3))
    assert (scene.legal(), scene.game.odds()) == (["tile Peak", "tile SC"], [3, 2])
    scene.refuses("tile Pine", "That tile fits nowhere on the map, so it cannot be drawn.")


def test_4_1_the_draw_is_skipped_if_no_tile_fits():
    scene = no_room_for_forest().lay("SC", "0,4 S").turn().lay("SC", "1,4 S")
    assert (scene.view["bag"], scene.now) == ({"Pine": 20}, ("blue", "march"))


def test_4_2_a_tile_goes_on_an_empty_cell_beside_the_map():
    scene = drawn("C")
    scene.refuses("place 2,1", "That cell already has a tile, and tiles never stack.")
    scene.refuses("place -1,1", "That cell already has a tile, and tiles never stack.")
    scene.refuses("place -1,-1", "A tile must share a side with a tile on the map.")
    assert len(scene.legal()) == 5 + 5 + 4 + 4
    assert scene.play("place -2,1").map[-2, 1]["tile"] == "C"


def test_4_2_only_a_coast_tile_names_a_side():
    drawn("SC").refuses("place 2,-1", "A coast tile must name the side that its sea faces.")
    drawn("C").refuses("place 2,-1 N", "Only a coast tile has a sea to turn.")


def test_4_3_only_the_land_side_of_a_coast_meets_land():
    scene = drawn("SC")
    assert scene.legal("place 2,-1") == ["place 2,-1 N"]
    scene.refuses("place 2,-1 S", SEA_ON_LAND)
    scene.refuses("place 2,-1 E", SHORES)


def test_4_3_a_home_is_land():
    assert drawn("SC").legal("place -2,1") == ["place -2,1 W"]


def test_4_3_only_sea_meets_sea():
    coast = ("SC", "2,-1 N")
    assert drawn("SC", coast).legal("place 2,-2") == ["place 2,-2 S"]
    drawn("C", coast).refuses("place 2,-2", SEA_ON_LAND)


def test_4_3_shores_meet_with_both_seas_facing_the_same_way():
    spit = [("C", "2,-1"), ("SC", "2,-2 N")]
    scene = drawn("SC", *spit)
    assert scene.legal("place 3,-2") == ["place 3,-2 N"]
    scene.refuses("place 3,-2 S", SHORES)
    drawn("C", *spit).refuses("place 3,-2", SHORES)


def test_4_3_every_side_that_touches_must_agree():
    assert drawn("SC", ("C", "2,-1")).legal("place 3,-1") == []


def test_4_4_forests_and_mountains_need_their_own_terrain():
    drawn("F").refuses("place 2,4", "A forest must touch another forest.")
    drawn("M").refuses("place 2,-1", "A mountain must touch another mountain.")
    assert "place 2,-1" in drawn("F").legal()
    assert "place 2,4" in drawn("M").legal()


def test_4_4_a_coast_tile_of_that_terrain_will_do():
    island = [("SC", "2,-1 N"), ("SM", "2,-2 S")]
    assert "place 2,-3" in drawn("M", *island).legal()
    drawn("F", *island).refuses("place 2,-3", "A forest must touch another forest.")


def test_4_4_a_home_has_no_terrain():
    drawn("F").refuses("place -2,1", "A forest must touch another forest.")


@pytest.mark.parametrize(("name", "where"), [("C", "2,-1"), ("SM", "2,-1 N"), ("SF", "2,4 S")])
def test_4_4_cities_and_coasts_need_no_match(name, where):
    assert f"place {where}" in drawn(name).legal()


def test_5_1_a_step_goes_to_a_tile_beside_and_may_turn_a_corner():
    scene = Scene().march()
    scene.refuses("step 1 N", "There is no tile there.")
    assert scene.play(*steps("ES")).pawns("red") == {1: (0, 2)}


def test_5_1_moves_may_be_split_among_pawns():
    scene = Scene(pawn_unlocks=[0, 0]).play("deploy").wait().march()
    scene.refuses("step 3 E", "That pawn is not on the map.")
    assert scene.play("step 1 E", "step 2 E").legal() == ["done"]


def test_5_1_crossing_the_sea_costs_two_moves():
    scene = strait(move=3).play("step 1 N")
    assert (scene.pawns("red"), scene.view["turn"]["moves"]) == ({1: (0, -2)}, 1)
    scene.refuses("step 1 S", "Crossing the sea costs 2 moves, and you have too few left.")


def test_5_1_walking_along_the_shore_costs_one():
    scene = Scene(land=2, move=4).lay("SC", "0,-1 N").lay("SC", "1,-1 N")
    assert scene.play(*steps("ENNE")).pawns("red") == {1: (1, -1)}


def test_5_2_a_pawn_stops_where_it_meets_an_enemy():
    scene = Scene(move=9).turn().turn("step 1 W").march(*steps("EEEEE"))
    scene.refuses("step 1 N", "A pawn that shares a tile with an enemy pawn cannot step.")


def test_5_2_a_pawn_in_a_standoff_cannot_step():
    scene = attack().fight("3,1").play("stay", "stay").fight("3,1").play("stay", "stay")
    assert scene.march().legal() == ["done"]


def test_5_3_no_pawn_enters_the_other_home_but_may_enter_its_own():
    scene = Scene(move=12).turn().turn(*steps("WN")).march(*steps("EEEEE"))
    scene.refuses("step 1 E", "No pawn may enter the other clan's home.")
    assert scene.play(*steps("WWWWW")).pawns("red") == {1: (-1, 1)}


def test_5_3_temples_block_nobody():
    scene = Scene(move=5).turn("step 1 E").wait().play("build 0,1").turn("step 1 N")
    assert scene.march(*steps("WWWWW")).pawns("blue") == {1: (0, 1)}


def test_5_3_any_number_of_pawns_may_share_a_tile():
    scene = attack(pawns=(3, 3))
    assert [*scene.pawns("red").values(), *scene.pawns("blue").values()] == [(3, 1)] * 6
