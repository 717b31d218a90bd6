"""The network's weights. Playing reads them without NumPy, which a browser does not have."""

import struct
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from kami.bots.master.features import Shared
from kami.bots.master.network import BLOCKS, HIDDEN, Network
from kami.native import WIDTH, allocate, table_bytes

SHIPPED = Path(__file__).with_name("weights.npz")
SHAPES = {"first": (Shared.COUNT, HIDDEN), "second": (HIDDEN + 1, WIDTH), "last": (WIDTH + 1, 2)}


def read_weights(path: Path) -> dict[str, Sequence[float]]:
    """Each layer, row after row. A .npy file ends in its numbers, here of half precision."""
    with ZipFile(path) as file:
        return {
            name: struct.unpack(
                f"<{rows * columns}e", file.read(f"{name}.npy")[-2 * rows * columns :]
            )
            for name, (rows, columns) in SHAPES.items()
        }


def network_of(weights: Mapping[str, Sequence[float]]) -> Network:
    network = allocate(Network, first=Shared.COUNT * BLOCKS, second=HIDDEN + 1, last=WIDTH + 1)
    for name, (rows, columns) in SHAPES.items():
        table, values = table_bytes(network, name).cast("f"), array("f", weights[name])
        for row in range(rows):
            start = row * len(table) // rows
            table[start : start + columns] = values[row * columns : (row + 1) * columns]
    return network


@cache
def shipped_network() -> Network:
    return network_of(read_weights(SHIPPED))
