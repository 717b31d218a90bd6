"""OpenSpiel's Python ISMCTS bot as an opponent, with a fixed time for each choice.

kami match master benchmarks.ismcts:Ismcts
python benchmarks/ismcts.py [--games 2] [--against novice] [--stock]

The second command counts its simulations. KAMI_ISMCTS_SECONDS sets the time, 0.1 by default.

The search is OpenSpiel's own. With OpenSpiel's rollouts, in Python, 0.1 s buys only a few
simulations (`StockIsmcts`). So that the search gets a fair trial, `Ismcts` is lent our compiled
random rollouts and a resampler that skips the history. Neither pays for turning the game into
an OpenSpiel state.
"""

import argparse
import os
import sys
import time
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from kami import Game, bots
from kami.engine.dice import Dice, reseed
from kami.engine.ending import winner
from kami.engine.legal import new_events
from kami.engine.playouts import play_randomly
from kami.engine.position import BLUE, RED
from kami.game.game import position_of
from kami.native import clone, load
from kami.openspiel import state_of
from kami.sets import CLANS

ROLLOUTS = 16  # from each new node: they cost little beside the search in Python
EXPLORATION = 1.0


class CompiledRollouts(mcts.RandomRolloutEvaluator):
    def __init__(self, seed: int) -> None:
        super().__init__(ROLLOUTS)
        self._dice = Dice()
        reseed(self._dice, seed)
        load(play_randomly)

    def evaluate(self, state: Any) -> list[float]:
        start = position_of(state.episode.game)
        end, events, lead = clone(start), new_events(start), 0
        for _ in range(ROLLOUTS):
            play_randomly(start, end, self._dice, events, 1)
            lead += (winner(end) == RED) - (winner(end) == BLUE)
        return [lead / ROLLOUTS, -lead / ROLLOUTS]


class _Clock:
    """Stops a search, which OpenSpiel bounds only by a count, between two simulations."""

    def __init__(self, seconds: float) -> None:
        self.simulations, self._end = 0, time.perf_counter() + seconds

    def tick(self) -> None:
        # The first simulation only opens the root, and leaves nothing to choose from.
        if self.simulations >= 2 and time.perf_counter() > self._end:
            raise TimeoutError
        self.simulations += 1


class StockIsmcts:
    seconds = float(os.environ.get("KAMI_ISMCTS_SECONDS", 0.1))

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._numpy = np.random.RandomState(self._rng.getrandbits(32))
        self._evaluator = mcts.RandomRolloutEvaluator(1, self._numpy)
        self.simulations: list[int] = []  # of each choice that was not forced

    def choose(self, game: Game) -> str:
        if len(legal := game.legal()) == 1:
            return legal[0]
        state = state_of(game)
        for player in range(len(CLANS)):
            state.information_state_string(player)  # written once, before the clock starts
        search = ismcts.ISMCTSBot(
            state.get_game(), self._evaluator, EXPLORATION, sys.maxsize, random_state=self._numpy
        )
        clock = _Clock(self.seconds)

        def sample(root: Any, player: int) -> Any:
            clock.tick()
            return self._resample(root, player)

        search.set_resampler(sample)
        with suppress(TimeoutError):
            search.run_search(state)
        self.simulations.append(clock.simulations)
        # The most visited action, as in OpenSpiel. A short search leaves ties: the best wins.
        tried = search.lookup_node(state).child_info
        best = max(tried, key=lambda action: (tried[action].visits, tried[action].value()))
        return str(state.action_to_string(best))

    def _resample(self, state: Any, player: int) -> Any:
        return state.resample_from_infostate(player, self._rng.random)


class Ismcts(StockIsmcts):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._evaluator = CompiledRollouts(self._rng.getrandbits(62))

    def _resample(self, state: Any, player: int) -> Any:
        twin = state.clone()
        twin.episode.resample(CLANS[player], self._rng)
        return twin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--against", default="novice")
    parser.add_argument("--stock", action="store_true", help="with OpenSpiel's own rollouts")
    arguments = parser.parse_args()
    searcher = (StockIsmcts if arguments.stock else Ismcts)(seed=1)
    for number in range(arguments.games):
        game, rng, clan = Game(), Random(number), CLANS[number % 2]
        opponent = bots.create(arguments.against, seed=number)
        while game.to_act:
            if game.to_act == "chance":
                game.roll(rng)
            else:
                game.apply((searcher if game.to_act == clan else opponent).choose(game))
        print(f"As {clan} against {arguments.against}: {game.score} in {game.round} rounds")
    counts = searcher.simulations
    low, *_, high = quantiles(counts, n=10)
    print(
        f"Simulations in {searcher.seconds} s: median {median(counts):.0f}, "
        f"{low:.0f} to {high:.0f} in eight tenths of {len(counts)} choices"
    )


if __name__ == "__main__":
    main()
