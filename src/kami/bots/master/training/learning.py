"""Learns the value function from nothing, by temporal differences on games against itself."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from kami.bots.bot import bot_state_of, seed_of
from kami.bots.master.features import Shared
from kami.bots.master.network import FADING, glory_of
from kami.bots.master.search_state import new_search
from kami.bots.master.training.selfplay import TurnInputs, play_itself
from kami.bots.master.training.variety import ROUND_LIMIT, training_set
from kami.bots.master.weights import SHAPES, network_of
from kami.engine.setup import new_position
from kami.native import allocate, table_bytes

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

_GAMES_A_SET = 10
_GAMES_A_TASK = 250
_MEMORY = 4  # generations that are learned from
_LAMBDA = 0.7
_BATCH = 512
_DECAY = 0.02


@dataclass(frozen=True)
class Turns:
    """Games end to end, a row for each turn. The clans take turns, so each row flips the side."""

    inputs: NDArray[np.float16]
    turns_left: NDArray[np.int64]
    glories: Floats  # in a game's last row, how it ended for that row's clan


def play_games(weights: Weights, seed: int, noise: float) -> Turns:
    rng = Random(seed)
    network = network_of({name: layer.ravel().tolist() for name, layer in weights.items()})
    notes = allocate(TurnInputs, inputs=2 * ROUND_LIMIT * Shared.COUNT)
    rows = np.frombuffer(table_bytes(notes, "inputs"), np.float32).reshape(-1, Shared.COUNT)
    inputs, turns_left, glories = [], [], []
    for _ in range(_GAMES_A_TASK // _GAMES_A_SET):
        game_set = training_set(rng)
        start = new_position(game_set)
        search = new_search(bot_state_of("master", game_set, start), network)
        search.noise, search.bot.dice.state = noise, rng.getrandbits(62) | 1
        for _ in range(_GAMES_A_SET):
            glory = glory_of(play_itself(start, search, notes) * search.bot.point)
            inputs.append(rows[: notes.turns].astype(np.float16))
            turns_left.append(np.arange(notes.turns)[::-1])
            glories.append(np.full(notes.turns, glory, np.float32))
    return Turns(np.concatenate(inputs), np.concatenate(turns_left), np.concatenate(glories))


def forward(weights: Weights, inputs: Floats) -> tuple[Floats, Floats, Floats]:
    """Both hidden layers, then the chance of winning and the glory."""
    first = np.maximum(inputs @ weights["first"], 0)
    second = np.maximum(first @ weights["second"][:-1] + weights["second"][-1], 0)
    last = second @ weights["last"][:-1] + weights["last"][-1]
    last[:, 0] = 0.5 + 0.5 * np.tanh(last[:, 0] / 2)
    return first, second, last


def _targets(weights: Weights, turns: Turns) -> Floats:
    """TD(λ): a blend of the values of the later turns and the outcome."""
    values = forward(weights, turns.inputs.astype(np.float32))[2]
    targets = np.stack([0.5 + 0.5 * np.sign(turns.glories), turns.glories], axis=1)
    for left in range(1, turns.turns_left.max() + 1):
        rows = np.flatnonzero(turns.turns_left == left)
        later = (1 - _LAMBDA) * values[rows + 1] + _LAMBDA * targets[rows + 1]
        targets[rows] = (1, 0) - (1, FADING) * later
    return targets


def _gradients(weights: Weights, inputs: Floats, targets: Floats) -> Weights:
    """Of cross-entropy on the chance and squared error on the glory."""
    first, second, last = forward(weights, inputs)
    at_last = (last - targets) * np.array([1, 0.6], np.float32) / len(inputs)
    at_second = at_last @ weights["last"][:-1].T * (second > 0)
    at_first = at_second @ weights["second"][:-1].T * (first > 0)
    return {
        "first": inputs.T @ at_first,
        "second": np.vstack([first.T @ at_second, at_second.sum(axis=0)]),
        "last": np.vstack([second.T @ at_last, at_last.sum(axis=0)]),
    }


class _Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._means = {name: np.zeros_like(array) for name, array in weights.items()}
        self._squares = {name: np.full_like(array, 1e-4) for name, array in weights.items()}

    def learn(self, memory: list[Turns], rate: float, rng: np.random.Generator) -> None:
        inputs = np.concatenate([turns.inputs for turns in memory])
        targets = np.concatenate([_targets(self.weights, turns) for turns in memory])
        batches = np.array_split(rng.permutation(len(inputs)), len(inputs) // _BATCH + 1)
        for number, rows in enumerate(batches):
            step = rate * min(1.0, 2.1 - 2 * number / len(batches))  # settles before it plays
            batch = inputs[rows].astype(np.float32)
            for name, gradient in _gradients(self.weights, batch, targets[rows]).items():
                mean, square = self._means[name], self._squares[name]
                mean += 0.1 * (gradient - mean)
                square += 0.002 * (gradient**2 + 1e-16 - square)
                self.weights[name] -= step * (mean / np.sqrt(square) + _DECAY * self.weights[name])


def train(pool: Executor, generations: int, games: int, seed: int) -> Iterator[Weights]:
    """Yields the weights after each generation of so many games."""
    rng = np.random.default_rng(seed)
    learner = _Adam(
        {n: rng.normal(0, 0.1, shape).astype(np.float32) for n, shape in SHAPES.items()}
    )
    memory: deque[list[Turns]] = deque(maxlen=_MEMORY)
    for generation in range(generations):
        to_come = 1 - generation / generations
        # The first generations are short: a network that knows nothing learns from few games.
        count = max(1, min(games, 1000 * (generation + 1)) // _GAMES_A_TASK)
        noise = 0.02 + 0.06 * to_come**2
        seeds = [seed_of(seed, generation, task) for task in range(count)]
        memory.append(list(pool.map(play_games, [learner.weights] * count, seeds, [noise] * count)))
        learner.learn([t for turns in memory for t in turns], 0.0002 + 0.002 * to_come**2, rng)
        yield learner.weights


def write_weights(weights: Weights, path: Path) -> None:
    partial = path.with_suffix(".partial.npz")
    first, second, last = (weights[name].astype(np.float16, order="C") for name in SHAPES)
    np.savez_compressed(partial, first=first, second=second, last=last)
    partial.replace(path)
