"""Reads from a view where a clan's pawns stand, and what they wait for."""

from typing import NamedTuple

from kami.bots.teacher.lines import after_line
from kami.game import Game
from kami.game.shapes import ClanName, View
from kami.puzzles.ideas import Cell
from kami.puzzles.puzzle import Line


class Wait(NamedTuple):
    """A tile on which a clan waits, and can build before the game ends."""

    rounds: int
    points: int
    stat: str | None
    change: int


def view_before_end(start: Game, line: Line) -> View:
    """Returns the solver's view after all but a line's last event, and so before any battle."""
    return after_line(start, line[:-1]).view(start.mover)


def pawn_cells(view: View, clan: ClanName) -> set[Cell]:
    return {(at[0], at[1]) for pawn in view["clans"][clan]["pawns"] if (at := pawn["at"])}


def waits(view: View) -> dict[Cell, Wait]:
    """Lists the mover's waits by their cells."""
    tiles, found = {tile["id"]: tile for tile in view["tiles"]}, dict[Cell, Wait]()
    pawns = view["clans"][view["mover"]]["pawns"]
    for laid in view["map"]:
        here = (pawn for pawn in pawns if pawn["at"] == laid["at"] and not pawn["too_late"])
        rounds = [pawn["wait_left"] for pawn in here if pawn["wait_left"] is not None]
        if rounds and laid["tile"]:
            tile, (x, y) = tiles[laid["tile"]], laid["at"]
            found[x, y] = Wait(max(1, min(rounds)), laid["points"], tile["stat"], tile["change"])
    return found
