"""Rule 13.6."""

from tests.invented import power, spell
from tests.scenes import CARDS, Scene, card, steps

SPELLS = [
    *CARDS,
    spell("Haste", power("invoke", "moves", 2), power("invoke", "draws", 1)),
    spell("Ninja", power("invoke", "banish", 2), power("invoke", "delay", 1)),
    spell("Gale", power("invoke", "push", 9)),
    {**card("Both", "move", 3), "powers": [power("invoke", "points", 4)]},
]


def marching(red, **rules):
    return Scene(red, cards=SPELLS, **{"move": 2, **rules}).march()


def facing(red, reds, blues="WW"):
    """Red is to march again after these steps. Blue's pawn has waited a round."""
    scene = Scene(red, cards=SPELLS, move=9).turn(*steps(reds)).turn(*steps(blues))
    return scene.wait(2).march()


def test_13_6_1_the_mover_discards_the_card_face_up_and_takes_its_powers():
    scene = marching("Haste", land=1).play("invoke Haste")
    assert (scene.view["turn"]["moves"], scene.view["turn"]["draws"]) == (4, 1)
    assert (scene.view["discards"], scene.clan("red")["hand"]) == ({"Haste": 1}, [])
    assert scene.game.log("blue")[-1]["card"] == "Haste"


def test_13_6_1_a_card_is_invoked_at_any_time_in_the_march_and_at_no_other():
    scene = Scene("Haste", cards=SPELLS)
    scene.refuses("invoke Haste", "A turn starts with its opening: build, deploy or go on.")
    assert "invoke Haste" in scene.march("step 1 E").legal()


def test_13_6_1_once_a_turn():
    scene = marching("Haste Both").play("invoke Haste")
    scene.refuses("invoke Both", "You may invoke only one card in a turn.")
    assert "invoke Both" in scene.turn().wait().march().legal()


def test_13_6_1_a_card_can_have_two_uses():
    invoked, played = marching("Both").play("invoke Both"), marching("Both").play("play Both")
    assert (invoked.view["turn"]["moves"], invoked.game.score["red"]) == (2, 4)
    assert (played.view["turn"]["moves"], played.game.score["red"]) == (5, 0)


def test_13_6_1_an_invoked_card_is_not_the_turns_move_card():
    assert "play V1" in marching("Both V1").play("invoke Both").legal()


def test_13_6_1_a_card_with_no_stat_can_only_be_invoked_or_discarded():
    scene = marching("Haste V1", discards=1)
    scene.refuses("play Haste", "That card has no stat, so it can only be invoked.")
    scene.refuses("invoke V1", "That card has no power to invoke.")
    scene.refuses("invoke Haste 1", "That card has no target.")
    assert "discard Haste" in scene.legal()


def test_13_6_2_a_target_is_within_the_amount_counting_both_ways():
    assert facing("Ninja", "EE").legal("invoke") == ["invoke Ninja 1"]
    assert facing("Ninja", "EEEN").legal("invoke") == ["invoke Ninja 1"]
    far = facing("Ninja", "EEN")
    far.refuses("invoke Ninja 1", "The target must be within 2 cells of one of your pawns.")
    far.refuses("invoke Ninja", "That card must name an enemy pawn as its target.")


def test_13_6_2_a_pawn_on_its_home_is_no_target():
    facing("Ninja", "EEEEE", "").refuses(
        "invoke Ninja 1", "A pawn on its own home cannot be a target."
    )


def test_13_6_2_banish_returns_the_pawn_after_the_other_powers_and_is_no_battle():
    scene = facing("Ninja", "EE").play("invoke Ninja 1")
    outcomes = scene.game.log(None)[-1]["outcomes"]
    assert [each["kind"] for each in outcomes] == ["power", "waiting", "power", "pawn", "card"]
    assert (scene.pawns("blue"), scene.now) == ({}, ("red", "march"))


def test_13_6_2_push_moves_the_pawn_one_tile_and_its_count_goes_back_to_0():
    scene = facing("Gale", "E")
    assert scene.waited("blue") == 1
    scene.refuses("invoke Gale 1", "A push must name the side that the pawn goes to.")
    scene.play("invoke Gale 1 N")
    assert (scene.pawns("blue"), scene.waited("blue")) == ({1: (3, 0)}, 0)


def test_13_6_2_a_pawn_is_pushed_to_a_tile_with_no_pawn_or_home_of_the_movers():
    facing("Gale", "EEE").refuses(
        "invoke Gale 1 W", "You cannot push a pawn onto a tile that holds one of yours."
    )
    facing("Gale", "EN", "WWWWW").refuses(
        "invoke Gale 1 W", "You cannot push a pawn onto your own home."
    )
    facing("Gale", "E", "WN").refuses("invoke Gale 1 N", "There is no tile there.")
    assert "invoke Gale 1 E" in facing("Gale", "E", "W").legal()


def test_an_invocation_can_be_undone():
    assert marching("Both").play("invoke Both").game.can_undo("red")
