"""What the value function sees of one pawn: its site, its dangers, and where it can go next."""

from enum import IntEnum
from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import FAR, battle_odds, rounds_to_build
from kami.bots.heuristic.sketches import site_extra
from kami.bots.master.network import note, note_one_of
from kami.bots.master.survey import Survey, merit_of, surroundings_of
from kami.engine.position import NOWHERE, Position, Stat, distance, other
from kami.engine.stats import floored, stat_sum
from kami.engine.temples import temple_points, temples_left
from kami.native import Float64, Int16, Int32, Row, Summands, compiled, struct
from kami.sets.limits import MAX_PAWNS


class PawnInput(IntEnum):
    """Where each starts. There is one such group for each clan and each of STATES."""

    BIAS = 0
    WAIT = BIAS + 1
    SITE = WAIT + 4  # its points, its powers, and its four changes
    COMPANY = SITE + 6  # at home; with others of its clan; in a battle; likely to lose it
    FREE_ENEMY = COMPANY + 4  # how far beyond its reach, and the odds if within it
    BUSY_ENEMY = FREE_ENEMY + 6
    ATTACKERS = BUSY_ENEMY + 6
    HOMES = ATTACKERS + 2
    BEST = HOMES + 2  # at one, two and more moves: whether there is a free site, and its merit
    QUICK = BEST + 6  # how far a site of one round is, and its merit
    CHOICE = QUICK + 5  # a second site beside it; good ones near; an enemy or a mate wants the best
    ROOM = CHOICE + 5
    CLAN = ROOM + 5
    COUNT = CLAN + 7


STATES = 3  # idle, free next turn, and free later


@struct
class ClanFacts:
    """What is known of a clan's pawns before they are described, and what is summed meanwhile."""

    move: Int32
    reach: Int32  # in its next march, with any card that it is known to hold
    odds: Float64  # of its attack
    waits: Annotated[Row[Int32], MAX_PAWNS]  # 0 for a pawn with nothing to wait for
    wanted: Annotated[Row[Int16], MAX_PAWNS]  # the site that each likes best next
    lost: Float64  # pawns that it should lose in the battles now due
    steps: Int32  # that its free pawns need to reach a site
    # What its waiting pawns will have built in 1, 2, 3 and more rounds.
    temples: Annotated[Row[Float64], 4]
    points: Annotated[Row[Float64], 4]


@compiled
def _is_first_to_build(position: Position, owner: int, number: int) -> bool:
    pawns = position.clans[owner].pawns
    first = True
    for mate in range(position.options.pawns):
        ahead = pawns[mate].waited * 16 - mate > pawns[number].waited * 16 - number
        first &= not (ahead and pawns[mate].cell == pawns[number].cell)
    return first


@compiled
def wait_of(position: Position, owner: int, number: int) -> int:
    pawn = position.clans[owner].pawns[number]
    crowded = position.cells[pawn.cell].pawns[owner] > 1
    if crowded and not _is_first_to_build(position, owner, number):
        return 0
    return rounds_to_build(position, owner, pawn)


@compiled
def _survival(position: Position, owner: int, at: int) -> float:
    mover, cell = position.mover, position.cells[at]
    pawns, enemies = cell.pawns[mover], cell.pawns[other(mover)]
    odds = battle_odds(position, mover, Stat.ATTACK, at, pawns, enemies)
    return odds if owner == mover else 1 - odds


@compiled
def _site(
    position: Position, bot: BotState, owner: int, at: int, terms: Summands, base: int
) -> float:
    """Returns what a temple here brings, in points of the default set."""
    cell = position.cells[at]
    tile, points = position.tiles[cell.tile], bot.point * temple_points(position, cell)
    powers = site_extra(position, bot, owner, at)
    note(terms, base + PawnInput.SITE, points / 4)
    note(terms, base + PawnInput.SITE + 1, powers / 4)
    if tile.change:
        # A gain counts in full, since it also cushions a later loss.
        before = stat_sum(position, owner, tile.stat)
        change = floored(tile.stat, before + tile.change) - floored(tile.stat, before)
        note(terms, base + PawnInput.SITE + 2 + tile.stat, max(tile.change, change))
    return points + powers


@compiled
def _dangers(
    position: Position, owner: int, at: int, enemy: ClanFacts, terms: Summands, base: int
) -> None:
    cell, pawns = position.cells[at], position.clans[other(owner)].pawns
    free, busy, attackers = FAR, FAR, 0
    for number in range(position.options.pawns):
        if pawns[number].cell != NOWHERE:
            beyond = distance(cell, position.cells[pawns[number].cell]) - enemy.reach
            attackers += beyond <= 0
            if enemy.waits[number] <= 1:
                free = min(free, beyond)
            else:
                busy = min(busy, beyond)
    for kind in range(2):
        beyond = busy if kind else free
        first = base + (PawnInput.BUSY_ENEMY if kind else PawnInput.FREE_ENEMY)
        if beyond <= 3:
            note_one_of(terms, first, beyond + 1, 5)
            note(terms, first + 5, (2 * enemy.odds - 1) * (1.0 if beyond <= 0 else 0.5 / beyond))
    note(terms, base + PawnInput.ATTACKERS, attackers > 1)
    note(terms, base + PawnInput.ATTACKERS + 1, 2 * enemy.odds - 1)


@compiled
def _is_contested(position: Position, owner: int, at: int, cost: int, enemy: ClanFacts) -> bool:
    pawns, contested = position.clans[other(owner)].pawns, False
    for number in range(position.options.pawns):
        if pawns[number].cell != NOWHERE and enemy.waits[number] <= 1:
            contested |= (
                distance(position.cells[at], position.cells[pawns[number].cell]) <= cost + 1
            )
    return contested


@compiled
def _prospects(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    number: int,
    own: ClanFacts,
    enemy: ClanFacts,
    terms: Summands,
    base: int,
) -> int:
    """Notes the free sites around a pawn, and returns how far the nearest is."""
    around = surroundings_of(position, survey, position.clans[owner].pawns[number].cell)
    beside, second, near, far = -9.0, -9.0, -9.0, -9.0
    quick, quick_merit, good, nearest = 4, 0.0, 0, 5
    wanted, wanted_cost, liking = NOWHERE, 0, -99.0
    for index in range(around.count):
        at, cost = around.sites[index], around.costs[index]
        if position.cells[at].pawns[0] + position.cells[at].pawns[1]:
            continue
        site = merit_of(position, bot, survey, owner, at)
        merit, nearest = max(-8.0, site.merit), min(nearest, cost)
        if cost == 1:
            beside, second = max(beside, merit), max(second, min(beside, merit))
        elif cost == 2:
            near = max(near, merit)
        else:
            far = max(far, merit - 0.5 * (cost - 3))
        if site.wait == 1 and (cost < quick or (cost == quick and merit > quick_merit)):
            quick, quick_merit = cost, merit
        good += cost <= own.move and merit > 0
        if merit - 0.8 * cost > liking:
            wanted, wanted_cost, liking = at, cost, merit - 0.8 * cost
    for ring in range(3):
        best = beside if ring == 0 else near if ring == 1 else far
        if best > -9:
            note(terms, base + PawnInput.BEST + 2 * ring, 1.0)
            note(terms, base + PawnInput.BEST + 2 * ring + 1, best / 3)
    note_one_of(terms, base + PawnInput.QUICK, quick - 1, 4)
    note(terms, base + PawnInput.QUICK + 4, quick_merit / 3)
    note(terms, base + PawnInput.CHOICE, (second > -9) * (1 + second / 9))
    note(terms, base + PawnInput.CHOICE + 1, good / 3)
    note(terms, base + PawnInput.CHOICE + 2, nearest / 3)
    own.wanted[number] = wanted
    if wanted != NOWHERE:
        shared = False
        for mate in range(number):
            shared |= own.wanted[mate] == wanted
        contested = _is_contested(position, owner, wanted, wanted_cost, enemy)
        note(terms, base + PawnInput.CHOICE + 3, contested)
        note(terms, base + PawnInput.CHOICE + 4, shared)
    note(terms, base + PawnInput.ROOM, around.room[0] / 2)
    note(terms, base + PawnInput.ROOM + 1, around.room[1] / 4)
    for terrain in range(3):
        note(terms, base + PawnInput.ROOM + 2 + terrain, around.shapes >> terrain & 1)
    return nearest


@compiled
def describe_pawn(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    number: int,
    own: ClanFacts,
    enemy: ClanFacts,
    terms: Summands,
) -> None:
    clan, wait = position.clans[owner], own.waits[number]
    at = clan.pawns[number].cell
    cell, alive = position.cells[at], 1.0
    base = (STATES * (owner != position.mover) + min(wait, STATES - 1)) * PawnInput.COUNT
    terms.count = 0
    note(terms, base + PawnInput.BIAS, 1.0)
    note(terms, base + PawnInput.COMPANY, at == clan.home)
    note(terms, base + PawnInput.COMPANY + 1, cell.pawns[owner] > 1)
    if cell.pawns[other(owner)]:
        alive = _survival(position, owner, at)
        own.lost += 1 - alive
        note(terms, base + PawnInput.COMPANY + 2, 1.0)
        note(terms, base + PawnInput.COMPANY + 3, 2 - 4 * alive)
    elif at != clan.home:
        _dangers(position, owner, at, enemy, terms, base)
    if wait:
        points = _site(position, bot, owner, at, terms, base)
        own.temples[min(wait, 4) - 1] += alive
        own.points[min(wait, 4) - 1] += alive * points
    if wait > 2:
        note_one_of(terms, base + PawnInput.WAIT, wait - 3, 2)
        note(terms, base + PawnInput.WAIT + 2, max(0, wait - 4) / 3)
    too_late = position.round + wait - (owner > position.mover) > position.options.round_limit
    note(terms, base + PawnInput.WAIT + 3, too_late)
    for side in range(2):
        home = position.cells[position.clans[owner ^ side].home]
        note(terms, base + PawnInput.HOMES + side, max(0, 5 - distance(cell, home)) / 4)
    nearest = _prospects(position, bot, survey, owner, number, own, enemy, terms, base)
    own.steps += nearest * (wait <= 1)
    left = min(temples_left(position, owner), temples_left(position, other(owner)))
    note_one_of(terms, base + PawnInput.CLAN, own.move - 1, 4)
    note(terms, base + PawnInput.CLAN + 4, min(left, 16) / 8)
    note(terms, base + PawnInput.CLAN + 5, max(0, 5 - left) / 3)
    note(terms, base + PawnInput.CLAN + 6, (clan.on_map - 1) / 3)
