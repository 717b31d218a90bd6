"""The network's weights as NumPy arrays and as a file."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kami.bots.master.features import Shared
from kami.bots.master.network import BLOCKS, HIDDEN, Network
from kami.native import WIDTH, allocate, table_bytes

Weights = dict[str, NDArray[np.float32]]

SHIPPED = Path(__file__).with_name("weights.npz")
SHAPES = {"first": (Shared.COUNT, HIDDEN), "second": (HIDDEN + 1, WIDTH), "last": (WIDTH + 1, 2)}


def read_weights(path: Path) -> Weights:
    with np.load(path) as file:
        return {name: file[name].astype(np.float32) for name in SHAPES}


def write_weights(weights: Weights, path: Path) -> None:
    partial = path.with_suffix(".partial.npz")
    first, second, last = (weights[name].astype(np.float16) for name in SHAPES)
    np.savez_compressed(partial, first=first, second=second, last=last)
    partial.replace(path)


def network_of(weights: Weights) -> Network:
    network = allocate(Network, first=Shared.COUNT * BLOCKS, second=HIDDEN + 1, last=WIDTH + 1)
    for name, (rows, columns) in SHAPES.items():
        table = np.frombuffer(table_bytes(network, name), np.float32)
        table.reshape(rows, -1)[:, :columns] = weights[name]
    return network


@cache
def shipped_network() -> Network:
    return network_of(read_weights(SHIPPED))
