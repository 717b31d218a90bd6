"""Each test gives both lines, so none depends on master's weights."""

import itertools
from statistics import fmean

from hypothesis import given

from kami.bots.bot_state import KEPT_ODDS
from kami.bots.teacher.every_line import every_line
from kami.bots.teacher.reasons import reason_for
from kami.engine.dice import Dice, reseed
from kami.engine.position import BLUE, Stat
from kami.engine.secrets import guess_hand
from kami.game.game import position_of
from kami.sets import CLANS
from tests.invented import PADDY, patron, power, spell
from tests.scenes import CARDS, Scene, attack, card, new_game, race, steps, tile
from tests.strategies import examples, game_sets, rngs, some_moments

PLAIN = tile("Plain")
RICH = tile("Rich", points=6, rounds=2)
SLOW_AND_QUICK = [tile("Slow", rounds=3), tile("Quick")]
BLANKS = [card("X", "move", 0, count=60)]


def why(scene, best, played=None):
    reason = reason_for(scene.game, best, played)
    return reason and reason["en"]


def go(sides=""):
    return [*steps(sides), "done"]


def duel(row=(PLAIN, PLAIN, PLAIN, RICH), **rules):
    """Red marches from 0,1 with Move 3. Blue has just begun to wait on 3,1."""
    rules = {"move": 3, "cards": BLANKS, "attack": 9, **rules}
    return Scene(row=row, **rules).turn("step 1 E").turn(*steps("WW")).march()


# Temples to come


def test_it_builds_sooner():
    scene = Scene(row=SLOW_AND_QUICK).march()
    assert why(scene, go("EE"), go("E")) == "That builds a temple 2 rounds sooner."


def test_it_waits_for_more_points():
    scene = Scene(row=[tile("Poor"), tile("Rich", points=6)]).march()
    assert "6 points, not 1" in why(scene, go("EE"), go("E"))


def test_it_names_the_pawn_whose_temple_changes_a_stat():
    row = [tile("Up", stat="move", change=1), tile("Down", stat="move", change=-1)]
    scene = Scene(row=row).march()
    assert why(scene, go("E")) == "Pawn 1 can then build next turn, for 1 point and Move +1."
    assert why(scene, go("E"), go("EN")) == "Pawn 1’s temple will raise Move by 1."
    assert why(scene, go("EN"), go("EE")) == "The other way, pawn 1’s temple will lower Move by 1."


def test_it_tells_of_a_wait_that_is_thrown_away():
    scene = Scene(row=[tile("Slow", points=7, rounds=2), PLAIN]).turn("step 1 E").wait().march()
    assert (
        why(scene, go(), go("E")) == "The other way, pawn 1 moves, and loses its wait for 7 points."
    )
    assert why(scene, go()) == "Pawn 1 keeps waiting, and can build next turn, for 7 points."


def test_it_promises_no_temple_after_the_last_round():
    def scene(round_limit):
        return Scene(row=SLOW_AND_QUICK, round_limit=round_limit).march()

    assert why(scene(4), go("E")) == "Pawn 1 can then build in 3 rounds, for 1 point."
    assert why(scene(3), go("E")) is None
    assert "the game can end before pawn 1’s wait is over" in why(scene(3), go("EE"), go("E"))
    assert why(scene(1), go("E")) == "No later turn is left to build in."


def test_it_tells_of_ground_that_pays():
    scene = Scene(row=[PLAIN, tile("Paddy", powers=[PADDY])]).march()
    assert "scores 1 point more at the start of the next turn" in why(scene, go("EE"), go("E"))


# Goals

FORESTS = power("end", "points", 5, "most", "forest")


def test_it_tells_who_leads_a_goal_only_late_in_the_game():
    def told(round_limit):
        return why(Scene(powers=[FORESTS], round_limit=round_limit).march(), go("EN"), go("E"))

    assert told(12) is None
    assert told(2) == (
        "The coming temples take the lead in a goal: "
        "At the end, the clan with more forest temples scores 5."
    )


def test_a_goal_that_changes_hands_is_not_told_as_twice_its_points():
    scene = Scene(powers=[FORESTS], round_limit=5, pawn_unlocks=[0], move=5).play("deploy")
    scene.turn(*steps("WN")).wait().play("build 4,0").turn().march()
    assert "draw level with the rival" in why(scene, go("EN"), go("E"))
    told = why(scene, [*steps("EN"), *steps("EEN", 2), "done"], [*steps("EE", 2), *go("E")])
    assert told.startswith("The coming temples take a goal from the rival")
    assert "10" not in told


def test_a_secret_goal_counts_in_a_temple_and_in_the_card_that_holds_it():
    goal = {**card("G", "move", 1), "powers": [power("end", "points", 2, per="forest")]}
    scene = Scene("G", cards=[goal, *BLANKS]).march()
    assert why(scene, go("EN")).endswith("for 1 point (2 more at the end).")
    scene.turn(*steps("EN")).wait().play("build 0,0").march()
    assert why(scene, go("S"), ["play G", *go("S")]) == (
        "The other way spends a card that is worth 2 points at the end."
    )


# The opening


def test_a_temple_is_told_with_the_pawn_that_it_earns():
    told = "That builds a temple now, for 1 point."
    assert why(race(), ["build 0,1", "done"], ["done"]) == told
    assert (
        why(race(pawn_unlocks=[1]), ["build 0,1", "done"]) == f"{told} That also earns a new pawn."
    )


def test_it_says_why_a_temple_is_held_back():
    def told(blue_bonus):
        behind = power("battle", "strength", 2, "behind")
        return why(Scene(powers=[behind], blue_bonus=blue_bonus).turn("step 1 E").turn(), ["done"])

    assert told(1).startswith("Building now would end this help: When you fight, if you are behind")
    assert told(5) is None
    scene = Scene(row=[tile("Down", stat="attack", change=-1)]).turn("step 1 E").turn()
    assert why(scene, ["done"]) == "Building now would lower Attack to 2."


def test_the_turn_that_follows_a_new_pawn_is_not_taken_for_a_delay():
    scene = Scene(row=[tile("Slow", rounds=3)] * 5, pawn_unlocks=[0]).turn().turn("step 1 W")
    assert why(scene, ["done"], ["deploy"]) == "A new pawn would cost this turn’s tiles and moves."


def test_a_home_and_a_patron_have_reasons():
    game = new_game(patrons=[patron("P", power("always", "move", 1)), patron("Q")])
    while game.phase != "home":
        game.apply(game.legal()[0])
    assert reason_for(game, ["home -1,1"], None)["en"].startswith("From there, the first turn can")
    game.apply("home -1,1")
    game.apply("home 5,1")
    assert reason_for(game, ["patron P"], None)["en"].endswith("You have +1 Move.")


# The race to the end


def test_it_tells_of_the_last_temple():
    scene = Scene(row=SLOW_AND_QUICK, temples=1).march()
    told = "Pawn 1 can then build the last temple next turn, which ends the game."
    assert why(scene, go("EE")) == why(scene, go("EE"), go("E")) == told
    assert why(race(temples=1), ["build 0,1"], ["done"]) == "That wins the game."


def test_at_the_end_it_tells_of_a_spare_pawn_and_not_of_a_stat():
    row = [PLAIN, tile("Down", stat="land", change=-1)]
    scene = Scene(row=row, temples=1, pawn_unlocks=[0], move=4).play("deploy").wait().march()
    assert why(scene, [*steps("E"), *steps("EE", 2), "done"], go("E")) == (
        "That has a spare pawn waiting for the last temple, in case the rival stops another."
    )
    assert "Land" not in (why(scene, go("E"), go("EE")) or "")


def test_it_offers_no_last_temple_that_would_lose():
    scene = Scene(row=SLOW_AND_QUICK, temples=1, blue_bonus=4).march()
    assert "last temple" not in why(scene, go("EE"))
    assert why(race(temples=1, blue_bonus=4), ["done"]) == (
        "Building the last temple now would end the game 3 points behind."
    )


def test_it_promises_no_temple_after_the_rivals_last():
    scene = duel(temples=1, row=[PLAIN] * 4, attack=0)
    assert (
        why(scene, go("N")) == "Little time is left: the rival can build its last temple next turn."
    )


def test_it_tells_what_stops_the_rivals_last_temple():
    assert why(duel(temples=1), go("EEE"), go("E")).endswith(
        "A win puts off the rival’s last temple, which would end the game."
    )
    scene = duel(temples=1, red="K", cards=[spell("K", power("invoke", "banish", 3)), *BLANKS])
    assert why(scene, ["invoke K 1", *go("W")], go("W")).endswith(
        "That puts off the rival’s last temple. "
        "The other way, the rival can end the game in 2 rounds."
    )


def test_it_tells_of_a_lead_taken_in_the_last_turn():
    scene = race(round_limit=2).turn()
    assert why(scene, ["build 4,1", "done"], ["done"]) == (
        "That takes the lead by 3 points in the last turn."
    )


# Battles


def test_an_attack_is_told_with_what_a_win_brings():
    start = "Pawn 1 attacks, and almost always wins. A win "
    assert why(duel(), go("EEE")) == start + "leaves the rival with no pawn on the map."
    returns = {"battle_prize": 3, "powers": [power("lose", "deploy", 1)]}
    assert why(duel(**returns), go("EEE"), go("E")) == (
        start + "scores 3 points, and spoils the rival’s wait for 6 points."
    )


def test_an_attack_that_mostly_ties_is_told_as_holding_the_rival_up():
    assert why(duel(attack=3), go("EEE")) == (
        "Pawn 1 attacks, and almost always ties. "
        "Even a tie holds up the rival’s temple for 6 points."
    )


def test_it_warns_of_a_rash_attack():
    assert why(duel(attack=1), go("E"), go("EEE")) == (
        "The other way, pawn 1 risks an attack that hardly ever wins."
    )


def test_a_danger_says_who_wins():
    def told(attack):
        scene = Scene(hand=1, move=3, attack=attack, cards=BLANKS).march()
        return why(scene, go("E"), go("EEE"))

    assert told(3) is None
    assert told(4) == (
        "The other way, the rival can attack pawn 1. There the rival almost always wins."
    )


def test_a_danger_counts_the_move_cards_that_the_rival_may_hold():
    def told(*cards):
        scene = Scene("X", "X", attack=4, cards=[card("X", "move", 0, count=2), *cards]).march()
        return why(scene, go("E"), go("EE"))

    expected = (
        "The other way, a card for more moves lets the rival attack pawn 1. "
        "There the rival almost always wins."
    )
    assert told(card("V2", "move", 2)) == told(spell("K", power("invoke", "moves", 2))) == expected
    assert told(card("V1", "move", 1)) is None


def test_the_last_turn_of_all_has_no_danger():
    def told(round_limit):
        scene = Scene(attack=9, move=3, cards=BLANKS, round_limit=round_limit).turn().march()
        return why(scene, go("W"), go("WWW"))

    assert "the rival can attack" in told(2)
    assert told(1) is None


def test_a_tie_is_told_by_the_battle_that_would_follow():
    def scene(**rules):
        return attack(cards=BLANKS, **rules).fight("3,1")

    stronger = {"blues": [power("battle", "strength", 2, "attacking")]}
    assert why(scene(**stronger), ["withdraw W"], ["stay"]).endswith(
        "The other way, the battle can be fought again next turn, "
        "and then the rival almost always wins."
    )
    assert why(scene(), ["stay"]) == "While pawn 1 stays, the rival cannot build there for 1 point."


def test_battle_odds_rest_on_masters_guess_of_the_hand():
    """Red's 4 beats blue's Defend of 3 only if blue holds no Defend card."""
    scene = attack(red="A1 A3", blue="X X").play("fight 3,1")
    position, dice = position_of(scene.game), Dice()
    reseed(dice, 5)

    def is_unarmed(kept_odds):
        guess_hand(position, BLUE, dice, kept_odds)
        return all(
            position.cards[kind].stat != Stat.DEFEND for kind in position.clans[BLUE].hand[:2]
        )

    masters, plain = (fmean(is_unarmed(odds) for _ in range(2000)) for odds in (KEPT_ODDS, 1))
    told = why(scene, ["commit A3"], ["commit A1"])
    tenths = int(told.split("The other choice wins ")[1].split()[0])
    assert abs(tenths / 10 - masters) < 0.11 < abs(tenths / 10 - plain)


def test_a_weaker_battle_card_is_told_as_keeping_the_stronger():
    scene = attack(red="A1 A3", blue="X X", attack=9).play("fight 3,1")
    assert (
        why(scene, ["commit A1"]) == "That keeps a stronger card for later, and almost always wins."
    )
    scene = attack(red="A1 A3", blue="X X", defend=9).play("fight 3,1")
    assert why(scene, ["commit A1"], ["commit A3"]).endswith("even that card hardly ever wins.")


# Cards


def test_it_says_when_a_card_is_spent_only_to_draw_another():
    cards = [*CARDS, spell("Slow", power("invoke", "delay", 1))]
    scene = Scene("V1 L1 Slow", row=SLOW_AND_QUICK, cards=cards).march()
    for event in ("play V1", "play L1", "invoke Slow"):
        assert why(scene, [event, *go("EE")]).endswith("A card is spent only to draw a new one.")
    assert "only to draw" not in why(scene, ["play V1", *go("EEE")])


def test_a_card_alone_is_a_reason_only_if_the_lines_differ_in_nothing_else():
    scene = Scene("V1", cards=[CARDS[9], *BLANKS], attack=0).march()
    assert why(scene, ["play V1", *go("E")], go("E")).startswith("The better way spends a card")
    assert why(scene, go("E"), ["play V1", *go("E")]).startswith("That keeps a card")
    assert why(scene, ["play V1", *go("E")], go("EN")) is None
    assert why(scene, go("E"), ["play V1", *go("EN")]) is None


def test_a_push_is_told_by_the_wait_that_it_spoils():
    cards = [spell("K", power("invoke", "push", 3)), *BLANKS]
    scene = duel(red="K", cards=cards, attack=0)
    assert why(scene, ["invoke K 1 E", "done"], go()) == (
        "That spoils the rival’s wait for a temple worth 6 points."
    )


# Free tiles


def test_a_line_that_draws_is_set_against_the_fault_of_the_other():
    scene = Scene("L1", row=[tile("Slow", rounds=4), PLAIN], cards=[CARDS[6], *BLANKS]).march()
    draws = ["play L1", "draw"]
    assert why(scene, draws).startswith("That draws one more tile before any pawn moves")
    assert why(scene, draws, go("E")) == (
        "The other way, pawn 1 must wait 4 rounds, though it can reach a tile that takes 1."
    )
    assert why(scene, draws, go()).startswith("The other way, pawn 1 waits for no temple")


def test_it_tells_of_a_tile_laid_for_the_rival_or_taken_from_it():
    rich = tile("Rich", points=9)
    scene = Scene(row=[rich], attack=0, cards=BLANKS).play("done", "tile Rich")
    assert why(scene, ["place 2,4", *go("E")], ["place 6,1", *go("E")]) == (
        "The other way lays the tile where the rival can reach it next turn."
    )
    scene = Scene(row=[rich, PLAIN, rich], attack=0, move=3, cards=BLANKS).march()
    assert (
        why(scene, go("EEE"), go("E")) == "Pawn 1 takes a tile worth 9 points before the rival can."
    )


def test_it_tells_of_a_pawn_that_bars_the_rivals_way():
    game = new_game([tile("C", count=5)], BLANKS, map=["RCCCCCB"], hand=0, move=4, attack=0)
    for event in [*["tile C"] * 5, "home -1,0", "home 5,0", "done"]:
        game.apply(event)
    assert reason_for(game, go("EEEE"), go("E"))["en"] == (
        "That bars the rival’s way: without a battle it can get to 1 free tile, not 4."
    )


@examples(8)
@given(game_sets, rngs)
def test_any_two_lines_get_the_same_reason_whatever_the_rival_holds(game_set, rng):
    for game in some_moments(game_set, rng, 0.04):
        if game.to_act in CLANS:
            lines = list(itertools.islice(every_line(game), 30))
            best, played = rng.choice(lines), rng.choice([None, *lines])
            twin = game.resampled(game.to_act, rng)
            assert reason_for(game, best, played) == reason_for(twin, best, played)
