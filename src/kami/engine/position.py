"""A position: one block of memory, sized by its set, that holds no future."""

import ctypes
from enum import IntEnum
from typing import Annotated, Any, cast

from kami.engine.options import Options
from kami.native import Flag, Int8, Int16, Int32, Row, Table, compiled, copy_bytes, struct
from kami.sets.limits import MAX_HAND, MAX_PAWNS

RED, BLUE, NOBODY = 0, 1, 2
NORTH, EAST, SOUTH, WEST, NO_SIDE = 0, 1, 2, 3, 4

NOWHERE = 0  # a cell that is never on the map: where pawns in supply are
EMPTY, HOME = -1, -2  # a cell's `tile`, when it is not one of the set


class Terrain(IntEnum):
    FOREST = 0
    CITY = 1
    MOUNTAIN = 2


# Tiles of one shape fit the same cells. The first three shapes are the terrains.
COAST, SHAPES = 3, 4


class Stat(IntEnum):
    ATTACK = 0
    DEFEND = 1
    LAND = 2
    MOVE = 3


class Phase(IntEnum):
    # Chance acts.
    MAP = 0
    DEAL = 1
    DRAW = 2
    REFILL = 3
    # A clan acts.
    HOME = 4
    FIGHT = 5
    COMMIT = 6
    TIE = 7
    OPENING = 8
    PLACE = 9
    MARCH = 10

    OVER = 11


@struct
class TileKind:
    terrain: Int8
    shape: Int8
    stat: Int8
    change: Int16
    points: Int16
    rounds: Int16
    bag: Int16  # copies left


@struct
class CardKind:
    stat: Int8
    bonus: Int16
    deck: Int16
    discards: Int16
    known: Annotated[Row[Int8], 2]  # copies that each clan is known, by the other, to hold


@struct
class Cell:
    """A tile on the map, or an empty cell beside one."""

    x: Int16
    y: Int16
    beside: Annotated[Row[Int16], 4]
    tile: Int16
    link: Int16  # while empty, its place in the frontier; then, the next cell of a flood
    pawns: Annotated[Row[Int8], 2]
    sea: Int8
    temple: Int8
    mainland: Flag
    # While empty, as bits: the seas that its neighbours allow, their terrains, what fits.
    seas: Int8
    terrains: Int8
    shapes: Int8


@struct
class Pawn:
    cell: Int16
    waited: Int16
    heading: Int8  # of its last step in this turn


@struct
class Clan:
    score: Int32
    stats: Annotated[Row[Int32], 4]  # before the floor of rule 1.3
    built: Int16
    home: Int16
    on_map: Int8
    allowed: Int8
    hand_size: Int8
    hand: Annotated[Row[Int16], MAX_HAND]  # in rising order
    pawns: Annotated[Row[Pawn], MAX_PAWNS]
    # What anyone can tell of its hand: the most Attack and Defend cards that it may hold, how
    # many of its cards are known, and how many came since it last could play one.
    at_most: Annotated[Row[Int8], 2]
    known: Int8
    fresh: Int8


@struct
class Turn:
    tiles_left: Int32
    moves: Int32
    draws: Int32
    discards: Int16
    drawn: Int16
    played: Annotated[Row[Flag], 4]  # by stat
    has_built: Flag
    has_stepped: Flag
    has_marched: Flag


@struct
class Battle:
    due: Int16  # as bits, the mover's pawns that have yet to fight
    cell: Int16
    laid: Int16  # as bits, the attacker's face-down cards, which still count as in its hand


@struct
class Outcome:
    """A line of the journal. `journal.Kind` says what its numbers mean."""

    kind: Int8
    clan: Int8
    cause: Int16
    subject: Int16
    cell: Int16
    amount: Int32
    total: Int32


@struct
class Journal:
    is_open: Flag
    count: Int16


@struct
class Position:
    options: Options
    phase: Int8
    mover: Int8
    actor: Int8  # the clan to choose, or for which chance draws
    round: Int16
    clans: Annotated[Row[Clan], 2]
    turn: Turn
    battle: Battle
    deck: Int16
    discards: Int16
    bag: Annotated[Row[Int16], SHAPES]  # tiles left of each shape
    room: Annotated[Row[Int16], SHAPES]  # empty cells that each shape fits
    # Rule 4.3 as a table: for a tile's sea and side, the seas allowed on the tile beyond.
    allowed_seas: Annotated[Row[Int8], 4 * (NO_SIDE + 1)]
    journal: Journal
    laid_count: Int16
    frontier_count: Int16
    cell_count: Int16
    cells_offset: Int32
    tiles: Table[TileKind]
    cards: Table[CardKind]
    laid: Table[Int16]  # the cells of the map, oldest first
    frontier: Table[Int16]  # the empty cells beside them
    index: Table[Int16]  # cells by their coordinates: a hash table, since the map has no edge
    cells: Table[Cell]  # a copy stops at the last one in use, and so leaves out the journal
    outcomes: Table[Outcome]


_CELL_SIZE = ctypes.sizeof(cast(Any, Cell))


@compiled
def copy_position(target: Position, source: Position) -> None:
    """Both must be of the same set."""
    copy_bytes(target, source, source.cells_offset + source.cell_count * _CELL_SIZE)


@compiled
def other(clan: int) -> int:
    return 1 - clan


@compiled
def opposite(side: int) -> int:
    return side ^ 2


@compiled
def stat_after(clan: Clan, stat: int, change: int) -> int:
    """Rule 1.3: Land and Move count as at least 1."""
    return max(1, clan.stats[stat] + change) if stat >= Stat.LAND else clan.stats[stat] + change


@compiled
def stat_of(clan: Clan, stat: int) -> int:
    return stat_after(clan, stat, 0)


@compiled
def is_chance(position: Position) -> bool:
    return position.phase <= Phase.REFILL
