"""What the value function sees of a pawn's place: its site, and where it can go next."""

from kami.bots.bot_state import WAITS, BotState
from kami.bots.heuristic.sketches import site_extra
from kami.bots.master.value.network import note, note_one_of
from kami.bots.master.value.pawn_inputs import ClanFacts, PawnFacts, PawnInput, Prospect
from kami.bots.master.value.survey import RICHEST, Surroundings, Survey, merit_of, surroundings_of
from kami.engine.ending import rounds_to_spare
from kami.engine.position import NOWHERE, SHAPES, Position, Stat, distance, other
from kami.engine.stats import floored, stat_sum
from kami.engine.temples import temple_points, temples_left
from kami.native import Summands, compiled, inlined


@inlined
def _site(
    position: Position, bot: BotState, owner: int, at: int, terms: Summands, base: int
) -> float:
    """Notes a pawn's site, and returns what a temple there brings, in points of the default set."""
    cell = position.cells[at]
    tile, points = position.tiles[cell.tile], bot.point * temple_points(position, cell)
    powers = site_extra(position, bot, owner, at)
    scale = RICHEST / max(RICHEST, points + powers)
    note(terms, base + PawnInput.SITE, scale * points / 4)
    note(terms, base + PawnInput.SITE + 1, scale * powers / 4)
    if tile.change:
        # A gain counts in full, since it also cushions a later loss.
        before = stat_sum(position, owner, tile.stat)
        change = floored(tile.stat, before + tile.change) - floored(tile.stat, before)
        note(terms, base + PawnInput.SITE + 2 + tile.stat, max(tile.change, change))
    return points + powers


@inlined
def _consider(prospect: Prospect, at: int, cost: int, liking: float) -> None:
    if liking > prospect.liking:
        prospect.cell, prospect.cost, prospect.liking = at, cost, liking


@inlined
def _free_sites(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    around: Surroundings,
    rounds: int,
    own: ClanFacts,
    pawn: PawnFacts,
    terms: Summands,
    base: int,
) -> None:
    """Notes the free sites nearby whose wait is at most `rounds`."""
    beside, second, near, far = -9.0, -9.0, -9.0, -9.0
    quick, second_quick, good, nearest = 5, 5, 0, 5
    for kind in range(WAITS + 1):
        pawn.prospects[kind].cell, pawn.prospects[kind].liking = NOWHERE, -99.0
    for index in range(around.count):
        at, cost = around.sites[index], around.costs[index]
        site = merit_of(position, bot, survey, owner, at)
        if position.cells[at].pawns[0] + position.cells[at].pawns[1] or site.wait > rounds:
            continue
        merit, nearest = max(-8.0, site.merit), min(nearest, cost)
        if cost == 1:
            beside, second = max(beside, merit), max(second, min(beside, merit))
        elif cost == 2:
            near = max(near, merit)
        else:
            far = max(far, merit - 0.5 * (cost - 3))
        if site.wait == 1:
            quick, second_quick = min(quick, cost), min(second_quick, max(quick, cost))
        good += cost <= own.move and merit > 0
        liking = merit - 0.8 * cost - 2.0 * (cost > own.reach)
        _consider(pawn.prospects[min(site.wait, WAITS) - 1], at, cost, liking)
        _consider(pawn.prospects[WAITS], at, cost, liking)
    for ring in range(3):
        best = beside if ring == 0 else near if ring == 1 else far
        note(terms, base + PawnInput.BEST + 2 * ring, best > -9)
        note(terms, base + PawnInput.BEST + 2 * ring + 1, (best > -9) * best / 3)
    note(terms, base + PawnInput.SECOND_QUICK + min(second_quick, 4) - 1, second_quick < 5)
    note(terms, base + PawnInput.CHOICE, (second > -9) * (1 + second / 9))
    note(terms, base + PawnInput.CHOICE + 1, good / 3)
    note(terms, base + PawnInput.CHOICE + 2, nearest / 3)
    pawn.nearest = nearest


@inlined
def _by_wait(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    pawn: PawnFacts,
    terms: Summands,
    base: int,
) -> None:
    for wait in range(WAITS):
        prospect, first = pawn.prospects[wait], base + PawnInput.BY_WAIT + 6 * wait
        if prospect.cell != NOWHERE:
            tile = position.tiles[position.cells[prospect.cell].tile]
            note_one_of(terms, first, prospect.cost - 1, 4)
            note(terms, first + 4, merit_of(position, bot, survey, owner, prospect.cell).worth / 5)
            note(terms, first + 5, tile.change * (tile.stat == Stat.MOVE))


@inlined
def _room(
    position: Position, bot: BotState, around: Surroundings, terms: Summands, base: int
) -> None:
    note(terms, base + PawnInput.ROOM, around.room[0] / 2)
    note(terms, base + PawnInput.ROOM + 1, around.room[1] / 4)
    for shape in range(SHAPES):
        note(terms, base + PawnInput.ROOM + 2 + shape, around.shapes >> shape & 1)
    island_points = bot.point * position.options.island_bonus
    note(terms, base + PawnInput.ROOM + 6, min(3, around.islands) * island_points / 3)


@inlined
def _its_clan(
    position: Position, owner: int, own: ClanFacts, enemy: ClanFacts, terms: Summands, base: int
) -> None:
    left = min(temples_left(position, owner), temples_left(position, other(owner)))
    note_one_of(terms, base + PawnInput.CLAN, own.move - 1, 4)
    note(terms, base + PawnInput.CLAN + 4, min(left, 16) / 8)
    note(terms, base + PawnInput.CLAN + 5, max(0, 5 - left) / 3)
    note(terms, base + PawnInput.CLAN + 6, (position.clans[owner].on_map - 1) / 3)
    note(terms, base + PawnInput.CLAN + 7, (own.reach - own.move) / 2)
    note(terms, base + PawnInput.CLAN + 8, (own.draws - 1) / 2)
    note(terms, base + PawnInput.CLAN + 9, max(0, 5 - temples_left(position, owner)) / 3)
    note(terms, base + PawnInput.CLAN + 10, own.returns)
    note(terms, base + PawnInput.CLAN + 11, 2 * enemy.odds - 1)
    note(terms, base + PawnInput.CLAN + 12, 2 * own.odds - 1)


@compiled
def describe_place(
    position: Position,
    bot: BotState,
    survey: Survey,
    owner: int,
    number: int,
    own: ClanFacts,
    enemy: ClanFacts,
    pawn: PawnFacts,
    terms: Summands,
    base: int,
) -> None:
    at, wait = position.clans[owner].pawns[number].cell, own.waits[number]
    cell, rounds = position.cells[at], rounds_to_spare(position, owner, wait)
    note(terms, base + PawnInput.BIAS, 1.0)
    brings = _site(position, bot, owner, at, terms, base) if wait else 0.0
    pawn.points, pawn.windfall = min(brings, RICHEST), max(0.0, brings - RICHEST)
    if wait > 2:
        note_one_of(terms, base + PawnInput.WAIT, wait - 3, 2)
        note(terms, base + PawnInput.WAIT + 2, max(0, wait - 4) / 3)
    note(terms, base + PawnInput.WAIT + 3, rounds < 0)
    note(terms, base + PawnInput.TIME + max(0, min(rounds, 4)), rounds <= 4)
    note(terms, base + PawnInput.TIME + 5, max(0, 12 - rounds) / 8)
    note(terms, base + PawnInput.PLACE, at == position.clans[owner].home)
    for side in range(2):
        home = position.cells[position.clans[owner ^ side].home]
        note(terms, base + PawnInput.PLACE + 1 + side, max(0, 5 - distance(cell, home)) / 4)
    note(terms, base + PawnInput.PLACE + 3, not cell.mainland)
    around = surroundings_of(position, survey, owner, at)
    _free_sites(position, bot, survey, owner, around, rounds, own, pawn, terms, base)
    _by_wait(position, bot, survey, owner, pawn, terms, base)
    _room(position, bot, around, terms, base)
    _its_clan(position, owner, own, enemy, terms, base)
