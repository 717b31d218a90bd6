"""The bots ask the engine what a power would do, and act on it."""

import random

import pytest

from kami import Game, bots
from tests.invented import invented_set, patron, power, spell
from tests.scenes import CARDS, JUST_THE_MAP, Scene, new_game, steps, tile

THINKERS = ["adept", "master"]


def choice(level, game):
    return bots.create(level, seed=1, effort=400).choose(game)


def march(level, scene):
    """The events of the rest of the mover's march."""
    events = []
    while scene.game.phase == "march":
        events.append(choice(level, scene.game))
        scene.play(events[-1])
    return events


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("best", range(3))
def test_it_takes_the_better_patron(level, best):
    patrons = [patron(f"P{n}", power("build", "points", 5 if n == best else -1)) for n in range(3)]
    game = new_game(patrons=patrons)
    while game.phase != "patron":
        game.apply(game.legal()[0])
    assert choice(level, game) == f"patron P{best}"


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("when", "amount"), [("build", 20), ("turn", 3), ("end", 20)])
def test_it_walks_to_a_site_for_its_power(level, when, amount):
    shrine = tile("Shrine", powers=[power(when, "points", amount)], count=1)
    # Blue can reach the shrine too, but is too weak to hold up a wait there.
    scene = Scene(row=[tile("Near"), tile("Near"), shrine], move=3, attack=1).march()
    march(level, scene)
    assert scene.pawns("red") == {1: (2, 1)}


@pytest.mark.parametrize("level", ["novice", *THINKERS])
def test_it_shuns_a_site_for_its_power(level):
    cursed = tile("Cursed", powers=[power("build", "points", -50)], count=1)
    scene = Scene(row=[cursed], move=2).march()
    march(level, scene)
    assert scene.pawns("red")[1] not in [(-1, 1), (0, 1)]


@pytest.mark.parametrize("level", ["novice", *THINKERS])
def test_it_invokes_what_helps_and_keeps_what_harms(level):
    cards = [
        *CARDS,
        spell("Gift", power("invoke", "points", 6)),
        spell("Curse", power("invoke", "points", -6)),
    ]
    assert "invoke Gift" in march(level, Scene("Gift Curse", cards=cards).march())
    assert "invoke Curse" not in march(level, Scene("Curse", cards=cards).march())


@pytest.mark.parametrize("level", ["novice", *THINKERS])
def test_it_banishes_a_pawn_that_is_about_to_build(level):
    cards = [*CARDS, spell("Ninja", power("invoke", "banish", 9))]
    row = [tile("Near")] * 4 + [tile("Rich", points=9, rounds=2)]
    scene = Scene("Ninja", cards=cards, row=row).turn("step 1 E").turn("step 1 W").wait(2).march()
    assert "invoke Ninja 1" in march(level, scene)


@pytest.mark.parametrize("effort", [50, 400])
def test_master_walks_up_to_a_pawn_to_push_it_and_takes_its_site(effort):
    cards = [*CARDS, spell("Wind", power("invoke", "push", 1))]
    row = [tile("Near", points=0, rounds=4)] * 4 + [tile("Rich", points=20, rounds=2, count=1)]
    scene = Scene("Wind", cards=cards, row=row, move=5, attack=0, defend=9)
    scene.turn().turn("step 1 W").march()
    while scene.game.phase == "march":
        scene.play(bots.create("master", seed=1, effort=effort).choose(scene.game))
    assert scene.pawns("red") == {1: (4, 1)} != scene.pawns("blue")


@pytest.mark.parametrize("effort", [50, 400])
def test_master_invokes_for_moves_that_reach_a_rich_site(effort):
    cards = [*CARDS, spell("Horse", power("invoke", "moves", 2))]
    row = [tile("Near", points=0, rounds=4)] * 2 + [tile("Rich", points=20, count=1)]
    scene = Scene("Horse", cards=cards, row=row, move=1, attack=0, defend=9).march()
    while scene.game.phase == "march":
        scene.play(bots.create("master", seed=1, effort=effort).choose(scene.game))
    assert scene.pawns("red") == {1: (2, 1)}


@pytest.mark.parametrize(("amount", "attacks"), [(30, True), (-30, False)])
def test_adept_weighs_what_follows_a_battle(amount, attacks):
    scene = Scene(tiles=JUST_THE_MAP, reds=[power("win", "points", amount)], attack=9, move=5)
    scene.turn("step 1 E").turn(*steps("WW")).march()
    march("adept", scene)
    assert (scene.game.phase == "fight") == attacks


@pytest.mark.parametrize("level", bots.LEVELS)
def test_no_level_peeks_in_a_set_with_powers(level):
    game, rng = Game({"round_limit": 6, "move": 4}, invented_set()), random.Random(1)
    while game.to_act:
        if game.to_act == "chance":
            game.roll(rng)
            continue
        twins = game, game.resampled(game.to_act, rng)
        [event] = {bots.create(level, seed=7, effort=60).choose(each) for each in twins}
        game.apply(event)
