"""Section 7: temples."""

from kami.engine.events import Refusal
from kami.engine.position import EMPTY, HOME, NOBODY, Cell, Pawn, Position, other
from kami.native import compiled


@compiled
def is_site(cell: Cell) -> bool:
    """Whether a temple could ever be built here."""
    return cell.tile >= 0 and cell.temple == NOBODY


@compiled
def wait_left(position: Position, pawn: Pawn) -> int:
    """For a pawn on a site."""
    return max(0, position.tiles[position.cells[pawn.cell].tile].rounds - pawn.waited)


@compiled
def temples_left(position: Position, clan: int) -> int:
    return position.options.temples - position.clans[clan].built


@compiled
def build_refusal(position: Position, at: int) -> int:
    """Rule 7.1."""
    cell = position.cells[at]
    if not is_site(cell):
        if cell.tile == EMPTY:
            return Refusal.NO_TILE_THERE
        return Refusal.BUILD_ON_HOME if cell.tile == HOME else Refusal.HAS_TEMPLE
    if not cell.pawns[position.mover]:
        return Refusal.NO_PAWN_THERE
    if cell.pawns[other(position.mover)]:
        return Refusal.ENEMY_THERE
    if temples_left(position, position.mover) == 0:
        return Refusal.NO_TEMPLES_LEFT
    for number in range(position.options.pawns):
        pawn = position.clans[position.mover].pawns[number]
        if pawn.cell == at and wait_left(position, pawn) == 0:
            return Refusal.NONE
    return Refusal.NOT_WAITED


@compiled
def temple_points(position: Position, cell: Cell) -> int:
    """Rules 7.2 and 7.3."""
    return position.tiles[cell.tile].points + (
        0 if cell.mainland else position.options.island_bonus
    )


@compiled
def pawns_allowed(position: Position, built: int) -> int:
    """Rule 1.2."""
    allowed = 1
    for unlock in range(position.options.pawns - 1):
        allowed += built >= position.options.pawn_unlocks[unlock]
    return allowed


@compiled
def build(position: Position, at: int) -> None:
    cell = position.cells[at]
    tile = position.tiles[cell.tile]
    clan = position.clans[position.mover]
    cell.temple = position.mover
    clan.score += temple_points(position, cell)
    clan.stats[tile.stat] += tile.change
    clan.built += 1
    clan.allowed = pawns_allowed(position, clan.built)
    position.turn.has_built = True
