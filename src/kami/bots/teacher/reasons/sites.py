"""The temples that a clan's pawns wait for, and the free tiles that they could go to."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kami.bots.heuristic.estimates import rounds_to_build
from kami.engine.ending import is_too_late
from kami.engine.position import BLUE, NO_SIDE, NOWHERE, RED, Cell, Position, Stat
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import WHOLE_HAND
from kami.engine.routes import find_routes, new_routes
from kami.engine.stats import pawns_allowed, stat_of
from kami.engine.temples import build, is_site, rounds_at, temple_points, temples_left
from kami.game.power_views import parts
from kami.native import clone
from kami.sets import STATS, GameSet
from kami.sets.powers import compares_count


class Site(NamedTuple):
    """A tile on which a pawn waits."""

    pawn: int
    cell: int
    rounds: int  # the rounds until it can build
    points: int  # what its temple would score then, powers included
    at_end: int  # what its temple adds to the goals that are not contested
    stats: tuple[int, ...]  # how its temple would change each stat
    brings_pawn: bool
    is_last: bool


class FreeTile(NamedTuple):
    """A free tile that a pawn can reach."""

    pawn: int
    cell: int
    rounds: int
    points: int


def pawn_cells(position: Position, clan: int) -> dict[int, int]:
    """Returns where each pawn on the map stands, by its number from 1."""
    cells = (position.clans[clan].pawns[index].cell for index in range(position.options.pawns))
    return {number: at for number, at in enumerate(cells, 1) if at != NOWHERE}


def is_free(cell: Cell) -> bool:
    return is_site(cell) and not cell.pawns[RED] and not cell.pawns[BLUE]


def stats_of(position: Position, clan: int) -> tuple[int, ...]:
    return tuple(stat_of(position, clan, stat) for stat in range(len(STATS)))


def goal_points(
    position: Position, game_set: GameSet, clan: int, contested: bool
) -> dict[int, int]:
    """Returns what each goal would give a clan if the game ended now.

    It lists either the goals that only the leading clan scores, or all the others.
    """
    return {
        part["power"]: part["amount"]
        for part in parts(position, clan, Moment.END, Effect.POINTS, NOWHERE, WHOLE_HAND)
        if compares_count(game_set.held_powers[part["power"]].power.condition) == contested
    }


def waits_of(position: Position, clan: int) -> list[tuple[int, int, int]]:
    """Lists the rounds left, the number and the cell of each waiting pawn, soonest first."""
    pawns = position.clans[clan].pawns
    waits = (
        (rounds_to_build(position, clan, pawns[number - 1]), number, at)
        for number, at in pawn_cells(position, clan).items()
    )
    return sorted(wait for wait in waits if wait[0])


def sites_of(
    position: Position, game_set: GameSet, clan: int, within: int, without: Collection[int] = ()
) -> tuple[list[Site], Position]:
    """Returns a clan's sites, soonest first, and the position after it has built on them all.

    A wait is left out if it is longer than `within` rounds, or outlasts the game.
    """
    built, sites = clone(position), []
    built.mover = clan

    def standing() -> tuple[int, ...]:
        goals = sum(goal_points(built, game_set, clan, contested=False).values())
        stats = (built.clans[clan].stats[stat] for stat in range(len(STATS)))
        return built.clans[clan].score, goals, pawns_allowed(built, clan), *stats

    for rounds, number, at in waits_of(position, clan):
        in_time = rounds <= within and not is_too_late(position, clan, rounds)
        if in_time and at not in without and is_site(built.cells[at]) and temples_left(built, clan):
            before = standing()
            build(built, at)
            points, at_end, pawns, *stats = (a - b for a, b in zip(standing(), before, strict=True))
            is_last = temples_left(built, clan) == 0
            sites.append(Site(number, at, rounds, points, at_end, (*stats,), pawns > 0, is_last))
    built.mover = position.mover
    return sites, built


def last_of(sites: Sequence[Site]) -> Site | None:
    return sites[-1] if sites and sites[-1].is_last else None


def at_next_march(position: Position, game_set: GameSet, clan: int) -> Position:
    """Returns the position as a clan's next march would find it, with its due temples built."""
    _, later = sites_of(position, game_set, clan, within=1)
    later.round += clan <= position.mover
    later.mover = clan
    for index in range(position.options.pawns):
        later.clans[clan].pawns[index].heading = NO_SIDE
    return later


def moves_to(position: Position, pawn: int, most: int) -> dict[int, int]:
    """Returns the moves that one of the mover's pawns needs to each other tile, up to `most`."""
    routes = new_routes(position)
    find_routes(position, pawn - 1, most, routes)
    ways = (routes.ways[routes.ends[end]] for end in range(1, routes.count))
    return {way.cell: way.cost for way in ways}


def prospects_of(position: Position, moves: int | None = None) -> list[FreeTile]:
    """Lists the free tiles that the mover's idle pawns can reach, and build on before the end.

    Unless `moves` is given, they have the clan's Move.
    """
    clan, found = position.mover, []
    moves = stat_of(position, clan, Stat.MOVE) if moves is None else moves
    for pawn, start in pawn_cells(position, clan).items():
        for at in () if is_site(position.cells[start]) else moves_to(position, pawn, moves):
            cell = position.cells[at]
            if is_free(cell):
                rounds = max(1, rounds_at(position, clan, at))
                if not is_too_late(position, clan, rounds):
                    found.append(FreeTile(pawn, at, rounds, temple_points(position, cell)))
    return found
