"""Random events a second on one core, beside two yardsticks: engines of other games.

python benchmarks/peers.py [--seconds 3] [--rounds 5]

Each plays whole uniformly random games, and every event counts, set-up and draws included.
They take turns, so that a change in the machine's speed falls on all three.
"""

import argparse
import os
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from statistics import median

import catanatron
import pyspiel

from kami.bots.matches.bench import playout_events_per_second
from kami.sets import default_set


def rate(play: Callable[[int], int], seconds: float) -> float:
    """`play` plays the game of a seed, and counts its events."""
    events, seed, started = 0, 0, time.perf_counter()
    while (spent := time.perf_counter() - started) < seconds:
        seed += 1
        events += play(seed)
    return events / spent


def hearts() -> Callable[[int], int]:
    """The loop, the bots and the rules are all C++: Python only starts each game."""
    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(seed: int) -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        return int(state.move_number())

    return play


def catan(seed: int) -> int:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed)
    game.play()
    return len(game.state.actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each engine in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    engines: dict[str, Callable[[float], float]] = {
        "Kami no Jitsu": partial(playout_events_per_second, default_set()),
        f"OpenSpiel {version('open-spiel')} hearts": partial(rate, hearts()),
        f"Catanatron {version('catanatron')}": partial(rate, catan),
    }
    rounds = [
        [measure(arguments.seconds) for measure in engines.values()]
        for _ in range(arguments.rounds)
    ]
    ours = median(rates[0] for rates in rounds)
    for name, rates in zip(engines, zip(*rounds, strict=True), strict=True):
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        times = ours / median(rates)
        print(f"{name}: {median(rates):,.0f} events a second ({spread}); ours is {times:.2f} times")


if __name__ == "__main__":
    main()
