"""A puzzle whose idea has two parts: an attack by one pawn, and a good tile for the other."""

import pytest

from kami.puzzles.judging import explained, what_goes_wrong
from kami.puzzles.puzzle import Puzzle
from tests.invented import power
from tests.scenes import Scene, steps, tile

ATTACK = tuple(steps("EEEE"))
TO_THE_RICH, TO_THE_POOR = tuple(steps("E", 2)), tuple(steps("EE", 2))
ANSWER, RUNNER_UP = (*ATTACK, *TO_THE_RICH, "done"), (*ATTACK, *TO_THE_POOR, "done")
PUZZLE = Puzzle("attack", "easy", ("enter 0,1 1", "enter 3,1 1"), ANSWER, RUNNER_UP, ())


@pytest.fixture
def start():
    row = [tile("Rich", points=6), tile("Poor"), tile("Poor"), tile("Slow", points=4, rounds=3)]
    scene = Scene(row=row, pawn_unlocks=[0], move=6, attack=0, reds=[power("always", "attack", 9)])
    return scene.play("deploy").turn(*steps("WW")).march().game


def test_the_answer_tells_of_an_attack_that_the_runner_up_makes_too(start):
    reason = explained(PUZZLE, start, ANSWER, "en")["reason"]
    assert "Pawn 1 attacks" in reason
    assert "coming temples are then worth" in reason


def test_only_a_try_without_the_attack_lets_the_rival_off(start):
    def told(line):
        return [each.key for each in what_goes_wrong(PUZZLE, start, line)[0]]

    assert told(RUNNER_UP) == ["puzzles.wrong.right_idea", "puzzles.wrong.poor"]
    assert told((*TO_THE_RICH, "done")) == ["puzzles.wrong.lets_off"]
