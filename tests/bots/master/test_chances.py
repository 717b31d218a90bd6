"""One estimate serves hints, reviews and advice."""

import random

import pytest

from kami import bots
from kami.bots.master.chances import Estimator
from kami.bots.matches.arena import Arena, Player
from kami.bots.steps import finish
from kami.bots.teacher.hints import suggest
from kami.bots.teacher.lines import after_line, played_lines
from kami.sets import edition_set
from tests.scenes import attack, race


def chance(game, line, luck=0):
    return finish(Estimator(game).chance(line, luck))


@pytest.fixture(scope="module")
def turns():
    """Some placements with their marches, from a close game."""
    arena = Arena(edition_set("gods"), Player("adept"), Player("adept"))
    lines = played_lines(arena.game(arena.play(1)))
    return [(game, line) for game, line in lines if game.phase == "place" and line[1:]][:6]


def test_a_finished_game_is_certain():
    assert chance(race(temples=1).game, ["build 0,1"]) == 1
    assert chance(race(temples=1, blue_bonus=2).game, ["build 0,1"]) == 0


def test_a_line_has_one_chance_from_wherever_it_is_asked_and_whatever_the_rival_holds(turns):
    for game, line in turns:
        stated = chance(game, line)
        assert chance(after_line(game, line[:1]), line[1:]) == stated
        assert chance(game.resampled(game.to_act, random.Random(1)), line) == stated


def test_other_luck_gives_a_close_second_opinion(turns):
    gaps = [abs(chance(game, line) - chance(game, line, luck=1)) for game, line in turns]
    assert 0 < sum(gaps) / len(gaps) < 0.04


def test_a_hint_states_the_chance_of_its_whole_line_whatever_its_seed(turns):
    for seed, (game, _) in enumerate(turns[:3]):
        hint = suggest(game, seed, effort=300)
        chances = [each["chance"] for each in hint["advice"]]
        assert chances[0] == max(chances) == chance(game, hint["line"]["events"])


def test_a_defender_reckons_with_the_cards_that_lie_face_down():
    def after(attacker_holds):
        game = attack(red=attacker_holds, blue="D1", attack=3, defend=3).play("fight 3,1").game
        game.apply(game.legal()[-1])
        return bots.create("master", seed=1).advise(game)[0].chance

    safe = attack(red="A1", blue="D1", attack=3, defend=30).play("fight 3,1", "commit A1").game
    assert after("A1") == after("A3") < chance(safe, ["commit D1"])


def test_an_advised_battle_card_has_the_same_chance():
    game = attack(red="A1 A3", blue="D1").play("fight 3,1").game
    for advice in bots.create("master", seed=1).advise(game):
        assert advice.chance == chance(game, [advice.event])
