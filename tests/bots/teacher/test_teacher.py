from hypothesis import given

from kami.bots.teacher.hints import suggest
from kami.bots.teacher.lines import after_line, played_lines
from kami.sets import CLANS
from tests.scenes import TILES, Scene, race, steps, tile
from tests.strategies import examples, game_sets, rngs, some_moments


def test_a_hint_is_the_whole_turn_with_its_tile_its_card_and_its_route():
    row = [tile("Poor", points=0, rounds=3)] * 3 + [tile("Rich", points=12)]
    scene = Scene(
        "V2", row=row, tiles=[*TILES, tile("Bog", points=0, rounds=9)], attack=0, defend=9
    )
    found = suggest(scene.play("done", "tile Bog").game, seed=1, effort=2000)
    place, *rest = found["line"]["events"]
    assert place.startswith("place")
    assert rest == ["play V2", *steps("EEEE"), "done"]
    assert [entry["at"] for entry in found["line"]["log"][2:6]] == [[x, 1] for x in range(4)]
    assert found["reason"]["en"] == "Pawn 1 can then build next turn, for 12 points."


@examples(8)
@given(game_sets, rngs)
def test_a_hint_is_legal_and_depends_on_nothing_that_the_player_cannot_see(game_set, rng):
    for game in some_moments(game_set, rng, 0.02):
        if game.to_act in CLANS:
            found = suggest(game, seed=1, effort=60)
            after_line(game, found["line"]["events"])
            assert suggest(game.resampled(game.to_act, rng), seed=1, effort=60) == found


def test_a_game_is_cut_into_lines_at_each_draw_and_each_choice_of_the_other_clan():
    game = race().play("build 0,1").turn("step 1 E").game
    lines = [events for _, events in played_lines(game)]
    assert lines[-2:] == [["build 0,1", "done"], ["place 2,6", "step 1 E", "done"]]
