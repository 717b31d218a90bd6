import os
import subprocess
import sys
from random import Random

import pytest

from kami import Game, bots
from kami.bots.heuristic.dispatch import heuristic_choice
from kami.engine.dice import Dice, reseed
from kami.engine.legal import list_legal, new_events
from kami.engine.playouts import play_randomly
from kami.engine.referee import try_event
from kami.game.game import position_of
from kami.native import interpreted_until_loaded
from tests.strategies import finished, random_set


def games():
    """Some games through Game, and one played by the engine with its own dice."""
    records = [finished(random_set(rng), rng).record() for rng in map(Random, range(3))]
    game, dice = Game(rules={"round_limit": 30}), Dice()
    start, end = position_of(game), position_of(game)
    reseed(dice, 1)
    return repr([records, play_randomly(start, end, dice, new_events(start), 1), bytes(end)])


def test_plain_python_plays_the_same_games_as_machine_code(pytestconfig):
    code = (
        "import sys; from tests.native.test_without_numba import games;"
        "print(games()); sys.exit('numba' in sys.modules)"
    )
    plain = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert plain.strip() == games()


def test_a_game_moves_from_python_to_machine_code_unnoticed(monkeypatch):
    def play(game, rng, events):
        for _ in range(events):
            game.roll(rng) if game.to_act == "chance" else game.apply(adept.choose(game))
        return game

    adept, rng = bots.create("adept", seed=1), Random(1)
    compiled = play(Game(), Random(1), 200)
    with monkeypatch.context() as cold, interpreted_until_loaded():
        for entry in (try_event, list_legal, heuristic_choice):
            cold.setattr(entry, "_code", None, raising=False)
            cold.setattr(entry, "load", pytest.fail, raising=False)
        game = play(Game(), rng, 120)
    assert play(game, rng, 80).log(None, open_hands=True) == compiled.log(None, open_hands=True)
