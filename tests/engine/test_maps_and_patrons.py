"""Sections 11 and 12."""

import pytest

from kami import BadInput, IllegalEvent
from tests.invented import patron, power
from tests.scenes import JUST_THE_MAP, Scene, card, new_game, tile

PATRONS = [patron("Inari"), patron("Benten", power("always", "hand", 2)), patron("Raijin")]


def drawn(rows, **more):
    game = new_game(map=rows, **more)
    while game.phase == "map":
        game.apply(game.legal()[0])
    return game


def test_11_2_the_tiles_are_drawn_row_by_row_from_the_left():
    laid = drawn([".MC", "RF.B", ".CCC"]).view(None)["map"]
    assert [(each["tile"], *each["at"]) for each in laid] == [
        *[("M", 0, 0), ("C", 1, 0), ("F", 0, 1)],
        *[("C", 0, 2), ("C", 1, 2), ("C", 2, 2)],
    ]


def test_11_2_red_chooses_an_r_and_then_blue_a_b():
    game = drawn([".B", "RCR", ".B"])
    assert (game.to_act, game.legal()) == ("red", ["home -1,1", "home 1,1"])
    with pytest.raises(IllegalEvent, match="your cells beside the starting map: -1,1; 1,1"):
        game.apply("home 0,0")
    game.apply("home 1,1")
    assert (game.to_act, game.legal()) == ("blue", ["home 0,0", "home 0,2"])


def test_11_2_the_cells_passed_over_are_ordinary_empty_cells():
    game = drawn([".B", "RCR", ".B"], hand=0)
    for event in ("home 1,1", "home 0,0", "done", "tile C"):
        game.apply(event)
    assert {"place -1,1", "place 0,2"} <= set(game.legal())


def test_11_3_its_tiles_are_the_mainland():
    game = drawn(["R", "CCCCCCCCB"])
    assert [laid["island"] for laid in game.view(None)["map"]] == [False] * 8


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["RCC.CB"], "map, cell 3,0: this tile is cut off from the rest"),
        (["RC", "..CB"], "this tile is cut off from the rest"),
        (["R.CB"], "map, cell -1,0: a home must share a side with a tile"),
        (["RC"], "map: the map has no cell for blue's home"),
        (["CB"], "map: the map has no cell for red's home"),
        (["RB"], "the map has no forest, city or mountain"),
        (["RCxB"], 'map, cell 1,0: found "x", but expected F, C, M, R, B or a dot'),
        (["R" + "C" * 14 + "B"], "at most 15 rows of 15 cells"),
        (["RCB"] * 16, "at most 15 rows of 15 cells"),
        ("RCB", "expected a list of rows"),
    ],
)
def test_11_3_a_map_that_breaks_a_rule_is_refused_with_its_cell(rows, message):
    with pytest.raises(BadInput, match=message):
        new_game(map=rows)


def test_11_3_the_set_must_hold_the_maps_tiles_and_no_others():
    with pytest.raises(BadInput, match=r"needs 6 forest tiles that are not coast, .* has 5"):
        new_game(JUST_THE_MAP, map=["RFFFFFFB"])
    assert new_game([tile("C", count=1)], map=["RCB"]).legal() == ["tile C"]


def test_11_3_the_largest_map_is_laid_whole():
    rows = ["R" + "C" * 14, *["C" * 15] * 13, "C" * 14 + "B"]
    game = drawn(rows, tiles=[tile("C", count=223)])
    assert (len(game.view(None)["map"]), game.legal()) == (223, ["home -1,0"])


def homes_chosen(**more):
    game = drawn(["RCB"], patrons=PATRONS, **more)
    game.apply("home -1,0")
    game.apply("home 1,0")
    return game


def test_12_after_the_homes_blue_chooses_a_patron_and_then_red_another():
    game = homes_chosen()
    assert (game.to_act, game.legal()) == (
        "blue",
        ["patron Benten", "patron Inari", "patron Raijin"],
    )
    game.apply("patron Inari")
    assert (game.to_act, game.legal()) == ("red", ["patron Benten", "patron Raijin"])
    with pytest.raises(IllegalEvent, match="The other clan has chosen that patron"):
        game.apply("patron Inari")
    game.apply("patron Raijin")
    assert game.phase == "deal"
    assert [clan["patron"] for clan in game.view(None)["clans"].values()] == ["Raijin", "Inari"]


def test_12_a_set_has_no_patrons_or_at_least_two():
    with pytest.raises(BadInput, match="no patrons, or at least two"):
        new_game(patrons=PATRONS[:1])


@pytest.mark.parametrize(("deck", "sizes"), [(20, [3, 5]), (7, [3, 4])])
def test_12_the_deal_counts_a_hand_power_as_far_as_the_deck_goes(deck, sizes):
    scene = Scene(blues=[power("always", "hand", 2)], cards=[card("X", "move", 0, deck)], hand=3)
    assert [scene.clan(clan)["hand_size"] for clan in ("red", "blue")] == sizes
