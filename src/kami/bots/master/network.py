"""The value function: a small network over a sparse list of inputs."""

import math
from typing import Annotated

from kami.native import (
    WIDTH,
    Float32,
    Float64,
    Int16,
    Int32,
    Row,
    Table,
    Vector,
    add_scaled,
    compiled,
    struct,
)

BLOCKS = 2  # of the first hidden layer
HIDDEN = BLOCKS * WIDTH
MAX_ACTIVE = 512
MARGIN_UNIT = 10  # points
# A little care for the margin keeps master playing well in games that look decided.
_MARGIN_WEIGHT = 0.1


@struct
class Network:
    """Each table has a row of weights for each input, and the last two one more for the bias."""

    first: Table[Vector]
    second: Table[Vector]
    last: Table[Vector]  # units 0 and 1: the log-odds of winning, and the final margin


@struct
class Inputs:
    count: Int32
    indexes: Annotated[Row[Int16], MAX_ACTIVE]
    values: Annotated[Row[Float32], MAX_ACTIVE]


@struct
class Layers:
    first: Annotated[Row[Vector], BLOCKS]
    second: Vector
    chance: Float64  # of winning, by the latest verdict


@compiled
def note(inputs: Inputs, index: int, value: float) -> None:
    """Values of one index add up. They are bounded, since a set's numbers are not."""
    inputs.indexes[inputs.count] = index
    inputs.values[inputs.count] = max(-4.0, min(4.0, value))
    inputs.count += value != 0


@compiled
def verdict(layers: Layers, chance: float, margin: float) -> float:
    """About -1 for a lost game and 1 for a won one."""
    layers.chance = chance
    return 2 * chance - 1 + _MARGIN_WEIGHT * max(-4.0, min(4.0, margin))


@compiled
def infer(network: Network, inputs: Inputs, layers: Layers) -> float:
    for block in range(BLOCKS):
        _clear(layers.first[block])
    for active in range(inputs.count):
        row = inputs.indexes[active] * BLOCKS
        for block in range(BLOCKS):
            add_scaled(layers.first[block], network.first[row + block], inputs.values[active])
    _clear(layers.second)
    add_scaled(layers.second, network.second[HIDDEN], 1.0)
    for block in range(BLOCKS):
        for unit in range(WIDTH):
            level = max(0.0, layers.first[block].units[unit])
            add_scaled(layers.second, network.second[block * WIDTH + unit], level)
    log_odds, margin = network.last[WIDTH].units[0], network.last[WIDTH].units[1]
    for unit in range(WIDTH):
        level = max(0.0, layers.second.units[unit])
        log_odds += level * network.last[unit].units[0]
        margin += level * network.last[unit].units[1]
    return verdict(layers, 1 / (1 + math.exp(-max(-30.0, log_odds))), margin)


@compiled
def _clear(vector: Vector) -> None:
    for unit in range(WIDTH):
        vector.units[unit] = 0.0
