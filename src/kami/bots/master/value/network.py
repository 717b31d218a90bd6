"""The value function: a small network over sparse lists of inputs.

Each pawn has a layer of its own. Those of each clan are summed, and join the inputs that describe
the rest of the position.

Positions that are valued one after another differ little. So each list has a *steady* part, whose
sum is kept until its key changes.
"""

import math
from typing import Annotated

from kami.native import (
    Flag,
    Float32,
    Float64,
    Int32,
    Int64,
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

NARROW, WIDE = 32, 128
MARGIN_UNIT = 10  # points
# In a game that looks decided, the chance of winning no longer tells moves apart. So the network
# also learns the glory of the ending: larger for a wide win, and fading with each round before it.
FADING = 0.94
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
class InputList:
    key: Int64  # of all that the steady part depends on
    is_summed: Flag
    steady: Summands
    changing: Summands


@struct
class Inputs:
    shared: InputList
    ends: Annotated[Row[Int32], 2]  # in `pawns`, of the mover's and then of the other clan's
    pawns: Annotated[Row[InputList], 2 * MAX_PAWNS]


@struct
class Layers:
    steady_pawns: Annotated[Row[Narrow], 2 * MAX_PAWNS]
    steady_shared: Wide
    pawns: Annotated[Row[Narrow], 2 * MAX_PAWNS]
    clans: Annotated[Row[Narrow], 2]
    first: Wide
    second: Narrow
    last: Verdict
    value: Float64  # the latest verdict
    chance: Float64  # of winning, by that verdict


@compiled
def keyed(key: int, value: int) -> int:
    return ((key ^ key >> 21) * 32749 + value) & 0xFFFFFFFFFFFF


@compiled
def start_list(inputs: InputList, key: int) -> bool:
    """Returns whether its steady part must be noted again."""
    inputs.changing.count = 0
    if inputs.key == key:
        return False
    inputs.key, inputs.is_summed, inputs.steady.count = key, False, 0
    return True


@compiled
def note(terms: Summands, row: int, value: float) -> None:
    """Values of one row add up. They are bounded, since a set's numbers are not."""
    count, bounded = terms.count, value if value < _LARGEST else _LARGEST
    terms.rows[count], terms.count = row, count + (value != 0)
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
            pawn, steady = inputs.pawns[number], layers.steady_pawns[number]
            if not pawn.is_summed:
                clear(steady)
                add_rows(steady, network.pawn, pawn.steady)
                pawn.is_summed = True
            copy_bytes(layers.pawns[number], steady, _UNIT_BYTES * NARROW)
            add_rows(layers.pawns[number], network.pawn, pawn.changing)
            add_positive(layers.clans[side], layers.pawns[number])
    if not inputs.shared.is_summed:
        clear(layers.steady_shared)
        add_rows(layers.steady_shared, network.shared, inputs.shared.steady)
        inputs.shared.is_summed = True
    copy_bytes(layers.first, layers.steady_shared, _UNIT_BYTES * WIDE)
    add_rows(layers.first, network.shared, inputs.shared.changing)
    add_active_rows(layers.first, network.clans, layers.clans)
    copy_bytes(layers.second, network.second[WIDE], _UNIT_BYTES * NARROW)
    add_active_rows(layers.second, network.second, layers.first)
    copy_bytes(layers.last, network.last[NARROW], _UNIT_BYTES * 2)
    add_active_rows(layers.last, network.last, layers.second)
    chance = 1 / (1 + math.exp(-max(-30.0, layers.last.units[0])))
    return verdict(layers, chance, layers.last.units[1])
