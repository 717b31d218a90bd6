"""The value function: a small network over sparse lists of inputs.

Each pawn has a layer of its own. Those of each clan are summed, and join the inputs that describe
the rest of the position.
"""

import math
from typing import Annotated

from kami.native import (
    Float32,
    Float64,
    Int32,
    Row,
    Summands,
    Table,
    add_active_rows,
    add_positive,
    add_rows,
    clear,
    compiled,
    copy_bytes,
    struct,
)
from kami.sets.limits import MAX_PAWNS

NARROW, WIDE = 32, 64
MARGIN_UNIT = 10  # points
# In a game that looks decided, the chance of winning no longer tells moves apart. So the network
# also learns the glory of the ending: larger for a wide win, and fading with each turn before it.
FADING = 0.97
_GLORY_WEIGHT = 0.12
_LARGEST = 4.0
_UNIT_BYTES = 4


@struct
class Narrow:
    units: Annotated[Row[Float32], NARROW]


@struct
class Wide:
    units: Annotated[Row[Float32], WIDE]


@struct
class Verdict:
    units: Annotated[Row[Float32], 2]  # the log-odds of winning, and the glory


@struct
class Network:
    """Each table has a row of weights for each input, and the last two one more for the bias."""

    pawn: Table[Narrow]
    clans: Table[Wide]  # for the sum of the mover's pawns, then of the other clan's
    shared: Table[Wide]
    second: Table[Narrow]
    last: Table[Verdict]


@struct
class Inputs:
    shared: Summands
    ends: Annotated[Row[Int32], 2]  # in `pawns`, of the mover's and then of the other clan's
    pawns: Annotated[Row[Summands], 2 * MAX_PAWNS]


@struct
class Layers:
    pawn: Narrow
    clans: Annotated[Row[Narrow], 2]
    first: Wide
    second: Narrow
    last: Verdict
    value: Float64  # the latest verdict
    chance: Float64  # of winning, by that verdict


@compiled
def note(terms: Summands, row: int, value: float) -> None:
    """Values of one row add up. They are bounded, since a set's numbers are not."""
    if value != 0:
        count, bounded = terms.count, value if value < _LARGEST else _LARGEST
        terms.rows[count], terms.count = row, count + 1
        terms.factors[count] = bounded if bounded > -_LARGEST else -_LARGEST


@compiled
def note_one_of(terms: Summands, first: int, value: int, count: int) -> None:
    note(terms, first + max(0, min(count - 1, value)), 1.0)


@compiled
def glory_of(lead: float) -> float:
    """Of a game that ends now with this lead, in points of the default set."""
    return (lead > 0) - (lead < 0) + max(-2.5, min(2.5, lead / MARGIN_UNIT))


@compiled
def verdict(layers: Layers, chance: float, glory: float) -> float:
    """About -1 for a lost game and 1 for a won one."""
    layers.chance, layers.value = chance, 2 * chance - 1 + _GLORY_WEIGHT * glory
    return layers.value


@compiled
def infer(network: Network, inputs: Inputs, layers: Layers) -> float:
    for side in range(2):
        clear(layers.clans[side])
        for number in range(side * inputs.ends[0], inputs.ends[side]):
            clear(layers.pawn)
            add_rows(layers.pawn, network.pawn, inputs.pawns[number])
            add_positive(layers.clans[side], layers.pawn)
    clear(layers.first)
    add_rows(layers.first, network.shared, inputs.shared)
    add_active_rows(layers.first, network.clans, layers.clans)
    copy_bytes(layers.second, network.second[WIDE], _UNIT_BYTES * NARROW)
    add_active_rows(layers.second, network.second, layers.first)
    copy_bytes(layers.last, network.last[NARROW], _UNIT_BYTES * 2)
    add_active_rows(layers.last, network.last, layers.second)
    chance = 1 / (1 + math.exp(-max(-30.0, layers.last.units[0])))
    return verdict(layers, chance, layers.last.units[1])
