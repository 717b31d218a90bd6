import os
import subprocess
import sys
from random import Random

from kami import Game
from kami.engine.dice import Dice, reseed
from kami.engine.legal import new_events
from kami.engine.playouts import play_randomly
from kami.game.game import position_of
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
