"""Learns the value function from nothing, by temporal differences on games against itself."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kami.bots.bot import seed_of
from kami.bots.master.training.gradients import GradientBatch, add_gradients, set_targets
from kami.bots.master.training.selfplay import GAMES_A_TASK, play_games
from kami.bots.master.training.turns import Turns
from kami.bots.master.value.network import Network
from kami.bots.master.weights import SHAPES, network_of, shipped_network
from kami.native import allocate, table_bytes
from kami.whole_files import write_files

Weights = dict[str, NDArray[np.float32]]

_BATCH = 1024
_MEMORY = 6  # how many of the latest generations it learns from
_DECAY = 0.02
_PARTS = ("weights", "average", "means", "squares")
_AVERAGING = 0.01  # The weights that play are a running average of those that learn, at this rate.


@dataclass
class Learner:
    """Holds what training needs to resume after a stop, apart from the recent games."""

    weights: Weights
    average: Weights
    means: Weights  # Adam's first and second moments
    squares: Weights
    generations: int = 0  # how many are finished

    @classmethod
    def new(cls, seed: int) -> "Learner":
        rng = np.random.default_rng(seed)
        return cls.of({n: rng.normal(0, 0.1, s).astype(np.float32) for n, s in SHAPES.items()})

    @classmethod
    def trained(cls, generations: int) -> "Learner":
        """Starts from the shipped weights, as if this many generations had made them."""
        shipped = arrays_in(shipped_network())
        learner = cls.of({name: layer.copy() for name, layer in shipped.items()})
        learner.generations = generations
        return learner

    @classmethod
    def of(cls, weights: Weights) -> "Learner":
        def filled(value: float) -> Weights:
            return {name: np.full_like(layer, value) for name, layer in weights.items()}

        return cls(weights, {n: w.copy() for n, w in weights.items()}, filled(0), filled(10))

    @classmethod
    def read(cls, path: Path) -> "Learner":
        with np.load(path) as file:
            parts = {p: {name: file[f"{p}.{name}"] for name in SHAPES} for p in _PARTS}
            return cls(**parts, generations=int(file["generations"]))

    def write(self, path: Path) -> None:
        layers = {f"{p}.{name}": getattr(self, p)[name] for p in _PARTS for name in SHAPES}
        _write({**layers, "generations": np.array(self.generations)}, path)

    def learn(self, memory: list[Turns], rate: float, rng: np.random.Generator) -> None:
        batch = allocate(GradientBatch, turns=_BATCH)
        batch.network, batch.gradient = (network_of(bytes_of(self.average)) for _ in range(2))
        for turns in memory:
            set_targets(batch, turns)
        batch.network = network_of(bytes_of(self.weights))
        self.weights, gradients = arrays_in(batch.network), arrays_in(batch.gradient)
        batches = [
            (turns, numbers)
            for turns in memory
            for numbers in np.array_split(rng.permutation(turns.count), turns.count // _BATCH + 1)
        ]
        for index in rng.permutation(len(batches)):
            turns, numbers = batches[index]
            batch.count = len(numbers)
            np.frombuffer(table_bytes(batch, "turns"), np.int32)[: batch.count] = numbers
            for gradient in gradients.values():
                gradient[:] = 0
            add_gradients(batch, turns)
            self._step(gradients, rate, max(_AVERAGING, 2 / len(batches)))

    def _step(self, gradients: Weights, rate: float, averaging: float) -> None:
        """Takes one step of Adam.

        The small constants keep the moments of unused weights from becoming subnormal numbers,
        which are slow.
        """
        for name, gradient in gradients.items():
            layer, mean, square = self.weights[name], self.means[name], self.squares[name]
            mean += 0.1 * (gradient + 1e-9 - mean)
            square += 0.002 * (gradient**2 + 1e-6 - square)
            layer -= rate * (mean / np.sqrt(square) + _DECAY * layer)
            self.average[name] += averaging * (layer - self.average[name])


def bytes_of(weights: Weights) -> dict[str, bytes]:
    return {name: layer.tobytes() for name, layer in weights.items()}


def arrays_in(network: Network) -> Weights:
    """Returns a network's layers as arrays that share its memory."""
    return {
        name: np.frombuffer(table_bytes(network, name), np.float32).reshape(shape)
        for name, shape in SHAPES.items()
    }


def train(
    pool: Executor, learner: Learner, generations: int, games: int, seed: int
) -> Iterator[None]:
    """Trains, and yields after each generation.

    The workers play the next generation while it learns from this one.
    """

    def to_come(generation: int) -> float:
        return 1 - generation / generations

    def play(generation: int) -> list[Future[Turns]]:
        # The first generations are short: a network that knows nothing learns from few games.
        tasks = max(1, min(games, 200 * (generation + 1)) // GAMES_A_TASK)
        weights = bytes_of(learner.average)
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
            0.00005 + 0.002 * to_come(generation) ** 2,
            np.random.default_rng([seed, generation]),
        )
        learner.learn([each for turns in memory for each in turns], rate, rng)
        learner.generations += 1
        yield


def write_weights(weights: Weights, path: Path) -> None:
    _write({name: weights[name].astype(np.float16, order="C") for name in SHAPES}, path)


def _write(arrays: dict[str, Any], path: Path) -> None:
    np.savez_compressed(packed := BytesIO(), **arrays)
    write_files({path: packed.getvalue()})
