"""Learns the value function from nothing, by temporal differences on games against itself."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from kami.bots.bot import seed_of
from kami.bots.master.training.games import GAMES_A_TASK, Turns, play_games
from kami.bots.master.training.model import Weights, gradients
from kami.bots.master.weights import SHAPES

_MEMORY = 4  # generations that are learned from
_DECAY = 0.02
_PARTS = ("weights", "average", "means", "squares")
_AVERAGING = 0.01  # of the weights that play: they follow those that learn, without their jitter


@dataclass
class Learner:
    """All that training needs to go on after a stop, but for the games in its memory."""

    weights: Weights
    average: Weights
    means: Weights  # Adam's
    squares: Weights
    generations: int = 0  # done

    @classmethod
    def new(cls, seed: int) -> "Learner":
        rng = np.random.default_rng(seed)
        weights = {n: rng.normal(0, 0.1, shape).astype(np.float32) for n, shape in SHAPES.items()}

        def filled(value: float) -> Weights:
            return {name: np.full_like(layer, value) for name, layer in weights.items()}

        return cls(weights, {n: w.copy() for n, w in weights.items()}, filled(0), filled(1e-4))

    @classmethod
    def read(cls, path: Path) -> "Learner":
        with np.load(path) as file:
            parts = {p: {name: file[f"{p}.{name}"] for name in SHAPES} for p in _PARTS}
            return cls(**parts, generations=int(file["generations"]))

    def write(self, path: Path) -> None:
        layers = {f"{p}.{name}": getattr(self, p)[name] for p in _PARTS for name in SHAPES}
        _write({**layers, "generations": np.array(self.generations)}, path)

    def learn(self, memory: list[Turns], rate: float, rng: np.random.Generator) -> None:
        lessons = []
        for turns in memory:
            targets = turns.targets(self.average)
            lessons += [(batch, targets[rows]) for rows, batch in turns.batches]
        for number in rng.permutation(len(lessons)):
            for name, gradient in gradients(self.weights, *lessons[number]).items():
                layer, mean, square = self.weights[name], self.means[name], self.squares[name]
                mean += 0.1 * (gradient + 1e-12 - mean)
                square += 0.002 * (gradient**2 + 1e-16 - square)
                layer -= rate * (mean / np.sqrt(square) + _DECAY * layer)
                self.average[name] += max(_AVERAGING, 2 / len(lessons)) * (
                    layer - self.average[name]
                )


def train(
    pool: Executor, learner: Learner, generations: int, games: int, seed: int
) -> Iterator[None]:
    """Yields after each generation of so many games. The next is played while it learns."""

    def to_come(generation: int) -> float:
        return 1 - generation / generations

    def play(generation: int) -> list[Future[Turns]]:
        # The first generations are short: a network that knows nothing learns from few games.
        tasks = max(1, min(games, 400 * (generation + 1)) // GAMES_A_TASK)
        weights = {name: layer.copy() for name, layer in learner.average.items()}
        noise = 0.015 + 0.05 * to_come(generation) ** 2
        seeds = (seed_of(seed, generation, task) for task in range(tasks))
        return [
            pool.submit(play_games, weights, s, noise) for s in seeds if generation < generations
        ]

    memory: deque[list[Turns]] = deque(maxlen=_MEMORY)
    playing = play(learner.generations)
    for generation in range(learner.generations, generations):
        played, playing = playing, play(generation + 1)
        memory.append([future.result() for future in played])
        rate, rng = (
            0.0001 + 0.002 * to_come(generation) ** 2,
            np.random.default_rng([seed, generation]),
        )
        learner.learn([each for turns in memory for each in turns], rate, rng)
        learner.generations += 1
        yield


def write_weights(weights: Weights, path: Path) -> None:
    _write({name: weights[name].astype(np.float16, order="C") for name in SHAPES}, path)


def _write(arrays: dict[str, Any], path: Path) -> None:
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, **arrays)
    partial.replace(path)
