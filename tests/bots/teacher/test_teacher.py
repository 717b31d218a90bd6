from hypothesis import given

from kami.bots.teacher.hints import suggest
from kami.bots.teacher.lines import after_line, played_lines
from kami.bots.teacher.reasons import reason_for
from kami.sets import CLANS
from tests.invented import power
from tests.scenes import TILES, Scene, attack, race, steps, tile
from tests.strategies import examples, game_sets, rngs, some_moments


def why(scene, best, played=None):
    reason = reason_for(scene.game, best, played)
    return reason and reason["en"]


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


SLOW_AND_QUICK = [tile("Slow", rounds=3), tile("Quick")]


def test_a_reason_builds_sooner():
    scene = Scene(row=SLOW_AND_QUICK).march()
    assert (
        why(scene, [*steps("EE"), "done"], ["step 1 E", "done"])
        == "That builds a temple 2 rounds sooner."
    )


def test_a_reason_waits_for_more_points():
    scene = Scene(row=[tile("Poor"), tile("Rich", points=6)]).march()
    assert "6 points, not 1" in why(scene, [*steps("EE"), "done"], ["step 1 E", "done"])


def test_a_reason_tells_who_leads_a_goal_only_late_in_the_game():
    def told(round_limit):
        goal = power("end", "points", 5, "most", "forest")
        scene = Scene(powers=[goal], round_limit=round_limit).march()
        return why(scene, [*steps("EN"), "done"], ["step 1 E", "done"])

    assert told(12) is None
    assert told(2) == (
        "The temples that pawns wait for take the lead in a goal: "
        "At the end, the clan with more forest temples scores 5."
    )


def test_a_reason_promises_no_temple_after_the_last_round():
    def told(round_limit):
        scene = Scene(row=SLOW_AND_QUICK, round_limit=round_limit).march()
        return why(scene, ["step 1 E", "done"])

    assert told(4) == "Pawn 1 can then build in 3 rounds, for 1 point."
    assert told(3) is None


def test_a_reason_says_when_a_card_is_spent_only_to_draw_another():
    scene = Scene("V1", row=SLOW_AND_QUICK).march()
    assert "brings a new card" in why(scene, ["play V1", *steps("EE"), "done"])
    assert "brings a new card" not in why(scene, ["play V1", *steps("EEE"), "done"])


def test_a_reason_says_why_a_temple_is_held_back():
    def told(blue_bonus):
        behind = power("battle", "strength", 2, "behind")
        scene = Scene(powers=[behind], blue_bonus=blue_bonus).turn("step 1 E").turn()
        return why(scene, ["done"])

    assert told(1).startswith("Building now would end this help: When you fight, if you are behind")
    assert told(5) is None


def test_a_reason_names_a_danger_with_the_odds_of_the_unseen_cards():
    scene = Scene(hand=1, move=3, attack=3, defend=3).march()
    assert why(scene, ["step 1 E", "done"], [*steps("EEE"), "done"]) is None
    scene = Scene(hand=1, move=3, attack=4, defend=3).march()
    assert why(scene, ["step 1 E", "done"], [*steps("EEE"), "done"]) == (
        "The other way leaves pawn 1 open to attack. There the rival wins almost always."
    )


def test_a_reason_compares_battle_cards():
    scene = attack(red="A1 A3", blue="X X", attack=1, defend=3).play("fight 3,1")
    assert why(scene, ["commit A3"], ["commit A1"]) == (
        "Against the rival’s best cards, that wins 7 battles in 10. "
        "The other choice wins hardly ever."
    )
