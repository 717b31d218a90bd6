"""The bots use gates, costs, the ground, feints and secret goals, and never peek."""

import random

import pytest

from kami import Game, bots
from kami.bots.teacher.lines import line_view
from kami.bots.teacher.reasons import reason_for
from tests.bots.test_powers import THINKERS, choice, march
from tests.invented import FEINT, GATE, SEA_GOD, patron, places_set, power, spell
from tests.scenes import CARDS, JUST_THE_MAP, Scene, attack, card, new_game, race, steps, tile

PLAIN = tile("Plain")
GOALS = [
    *CARDS,
    spell("Goal", power("end", "points", 9)),
    spell("Debt", power("end", "points", -9)),
]


@pytest.mark.parametrize("level", THINKERS)
def test_it_leaps_to_a_rich_site(level):
    row = [tile("Gate", powers=[GATE]), PLAIN, PLAIN, tile("Rich", points=15, powers=[GATE])]
    scene = Scene(row=row, move=2, attack=1).march()
    assert march(level, scene) == ["step 1 E", "leap 1 3,1", "done"]


@pytest.mark.parametrize("level", ["novice", *THINKERS])
def test_it_leaves_by_another_way_when_a_step_is_too_dear(level):
    wall = tile("Wall", points=30, powers=[power("ground", "cost", 2)], count=1)
    scene = Scene(row=[wall], move=1).lay("C", "-2,1").turn().wait().lay("C", "-3,1")
    march(level, scene)
    assert scene.pawns("red") == {1: (-2, 1)}


@pytest.mark.parametrize("level", THINKERS)
def test_it_waits_where_the_ground_pays(level):
    """The game is short and Blue starts ahead, so that points decide it."""
    paddy = tile("Paddy", powers=[power("ground", "points", 6)], count=1)
    scene = Scene(row=[PLAIN, PLAIN, paddy], move=3, attack=1, blue_bonus=20, round_limit=6)
    march(level, scene.march())
    assert scene.pawns("red") == {1: (2, 1)}
    march(level, scene.refill().wait().play("build 2,1").march())
    assert scene.pawns("red") == {1: (2, 1)}


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("walls", "attacks"), [(1, True), (20, False)])
def test_it_does_not_storm_a_strong_castle(level, walls, attacks):
    castle = tile(
        "Castle", points=9, rounds=2, powers=[power("ground", "strength", walls, "defending")]
    )
    scene = Scene(row=[PLAIN] * 3 + [castle], attack=9, move=5, battle_prize=4)
    march(level, scene.turn("step 1 E").turn(*steps("WW")).march())
    assert (scene.game.phase == "fight") == attacks


@pytest.mark.parametrize("level", THINKERS)
def test_it_lays_a_feint_against_strong_cards(level):
    feint = {**card("Feint", "attack", 1, count=1), "powers": [power("battle", "cancel", 9)]}
    cards = [feint, card("A2", "attack", 2, count=1), card("D5", "defend", 5, count=60)]
    scene = attack("A2 Feint", "D5 D5", cards=cards).play("fight 3,1")
    assert choice(level, scene.game) == "commit Feint"


@pytest.mark.parametrize("level", THINKERS)
def test_it_keeps_a_goal_and_discards_a_debt(level):
    scene = Scene("Goal Debt", cards=GOALS, discards=2, round_limit=3).march()
    assert [event for event in march(level, scene) if "discard" in event] == ["discard Debt"]


@pytest.mark.parametrize("level", THINKERS)
def test_it_does_not_spend_a_rich_goal_for_its_other_use(level):
    both = spell("Both", power("end", "points", 9), power("invoke", "points", 2))
    assert "invoke Both" not in march(level, Scene("Both", cards=[*CARDS, both]).march())


@pytest.mark.parametrize("level", THINKERS)
def test_it_builds_where_its_secret_goal_pays(level):
    cards = [*CARDS, spell("Peaks", power("end", "points", 12, per="mountain"))]
    scene = Scene("Peaks", cards=cards, tiles=JUST_THE_MAP, move=3, attack=1).march()
    march(level, scene)
    assert scene.pawns("red") == {1: (0, 3)}


def test_adept_does_not_end_a_game_that_the_rivals_likely_goals_would_win():
    cards = [card("A1", "attack", 1, count=1), spell("Goal", power("end", "points", 9), count=50)]
    scene = Scene("A1", "Goal", cards=cards, temples=1).turn("step 1 E").wait()
    assert scene.game.warnings().keys() == {"done"}
    assert choice("adept", scene.game) == "done"


@pytest.mark.parametrize("good", [SEA_GOD, FEINT, power("turn", "points", 1, "winter")])
def test_adept_takes_the_patron_whose_new_word_helps(good):
    game = new_game(patrons=[patron("P0"), patron("P1", good), patron("P2")])
    while game.phase != "patron":
        game.apply(game.legal()[0])
    assert {bots.create("adept", seed=seed).choose(game) for seed in range(5)} == {"patron P1"}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_no_level_peeks_at_the_rivals_goals(level):
    game, rng = Game({"temples": 3, "round_limit": 7, "move": 4}, places_set()), random.Random(1)
    while game.to_act:
        if game.to_act == "chance":
            game.roll(rng)
            continue
        twins = game, game.resampled(game.to_act, rng)
        [event] = {bots.create(level, seed=7, effort=60).choose(each) for each in twins}
        game.apply(event)


def test_the_teacher_tells_the_same_of_a_last_temple_whatever_the_rival_holds():
    def told(blue):
        game = race(red="Goal", blue=blue, cards=GOALS, temples=1).game
        lines = ["build 0,1"], ["done"]
        return line_view(game, lines[0]), reason_for(game, *lines), reason_for(game, *lines[::-1])

    assert told("Goal") == told("Debt") == told("A1")
    assert "10 points" in told("A1")[1]["en"]
