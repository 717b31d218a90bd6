"""Section 2: a new position, the starting map and the homes."""

from kami.engine.grid import open_cell
from kami.engine.journal import MAX_OUTCOMES, Cause, close_journal, open_journal
from kami.engine.options import set_options
from kami.engine.pawns import deploy
from kami.engine.points import score
from kami.engine.position import (
    BLUE,
    COAST,
    EMPTY,
    HOME,
    NO_SIDE,
    NOBODY,
    NOWHERE,
    RED,
    Position,
)
from kami.engine.temples import pawns_allowed
from kami.engine.tiles import lay, tabulate_sides
from kami.native import allocate, compiled, table_offset
from kami.sets import CLANS, STATS, TERRAINS, Card, GameSet, Rules
from kami.sets.pieces import STARTING_ROWS, STARTING_WIDTH

ROWS = len(STARTING_ROWS)
STARTING_TILES = ROWS * STARTING_WIDTH
_ROW_TERRAINS = tuple(TERRAINS.index(terrain) for terrain in STARTING_ROWS)


def card_kinds(game_set: GameSet) -> list[Card]:
    """The cards as the engine numbers them: by id, so that a hand is in the record's order."""
    return sorted(game_set.cards, key=lambda card: card.id)


def new_position(game_set: GameSet) -> Position:
    """Tile kinds are numbered as in the set. Its journal has what comes before any event."""
    laid = sum(tile.count for tile in game_set.tiles) + 2
    frontier = 2 * laid + 2  # a straight line has the most
    cells = laid + frontier + 1
    position = allocate(
        Position,
        tiles=len(game_set.tiles),
        cards=len(game_set.cards),
        laid=laid,
        frontier=frontier,
        index=1 << (cells + cells // 2).bit_length(),
        cells=cells,
        outcomes=MAX_OUTCOMES,
    )
    position.cells_offset = table_offset(position, "cells")
    position.cell_count = 1
    position.cells[NOWHERE].tile, position.cells[NOWHERE].temple = EMPTY, NOBODY
    set_options(position.options, game_set.rules)
    tabulate_sides(position)
    _fill_bag_and_deck(position, game_set)
    for owner in (RED, BLUE):
        position.clans[owner].allowed = pawns_allowed(position, 0)
        for stat, name in enumerate(STATS):
            position.clans[owner].stats[stat] = base_stat(game_set.rules, CLANS[owner], name)
    open_journal(position)
    score(position, BLUE, position.options.blue_bonus, Cause.BLUE_BONUS, NOWHERE)
    close_journal(position)
    return position


def base_stat(rules: Rules, clan: str, stat: str) -> int:
    """Rule 1.3, and the house rule `blue_move`: a stat before any temple."""
    base: int = getattr(rules, stat)
    return base + rules.blue_move * (clan == "blue" and stat == "move")


def _fill_bag_and_deck(position: Position, game_set: GameSet) -> None:
    for number, tile in enumerate(game_set.tiles):
        kind = position.tiles[number]
        kind.terrain = TERRAINS.index(tile.terrain)
        kind.shape = COAST if tile.coast else kind.terrain
        kind.points, kind.rounds, kind.bag = tile.points, tile.rounds, tile.count
        if tile.stat:
            kind.stat, kind.change = STATS.index(tile.stat), tile.change
        position.bag[kind.shape] += tile.count
    for number, card in enumerate(card_kinds(game_set)):
        held = position.cards[number]
        held.stat, held.bonus, held.deck = STATS.index(card.stat), card.bonus, card.count
        position.deck += card.count


@compiled
def starting_terrain(position: Position) -> int:
    """Rule 2.1: of the next tile."""
    return _ROW_TERRAINS[position.laid_count // STARTING_WIDTH]


@compiled
def lay_starting_tile(position: Position, tile: int) -> None:
    count = position.laid_count
    at = open_cell(position, count % STARTING_WIDTH, count // STARTING_WIDTH)
    lay(position, NOBODY, at, tile, NO_SIDE)


@compiled
def home_column(clan: int) -> int:
    return -1 if clan == RED else STARTING_WIDTH


@compiled
def lay_home(position: Position, row: int) -> None:
    """Rule 2.2."""
    at = open_cell(position, home_column(position.actor), row)
    lay(position, position.actor, at, HOME, NO_SIDE)
    position.clans[position.actor].home = at
    deploy(position, position.actor)
