"""Which picture a tile or a card gets: by its rank in its set, or by a name of ours."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from kami import art
from kami.art.labels import Marks
from kami.art.looks import LADDERS, lone_look, looks, own_scene
from kami.art.palette import save_ink
from kami.art.scenery import TILE
from kami.art.scenes import forests, towns
from kami.art.scenes.air import SEASONS
from kami.art.svg import BLEED, document
from kami.art.tiles import tile_land
from kami.sets import TERRAINS, Tile, default_set
from kami.sets.game_set import gods_set
from kami.sets.gods import piece_name
from tests.art.drawing import SVG, all_differ, pixels

BAMBOO = next(tile for tile in gods_set().tiles if tile.name == "Bamboo Grove")


def kinds(points, terrain="city", coast=False):
    return [
        Tile(id=f"T{index}", count=1, terrain=terrain, coast=coast, points=each, rounds=1)
        for index, each in enumerate(points)
    ]


def on_a_phone(tiles):
    look = looks(tiles)
    return [pixels(document(tile_land(tile, look=look[tile.id]), TILE), 40) for tile in tiles]


def words(svg):
    return [line.text for line in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("game_set", [default_set, gods_set])
def test_every_kind_of_a_bundled_set_is_told_apart_without_its_signs(game_set):
    tiles = game_set().tiles
    assert len({look.scene for look in looks(tiles).values()}) == len(tiles)
    assert all_differ(on_a_phone(tiles), by=6)


@pytest.mark.parametrize("points", [(1, 2, 3, 4), (10, 20, 30, 40), (-5, 0, 1, 999)])
def test_richness_is_a_ladder_over_the_sets_own_points(points):
    look = looks(kinds(points[::-1]))
    rising = [look[f"T{index}"] for index in (3, 2, 1, 0)]
    assert [each.riches for each in rising] == [0, 1, 2, 3]
    assert [each.scene for each in rising] == list(LADDERS["city", False][::2])


def test_kinds_that_outnumber_the_scenes_differ_by_season():
    assert len(set(looks(kinds([1] * 35)).values())) == 35
    assert all_differ(on_a_phone(kinds([1] * 10, "forest", coast=True)), by=1.5)
    for season in SEASONS:
        drawn = pixels(
            save_ink(art.tile_svg(BAMBOO, look=lone_look(BAMBOO)._replace(season=season)))
        )
        assert (drawn.max(axis=2) == drawn.min(axis=2)).all()


@pytest.mark.parametrize("game_set", [default_set, gods_set])
def test_a_bundled_tile_looks_the_same_without_its_set(game_set):
    tiles = game_set().tiles
    assert {tile.id: lone_look(tile) for tile in tiles} == looks(tiles)


@pytest.mark.parametrize("terrain", TERRAINS)
def test_the_ground_fills_the_bleed_and_meets_the_next_tiles(terrain):
    poor, rich = kinds((1, 9), terrain)
    west, east = (
        pixels(document(tile_land(tile), TILE.grown(BLEED)), 112) for tile in (poor, rich)
    )
    assert min(west.sum(axis=2).min(), east.sum(axis=2).min()) > 0, "unpainted is black"
    assert np.percentile(abs(west[6:106, 105] - east[6:106, 6]), 85) < 8


def test_a_name_of_ours_chooses_the_scene_in_either_language_while_the_ground_fits():
    assert all(map(own_scene, gods_set().tiles))
    copy = replace(BAMBOO, id="mine", points=99, name=piece_name(BAMBOO.name, "pt"))
    assert own_scene(copy) is forests.bamboo_grove
    for change in ({"terrain": "city"}, {"coast": True}, {"name": "Ninja"}):
        assert own_scene(replace(BAMBOO, **change)) is None


def test_a_new_tile_takes_no_scene_that_a_named_one_has():
    assert looks([*gods_set().tiles, *kinds([999])])["T0"].scene is towns.mansion


def test_our_names_are_left_off_at_the_table_and_translated_on_paper():
    printed = Marks(id=True, language="pt")
    assert words(art.tile_svg(BAMBOO)) == []
    assert words(art.tile_svg(BAMBOO, marks=printed)) == ["Bambuzal", BAMBOO.id]
    assert words(art.tile_svg(replace(BAMBOO, terrain="city"))) == ["Bamboo Grove"]
    assert words(art.tile_svg(replace(BAMBOO, text="Tall."))) == ["Bamboo Grove", "Tall."]
    archer = replace(default_set().cards[0], name="Archer")
    assert words(art.card_svg(archer)) == []
    assert words(art.card_svg(archer, printed)) == ["Ataque · Arqueiro", archer.id]


def test_each_card_of_the_gods_edition_has_a_picture_that_goes_with_its_name():
    plain = default_set().cards[0]
    names = ["", *(card.name for card in gods_set().cards)]
    drawn = [art.card_svg(replace(plain, name=name)) for name in names]
    assert all_differ([pixels(svg, 63)[36:] for svg in drawn], by=10)
    assert drawn == [art.card_svg(replace(plain, name=piece_name(name, "pt"))) for name in names]
