"""Games that a network plays against itself, as batches to learn from."""

from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from kami.bots.bot import bot_state_of
from kami.bots.master.network import FADING, glory_of
from kami.bots.master.search_state import new_search
from kami.bots.master.training.model import Batch, Floats, Weights, forward
from kami.bots.master.training.selfplay import PAWN_SLOTS, SparseRows, TurnInputs, play_itself
from kami.bots.master.training.variety import ROUND_LIMIT, training_set
from kami.bots.master.weights import SHAPES, network_of
from kami.engine.setup import new_position
from kami.native import allocate, table_bytes
from kami.native.vectors import MAX_TERMS

GAMES_A_TASK = 200
_GAMES_A_SET = 8
_PLACEMENTS_VALUED = 6
_BATCH = 512
_LAMBDA = 0.7


@dataclass(frozen=True)
class Turns:
    """Games end to end, a row for each turn. The clans take turns, so each row flips the side."""

    turns_left: NDArray[np.int64]
    glories: Floats  # in a game's last row, how it ended for that row's clan
    batches: list[tuple[NDArray[np.int64], Batch]]  # the rows shuffled, each batch with its own

    def values(self, weights: Weights) -> Floats:
        values = np.empty((len(self.glories), 2), np.float32)
        for rows, batch in self.batches:
            values[rows] = forward(weights, batch).last
        return values

    def targets(self, weights: Weights) -> Floats:
        """TD(λ): a blend of the values of the later turns and the outcome."""
        values = self.values(weights)
        targets = np.stack([0.5 + 0.5 * np.sign(self.glories), self.glories], axis=1)
        for left in range(1, self.turns_left.max() + 1):
            rows = np.flatnonzero(self.turns_left == left)
            later = (1 - _LAMBDA) * values[rows + 1] + _LAMBDA * targets[rows + 1]
            targets[rows] = (1, 0) - (1, FADING) * later
        return targets


def new_notes(turns: int) -> TurnInputs:
    def matrix(rows: int) -> SparseRows:
        return allocate(
            SparseRows, ends=rows + 1, columns=rows * MAX_TERMS, values=rows * MAX_TERMS
        )

    notes = TurnInputs()
    notes.shared, notes.pawns = matrix(turns), matrix(turns * 2 * PAWN_SLOTS)
    return notes


def taken_from(notes: TurnInputs) -> Batch:
    """It leaves the notes empty."""

    def take(matrix: SparseRows, layer: str) -> Any:
        ends = np.frombuffer(table_bytes(matrix, "ends"), np.int32, matrix.count + 1)
        columns = np.frombuffer(table_bytes(matrix, "columns"), np.int32, ends[-1])
        values = np.frombuffer(table_bytes(matrix, "values"), np.float32, ends[-1])
        shape, matrix.count = (matrix.count, SHAPES[layer][0]), 0
        return csr_array((values, columns, ends), shape, copy=True)

    return Batch(take(notes.shared, "shared"), take(notes.pawns, "pawn"))


def play_games(weights: Weights, seed: int, noise: float) -> Turns:
    rng = Random(seed)
    network = network_of({name: layer.tobytes() for name, layer in weights.items()})
    notes, parts = new_notes(2 * ROUND_LIMIT * _GAMES_A_SET), []
    turns_left, glories = [], []
    for _ in range(GAMES_A_TASK // _GAMES_A_SET):
        game_set = training_set(rng)
        start = new_position(game_set)
        search = new_search(bot_state_of("master", game_set, start), network)
        search.noise, search.bot.dice.state = noise, rng.getrandbits(62) | 1
        search.placements_valued = _PLACEMENTS_VALUED
        for _ in range(_GAMES_A_SET):
            before = notes.shared.count
            glory = glory_of(play_itself(start, search, notes) * search.bot.point)
            turns_left.append(np.arange(notes.shared.count - before)[::-1])
            glories.append(np.full(notes.shared.count - before, glory, np.float32))
        parts.append(taken_from(notes))
    shared, pawns = (vstack(matrices, "csr") for matrices in zip(*parts, strict=True))
    order, slots = np.random.default_rng(seed).permutation(shared.shape[0]), 2 * PAWN_SLOTS
    batches = [
        (rows, Batch(shared[rows], pawns[(slots * rows[:, None] + np.arange(slots)).ravel()]))
        for rows in np.array_split(order, len(order) // _BATCH + 1)
    ]
    return Turns(np.concatenate(turns_left), np.concatenate(glories), batches)
