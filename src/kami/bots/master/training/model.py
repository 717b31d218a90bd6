"""The network again in NumPy, for many positions at once, with its gradients."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kami.bots.master.network import NARROW
from kami.bots.master.training.selfplay import PAWN_SLOTS

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

_GLORY_SHARE = 0.6  # of the loss, beside the chance's


class Batch(NamedTuple):
    shared: Any  # SciPy's sparse matrices, laid out as `TurnInputs` is
    pawns: Any


class Activations(NamedTuple):
    pawns: Floats
    clans: Floats
    first: Floats
    second: Floats
    last: Floats  # the chance of winning, and the glory


def forward(weights: Weights, batch: Batch) -> Activations:
    pawns = np.maximum(batch.pawns @ weights["pawn"], 0).reshape(-1, PAWN_SLOTS, NARROW)
    clans = np.einsum("ijk->ik", pawns).reshape(-1, 2 * NARROW)
    first = np.maximum(batch.shared @ weights["shared"] + clans @ weights["clans"], 0)
    second = np.maximum(first @ weights["second"][:-1] + weights["second"][-1], 0)
    last = second @ weights["last"][:-1] + weights["last"][-1]
    last[:, 0] = 0.5 + 0.5 * np.tanh(last[:, 0] / 2)
    return Activations(pawns, clans, first, second, last)


def gradients(weights: Weights, batch: Batch, targets: Floats) -> Weights:
    """Of cross-entropy on the chance and squared error on the glory."""
    pawns, clans, first, second, last = forward(weights, batch)
    at_last = (last - targets) * np.array([1, _GLORY_SHARE], np.float32) / len(targets)
    at_second = at_last @ weights["last"][:-1].T * (second > 0)
    at_first = at_second @ weights["second"][:-1].T * (first > 0)
    at_pawns = (at_first @ weights["clans"].T).reshape(-1, 1, NARROW) * (pawns > 0)
    return {
        "pawn": batch.pawns.T @ at_pawns.reshape(-1, NARROW),
        "clans": clans.T @ at_first,
        "shared": batch.shared.T @ at_first,
        "second": np.vstack([first.T @ at_second, at_second.sum(axis=0)]),
        "last": np.vstack([second.T @ at_last, at_last.sum(axis=0)]),
    }
