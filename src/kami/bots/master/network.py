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
# In a game that looks decided, the chance of winning no longer tells moves apart. So the network
# also learns the glory of the ending: larger for a wide win, and fading with each turn before it.
FADING = 0.97
_GLORY_WEIGHT = 0.12


@struct
class Network:
    """Each table has a row of weights for each input, and the last two one more for the bias."""

    first: Table[Vector]
    second: Table[Vector]
    last: Table[Vector]  # units 0 and 1: the log-odds of winning, and the glory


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
def glory_of(lead: float) -> float:
    """Of a game that ends now with this lead, in points of the default set."""
    return (lead > 0) - (lead < 0) + max(-2.5, min(2.5, lead / MARGIN_UNIT))


@compiled
def verdict(layers: Layers, chance: float, glory: float) -> float:
    """About -1 for a lost game and 1 for a won one."""
    layers.chance = chance
    return 2 * chance - 1 + _GLORY_WEIGHT * glory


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
    log_odds, glory = network.last[WIDTH].units[0], network.last[WIDTH].units[1]
    for unit in range(WIDTH):
        level = max(0.0, layers.second.units[unit])
        log_odds += level * network.last[unit].units[0]
        glory += level * network.last[unit].units[1]
    return verdict(layers, 1 / (1 + math.exp(-max(-30.0, log_odds))), glory)


@compiled
def _clear(vector: Vector) -> None:
    for unit in range(WIDTH):
        vector.units[unit] = 0.0
