"""Sections 1 and 2 of docs/rules.md."""

import pytest

from kami import Game, IllegalEvent
from tests.scenes import TERRAINS, Scene, attack, new_game, steps, tile


def starting_map():
    game = new_game()
    for name in "FFFFFCCCCCCCCCCMMMMM":
        game.apply(f"tile {name}")
    return game


def test_1_1_red_goes_first():
    scene = Scene()
    assert scene.now == ("red", "opening")
    assert scene.turn().now == ("blue", "opening")


def test_1_2_a_clan_has_15_temples_and_five_pawns_but_may_use_one():
    scene = Scene()
    red = scene.clan("red")
    assert red["temples_left"] == 15
    assert [pawn["number"] for pawn in red["pawns"]] == [1, 2, 3, 4, 5]
    scene.refuses("deploy", "You already have as many pawns on the map as you may.")


def test_1_2_the_3rd_5th_9th_and_10th_temples_each_allow_a_pawn():
    scene, allowed = Scene(), []
    for step in steps("EEEEESWWWWS"):
        scene.turn(step).wait()
        scene.play(*scene.legal("build"))
        allowed.append(scene.clan("red")["pawns_allowed"])
    assert allowed == [1, 1, 2, 2, 3, 3, 3, 3, 4, 5, 5]


def test_1_3_the_stats_start_at_3_3_1_2():
    stats = Game().view(None)["clans"]["blue"]["stats"]
    totals = {name: stat["total"] for name, stat in stats.items()}
    assert totals == {"attack": 3, "defend": 3, "land": 1, "move": 2}


@pytest.mark.parametrize(
    ("stat", "total"), [("attack", -2), ("defend", -2), ("land", 1), ("move", 1)]
)
def test_1_3_only_land_and_move_have_a_floor(stat, total):
    scene = Scene(row=[tile("Curse", stat=stat, change=-5)])
    scene.turn("step 1 E").wait().play("build 0,1")
    assert scene.stat("red", stat) == total


def test_1_3_the_floor_comes_after_summing():
    scene = Scene(row=[tile("Bog", stat="move", change=-5), tile("Road", stat="move", change=5)])
    scene.turn("step 1 E").wait().play("build 0,1")
    scene.turn("step 1 E").wait().play("build 1,1")
    assert scene.stat("red", "move") == 2


def test_1_4_a_coast_tile_fills_one_cell_and_takes_a_temple_like_any_other():
    scene = Scene().lay("SF", "0,-1 N")
    assert len(scene.map) == 20 + 2 + 1
    scene.turn(*steps("EN")).wait().turn("step 1 N").wait().play("build 0,-1")
    assert scene.game.score["red"] == 1


def test_1_5_a_march_card_is_discarded_face_up_and_lasts_one_turn():
    scene = Scene(red="V3").march("play V3")
    assert scene.game.view("blue")["discards"] == {"V3": 1}
    assert scene.view["turn"]["moves"] == 5
    assert scene.turn().wait().march().view["turn"]["moves"] == 2


def test_1_5_a_battle_card_is_discarded_as_it_is_shown():
    scene = attack(red="A1", blue="D2").play("fight 3,1", "commit A1")
    assert scene.view["discards"] == {}
    assert scene.play("commit D2").view["discards"] == {"A1": 1, "D2": 1}


def test_1_5_a_hand_is_secret_but_its_size_is_not():
    game = Scene(red="A1 V2", blue="D1 D1").game
    clans = game.view("blue")["clans"]
    assert (clans["red"]["hand"], clans["red"]["hand_size"]) == (None, 2)
    assert clans["blue"]["hand"] == ["D1", "D1"]


def test_1_5_both_clans_draw_from_one_deck():
    game = starting_map()
    for event in ["home -1,0", "home 5,0", *["card A1"] * 6]:
        game.apply(event)
    with pytest.raises(IllegalEvent, match="No such card is left in the deck"):
        game.apply("card A1")


def test_2_1_the_starting_map_is_forest_city_city_mountain_without_coast():
    game = new_game()
    for name in "FFFFFCCCCCCCCCCMMMMM":
        assert (game.to_act, game.legal()) == ("chance", [f"tile {name}"])
        with pytest.raises(IllegalEvent, match=f"needs a {TERRAINS[name]} here, with no coast"):
            game.apply(f"tile S{name}")
        game.apply(f"tile {name}")
    view = game.view(None)
    assert [laid["at"] for laid in view["map"]] == [[x, y] for y in range(4) for x in range(5)]
    assert view["bag"] == {"F": 55, "C": 50, "M": 55, "SF": 20, "SC": 20, "SM": 20}


def test_2_1_the_odds_are_the_copies_left():
    game = Game()
    assert game.odds() == [3, 3, 3, 4, 3, 2, 2]
    game.apply("tile F7")
    game.apply("tile F7")
    assert game.odds() == [3, 3, 3, 4, 3, 2]
    with pytest.raises(IllegalEvent, match="No such tile is left in the bag"):
        game.apply("tile F7")


def test_2_2_red_puts_its_home_in_the_west_and_then_blue_in_the_east():
    game = starting_map()
    for clan, x, y in [("red", -1, 2), ("blue", 5, 0)]:
        assert (game.to_act, game.legal()) == (clan, [f"home {x},{row}" for row in range(4)])
        for wrong in (f"home {x},4", f"home {x},-1", f"home {4 - x},1"):
            with pytest.raises(IllegalEvent, match=f"starting map: {x},0; {x},1; {x},2; {x},3"):
                game.apply(wrong)
        game.apply(f"home {x},{y}")
        assert game.view(None)["clans"][clan]["pawns"][0]["at"] == [x, y]


def test_2_3_red_is_dealt_five_cards_and_then_blue():
    game = starting_map()
    for event in ["home -1,0", "home 5,0", *["card A1"] * 5, *["card D1"] * 5]:
        game.apply(event)
    assert game.view("red")["clans"]["red"]["hand"] == ["A1"] * 5
    assert game.view("blue")["clans"]["blue"]["hand"] == ["D1"] * 5
    assert game.to_act == "red"
