"""Reasons about free tiles: where one is laid, and which clan can reach it."""

from collections.abc import Iterator

from kami.bots.teacher.reasons.outlook import Outlook
from kami.bots.teacher.reasons.sites import FreeTile, pawn_cells
from kami.bots.teacher.reasons.weights import Reason, Worths
from kami.bots.teacher.reasons.wording import points, stat_change
from kami.engine.position import NOWHERE
from kami.words import Phrase, phrase


def _tile_words(tile: FreeTile) -> Phrase:
    return phrase("reasons.tile", points=points(tile.points), count=tile.rounds)


def _at(tiles: list[FreeTile], cell: int) -> FreeTile | None:
    return next((tile for tile in tiles if tile.cell == cell), None)


def _best_worth(tiles: list[FreeTile], worths: Worths) -> float:
    return max(map(worths.tile, tiles), default=0)


def of_own_reach(best: Outlook, other: Outlook, worths: Worths, is_hint: bool) -> Iterator[Reason]:
    """Tells of a free tile that a pawn can go to after the line."""
    turn = "next_turn" if best.has_marched else "this_turn"
    laid = _at(best.prospects, best.tile)
    if laid and (is_hint or not _at(other.prospects, other.tile)):
        weight = 0.5 if is_hint else worths.tile(laid) / 2
        yield Reason(weight, "tiles", phrase(f"reasons.tile_near.{turn}", pawn=laid.pawn))
    waiting = {site.pawn for site in best.sites}
    of_idle_pawns = (tile for tile in best.prospects if tile.pawn not in waiting)
    if best.has_marched and (tile := max(of_idle_pawns, key=worths.tile, default=None)):
        words = phrase("reasons.nears", pawn=tile.pawn, tile=_tile_words(tile))
        better = worths.tile(tile) - _best_worth(other.prospects, worths)
        if is_hint or other.has_marched:
            yield Reason(0.4 if is_hint else better / 2, "tiles", words)


def of_rival_reach(
    best: Outlook, other: Outlook, worths: Worths, is_hint: bool
) -> Iterator[Reason]:
    """Tells of a free tile that the line keeps from the rival."""
    is_away = best.tile != NOWHERE and not _at(best.rival_prospects, best.tile)
    if is_hint and is_away and best.tile not in best.pawns.values() and best.rival_prospects:
        yield Reason(0.35, "tiles", phrase("reasons.tile_away"))
    left = _best_worth(best.rival_prospects, worths)
    for tile in other.rival_prospects:
        weight = (worths.tile(tile) - left) / 2
        if tile.cell == other.tile:
            if is_away and best.tile not in best.pawns.values():
                words = phrase("reasons.tile_given")
                yield Reason(max(0.45, weight), "tiles", words, is_fault=True)
        elif pawn := next((n for n, at in best.pawns.items() if at == tile.cell), None):
            words = phrase("reasons.takes_tile", pawn=pawn, points=points(tile.points))
            yield Reason(weight, "tiles", words)
        elif _is_blocked(best, other, tile):
            yield Reason(weight, "tiles", phrase("reasons.blocks", points=points(tile.points)))


def of_walls(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Tells of pawns that stand between the rival and most of the free tiles."""
    if best.shared or best.rival.on_map < other.rival.on_map or not best.has_turn_left(best.enemy):
        return
    left, before = best.rival_room, other.rival_room
    if 2 * left <= before >= left + 2:
        words = phrase(
            "reasons.walls_in" if left else "reasons.walls_in_fully", count=left, other=before
        )
        yield Reason(2 * worths.round * (1 - left / before), "tiles", words)


def _is_blocked(best: Outlook, other: Outlook, tile: FreeTile) -> bool:
    """Whether only the clan's pawns can be what puts a tile out of the rival's reach."""
    ours, theirs = (pawn_cells(each.position, each.enemy) for each in (best, other))
    same_ways = ours == theirs and other.tile in (NOWHERE, best.tile) and not best.shared
    return same_ways and best.pawns != other.pawns and not _at(best.rival_prospects, tile.cell)


def of_haste(best: Outlook, other: Outlook, worths: Worths, start: Outlook) -> Iterator[Reason]:
    """Tells how the other line marches badly, when the best one has yet to march."""
    kept = {site.cell for site in start.sites}
    for tile in best.prospects:
        site = next((site for site in other.sites if site.pawn == tile.pawn), None)
        if not site and other.pawns.get(tile.pawn) not in other.shared:
            words = phrase("reasons.idle", pawn=tile.pawn, tile=_tile_words(tile))
            yield Reason(worths.round + worths.tile(tile), "sites", words, is_fault=True)
        elif site and site.cell not in kept and tile.rounds < site.rounds:
            words = phrase("reasons.slow", pawn=tile.pawn, count=site.rounds, other=tile.rounds)
            yield Reason(worths.round * (site.rounds - tile.rounds), "sites", words, is_fault=True)
    for site in (site for site in other.sites if site.cell not in kept):
        for stat, change in enumerate(site.stats):
            if change < 0:
                weight = worths.stat(stat, -change)
                yield Reason(weight, "stats", stat_change(site, stat), is_fault=True)


def of_home(best: Outlook, other: Outlook, worths: Worths) -> Iterator[Reason]:
    """Tells of the best tile that a pawn can reach from a home in the first turn."""
    reached = {tile.cell for tile in other.prospects}
    for tile in (tile for tile in best.prospects if tile.cell not in reached):
        yield Reason(worths.tile(tile), "tiles", phrase("reasons.home", tile=_tile_words(tile)))
